/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {boolean | null} reverse
 * @property {string} author
 * @property {string} text
 * @property {{aspect: number, shape: number, sideways: boolean} | null} picture
 * @property {number} [number] This and the rest are for a card that was played.
 * @property {string | null} [seat]
 * @property {string | null} [caption]
 *
 * @typedef {object} Game
 * @property {string} source
 * @property {string} stage
 * @property {string} headline
 * @property {string} detail
 * @property {number | null} seconds
 * @property {string[]} awaited
 * @property {string[]} out
 * @property {string[]} winners
 * @property {string[]} log
 * @property {{label: string, value: string}[]} shared
 * @property {string[]} columns
 * @property {{seat: string, name: string, values: (number | false)[]}[]} rows
 * @property {Card | null} played
 * @property {Card | null} pointed
 *
 * @typedef {{card: Card | null, seats: string[], game: string[], player: string[]}} Sample
 *
 * @typedef {object} State
 * @property {string} name
 * @property {string} version Of the pictures.
 * @property {Record<string, string>} colors By seat.
 * @property {Game | null} game
 * @property {Sample | null} sample While there is no game.
 * @property {boolean} sampling Whether the set-up page has asked for the sample to be shown.
 * @property {{reason: string, game?: string} | null} refused
 *
 * @typedef {(game: Game | null, state: State) => void} Draw
 */
export {};
