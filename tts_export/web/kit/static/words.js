// Every word of a page's own goes through here as a whole sentence, with {names} for what fills it in.
// The page carries their translations; see words.py.

/** @typedef {Record<string, string | number>} Values */

/**
 * A translation is the index of its plural rule, and then its forms. `languages` are those to choose from.
 * @type {{words?: Record<string, [number, ...string[]]>, rules?: string[], seats?: Record<string, string>, languages?: [code: string, name: string][]}}
 */
const given = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
const { words = {}, rules = [], seats = {} } = given;
const { lang, dir } = document.documentElement;
const numbers = new Intl.NumberFormat(lang, { numberingSystem: "latn" });

export const language = lang.replaceAll("-", "_");
export const languages = given.languages ?? [];

// Keeps a text that runs the other way from upsetting the sentence round it.
/** @type {(text: string) => string} */
const isolated = (text) => (dir === "rtl" ? `\u2068${text}\u2069` : text);

/** @type {(value: string | number) => string} */
const shown = (value) => isolated(typeof value === "number" ? numbers.format(value) : value);

// As words/plurals.py describes it.
/** @type {(rule: string, count: number) => number} */
const formOf = (rule, count) => Number(rule[Math.min(count < 200 ? count : 100 + (count % 100), rule.length - 1)]);

/** @type {(one: string, other: string, count: number, values: Values) => string} */
function worded(one, other, count, values) {
  const [rule, ...forms] = Object.hasOwn(words, one) ? words[one] : [0];
  const form = forms[0] && (forms[formOf(rules[rule], Math.abs(count))] ?? forms.at(-1));
  const wording = form || (count === 1 ? one : other);
  const text = wording.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? shown(values[name]) : whole));
  return form ? text : isolated(text);
}

/** @type {(english: string, values?: Values) => string} */
export const t = (english, values = {}) => worded(english, english, 1, values);

/** @type {(one: string, other: string, count: number, values?: Values) => string} */
export const tn = (one, other, count, values = {}) => worded(one, other, count, { count, ...values });

// A seat's id is the English name of its colour.
/** @type {(seat: string) => string} */
export const colorName = (seat) => seats[seat] ?? seat;
