// The deck builder. The list is kept in the address, so that it can be shared, and in the browser's storage.
import { $, element } from "/kit/dom.js";
import { t, tn } from "/kit/words.js";
import { choose, chosen } from "./address.js";
import { check } from "./deck_rules.js";
import { showSearch } from "./search.js";
import { button, tile } from "./tiles.js";
import { data } from "./types.js";

/** @import {Card} from "./types.js" */

const deck = data.decks.find(({ name }) => name === chosen().get("build")) ?? data.decks[0];
const byId = new Map(data.cards.cards.map((card) => [card.id, card]));
const pool = deck.pool.map(({ id }) => /** @type {Card} */ (byId.get(id)));
const places = new Map(pool.map(({ id }, place) => [id, place]));
const storageKey = `tts-export ${location.pathname} ${deck.name}`;

/** @type {import("./deck_rules.js").List} */
let list = new Map();
/** @type {[string, number][] | null} What was there before a ready-made list or Empty replaced it. */
let replaced = null;
let lost = 0;

/** @type {(place: number) => string} */
const nameOf = (place) => pool[place].faces[0].name;
const size = () => [...list.values()].reduce((sum, count) => sum + count, 0);
/** @type {() => [string, number][]} */
const entries = () => [...list].map(([place, count]) => [pool[place].id, count]);

/** @param {[string, number][]} wanted */
function load(wanted) {
  [list, lost] = [new Map(), 0];
  for (const [id, count] of wanted) {
    const place = places.get(id);
    if (place !== undefined && count > 0 && size() + count <= deck.most) list.set(place, count);
    else lost += 1;
  }
}

/** @type {(act: (storage: Storage) => string | null | void) => string} */
function withStorage(act) {
  try {
    return act(localStorage) ?? "";
  } catch {
    return ""; // A browser may forbid it, and the address still has the list.
  }
}

function restore() {
  const saved = chosen().get("list") ?? withStorage((storage) => storage.getItem(storageKey));
  load([...saved.matchAll(/^(\d+) (.+)$/gm)].map(([, count, id]) => [id, Number(count)]));
}

function changed() {
  const saved = entries().map(([id, count]) => `${count} ${id}`).join("\n");
  choose({ list: saved });
  withStorage((storage) => storage.setItem(storageKey, saved));
  show();
}

/** @type {(place: number, by: number) => void} */
function add(place, by) {
  const count = (list.get(place) ?? 0) + by;
  if (size() + by > deck.most) return;
  count > 0 ? list.set(place, count) : list.delete(place);
  [replaced, lost] = [null, 0];
  changed();
}

/** @type {(wanted: [string, number][], isUndo?: boolean) => void} */
function replace(wanted, isUndo) {
  replaced = list.size && !isUndo ? entries() : null;
  load(wanted);
  changed();
}

/** @param {number} place */
function stepper(place) {
  const card = nameOf(place);
  const made = element(
    "div",
    "stepper",
    button("button", "−", () => add(place, -1), t("Remove {card}", { card })),
    element("b"),
    button("button", "+", () => add(place, 1), t("Add {card}", { card })),
  );
  made.dataset.place = String(place);
  showCount(made);
  return made;
}

/** @param {HTMLElement} stepper */
function showCount(stepper) {
  const count = list.get(Number(stepper.dataset.place)) ?? 0;
  $("b", stepper).textContent = String(count);
  stepper.classList.toggle("held", count > 0);
}

/** @type {(tone: string, sign: string, meaning: string, words: string) => HTMLElement} */
const verdict = (tone, sign, meaning, words) =>
  element("li", tone, Object.assign(element("b", "", sign), { role: "img", ariaLabel: meaning }), element("span", "", words));

