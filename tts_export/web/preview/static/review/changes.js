// Old values beside new ones, with the words that differ marked.

/** @import { Form, Game } from "../types.js" */
import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { labelOf } from "../parts.js";

export const REVERSE = "reverse.";
const MOST_COMPARED = 250_000;

/** @type {(key: string, game: Game) => string} */
export function labelOfKey(key, game) {
  if (key.startsWith(REVERSE)) return t("Second face: {key}", { key: labelOfKey(key.slice(REVERSE.length), game) });
  return labelOf(game.fields, key).replace(/^./, (first) => first.toUpperCase());
}

/** @type {(key: string, value: string | undefined, game: Game) => string} */
export function inWords(key, value, game) {
  if (!value) return key === "copies" ? "1" : "";
  if (key === "type" || key === `${REVERSE}type`) return labelOf(game.types, value);
  return value.replace(/^art\/([0-9a-f]{4})[0-9a-f]{12}\.\w+$/, (_, name) => t("Picture {name}", { name }));
}

/** @type {(before: string, after: string) => (Node | string)[][]} */
function marked(before, after) {
  const [old, now] = [before, after].map((text) => text.match(/\s+|[\p{L}\p{M}\p{N}]+|./gsu) ?? []);
  if (old.length * now.length > MOST_COMPARED) return [[element("del", "", before)], [element("ins", "", after)]];
  // The longest run of words that the two have in common, from each pair of places on.
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] = old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  /** @type {(Node | string)[][]} */
  const [left, right] = [[], []];
  /** @type {(side: (Node | string)[], tag: "del" | "ins", word: string) => unknown} */
  const mark = (side, tag, word) => {
    const last = side.at(-1);
    return last instanceof Element ? last.append(word) : side.push(element(tag, "", word));
  };
  for (let [i, j] = [0, 0]; i < old.length || j < now.length; ) {
    if (old[i] === now[j]) {
      left.push(old[i++]);
      right.push(now[j++]);
    } else if (i < old.length && (j === now.length || common[i + 1][j] >= common[i][j + 1])) mark(left, "del", old[i++]);
    else mark(right, "ins", now[j++]);
  }
  return [left, right];
}

/** @type {(before: Form, after: Form, headings: string[], game: Game) => HTMLElement} */
export function changesTable(before, after, headings, game) {
  const rows = Object.keys({ ...after, ...before }).flatMap((key) => {
    const [old, now] = [before, after].map((form) => inWords(key, form[key], game));
    if (old === now) return [];
    const cells = marked(old, now).map((parts) => element("td", parts.length ? "" : "soft", ...(parts.length ? parts : ["—"])));
    for (const cell of cells) cell.dir = "auto";
    return element("tr", "", element("th", "", labelOfKey(key, game)), ...cells);
  });
  const head = element("tr", "", element("td"), ...headings.map((words) => element("th", "", words)));
  return rows.length ? element("table", "changes", head, ...rows) : element("p", "soft", t("Nothing differs."));
}
