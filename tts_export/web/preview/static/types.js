// What `Gallery` sends as the state. Only the type checker reads this file.

/**
 * @typedef {[name: string, label: string][]} Labels
 * @typedef {{ aspect: number, shape: string, sideways: boolean, image?: string, name?: string, text?: string }} Side
 * @typedef {Side & { name: string, type: string, text: string, flavor: string, fields: Record<string, string[]> }} Face
 * @typedef {Side & { deck: string }} Back
 * @typedef {{ severity: "error" | "warning", place: string, subject?: string, message: string }} Problem
 * @typedef {Card & { ticket: string, effects: string }} PendingCard
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} pack
 * @property {string[]} decks
 * @property {number} copies
 * @property {string[]} tags
 * @property {string} author
 * @property {string} place
 * @property {Face[]} faces
 * @property {Back | null} back
 * @property {boolean} [stale]
 * @property {Problem[]} problems The page fills these in for a live card.
 */

/**
 * @typedef {object} Game
 * @property {string} version
 * @property {string} name
 * @property {Labels} decks
 * @property {Labels} types
 * @property {Labels} fields
 * @property {Card[]} cards
 * @property {(Back & { cards: number })[]} backs
 * @property {PendingCard[]} pending
 * @property {string[]} unreadable
 * @property {string} table
 * @property {boolean} tableIsStale
 * @property {boolean} checking
 * @property {(Problem & { cards: string[] })[]} problems
 */

export {};
