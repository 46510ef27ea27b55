// Which cards are shown, and in what order.

/** @import { Card, Face, Game, Labels } from "./types.js" */

// Neither case nor accents matter.
/** @type {(text: string) => string} */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const COMPARISON = new RegExp(String.raw`^(<=|>=|<|>|=)?\s*${NUMBER}$`);
const RANGE = new RegExp(String.raw`^${NUMBER}\s*(?:\.\.|-|–)\s*${NUMBER}$`);
const collator = new Intl.Collator(undefined, { numeric: true });

// No pack can have this name.
export const NO_PACK = "/";

/** @type {(card: Card, field: string) => string[]} */
export const valuesOf = (card, field) =>
  card.faces.flatMap((face) => (Object.hasOwn(face.fields, field) ? face.fields[field] : []));

/** @type {(value: string) => number} */
const numberOf = (value) => (value.trim() ? Number(value.replace("∞", "Infinity").replace("−", "-")) : Number.NaN);

/** @type {(typed: string) => (value: string) => boolean} */
function valueTest(typed) {
  const [range, comparison] = [RANGE.exec(typed), COMPARISON.exec(typed)];
  if (range) return (value) => value === typed || (numberOf(value) >= +range[1] && numberOf(value) <= +range[2]);
  if (!comparison) return (value) => fold(value).includes(fold(typed));
  const [, sign = "=", limit] = comparison;
  return (value) =>
    (sign.includes("=") && numberOf(value) === +limit) ||
    (sign.includes("<") && numberOf(value) < +limit) ||
    (sign.includes(">") && numberOf(value) > +limit);
}

/** @type {WeakMap<Card, string>} */
const searched = new WeakMap();

/** @type {(card: Card) => string} */
function wordsOf(card) {
  if (!searched.has(card)) {
    /** @type {(face: Face) => string[]} */
    const ofFace = (face) => [face.name, face.type, face.text, face.flavor, ...Object.values(face.fields).flat()];
    searched.set(card, fold([card.id, card.author, ...card.tags, ...card.faces.flatMap(ofFace)].join("\n")));
  }
  return searched.get(card) ?? "";
}

/** @type {(search: string, types: Labels) => (card: Card) => boolean} */
export function matcher(search, types) {
  const words = fold(search).split(/\s+/).filter(Boolean);
  // A type's label can change while its cards stay as they are.
  const labels = new Map(types.map(([name, label]) => [name, fold(label)]));
  return (card) =>
    words.every((word) => wordsOf(card).includes(word) || card.faces.some((face) => labels.get(face.type)?.includes(word)));
}

// Numbers come first, with ∞ after the rest of them. Then come words such as X, and last no value at all.
/** @type {(a: string | undefined, b: string | undefined) => number} */
export function compare(a, b) {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  const [x, y] = [numberOf(a), numberOf(b)];
  if (Number.isNaN(x) || Number.isNaN(y)) return Number(Number.isNaN(x)) - Number(Number.isNaN(y)) || collator.compare(a, b);
  return Number(x > y) - Number(x < y);
}

/** @type {(game: Game, wanted: Record<string, string>) => Card[]} */
export function choose({ cards, types }, wanted) {
  const matches = matcher(wanted.search, types);
  const test = valueTest(wanted.value.trim());
  const chosen = cards.filter(
    (card) =>
      (!wanted.deck || card.decks.includes(wanted.deck)) &&
      (!wanted.type || card.faces.some((face) => face.type === wanted.type)) &&
      (!wanted.pack || (card.pack || NO_PACK) === wanted.pack) &&
      (!wanted.field || valuesOf(card, wanted.field).some(test)) &&
      (!wanted.faulty || card.problems.length) &&
      matches(card),
  );
  if (!wanted.sort) return chosen;
  /** @type {(card: Card) => string | undefined} */
  const key = (card) => (wanted.sort === "name" ? card.faces[0].name : valuesOf(card, wanted.sort.slice(1))[0]);
  return chosen.sort((a, b) => compare(key(a), key(b)));
}
