// The form in which a pending card is mended.

/** @import { Form, Game, Queue } from "../types.js" */
import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { REVERSE, labelOfKey } from "./changes.js";

const LONG = /(^|\.)(text|flavor|effects)$/;

// The keys of the card's types, and any others that have a value, which may need clearing.
/** @type {(values: Form, original: Form, queue: Queue, game: Game) => string[]} */
export function keysToMend(values, original, queue, game) {
  /** @type {(prefix: string) => string[]} */
  const ofFace = (prefix) => {
    const typed = values[`${prefix}type`] ?? values.type ?? game.types[0]?.[0];
    const type = game.types.find((names) => names.includes(typed))?.[0];
    const fields = queue.fieldsOfTypes.find(([name]) => name === type)?.[1] ?? [];
    const [sent, blank] = [true, false].map((is) => fields.filter((key) => Object.hasOwn(original, prefix + key) === is));
    const keys = ["name", ...(game.types.length > 1 ? ["type"] : []), ...sent, "text", "flavor", ...blank, "effects"];
    return keys.map((key) => prefix + key);
  };
  const hasReverse = Object.keys(original).some((key) => key.startsWith(REVERSE));
  return [...new Set([...ofFace(""), "copies", "tags", "author", ...(hasReverse ? ofFace(REVERSE) : []), ...Object.keys(original), ...Object.keys(values)])];
}

/** @type {(keys: string[], values: Form, game: Game) => HTMLElement[]} */
export function mendInputs(keys, values, game) {
  return keys.map((key) => {
    const value = values[key] ?? "";
    const isLong = LONG.test(key) || value.includes("\n");
    const input = key.replace(REVERSE, "") === "type" ? typeList(value, game) : element(isLong ? "textarea" : "input", "input");
    Object.assign(input, { name: key, value, dir: "auto" });
    return element("label", isLong || key.endsWith("name") ? "wide" : "", element("span", "soft", labelOfKey(key, game)), input);
  });
}

/** @type {(value: string, game: Game) => HTMLSelectElement} */
function typeList(value, game) {
  const stray = game.types.some(([name]) => name === value) ? [] : [[value, value || t("None")]];
  return element("select", "input", ...[...stray, ...game.types].map(([name, label]) => new Option(label, name)));
}
