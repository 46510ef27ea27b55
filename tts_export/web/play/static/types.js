// What the server sends. docs/reference/match.md describes a view, and docs/play/in-the-browser.md the rest.

/**
 * @typedef {{name: string, label: string, value: number}} Figure
 * @typedef {{name: string, help: string, gained: boolean}} Keyword
 * @typedef {{handle: string, at: string, id: string | null, name: string | null, back?: string, host?: string | null,
 *   up?: boolean | null, reverse?: boolean | null, turn?: number | null, note?: string | null, stats?: Figure[],
 *   counters?: Figure[], keywords?: Keyword[], captions?: string[], plates?: string[], played_by?: string}} Card
 * @typedef {{key: string, name: string, label: string, kind: "pile" | "row" | "hand", seat: string | null,
 *   slots: number | null, under: string[] | null, count: number, cards: Card[]}} Zone
 * @typedef {{key: string, label: string, refusal: string | null, action: string, kind: string | null,
 *   action_label: string | null, group: string | null, typed: string | null, weight: number, handle: string | null,
 *   card: string | null, text: string | null, copies: {key: string, handle: string, from: string}[],
 *   from: string | null, to: string | null, flip?: string, player: string | null, piece: string | null,
 *   space: string | null, chosen?: boolean, draft?: string}} Offer
 * @typedef {{name: string, label: string, seat: string | null, value: number | null}} Counter
 * @typedef {{id: string, board: string, seat: string | null, space: string | null}} Piece
 * @typedef {{label: string, name: string, counter?: string, step?: number, item?: number}} MenuItem
 * @typedef {{seat: string | null, players: string[], out: string[], stage: string, over: boolean, winners: string[],
 *   phase: string | null, reversed: boolean, seconds: number | null, awaited: string[], headline: string,
 *   detail: string, title: string | null, question: {words: string, min: number | null, max: number | null} | null,
 *   can_change: boolean, can_end: boolean, offers: Offer[], counters: Counter[], pieces: Piece[],
 *   variables: {name: string, label: string, value: string | null}[],
 *   dice: {id: string, face: number, label: string, roll: number}[], mode: string, mode_label: string,
 *   refused: string | null, undo: {by: string, label: string} | null, card_menu: MenuItem[],
 *   by_hand: {card: string, name: string, text: string} | null, options: Record<string, string | number | boolean>,
 *   destinations: Record<string, string[]>, teams?: string[][]}} View
 *
 * @typedef {{name: string, text: string, face: string}} Side
 * @typedef {Side & {width: number, height: number, shape: string, sideways: boolean, back: string,
 *   reverse: Side | null}} Printed
 * @typedef {{x: number, y: number, angle: number, width: number, height: number}} Box
 * @typedef {Box & {zone: string, seat: string | null, slot: number, lies_on: string | null, during: string | null,
 *   color?: string}} Spot
 * @typedef {{name: string, x: number, y: number, width: number}} Space
 * @typedef {Box & {id: string, kind: string, label: string, text: string, seat: string | null, shape: string,
 *   color: string, picture: string | null, board: string | null, beside: boolean, spaces: Space[],
 *   faces: string[]}} Component
 * @typedef {{name: string, label: string, help: string, kind: string, min: number | null, max: number | null,
 *   choices: (string | number)[] | null, labels: string[], pack: unknown}} Option
 * @typedef {{name: string, description: string, cloth: string, color: string, accent: string, surface: string | null,
 *   rules: {title: string, text: string, markdown?: boolean}[], options: Option[], scored?: string[],
 *   zones: Record<string, {is_deck: boolean, shop_of: string | null}>,
 *   seats: (Box & {seat: string, color: string})[], spots: Record<string, Spot>,
 *   mats: (Box & {seat: string | null, picture: string})[], components: Component[],
 *   backs: Record<string, {picture: string, width: number, height: number, shape: string}>}} Table
 *
 * @typedef {{seat: string, player: string, name: string, present: boolean}} Sitter
 * @typedef {{severity: string, place: string, subject: string, message: string}} Problem
 * @typedef {{text: string, private: boolean, loud: boolean}} Line
 * @typedef {{game: number, started: string, players: string[], moves: number | null, over: boolean, winners: string[],
 *   notes: number | null, open: boolean}} Recording
 * @typedef {{game: number, step: number, steps: number, seats: string[],
 *   notes: {step: number, seat: string | null, name: string, text: string}[]}} Replay
 * @typedef {object} State
 * @property {{host: boolean, seats: string[], seat: string | null, awaited: string[], at: string}} you
 * @property {{name: string, min_players: number, max_players: number, pace: number, game: number, seats: Sitter[],
 *   spectators: number}} room
 * @property {{links: Record<string, string>, addresses: string[], changed: boolean, problems: Problem[]} | null} host
 * @property {Table} table With `view`, null if the game has errors. Only main.js and the lobby meet that.
 * @property {View} view
 * @property {Record<string, Zone>} zones
 * @property {Record<string, Printed>} cards
 * @property {Line[]} log
 * @property {string[]} errors
 * @property {Recording[]} games
 * @property {Replay | null} replay
 *
 * @typedef {Partial<State> & {type: "state", reset?: boolean,
 *   pauses?: {seconds: number, zones: Record<string, Zone>}[]}} Update
 * @typedef {{type: "done", id: string, refusal: string | null, stale?: boolean, result?: string}} Done
 */
export {};
