// The address holds what is wanted, so that a reload, a bookmark and Back all bring it back.

import { $ } from "/kit/dom.js";
import { update } from "./parts.js";

export const FILTERS = { search: "", deck: "", type: "", pack: "", field: "", value: "", faulty: "" };
export const REVIEW_FILTERS = { find: "", kind: "", from: "", flag: "" };
export const SIZE = 220;
/** @type {Record<string, string>} */
const DEFAULTS = { view: "cards", ...FILTERS, sort: "", flip: "", size: `${SIZE}`, card: "", ...REVIEW_FILTERS, many: "" };
const VIEWS = ["cards", "backs", "table", "problems", "review"];

/** @type {Record<string, string>} */
export const wanted = {};

function read() {
  Object.assign(wanted, DEFAULTS, Object.fromEntries(new URLSearchParams(location.search)));
  if (!VIEWS.includes(wanted.view)) wanted.view = "cards";
  document.dispatchEvent(new Event("wanted"));
}

// Back undoes a change that `isStep`.
/** @type {(changes: Record<string, string>, isStep?: boolean) => void} */
export function want(changes, isStep = false) {
  Object.assign(wanted, changes);
  const query = new URLSearchParams(Object.entries(wanted).filter(([key, value]) => value !== DEFAULTS[key]));
  const address = `?${query}`.replace(/\?$/, "/");
  if (isStep) history.pushState(changes, "", address);
  else history.replaceState(history.state, "", address);
  document.dispatchEvent(new Event("wanted"));
}

/** @type {(form: HTMLElement, name: string, all: string, pairs: string[][]) => void} */
export function fillSelect(form, name, all, pairs) {
  // What is chosen stays in the list while a half-typed file hides it.
  const lost = wanted[name] && !pairs.some(([value]) => value === wanted[name]);
  const options = [["", all], ...pairs, ...(lost ? [[wanted[name], wanted[name]]] : [])];
  const select = $(`[name=${name}]`, form);
  update(select, options, () => select.replaceChildren(...options.map(([value, text]) => new Option(text, value))));
  select.hidden = options.length === 1;
}

/** @type {(form: HTMLElement) => void} */
export function showWanted(form) {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    if (input.type === "checkbox") input.checked = Boolean(wanted[input.name]);
    else if (input.value !== wanted[input.name]) input.value = wanted[input.name];
  }
}

/** @type {(form: HTMLElement) => void} */
export function listenTo(form) {
  form.addEventListener("input", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    const value = target.type === "checkbox" && !target.checked ? "" : target.value;
    want({ [target.name]: value, ...(target.name === "field" && { value: "" }) });
  });
  form.addEventListener("submit", (event) => event.preventDefault());
}

addEventListener("popstate", read);
read();
