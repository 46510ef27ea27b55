// The Review view: its filters, its buttons and its keys.

/** @import { Choice, Game, PendingCard, Queue } from "../types.js" */
import { $ } from "/kit/dom.js";
import { t, tn } from "/kit/words.js";
import { REVIEW_FILTERS, fillSelect, listenTo, showWanted, want, wanted } from "../address.js";
import { matcher } from "../filters.js";
import { problemLine, update } from "../parts.js";
import { askToApprove, askToReject } from "./confirm.js";
import { inWords, showControls } from "./controls.js";
import { FLAGS } from "./flags.js";
import { selectNone, showMany, toggle, toggleAll } from "./many.js";
import { goTo, leaveJudged, showOne, skip, toggleMending } from "./one.js";
import { isSaving, judge, queue, start, undo, verdicts, waiting } from "./queue.js";

const form = $("#review-filters");
/** @type {Game} */
let game;
/** @type {Choice} */
let choice;
// A card to go to as soon as it is back in the queue, and the filters that the current card was chosen by.
let [awaitedId, filters] = ["", ""];

/** @type {(all: PendingCard[]) => PendingCard[]} */
function filtered(all) {
  const packs = [...new Set(all.map((card) => card.pack))].map((pack) => [pack, pack]);
  fillSelect(form, "from", t("All packs"), packs.length > 1 ? packs : []);
  fillSelect(form, "kind", t("All types"), game.types.length > 1 ? game.types : []);
  fillSelect(form, "flag", t("All cards"), FLAGS.map((flag) => [flag.name, flag.label]));
  showWanted(form);
  const [matches, flag] = [matcher(wanted.find, game.types), FLAGS.find((each) => each.name === wanted.flag)];
  return all.filter(
    (card) =>
      (!wanted.from || card.pack === wanted.from) &&
      (!wanted.kind || card.faces.some((face) => face.type === wanted.kind)) &&
      (!flag || flag.test(card)) &&
      matches(card),
  );
}

/** @type {(state: Queue, hasCards: boolean) => string} */
function whyNone(state, hasCards) {
  if (!state.gameIsReadable) return t("The queue can't be shown until game.yaml is mended.");
  if (state.errors.length) return t("The queue can't be read until this is mended.");
  if (isSaving()) return t("Saving…");
  return hasCards ? t("No pending card matches.") : t("No cards await review.");
}

function showTab() {
  const isShown = wanted.view === "review";
  const count = isShown && queue?.gameIsReadable ? waiting().length : game.review.waiting;
  const { isBroken, isInUse } = game.review;
  const textContent = isBroken ? "!" : count.toLocaleString("en");
  Object.assign($("#waiting"), { textContent, hidden: !count && !isBroken, className: `badge ${isBroken ? "error" : "warning"}` });
  $("[data-view=review]").hidden = !count && !isBroken && !isInUse && !isShown;
  form.hidden = !isShown;
}

