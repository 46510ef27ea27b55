// Judging one card at a time. Only the reviewer ever moves on from a card.

/** @import { Form, Game, PendingCard } from "../types.js" */
import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { picture, update } from "../parts.js";
import { asMended, draftOf, dropDraft, mend } from "./drafts.js";
import { hasErrors } from "./flags.js";
import { fate, queue, waiting } from "./queue.js";
import { showSheet } from "./sheet.js";

const UP_NEXT = 8;
// Milliseconds for which a card must have been in sight before a verdict: any card, and one that has just changed.
const [TO_SEE, TO_SEE_AGAIN] = [400, 1500];

/** @type {PendingCard | undefined} */
let current;
/** @type {PendingCard[]} */
let listed = [];
let [isMending, hasChanged, isGone, position] = [false, false, false, 0];
let sight = { of: "", isSeen: false };
let redraw = () => {};

/** @type {(card: PendingCard | undefined) => void} */
export function goTo(card) {
  [current, isMending, hasChanged] = [card, false, false];
  sight = { of: "", isSeen: false };
  // On a phone the header scrolls away, and should stay away.
  const header = $("header");
  if (card) scrollTo(0, getComputedStyle(header).position === "static" ? Math.min(scrollY, header.offsetHeight) : 0);
}

/** @type {(by: number) => PendingCard | undefined} */
function neighbour(by) {
  const isListed = listed.some((card) => card.id === current?.id);
  return listed[position + (isListed || by < 0 ? by : 0)];
}

/** @type {(by: number) => void} */
export function skip(by) {
  const next = neighbour(by) ?? listed.at(by > 0 ? 0 : -1);
  if (next?.id !== current?.id) goTo(next);
}

export function leaveJudged() {
  goTo(neighbour(1) ?? listed.find((card) => card.id !== current?.id));
}

export function toggleMending() {
  isMending = !isMending;
  redraw();
  if (isMending) $("#inputs [name]").focus();
}

/** @type {(values: Form) => void} */
const mendCurrent = (values) => void (current && mend(current, values, redraw));

/** @type {(card: PendingCard) => Promise<void>} */
async function watch(card) {
  const of = JSON.stringify([card.ticket, card.faces]);
  if (sight.of === of) return;
  const now = { of, isSeen: false };
  sight = now;
  await Promise.allSettled([...$("#faces").querySelectorAll("img")].map((image) => image.decode()));
  await new Promise((resume) => setTimeout(resume, hasChanged ? TO_SEE_AGAIN : TO_SEE));
  now.isSeen = true;
  redraw();
}

// Gives the card, with what may be done to it now.
/** @type {(cards: PendingCard[], game: Game, changed: () => void) => import("../types.js").Choice} */
export function showOne(cards, game, changed) {
  [listed, redraw] = [cards, changed];
  if (!current) goTo(cards[0]);
  const fresh = waiting().find((card) => card.id === current?.id);
  hasChanged ||= Boolean(fresh && current && fresh.ticket !== current.ticket);
  [current, isGone] = [fresh ?? current, !fresh];
  $("#candidate").hidden = !current;
  const at = cards.findIndex((card) => card.id === current?.id);
  position = at < 0 ? Math.min(position, cards.length) : at;
  const next = cards.slice(position + Number(at >= 0)).slice(0, UP_NEXT);
  const sides = next.map((card) => asMended(card).faces[0]);
  update($("#next"), sides, () => $("#next").replaceChildren(...sides.map((side) => element("div", "", picture(side)))));
  for (const image of $("#next").querySelectorAll("img")) image.loading = "eager";
  $("#position").textContent = at < 0 ? "" : t("{at} of {count}", { at: at + 1, count: cards.length });
  if (!current || !queue) return { cards: [], canApprove: false, canReject: false, canMend: false, canSkip: false };

  const [card, draft] = [asMended(current), draftOf(current)];
  showSheet(current, game, queue, isMending && !isGone, mendCurrent);
  watch(card);
  $("#candidate").classList.toggle("stale", isGone || Boolean(current.stale));
  const news = isGone ? fate(current) : hasChanged && t("This card has just changed. Look at it again.");
  Object.assign($("#news"), { textContent: news || "", hidden: !news });
  $("#mend").setAttribute("aria-pressed", String(isMending));
  const isOpen = !isGone && !current.stale;
  const isSettled = !draft?.isBusy && !draft?.failure;
  return {
    cards: [current],
    canApprove: isOpen && sight.isSeen && isSettled && !hasErrors(card),
    canReject: isOpen && sight.isSeen,
    canMend: isOpen,
    canSkip: isGone || cards.some((each) => each.id !== card.id),
  };
}

$("#mending").addEventListener("input", (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  mendCurrent({ [name]: value });
});
$("#mending").addEventListener("submit", (event) => event.preventDefault());
$("#mending").addEventListener("keydown", (event) => event.key === "Escape" && toggleMending());
$("#unmend").addEventListener("click", () => {
  if (current) dropDraft(current);
  redraw();
});
