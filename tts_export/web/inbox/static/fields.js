// One question of the form, with its control and a place for its problems.

import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { cropped } from "./crop.js";
import { button, notice, select, shownAs } from "./parts.js";
import { pickPhrase, pickWord } from "./pickers.js";
import { Refusal } from "./requests.js";

/**
 * @import {Draft} from "./draft.js"
 * @import {Face, Question} from "./types.js"
 * @typedef {{question: Question, label: string, id: string, draft: Draft, value: any, set: (value: string | string[]) => void}} Asked
 */

const NUMBERS = ["integer", "number", "stat"];

/** @type {() => Record<string, string[]>} */
const ownWords = () => ({
  name: [t("Card name"), ""],
  art: [t("Picture"), t("Use one that you made, or may use.")],
  text: [t("Card text"), t("What the card does.")],
  flavor: [t("Flavor text"), t("A line for fun, which is no part of the rules.")],
  tags: [t("Tags"), t("These decide which deck the card goes in.")],
  image: [t("Finished card"), t("Drew the whole card yourself? It is then used just as it is.")],
  author: [t("Your name"), t("It is printed on the card. A nickname will do.")],
});

/** @type {(question: Question) => string} */
function range({ least, most }) {
  if (least !== null && most !== null) return t("From {least} to {most}.", { least, most });
  if (most !== null) return t("At most {most}.", { most });
  return least ? t("At least {least}.", { least }) : "";
}

/** `key` starts with "reverse." on a second face. @type {(key: string, question: Question, face: Face, draft: Draft, changed: () => void) => HTMLElement} */
export function field(key, question, face, draft, changed) {
  const [label, help] = question.label ? [question.label, question.help] : ownWords()[question.key];
  const id = `field-${encodeURIComponent(key)}`;
  /** @type {Asked["set"]} */
  const set = (value) => {
    face[question.key] = value;
    changed();
  };
  const asked = { question, label, id, draft, value: face[question.key], set };
  const isNumber = NUMBERS.includes(question.kind);
  const control = (isNumber ? number : (CONTROLS[question.kind] ?? line))(asked);
  const isNeeded = question.required && !key.startsWith("reverse.");
  const title = Object.assign(element("label", "", label), { htmlFor: id });
  const hint = [help, isNumber && range(question)].filter(Boolean).join(" ");
  const made = element(
    "div",
    `field ${isNumber ? "half" : ""} kind-${question.kind}`,
    element("div", "title", title, isNeeded && element("small", "", t("needed"))),
    element("p", "soft hint", hint),
    control,
    Object.assign(element("div", "problems"), { id: `${id}-problems`, ariaLive: "polite" }),
    question.key === "text" && element("div", "sentences"),
  );
  Object.assign(made.dataset, { key, label });
  made.querySelector(`[id="${id}"]`)?.setAttribute("aria-describedby", `${id}-problems`);
  return made;
}

/** @type {(asked: Asked, tag?: "input" | "textarea") => HTMLInputElement | HTMLTextAreaElement} */
function typed({ question, id, value, set }, tag = "input") {
  const input = element(tag, "input");
  const placeholder = question.default;
  Object.assign(input, { id, placeholder, value: value ?? "", maxLength: question.longest, dir: "auto", autocomplete: "off" });
  input.oninput = () => set(input.value);
  return input;
}

/** @type {(asked: Asked) => HTMLElement} */
function line(asked) {
  const input = typed(asked);
  const suggestions = element("datalist", "", ...asked.question.choices.map((choice) => new Option(choice)));
  suggestions.id = `${asked.id}-choices`;
  if (asked.question.choices.length) input.setAttribute("list", suggestions.id);
  return element("div", "", input, suggestions);
}

/** @type {(asked: Asked) => HTMLElement} */
function number(asked) {
  const { question, label, set } = asked;
  const input = typed(asked);
  input.inputMode = question.kind === "number" ? "decimal" : "numeric";
  /** @type {(value: string) => void} */
  const put = (value) => {
    input.value = value;
    set(value);
  };
  /** @type {(by: number) => () => void} */
  const step = (by) => () => {
    const next = (Number(input.value || question.default) || 0) + by;
    put(String(Math.min(Math.max(Number(next.toFixed(6)), question.least ?? -Infinity), question.most ?? Infinity)));
  };
  const less = button("button", "−", step(-1), t("Lower {field}", { field: label }));
  const more = button("button", "+", step(1), t("Raise {field}", { field: label }));
  const signs = question.kind !== "stat" ? [] : question.most === null ? ["?", "X", "∞"] : ["?", "X"];
  const others = signs.map((sign) => button("chip", sign, () => put(input.value === sign ? "" : sign)));
  const row = signs.length > 0 && element("div", "signs", ...others);
  return element("div", "", element("div", "stepper", less, input, more), row);
}

/** @type {(asked: Asked) => HTMLElement} */
function tick({ question, id, value, set }) {
  const isUsual = question.default === "Yes";
  const input = Object.assign(element("input"), { id, type: "checkbox", checked: value ? value === "true" : isUsual });
  input.onchange = () => set(input.checked === isUsual && !question.required ? "" : String(input.checked));
  if (question.required && !value) set("false");
  return input;
}