export function showReview(state = game) {
  game = state;
  if (!game) return;
  showTab();
  if (wanted.view !== "review" || !queue) return;
  const all = waiting();
  const [cards, history, isMany] = [filtered(all), verdicts(), Boolean(wanted.many)];
  const now = JSON.stringify(Object.keys(REVIEW_FILTERS).map((key) => wanted[key]));
  const awaited = all.find((card) => card.id === awaitedId);
  if (awaited || now !== filters) goTo(awaited);
  [awaitedId, filters] = [awaited ? "" : awaitedId, now];
  $("#review").className = isMany ? "many" : "one";
  for (const tab of form.querySelectorAll("nav button")) {
    tab.setAttribute("aria-current", String((tab.id === "as-many") === isMany));
  }
  choice = isMany ? showMany(cards) : showOne(cards, game, showReview);
  const { errors } = queue;
  update($("#faults"), errors, () => $("#faults").replaceChildren(...errors.map((each) => problemLine(each))));
  $("#none").textContent = cards.length || choice.cards.length ? "" : whyNone(queue, all.length > 0);
  showControls(queue, history);
  const last = history[0] ? inWords(history[0]) : "";
  $("#verdict").textContent = isSaving() ? t("Saving…") : last;
  $("#undo").title = last;
  $("#checking").textContent = tn("Checking {count} card…", "Checking {count} cards…", queue.checking);
  $("#checking").hidden = !queue.checking;
  // Until every card has been checked, one may be missing a flag that would have kept it out.
  const approve = choice.canApprove && !(isMany && queue.checking);
  $("#approve").title = choice.canApprove && !approve ? t("Cards can be approved in bulk once all have been checked.") : "";
  const { canReject: reject, canMend: mend, canSkip } = choice;
  const enabled = { approve, reject, mend, undo: Boolean(last), previous: canSkip, skip: canSkip, all: cards.length > 0 };
  for (const [id, is] of Object.entries(enabled)) $(`#${id}`).toggleAttribute("disabled", !is);
}

/** @type {(cards: PendingCard[], approved: boolean, reason?: string) => void} */
function give(cards, approved, reason) {
  if (wanted.many) selectNone();
  else leaveJudged();
  judge(cards, approved, reason);
  showReview();
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  approve: () => (wanted.many ? askToApprove(choice.cards, (cards) => give(cards, true)) : give(choice.cards, true)),
  reject() {
    const { cards } = choice;
    askToReject(cards, verdicts(), (reason) => give(cards, false, reason));
  },
  mend: toggleMending,
  undo: () => undo(verdicts()[0]),
  previous: () => skip(-1),
  skip: () => skip(1),
  all: toggleAll,
  "as-one": () => want({ many: "" }, true),
  "as-many": () => want({ many: "on" }, true),
};
/** @type {Record<string, string>} */
const KEYS = { a: "approve", r: "reject", m: "mend", u: "undo", s: "skip", arrowright: "skip", arrowleft: "previous" };
const MOVES = ["previous", "skip"];

/** @type {(id: string) => void} */
function act(id) {
  if (!queue || $(`#${id}`).hasAttribute("disabled")) return;
  awaitedId = "";
  ACTIONS[id]();
  showReview();
}

/** @type {(id: string) => void} */
function show(id) {
  awaitedId = id;
  showReview();
}

for (const id of Object.keys(ACTIONS)) {
  $(`#${id}`).addEventListener("click", (event) => {
    // After a click, Space and Enter must not press the button again.
    if (event.detail) $(`#${id}`).blur();
    if (event.detail < 2 || MOVES.includes(id)) act(id);
  });
}
$("#pending").addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target).closest("button");
  const id = /** @type {HTMLElement | null | undefined} */ (target?.closest(".tile"))?.dataset.pending;
  if (!id) return;
  if (target?.matches(".title")) {
    awaitedId = id;
    want({ many: "" }, true);
  } else {
    toggle(id, event.shiftKey);
    showReview();
  }
});
document.addEventListener("keydown", (event) => {
  const isTyping = /** @type {HTMLElement} */ (event.target).matches("input, textarea, select");
  if (wanted.view !== "review" || isTyping || $("dialog[open], :popover-open") || event.ctrlKey || event.metaKey || event.altKey) return;
  // Caps Lock may be on, and a keyboard for another script has the keys but not the letters.
  const key = (/^[^\0-\x7f]$/.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (key !== "/" && !Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  if (key === "/") $("[name=find]").focus();
  // A key that is held down must not judge cards that nobody has seen.
  else if (!event.repeat || MOVES.includes(KEYS[key])) act(KEYS[key]);
});
// A list that kept the focus would take the next A or R for a choice of its own.
form.addEventListener("change", (event) => /** @type {HTMLElement} */ (event.target).blur());
listenTo(form);
start({ changed: showReview, show });
