// The queue, and the verdicts that are on their way. A judged card leaves at once, so no key waits for the server.

/** @import { PendingCard, Queue, Verdict } from "../types.js" */
import { t, tn } from "/kit/words.js";
import { wanted } from "../address.js";
import { follow } from "../follow.js";
import { changesOf } from "./drafts.js";
import { ask, notify } from "./talk.js";

/** @typedef {Verdict & { cards: PendingCard[], changes: Record<string, string>[], savedIn: number }} Given */

/** @type {Queue | undefined} */
export let queue;
// A card keeps the place at which it was first seen, so that arrivals only ever go to the end.
/** @type {Map<string, number>} */
const places = new Map();
// Verdicts that no state from the server shows yet, and those of them that have not been sent.
/** @type {Given[]} */
let given = [];
/** @type {Given[]} */
const unsent = [];
/** @type {Set<string>} */
const undone = new Set();
let [sending, underWay] = [Promise.resolve(), 0];
/** @type {{ changed: () => void, show: (id: string) => void }} */
let view;

/** @type {(state?: Queue) => number} */
const countOf = (state) => Number(state?.version.split("-")[1]);
export const isSaving = () => underWay > 0;
// It settles when every verdict so far has been saved or refused.
export const saved = () => sending;

export function waiting() {
  const judged = new Set(given.flatMap((verdict) => verdict.cards.map((card) => card.ticket)));
  return queue?.cards.filter((card) => !judged.has(card.ticket)) ?? [];
}

// The newest comes first.
/** @type {() => Verdict[]} */
export function verdicts() {
  const listed = queue?.history.filter((old) => !given.some((each) => each.token === old.token)) ?? [];
  return [...[...given].reverse(), ...listed].filter((verdict) => !undone.has(verdict.token));
}

/** @type {(listener: typeof view) => void} */
export function start(listener) {
  view = listener;
  /** @type {(state: Queue) => void} */
  const receive = (state) => {
    for (const card of state.cards) if (!places.has(card.id)) places.set(card.id, places.size);
    state.cards.sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
    queue = state;
    settle();
  };
  // A server that is started again counts its versions from 1.
  const lost = () => (given = given.filter((verdict) => verdict.savedIn === Infinity));
  follow("review/changes", receive, lost, () => wanted.view === "review");
}

function settle() {
  given = given.filter((verdict) => verdict.savedIn > countOf(queue));
  view.changed();
}

/** @type {(work: () => Promise<void>) => void} */
function inTurn(work) {
  underWay += 1;
  sending = sending.then(work).finally(() => {
    underWay -= 1;
    settle();
  });
}

/** @type {(cards: PendingCard[], approved: boolean, reason?: string) => void} */
export function judge(cards, approved, reason = "") {
  const changes = cards.map((card) => (approved ? changesOf(card) : {}));
  const about = { name: changes[0].name ?? cards[0].faces[0].name, count: cards.length, ids: cards.map((card) => card.id) };
  const verdict = { token: crypto.randomUUID(), approved, reason, ...about, cards, changes, savedIn: Infinity };
  given.push(verdict);
  unsent.push(verdict);
  inTurn(send);
}

// Those that have piled up go together, since the server checks the game once for all of them.
async function send() {
  const batch = unsent.splice(0);
  if (!batch.length) return;
  const verdicts = batch.map(({ token, approved, reason, cards, changes }) => {
    return { token, approved, reason, cards: cards.map(({ id, ticket }, at) => ({ id, ticket, changes: changes[at] })) };
  });
  const cards = batch.flatMap((verdict) => verdict.cards);
  try {
    /** @type {{ count: number, refused: Record<string, string>, gone: Record<string, string> }} */
    const { count, refused, gone } = await ask("judge", { verdicts });
    for (const verdict of batch) verdict.savedIn = count;
    for (const why of new Set(Object.values(refused))) {
      const [first, ...more] = cards.filter((card) => refused[card.id] === why);
      const values = { name: first.faces[0].name, why };
      const words = tn("{name} is still pending. {why}", "{count} cards are still pending, such as {name}. {why}", more.length + 1, values);
      notify("error", words, { label: t("Show it"), run: () => view.show(first.id) });
    }
    const [first, ...more] = cards.filter((card) => Object.hasOwn(gone, card.id));
    const many = t("{count} cards had already been judged elsewhere, and stay as they were.", { count: more.length + 1 });
    if (first) notify("warning", more.length ? many : fate(first, gone[first.id]));
  } catch (error) {
    given = given.filter((verdict) => !batch.includes(verdict));
    const values = { name: cards[0].faces[0].name, why: /** @type {Error} */ (error).message };
    notify("error", tn("The verdict on {name} may not have been saved. {why}", "{count} verdicts may not have been saved. {why}", cards.length, values));
  }
}

/** @type {(card: PendingCard, known?: string) => string} */
export function fate(card, known) {
  const last = verdicts().find((verdict) => verdict.ids.includes(card.id));
  const [what, values] = [known ?? (last && (last.approved ? "approved" : "rejected")), { name: card.faces[0].name }];
  if (what === "approved") return t("{name} has already been approved elsewhere.", values);
  if (what === "rejected") return t("{name} has already been rejected elsewhere.", values);
  return t("{name} no longer awaits review.", values);
}

/** @type {(verdict: Verdict) => void} */
export function undo(verdict) {
  const { token } = verdict;
  const at = unsent.findIndex((each) => each.token === token);
  if (at >= 0) {
    unsent.splice(at, 1);
    given = given.filter((each) => each.token !== token);
    view.show(verdict.ids[0]);
    return;
  }
  undone.add(token);
  inTurn(async () => {
    try {
      /** @type {{ back: string[], kept: string[] }} */
      const { back, kept } = await ask("undo", { token });
      given = given.filter((each) => each.token !== token);
      if (back.length) view.show(back[0]);
      const words = tn(
        "The verdict on {name} was not undone, as the card has been edited or sent again since.",
        "The verdict on {count} cards was not undone, as they have been edited or sent again since.",
        kept.length,
        { name: verdict.count > 1 ? kept[0] : verdict.name },
      );
      if (kept.length) notify("warning", words);
    } catch (error) {
      undone.delete(token);
      notify("error", t("That was not undone. {why}", { why: /** @type {Error} */ (error).message }));
    }
  });
  view.changed();
}

addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