/** @type {(asked: Asked) => HTMLElement} */
function choice({ question, id, draft, value, set }) {
  const blank = question.default ? [] : [["", question.required ? t("Choose one") : t("None")]];
  const made = select([...blank, ...question.choices.map((each) => [each, shownAs(each, draft.form)])], value || question.default);
  made.onchange = () => set(made.value);
  return Object.assign(made, { id });
}

/** @type {(asked: Asked) => HTMLElement} */
function list(asked) {
  const { question, label, id, draft, set } = asked;
  /** @type {string[]} */
  let items = [asked.value || []].flat();
  if (!question.choices.length) {
    const split = (/** @type {string | string[]} */ text) => String(text).split(",").slice(0, draft.form.limits.items);
    const input = typed({ ...asked, value: items.join(", "), set: (text) => set(split(text).map((item) => item.trim()).filter(Boolean)) });
    return Object.assign(input, { placeholder: question.default || t("Put commas between them") });
  }
  const chips = element("div", "chips");
  /** @type {(now: string[]) => void} */
  const put = (now) => {
    items = now;
    set(items);
    draw();
    add.focus({ preventScroll: true });
  };
  const left = () => question.choices.filter((each) => !items.includes(each));
  const add = button("button", t("Add…"), () => pickWord(label, left(), draft.form, (word) => put([...items, word])));
  Object.assign(add, { id, ariaLabel: t("Add to {field}", { field: label }) });
  const draw = () => {
    add.hidden = !left().length || items.length >= draft.form.limits.items;
    /** @type {(item: string) => HTMLElement} */
    const chip = (item) => {
      const shown = shownAs(item, draft.form);
      return button("chip chosen", shown, () => put(items.filter((other) => other !== item)), t("Remove {item}", { item: shown }));
    };
    chips.replaceChildren(...items.map(chip), add);
  };
  draw();
  return chips;
}

/** @type {(asked: Asked) => HTMLElement} */
function paragraph(asked) {
  const input = typed(asked, "textarea");
  if (asked.question.key !== "text") return input;
  const { form } = asked.draft;
  input.setSelectionRange(input.value.length, input.value.length);
  /** @type {(words: string, startsLine?: boolean) => void} */
  const insert = (words, startsLine) => {
    const before = input.value.slice(0, input.selectionStart ?? undefined);
    const gap = startsLine && /\S *$/.test(before) ? "\n" : /\S$/.test(before) ? " " : "";
    if (input.value.length + gap.length + words.length > input.maxLength) return;
    const startsSentence = startsLine || /(^|[.:!?\n]) *$/.test(before);
    const capital = startsSentence ? words.charAt(0).toUpperCase() + words.slice(1) : words;
    input.setRangeText(gap + capital, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    asked.set(input.value);
  };
  const [moments, sentences] = [true, false].map((isLeadIn) => form.phrases.filter(({ leadIn }) => leadIn === isLeadIn));
  const keywords = Object.keys(form.keywords);
  const caveat = form.isTranslated ? t("The table knows these only in the game's original language, so your card gets them in that.") : "";
  const aboutMoments = `${t("Start a line with one of these, and then add what happens.")} ${caveat}`;
  const aboutSentences = `${t("The table carries these out by itself. You can write anything else too, for the players to do.")} ${caveat}`;
  /** @type {[unknown[], string, () => void][]} */
  const offers = [
    [moments, t("+ When"), () => pickPhrase(moments, t("When does it happen?"), aboutMoments, form, (words) => insert(words, true))],
    [sentences, t("+ Effect"), () => pickPhrase(sentences, t("What happens?"), aboutSentences, form, (words) => insert(words))],
    [keywords, t("+ Keyword"), () => pickWord(t("Keywords"), keywords, form, (word) => insert(word), caveat)],
    [form.icons, t("+ Icon"), () => pickWord(t("Icons"), form.icons, form, (name) => insert(`{${name}}`))],
  ];
  const buttons = offers.filter(([choices]) => choices.length).map(([, words, act]) => button("button", words, act));
  return element("div", "", input, element("div", "chips offers", ...buttons));
}

/** @type {(asked: Asked) => HTMLElement} */
function picture({ question, id, draft, value, set }) {
  const input = Object.assign(element("input"), { id, type: "file", accept: "image/*", hidden: true });
  const choose = button("button", "", () => input.click());
  const remove = button("button", t("Remove"), () => put(""));
  const fault = element("div");
  let name = value ?? "";
  const draw = () => {
    choose.textContent = name ? t("Change the picture") : t("Choose a picture");
    choose.disabled = false;
    remove.hidden = !name;
  };
  /** @type {(now: string) => void} */
  const put = (now) => {
    name = now;
    set(name);
    draw();
  };
  input.onchange = async () => {
    const file = input.files?.[0];
    fault.replaceChildren();
    try {
      const blob = file && (await cropped(file, question.aspect, draft.form.limits));
      if (!blob) return;
      Object.assign(choose, { textContent: t("Uploading…"), disabled: true });
      put(await draft.upload(blob));
    } catch (error) {
      const words = error instanceof Refusal ? error.message : t("That is not a picture that this browser can open.");
      fault.append(notice("error", words));
      draw();
    } finally {
      input.value = "";
    }
  };
  draw();
  return element("div", "", element("div", "chips", input, choose, remove), fault);
}

/** @type {Record<string, (asked: Asked) => HTMLElement>} */
const CONTROLS = { boolean: tick, choice, array: list, text: paragraph, picture };
