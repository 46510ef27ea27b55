// What the build writes for the pages' scripts.

/**
 * A picture is its address, width, height and shape.
 * @typedef {{name: string, picture: [string, number, number, number] | null}} Face
 *
 * `traits` are what it can be filtered by. The key of one of the game's own fields starts with a dot.
 * @typedef {{id: string, page: string, faces: Face[], text: string, traits: Record<string, string[]>}} Card
 * @typedef {{labels: Record<string, string>, cards: Card[]}} Catalogue
 *
 * deck_rules.py describes these four.
 * @typedef {[kind: string, weights: (number | null)[]]} Tally
 * @typedef {boolean | string | [tally: number, runs: [number, unknown][]]} Table
 * @typedef {[holds: Table, words: (Table | null)[]]} Case
 * @typedef {[outline: (string | null)[], cases: Case[], caseOf: number[] | null]} Rule
 *
 * `line` goes round a card's count in a list, and `needs` is the option that lets its pack in.
 * @typedef {object} Deck
 * @property {string} name
 * @property {string} label
 * @property {number} most
 * @property {{id: string, line: [string, string], needs: string}[]} pool
 * @property {[string, [string, number][]][]} lists
 * @property {Tally[]} tallies
 * @property {Rule[]} rules
 */

/** @type {{cards: Catalogue, decks: Deck[]}} */
export const data = Reflect.get(window, "siteData");
