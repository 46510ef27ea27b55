// What has been mended on pending cards. It is saved only with a card's approval.

/** @import { Form, PendingCard } from "../types.js" */
import { ask } from "./talk.js";

/** @typedef {{ typed: Form, tried: Form, card: PendingCard, failure: string, isBusy: boolean }} Draft */

const TYPING_PAUSE = 250;
// By ticket, so that a mend never lands on a card that its author has changed since.
/** @type {Map<string, Draft>} */
const drafts = new Map();

/** @type {(card: PendingCard) => Draft | undefined} */
export const draftOf = (card) => drafts.get(card.ticket);
/** @type {(card: PendingCard) => PendingCard} */
export const asMended = (card) => (Object.keys(changesOf(card)).length && draftOf(card)?.card) || card;
// Only what has been drawn and shown counts.
/** @type {(card: PendingCard) => Form} */
export const changesOf = (card) => draftOf(card)?.tried ?? {};
/** @type {(card: PendingCard) => void} */
export const dropDraft = (card) => void drafts.delete(card.ticket);

/** @type {(card: PendingCard, values: Form, changed: () => void) => Promise<void>} */
export async function mend(card, values, changed) {
  const draft = draftOf(card) ?? { typed: {}, tried: {}, card, failure: "", isBusy: false };
  drafts.set(card.ticket, draft);
  const typed = Object.entries({ ...draft.typed, ...values });
  draft.typed = Object.fromEntries(typed.filter(([key, text]) => text !== (card.values[key] ?? "")));
  if (draft.isBusy) return;
  Object.assign(draft, { isBusy: true, failure: "" });
  changed();
  await new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
  try {
    while (draft.tried !== draft.typed) {
      const changes = draft.typed;
      Object.assign(draft, { card: await ask("mend", { id: card.id, changes }), tried: changes });
      changed();
    }
  } catch (error) {
    draft.failure = /** @type {Error} */ (error).message;
  }
  draft.isBusy = false;
  changed();
}
