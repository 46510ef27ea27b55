// The question before a rejection, or before a verdict on many cards.

/** @import { PendingCard, Verdict } from "../types.js" */
import { $ } from "/kit/dom.js";
import { t, tn } from "/kit/words.js";
import { asMended } from "./drafts.js";
import { hasErrors, worriesOf } from "./flags.js";
import { button } from "./talk.js";

const MOST_OFFERED = 6;
const USUAL_REASONS = [t("Too strong."), t("Too weak."), t("We have a card like it."), t("I can't tell what it does.")];
const dialog = /** @type {HTMLDialogElement} */ ($("#confirm"));
const reason = /** @type {HTMLInputElement} */ ($("#reason"));
/** @type {(reason: string) => void} */
let confirmed;

/** @type {(question: string, note: string, approved: boolean, then: typeof confirmed) => void} */
function open(question, note, approved, then) {
  confirmed = then;
  $("h2", dialog).textContent = question;
  $("#note").textContent = note;
  $("#why").hidden = approved;
  Object.assign($("#sure"), { className: `button ${approved ? "yes" : "no"}`, textContent: approved ? t("Approve") : t("Reject") });
  reason.value = "";
  dialog.showModal();
  (approved ? $("#sure") : reason).focus();
}

/** @type {(cards: PendingCard[], earlier: Verdict[], then: typeof confirmed) => void} */
export function askToReject(cards, earlier, then) {
  const offered = [...new Set([...earlier.map((verdict) => verdict.reason).filter(Boolean), ...USUAL_REASONS])];
  /** @type {(words: string) => void} */
  const use = (words) => Object.assign(reason, { value: words }).focus();
  $("#reasons").replaceChildren(...offered.slice(0, MOST_OFFERED).map((words) => button(words, () => use(words))));
  const question = tn("Reject {name}?", "Reject {count} cards?", cards.length, { name: cards[0].faces[0].name });
  open(question, cards.some((card) => card.live) ? t("An approved version stays live.") : "", false, then);
}

/** @type {(cards: PendingCard[], then: (cards: PendingCard[]) => void) => void} */
export function askToApprove(cards, then) {
  const fit = cards.filter((card) => !hasErrors(asMended(card)));
  const [flagged, faulty] = [fit.filter((card) => worriesOf(asMended(card)).length).length, cards.length - fit.length];
  const notes = [
    flagged && tn("{count} of them is flagged.", "{count} of them are flagged.", flagged),
    faulty && tn("{count} more has an error, and stays pending.", "{count} more have errors, and stay pending.", faulty),
  ];
  open(tn("Approve {count} card?", "Approve {count} cards?", fit.length), notes.filter(Boolean).join(" "), true, () => then(fit));
}

function confirm() {
  if (!dialog.open) return;
  dialog.close();
  confirmed(reason.value.trim());
}

$("#sure").addEventListener("click", (event) => event.detail < 2 && confirm());
$("#cancel").addEventListener("click", () => dialog.close());
dialog.addEventListener("keydown", (event) => {
  // The key that opened the question may still be down.
  if (event.repeat && (event.key === "Enter" || [...new Set(reason.value + event.key)].length < 2)) event.preventDefault();
  else if (event.key === "Enter" && event.target === reason && !event.isComposing) {
    event.preventDefault();
    confirm();
  }
});
