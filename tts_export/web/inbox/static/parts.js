// Small pieces that several parts of the page use.

import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";

/** @type {(className: string, words: string, act: () => void, name?: string) => HTMLButtonElement} */
export function button(className, words, act, name) {
  const made = element("button", className, words);
  made.type = "button";
  made.onclick = act;
  if (name) made.ariaLabel = name;
  return made;
}

/** @type {(choices: string[][], chosen?: string) => HTMLSelectElement} Each choice is a value and its words. */
export function select(choices, chosen) {
  const made = element("select", "input");
  made.append(...choices.map(([value, words]) => new Option(words ?? value, value, false, value === chosen)));
  return made;
}

/** A dialog, which on a phone rises from the bottom. @type {(title: string, ...children: Node[]) => HTMLDialogElement} */
export function openSheet(title, ...children) {
  const dialog = element("dialog", "sheet");
  const close = button("button", t("Close"), () => dialog.close());
  dialog.append(element("div", "sheet-top", element("h2", "", title), close), ...children);
  dialog.ariaLabel = title;
  dialog.onclose = () => dialog.remove();
  dialog.onmousedown = (event) => void (event.target === dialog && event.offsetY < 0 && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(word: string, form: import("./types.js").Form) => string} */
export const shownAs = (word, { translations }) => (Object.hasOwn(translations, word) ? translations[word] : word);

/** @type {(tone: string, words: string) => HTMLElement} */
export const notice = (tone, words) => element("p", `problem ${tone}`, words);
