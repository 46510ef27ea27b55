// What `Gallery` and `ReviewQueue` publish. Only the type checker reads this file.

/**
 * @typedef {[name: string, label: string][]} Labels
 * @typedef {{ aspect: number, shape: string, sideways: boolean, image?: string, name?: string, text?: string, unread?: boolean }} Side
 * @typedef {Side & { name: string, type: string, text: string, flavor: string, fields: Record<string, string[]> }} Face
 * @typedef {Side & { deck: string }} Back
 * @typedef {{ severity: "error" | "warning", place: string, subject?: string, message: string }} Problem
 * @typedef {Record<string, string>} Form
 * @typedef {{ name: string, author: string, pending: boolean, same: string[] }} Duplicate
 * @typedef {{ values: Form, live: Form | null, clashes: Form, curve: string[], duplicates: Duplicate[] }} Remarks
 * @typedef {Card & Remarks & { ticket: string, rejected: { values: Form, reason: string } | null }} PendingCard
 * @typedef {{ token: string, approved: boolean, reason: string, name: string, count: number, ids: string[] }} Verdict
 * @typedef {{ cards: PendingCard[] } & Record<"canApprove" | "canReject" | "canMend" | "canSkip", boolean>} Choice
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
 * @property {{ waiting: number, isBroken: boolean, isInUse: boolean }} review
 * @property {boolean} isTranslated
 * @property {string} table
 * @property {boolean} tableIsStale
 * @property {boolean} checking
 * @property {(Problem & { cards: string[] })[]} problems
 */

/**
 * @typedef {object} Queue
 * @property {string} version
 * @property {PendingCard[]} cards
 * @property {Problem[]} errors
 * @property {boolean} gameIsReadable
 * @property {number} checking How many cards are still to be checked.
 * @property {Verdict[]} history
 * @property {[pack: string, paused: boolean][]} inboxes
 * @property {[type: string, fields: [name: string, choices: string[]][]][]} fieldsOfTypes
 */

export {};
