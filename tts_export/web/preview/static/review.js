// The cards that await review, one at a time.

/** @import { Card, Game, PendingCard } from "./types.js" */
import { $, element } from "/kit/dom.js";
import { count, detail, picture } from "./parts.js";

const UP_NEXT = 7;
const buttons = $("#review .bar").querySelectorAll("button");

// Tickets with a verdict on its way. They leave the queue at once, so the keys never wait for the server.
/** @type {Set<string>} */
const judged = new Set();
let sending = Promise.resolve();
let unsent = 0;
/** @type {Game} */
let game;
/** @type {string | undefined} */
let currentId;
let [position, drawn] = [0, ""];

const queue = () => game.pending.filter((card) => !judged.has(card.ticket));

/** @type {(words: string, className?: string) => void} */
function say(words, className = "") {
  Object.assign($("#verdict"), { textContent: words, className });
}

/** @type {(card: PendingCard, live?: Card) => HTMLElement} */
function sheetOf(card, live) {
  const sheet = detail(card, game);
  const words = $(".words", sheet);
  $(".hint", sheet).remove();
  if (card.effects) $("dl", sheet).append(element("dt", "", "Effects"), element("dd", "", card.effects));
  $("h2", words).after(element("p", "kind", live ? "A change to an approved card" : "A new card"));
  const before = live && element("figure", "", picture(live.faces[0]), element("figcaption", "", "Live now"));
  if (before) $(".others", sheet).prepend(before);
  return sheet;
}

export function showReview(state = game) {
  game = state;
  for (const ticket of judged) if (!game.pending.some((card) => card.ticket === ticket)) judged.delete(ticket);
  const cards = queue();
  const found = cards.findIndex((card) => card.id === currentId);
  position = found < 0 ? Math.max(0, Math.min(position, cards.length - 1)) : found;
  const card = cards[position];
  currentId = card?.id;
  const live = game.cards.find((each) => each.id === currentId);
  Object.assign($("#waiting"), { textContent: cards.length.toLocaleString("en"), hidden: !cards.length });
  $("[data-view=review]").hidden = !cards.length && !game.unreadable.length && $("#review").hidden;
  if ($("#review").hidden) return;
  for (const button of buttons) button.disabled = !card;
  $("#position").textContent = card ? `${(position + 1).toLocaleString("en")} of ${count(cards.length, "card")}` : "";
  const next = cards.slice(position + 1, position + 1 + UP_NEXT);
  const contents = JSON.stringify([card, live, next, game.unreadable]);
  if (contents === drawn) return;
  drawn = contents;
  $("#candidate").replaceChildren(
    ...game.unreadable.map((line) => element("div", "problem error", line)),
    card ? sheetOf(card, live) : element("p", "empty", "No cards await review."),
    element("div", "next", ...next.map((each) => picture(each.faces[0]))),
  );
}

/** @type {(by: number) => void} */
function move(by) {
  currentId = queue()[position + by]?.id ?? currentId;
  showReview();
}

/** @type {(card: PendingCard, verdict: string) => Promise<void>} */
async function send(card, verdict) {
  let refusal = "";
  try {
    const reply = await fetch(`${verdict}/${card.ticket}`, { method: "POST" });
    refusal = reply.ok ? "" : await reply.text();
  } catch {
    refusal = "The gallery has stopped.";
  }
  const name = card.faces[0].name;
  if (!refusal) {
    if (!$("#verdict").className) say(`${verdict === "approve" ? "Approved" : "Rejected"} ${name}.`);
    return;
  }
  say(`${name} is still pending. ${refusal}`, "error");
  judged.delete(card.ticket);
  showReview();
}

/** @type {(verdict: string) => void} */
function judge(verdict) {
  const card = game && queue()[position];
  if (!card) return;
  judged.add(card.ticket);
  say("");
  showReview();
  unsent += 1;
  sending = sending.then(() => send(card, verdict)).finally(() => (unsent -= 1));
}

/** @type {Record<string, number>} */
const MOVES = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, string>} */
const VERDICTS = { a: "approve", r: "reject" };

document.addEventListener("keydown", (event) => {
  if ($("#review").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  // Caps Lock may be on, and a keyboard for another script has the keys but not the letters.
  const letter = /^[^\0-\x7f]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
  const verdict = VERDICTS[letter.toLowerCase()];
  if (Object.hasOwn(MOVES, event.key)) move(MOVES[event.key]);
  // A key that is held down must not judge cards that nobody has seen.
  else if (verdict && !event.repeat) judge(verdict);
});
for (const button of buttons) {
  button.addEventListener("click", () => {
    button.blur();
    judge(button.dataset.verdict ?? "");
  });
}
addEventListener("beforeunload", (event) => unsent && event.preventDefault());
