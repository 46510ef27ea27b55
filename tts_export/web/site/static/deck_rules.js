// Tallies a list, and looks up what the engine made of each rule when the site was built. See deck_rules.py.

/** @import {Case, Deck, Table} from "./types.js" */

/** @typedef {Map<number, number>} List Each card's count, by its place in the pool, in the list's order. */

/** @typedef {{wording: string, refusals: string[] | null}} Verdict */

/** @type {Record<string, (held: {weight: number, count: number}[]) => number>} */
const TALLIES = {
  total: (held) => held.reduce((sum, { weight, count }) => sum + weight * count, 0),
  different: (held) => new Set(held.map(({ weight }) => weight)).size,
  most: (held) => Math.max(...held.map(({ weight }) => weight)),
  least: (held) => Math.min(...held.map(({ weight }) => weight)),
  first: (held) => held[0].weight,
};

/**
 * For each rule, its wording and its refusals. Those are null if only the table can tell.
 * @type {(deck: Deck, list: List, nameOf: (place: number) => string) => Verdict[]}
 */
export function check(deck, list, nameOf) {
  /** @type {Map<number, number>} */
  const tallied = new Map();

  /** @param {number} index */
  function tally(index) {
    const [kind, weights] = deck.tallies[index];
    if (!tallied.has(index)) {
      const held = [...list].flatMap(([place, count]) => {
        const weight = weights[place];
        return weight === null ? [] : [{ weight, count }];
      });
      tallied.set(index, held.length ? TALLIES[kind](held) : 0);
    }
    return tallied.get(index) ?? 0;
  }

  /** @type {(table: Table, copies: number) => boolean | string} */
  function lookUp(table, copies) {
    if (!Array.isArray(table)) return table;
    const [index, runs] = table;
    const value = deck.tallies[index][0] === "copies" ? copies : tally(index);
    const [, next] = runs.filter(([start]) => start <= value).at(-1) ?? runs[0];
    return lookUp(/** @type {Table} */ (next), copies);
  }

  /** @type {(rule: Case, name: string, copies: number) => string} */
  const worded = ([, words], name, copies) => words.map((part) => (part === null ? name : lookUp(part, copies))).join("");
  /** @type {(rule: Case, name: string, copies: number) => string[]} */
  const refusal = (rule, name, copies) => (lookUp(rule[0], copies) ? [] : [worded(rule, name, copies)]);

  return deck.rules.map(([outline, cases, caseOf]) => {
    const wording = outline.map((part) => part ?? "…").join("");
    if (!cases.length) return { wording, refusals: null };
    if (!caseOf) return { wording, refusals: refusal(cases[0], "", 0) };
    const refusals = [...list].flatMap(([place, count]) => refusal(cases[caseOf[place]], nameOf(place), count));
    return { wording, refusals };
  });
}
