// Every word of a page's own goes through here as a whole sentence, with {names} for what fills it in.

/** @typedef {Record<string, string | number>} Values */

/** @type {(value: string | number) => string} */
const shown = (value) => (typeof value === "number" ? value.toLocaleString(document.documentElement.lang) : value);

/** @type {(words: string, values?: Values) => string} */
export const t = (words, values = {}) =>
  words.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? shown(values[name]) : whole));

/** @type {(one: string, other: string, count: number, values?: Values) => string} */
export const tn = (one, other, count, values = {}) => t(count === 1 ? one : other, { count, ...values });
