// Taking up an offer, and the button that does so.

/** @import { Offer } from "./types.js" */
import { t } from "/kit/words.js";
import { move } from "./connection.js";
import { closeDialog } from "./dialog.js";
import { tell } from "./notices.js";
import { set, state, ui } from "./state.js";
import { button, form, h } from "./tree.js";

// Unless the rules are strict, a refused offer still works. The host hears of a refusal, and may allow it.
/** @type {(offer: Offer, typed?: string) => Promise<unknown>} */
export function take(offer, typed) {
  if (offer.action !== "choose") ui.lastUsed = offer.handle;
  return act("offer", { key: offer.key, typed });
}

/** @type {(type: string, fields?: object) => Promise<unknown>} */
export function act(type, fields) {
  const answered = move(type, fields);
  closeDialog();
  set({ held: null });
  return answered;
}

// A slip of the hand should not break a rule, so in any mode it only says why not.
/** @type {(offer: Offer) => Promise<unknown> | undefined} */
export function takeIfLegal(offer) {
  if (!offer.refusal || state.view.mode === "strict") return take(offer);
  tell(offer.refusal);
}

/** @type {(offer: Offer, explains?: boolean) => HTMLElement} */
export function offerButton(offer, explains = false) {
  if (offer.typed) return typedAnswer(offer);
  const look = { end: "main", by_hand: "" }[offer.action] ?? "offer";
  const props = { key: offer.key, "data-offer": offer.key, class: [offer.refusal ? "refused" : look] };
  // It can still be pressed, to be told why not.
  const isBarred = offer.refusal && state.view.mode === "strict" && "true";
  const made = button(offer.label, () => take(offer), { ...props, "aria-disabled": isBarred || null, title: offer.refusal ?? offer.text });
  if (explains && offer.refusal) made.append(h("small", {}, offer.refusal));
  return made;
}

/** @type {(offer: Offer) => HTMLElement} */
function typedAnswer(offer) {
  const { words, min, max } = state.view.question ?? {};
  const isNumber = offer.typed === "number";
  const range = min != null && max != null && t("{min} to {max}", { min, max });
  const kind = isNumber ? { type: "number", min, max, placeholder: range } : { maxlength: 200, dir: "auto" };
  const field = h("input.input", { ...kind, "aria-label": words, required: true, autocomplete: "off" });
  return form({ key: offer.key, "data-offer": offer.key }, field, offer.label, (typed) => take(offer, typed));
}
