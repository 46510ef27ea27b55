// What the server sends, and what a card is.

/**
 * @typedef {object} Question
 * @property {string} key
 * @property {string} kind
 * @property {string} label Empty for a key that every card has.
 * @property {string} help
 * @property {boolean} required
 * @property {boolean} usual
 * @property {string[]} choices
 * @property {boolean} open
 * @property {number | null} least
 * @property {number | null} most
 * @property {string} default
 * @property {number} aspect
 * @property {number} longest
 *
 * @typedef {{name: string, label: string, help: string, questions: Question[]}} CardType
 * @typedef {{choices: string[]} | {least: number, most: number | null}} Blank
 * @typedef {{leadIn: boolean, parts: (string | Blank)[]}} Phrase
 *
 * @typedef {object} Form
 * @property {string} version
 * @property {string} name
 * @property {string} description
 * @property {CardType[]} types
 * @property {boolean} secondFace
 * @property {Record<string, string>} keywords
 * @property {boolean} isTranslated
 * @property {Record<string, string>} translations What to show for a choice or a keyword.
 * @property {string[]} icons
 * @property {Phrase[]} phrases
 * @property {Record<string, number>} limits
 *
 * @typedef {Record<string, string | string[]>} Face
 * @typedef {{type: string, front: Face, reverse?: Face}} Card
 *
 * @typedef {{key: string, severity: string, message: string, missing?: boolean, lost?: string}} Problem
 * @typedef {{text: string, runs: boolean, isKnown: boolean}} Sentence
 * @typedef {{jpeg: string, aspect: number, shape: number}} Picture
 * @typedef {{version: string, picture: Picture | null, problems: Problem[], sentences: Record<string, Sentence[]>}} Preview
 *
 * @typedef {{values: Record<string, any>, verdict: string, reason: string, is_live: boolean, is_mended: boolean}} SentCard
 * @typedef {{version: string, paused: boolean, full: boolean, card: SentCard | null}} State
 */

export {};