/** @type {(found: import("./deck_rules.js").Verdict[]) => HTMLElement[]} */
function verdicts(found) {
  const ofRules = found.flatMap(({ wording, refusals }) => {
    if (!refusals) return verdict("warning", "?", t("Not checked"), t("Only the table checks this: {rule}", { rule: wording }));
    // A rule's words are a refusal, which would mislead beside a tick. So one that is met is not listed.
    return refusals.map((words) => verdict("error", "✗", t("Broken"), words));
  });
  const options = new Set([...list.keys()].map((place) => deck.pool[place].needs).filter(Boolean));
  const notes = [...options].map((option) => t('The host must switch on "{option}".', { option }));
  if (lost) notes.push(tn("{count} card of this list was left out.", "{count} cards of this list were left out.", lost));
  return [...ofRules, ...notes.map((words) => verdict("warning", "!", t("Note"), words))];
}

const total = Object.assign(element("span"), { role: "status" });
const fold = button("fold", "", () => fold.setAttribute("aria-expanded", String($("#deck").classList.toggle("open"))));
const [rules, rows] = [element("ul", "verdicts"), element("ul", "rows")];
const text = Object.assign(element("textarea", "input"), { readOnly: true, rows: 2, ariaLabel: t("The list") });
const copy = button("button main", t("Copy the list"), async () => {
  text.select();
  const isCopied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
  if (isCopied || document.execCommand("copy")) copy.textContent = t("Copied");
});
const empty = button("button", t("Empty"), () => replace([]));
const undo = button("button", t("Undo"), () => replace(replaced ?? [], true));
const advice = element("p", "soft", t('At the table, press "Paste a list..." before the game starts.'));
const result = element("div", "result", text, advice);
/** @type {Map<number, HTMLElement>} */
const rowOf = new Map();

/** Rows that stay are left in place, so that a button keeps the focus. */
function showRows() {
  for (const [place, row] of rowOf) {
    if (!list.has(place) && rowOf.delete(place)) row.remove();
  }
  for (const [index, place] of [...list.keys()].entries()) {
    const link = Object.assign(element("a", "", nameOf(place)), { href: pool[place].page });
    const row = rowOf.get(place) ?? element("li", "", link, stepper(place));
    rowOf.set(place, row);
    if (rows.children[index] !== row) rows.insertBefore(row, rows.children[index] ?? null);
  }
}

function show() {
  const found = check(deck, list, nameOf);
  const broken = found.filter(({ refusals }) => refusals?.length).length;
  const [tone, state] = broken
    ? ["error", tn("{count} rule broken", "{count} rules broken", broken)]
    : found.some(({ refusals }) => !refusals)
      ? ["warning", t("Partly checked")]
      : ["good", t("Ready to play")];
  total.replaceChildren(tn("{count} card", "{count} cards", size()), list.size ? element("b", `badge ${tone}`, state) : "");
  rules.replaceChildren(...verdicts(found));
  showRows();
  for (const each of document.querySelectorAll(".stepper")) showCount(/** @type {HTMLElement} */ (each));
  text.value = [...list].map(([place, count]) => deck.pool[place].line.join(String(count))).join("\n");
  copy.textContent = t("Copy the list");
  copy.hidden = empty.hidden = result.hidden = !list.size;
  undo.hidden = !replaced;
}

function showPool() {
  showSearch($("#search"), pool, (card) => {
    const made = tile(card);
    made.append(stepper(places.get(card.id) ?? 0));
    return made;
  });
}

const tabs = data.decks.map(({ name, label }) => {
  const address = `#${new URLSearchParams({ build: name })}`;
  return Object.assign(element("a", "", label), { href: address, ariaCurrent: String(name === deck.name) });
});
const readyMade = deck.lists.map(([name, cards]) => button("chip", name, () => replace(cards)));
fold.append(total);
fold.setAttribute("aria-expanded", "false");
$("#deck").append(
  fold,
  element(
    "div",
    "sheet",
    tabs.length > 1 && element("nav", "", ...tabs),
    readyMade.length > 0 && element("p", "ready", element("span", "soft", t("Start from")), ...readyMade),
    // The rules come after the rows, which would otherwise move under the pointer as one is broken.
    rows,
    rules,
    element("div", "actions", copy, empty, undo),
    result,
  ),
);
window.addEventListener("hashchange", () => location.reload());
restore();
showPool();
show();
