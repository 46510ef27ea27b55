// The form in which a pending card is mended.

/** @import { Form, Game, Queue } from "../types.js" */
import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { REVERSE, labelOfKey } from "./changes.js";

// A key, with the values and labels to choose from if it has only a few.
/** @typedef {[key: string, choices: string[][]]} Line */

const LONG = /(^|\.)(text|flavor|effects)$/;

// The keys of the card's types, and any others that have a value, which may need clearing.
/** @type {(values: Form, original: Form, queue: Queue, game: Game) => Line[]} */
export function linesToMend(values, original, queue, game) {
  /** @type {Map<string, string[][]>} */
  const choices = new Map();
  /** @type {(prefix: string) => string[]} */
  const ofFace = (prefix) => {
    const typed = values[`${prefix}type`] ?? values.type ?? game.types[0]?.[0];
    const type = game.types.find((names) => names.includes(typed))?.[0];
    const fields = new Map(queue.fieldsOfTypes.find(([name]) => name === type)?.[1]);
    choices.set(`${prefix}type`, game.types);
    for (const [key, few] of fields) if (few.length) choices.set(prefix + key, ["", ...few].map((each) => [each, each || t("None")]));
    const [sent, blank] = [true, false].map((is) => [...fields.keys()].filter((key) => Object.hasOwn(original, prefix + key) === is));
    const keys = ["name", ...(game.types.length > 1 ? ["type"] : []), ...sent, "text", "flavor", ...blank, "effects"];
    return keys.map((key) => prefix + key);
  };
  const hasReverse = Object.keys(original).some((key) => key.startsWith(REVERSE));
  const keys = [...ofFace(""), "copies", "tags", "author", ...(hasReverse ? ofFace(REVERSE) : []), ...Object.keys({ ...original, ...values })];
  return [...new Set(keys)].map((key) => [key, choices.get(key) ?? []]);
}

/** @type {(lines: Line[], values: Form, game: Game) => HTMLElement[]} */
export function mendInputs(lines, values, game) {
  return lines.map(([key, choices]) => {
    const value = values[key] ?? "";
    const isLong = LONG.test(key) || value.includes("\n");
    const input = choices.length ? list(choices, value) : element(isLong ? "textarea" : "input", "input");
    Object.assign(input, { name: key, value, dir: "auto" });
    return element("label", isLong || key.endsWith("name") ? "wide" : "", element("span", "soft", labelOfKey(key, game)), input);
  });
}

/** @type {(choices: string[][], value: string) => HTMLSelectElement} */
function list(choices, value) {
  const stray = choices.some(([name]) => name === value) ? [] : [[value, value || t("None")]];
  return element("select", "input", ...[...stray, ...choices].map(([name, label]) => new Option(label, name)));
}
