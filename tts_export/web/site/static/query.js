// Reading what is typed in the search box, and putting cards in order.

/** @import {Card} from "./types.js" */

/** @type {(text: string) => string} */
const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();

/** @type {(value: string) => number} */
export const numberOf = (value) => (value === "∞" ? Infinity : /^[-+]?[\d.]+%?$/.test(value) ? parseFloat(value) : NaN);

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

// Numbers first, and then such stats as X.
/** @type {(one: string, other: string) => number} */
export function compareValues(one, other) {
  const [a, b] = [numberOf(one), numberOf(other)];
  return Number(Number.isNaN(a)) - Number(Number.isNaN(b)) || a - b || collator.compare(one, other);
}

/** @type {(card: Card, key: string) => string[]} */
export const valuesOf = (card, key) =>
  key === "name" ? card.faces.map((face) => face.name) : key === "text" ? [card.text] : (card.traits[key] ?? []);

/** @type {WeakMap<Card, string>} */
const allWords = new WeakMap();

/** @param {Card} card */
function wordsOf(card) {
  if (!allWords.has(card)) {
    allWords.set(card, folded([...valuesOf(card, "name"), card.text, ...Object.values(card.traits).flat()].join("\n")));
  }
  return allWords.get(card) ?? "";
}

/** @type {Record<string, (left: number, right: number) => boolean>} */
const COMPARISONS = { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b };
const TERM = /(-?)(?:([^\s"“:<>=]+)(<=|>=|[:<>=]))?(?:["“]([^"”]*)["”]?|(\S+))/g;

/** @type {(key: string, sign: string, wanted: string) => (card: Card) => boolean} */
function fieldTest(key, sign, wanted) {
  const number = numberOf(wanted);
  /** @param {string} value */
  const fits = (value) => {
    if (sign in COMPARISONS) return COMPARISONS[sign](numberOf(value), number);
    if (!Number.isNaN(number) && !Number.isNaN(numberOf(value))) return numberOf(value) === number;
    return sign === "=" ? folded(value) === wanted : folded(value).includes(wanted);
  };
  return (card) => valuesOf(card, key).some(fits);
}

/**
 * A card must fit every term: a word, a "phrase", or such as cost<=3. A minus before one means that it must not.
 * @param {string} query
 * @param {Record<string, string>} labels
 * @returns {(card: Card) => boolean}
 */
export function readQuery(query, labels) {
  const keys = new Map();
  for (const [key, label] of Object.entries(labels)) {
    keys.set(folded(label).replace(/\s/g, ""), key).set(folded(key.replace(/^\./, "")), key);
  }
  const tests = [...folded(query).matchAll(TERM)].map(([, minus, name = "", sign = "", phrase, word]) => {
    const wanted = phrase ?? word;
    /** @type {(card: Card) => boolean} */
    const test = keys.has(name)
      ? fieldTest(keys.get(name), sign, wanted)
      : (card) => wordsOf(card).includes(name + sign + wanted);
    return minus ? (/** @type {Card} */ card) => !test(card) : test;
  });
  return (card) => tests.every((test) => test(card));
}

/**
 * By a key, or with none by whether their names have the words. Cards that lack the value come last.
 * @type {(cards: Card[], key: string, query: string) => Card[]}
 */
export function ordered(cards, key, query) {
  const words = folded(query.trim());
  if (!key && !words) return cards;
  /** @type {(card: Card) => string | undefined} */
  const sortKey = (card) =>
    key ? valuesOf(card, key)[0] : folded(card.faces[0].name).includes(words) ? "" : undefined;
  const keyed = cards.map((card) => ({ card, value: sortKey(card) }));
  keyed.sort(({ value: a }, { value: b }) =>
    a === undefined || b === undefined ? Number(a === undefined) - Number(b === undefined) : compareValues(a, b),
  );
  return keyed.map(({ card }) => card);
}
