// Lists to pick from: keywords, a list's choices, and the sentences that the table knows.

import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { button, openSheet, select, shownAs } from "./parts.js";

/** @import {Blank, Form, Phrase} from "./types.js" */

const FEWEST_TO_SEARCH = 9;

/** @type {(title: string, rows: HTMLElement[], about?: string) => HTMLDialogElement} */
function openList(title, rows, about) {
  const search = element("input", "input search");
  Object.assign(search, { type: "search", placeholder: t("Search"), ariaLabel: t("Search") });
  search.hidden = rows.length < FEWEST_TO_SEARCH;
  const nothing = element("p", "empty", t("Nothing matches that."));
  nothing.hidden = true;
  search.oninput = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const row of rows) row.hidden = !words.every((word) => row.textContent?.toLowerCase().includes(word));
    nothing.hidden = rows.some((row) => !row.hidden);
  };
  return openSheet(title, search, element("div", "rows", about && element("p", "soft", about), ...rows, nothing));
}

/** @type {(title: string, words: string[], form: Form, picked: (word: string) => void, about?: string) => void} */
export function pickWord(title, words, form, picked, about) {
  const rows = words.map((word) => {
    const row = button("row word", "", () => {
      dialog.close();
      picked(word);
    });
    const help = Object.hasOwn(form.keywords, word) && form.keywords[word];
    row.append(element("b", "", shownAs(word, form)), element("span", "soft", help));
    return row;
  });
  const dialog = openList(title, rows, about);
}

/** @type {(blank: Blank) => HTMLInputElement | HTMLSelectElement} */
function control(blank) {
  if ("choices" in blank) {
    const made = select(blank.choices.map((choice) => [choice]));
    return Object.assign(made, { ariaLabel: t("Choice") });
  }
  const value = Math.min(Math.max(2, blank.least), blank.most ?? Infinity);
  const limits = { min: blank.least, max: blank.most ?? "", value, required: true };
  return Object.assign(element("input", "input"), { type: "number", ariaLabel: t("Number"), ...limits });
}

/** @type {(phrases: Phrase[], title: string, about: string, form: Form, picked: (words: string) => void) => void} */
export function pickPhrase(phrases, title, about, form, picked) {
  const rows = phrases.map(({ parts, leadIn }) => {
    const filled = parts.map((part) => (typeof part === "string" ? part : control(part)));
    const add = button("button", t("Add"), () => {
      if (!filled.every((part) => typeof part === "string" || part.reportValidity())) return;
      const words = filled.map((part) => (typeof part === "string" ? part : part.value)).join("");
      dialog.close();
      picked(words);
    });
    const keyword = typeof parts[0] === "string" && parts[0].replace(/[:,\s]+$/, "");
    const help = leadIn && keyword && Object.hasOwn(form.keywords, keyword) && form.keywords[keyword];
    const shown = filled.at(-1) === "." ? filled.slice(0, -1) : filled; // It could wrap onto a line of its own.
    return element("div", "row phrase", element("span", "", ...shown, leadIn && "…", element("small", "soft", help)), add);
  });
  const dialog = openList(title, rows, about);
}
