// The page is described afresh for each change, and only the differences are made. So focus, scrolling, typing and
// a press that is under way all outlast another player's move.

import { element } from "/kit/dom.js";

/**
 * @typedef {Node | string | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {(event: Event) => void} Handler
 * @typedef {{[name: string]: unknown, style?: Record<string, string | number | undefined>, onclick?: Handler,
 *   onchange?: Handler, oninput?: Handler, onsubmit?: Handler, class?: (string | false | null | undefined)[]}} Props
 */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit"]);

// As in h("button.main", {onclick}, "Start"). `key` tells siblings apart, and `value` is what a field should show.
/** @type {(selector: string, props?: Props, ...children: Child[]) => HTMLElement} */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { style = {}, class: more = [], key, value, ...rest } = props;
  const names = [...classes, ...more].filter(Boolean).join(" ");
  const made = element(/** @type {"div"} */ (tag), names, ...children.flat(2));
  if (tag === "button") made.setAttribute("type", "button");
  for (const [name, given] of Object.entries({ "data-key": key, "data-value": value, ...rest })) {
    if (typeof given === "function") Object.assign(made, { [name]: given });
    else if (given === true) made.setAttribute(name, "");
    else if (given !== false && given != null) made.setAttribute(name, String(given));
  }
  for (const [name, given] of Object.entries(style)) if (given !== undefined) made.style.setProperty(name, `${given}`);
  showValue(made);
  return made;
}

/** @type {(field: HTMLElement) => void} */
function showValue(field) {
  const { value } = field.dataset;
  if (value === undefined) return;
  const isSwitch = field.getAttribute("type") === "checkbox";
  Object.assign(field, isSwitch ? { checked: value === "true" } : { value });
}

/** @type {(node: Node) => string | undefined} */
const keyOf = (node) => (node instanceof HTMLElement ? node.dataset.key : undefined);

/** @type {(old: HTMLElement, fresh: HTMLElement) => void} */
function update(old, fresh) {
  const isBeingEdited = old === document.activeElement || old.dataset.draft !== undefined;
  const keepsValue = isBeingEdited && old.dataset.value === fresh.dataset.value;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The page's policy refuses a style that is set as an attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) if (old[name] || fresh[name]) Object.assign(old, { [name]: fresh[name] });
  patch(old, ...fresh.childNodes);
  if (!keepsValue) showValue(old);
}

/** @type {(parent: HTMLElement, ...children: (Node | false | null | undefined)[]) => void} */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = children.flatMap((fresh) => {
    if (!fresh) return [];
    const index = spare.findIndex((old) => old.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh));
    if (index < 0) return fresh;
    const [old] = spare.splice(index, 1);
    if (old instanceof HTMLElement) update(old, /** @type {HTMLElement} */ (fresh));
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {(event: Event) => HTMLInputElement} */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @type {(words: string, onclick: Handler, props?: Props) => HTMLElement} */
export const button = (words, onclick, props = {}) => h("button.button", { onclick, ...props }, words);

// A form with one field, which is given to `use` when it is sent.
/** @type {(props: Props, field: HTMLElement, words: string, use: (typed: string) => void) => HTMLElement} */
export function form(props, field, words, use) {
  /** @type {Handler} */
  const onsubmit = (event) => {
    event.preventDefault();
    use(/** @type {HTMLInputElement} */ (fieldOf(event).querySelector("input, textarea, select")).value);
  };
  return h("form.entry", { ...props, onsubmit }, field, h("button.button.main", { type: "submit" }, words));
}

/** @type {(props: Props, choices: [string | number, string][], use: (chosen: string) => void) => HTMLElement} */
export function select(props, choices, use) {
  const options = choices.map(([value, words]) => new Option(words, String(value)));
  return h("select.input", { ...props, onchange: (event) => use(fieldOf(event).value) }, options);
}

/** @type {(words: string, isOn: boolean, use: (isOn: boolean) => void) => HTMLElement} */
export function checkbox(words, isOn, use) {
  const box = h("input", { type: "checkbox", value: String(isOn), onchange: (event) => use(fieldOf(event).checked) });
  return h("label.switch", {}, box, words);
}
