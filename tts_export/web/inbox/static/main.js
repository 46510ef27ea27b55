// The page is either the form for a new card or, with a secret after the #, one card's private page.

import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { recall, remember } from "./memory.js";
import { notice } from "./parts.js";
import { CardPreview } from "./preview.js";
import { ask, Refusal, wait } from "./requests.js";
import { linkPanel, verdictPanel } from "./verdict.js";

/** @import {Form, SentCard, State} from "./types.js" */

const BETWEEN_LOOKS = 5;
const LINK = "#card=";

/** @type {Form} */
let form;
/** @type {Editor | null} */
let editor = null;
/** @type {CardPreview | null} */
let preview = null;
let shownAs = "";
let wasPaused = false;
const banner = Object.assign(element("div"), { role: "status" });
const linked = () => (location.hash.startsWith(LINK) ? location.hash.slice(LINK.length) : null);

/** @type {(words: string) => HTMLElement} */
const newCardLink = (words) => Object.assign(element("a", "button", words), { href: "#" });

/** @type {(view: string, shown: CardPreview | null, ...children: HTMLElement[]) => void} */
function showView(view, shown, ...children) {
  if (preview) preview.isStopped = true;
  preview = shown;
  const title = view === "new" ? t("Make a card for {game}", { game: form.name }) : t("Your card for {game}", { game: form.name });
  document.title = title;
  $("#top").replaceChildren(element("h1", "", title), banner);
  $("main").replaceChildren(...children, footer());
  if (document.body.dataset.view !== view) scrollTo(0, 0);
  document.body.dataset.view = view;
}

function footer() {
  /** @type {[string, string][]} */
  const others = Object.entries(recall("sent", {})).filter(([secret]) => secret !== linked());
  const links = others.map(([secret, name]) => Object.assign(element("a", "chip", name), { href: LINK + secret }));
  const [{ longest: name }] = form.types[0].questions;
  const text = form.types[0].questions.find(({ key }) => key === "text")?.longest ?? 0;
  const { pictureSide: side, picturesAtOnce: pictures, cardsAtOnce: cards, waiting } = form.limits;
  const limits = [
    t("Only the reviewer sees your card until it is approved."),
    t("Email addresses and phone numbers are taken out of it, and so is all that a photo records of who took it and where."),
    t("A name may have {name} characters, and a text {text}. A picture is scaled down to {side} pixels.", { name, text, side }),
    t("You can upload {pictures} pictures a minute.", { pictures }),
    t("You can send {cards} cards or changes at once, and then one a minute. The queue holds {waiting} cards.", { cards, waiting }),
  ];
  return element(
    "footer",
    "",
    links.length > 0 && element("section", "panel", element("h2", "", t("Cards that you have sent")), element("div", "chips", ...links)),
    element("p", "soft", form.description),
    element("details", "soft", element("summary", "", t("Privacy and limits")), ...limits.map((words) => element("p", "", words))),
  );
}

/** @type {(draft: Draft, card: SentCard) => void} */
function arrived(draft, card) {
  draft.forget();
  remember("sent", { ...recall("sent", {}), [draft.secret]: card.values.name });
  remember("author", card.values.author);
  if (draft.isNew) history.pushState(null, "", LINK + draft.secret);
  showSent(draft.secret, card);
}

/** @type {(draft: Draft, before?: SentCard) => void} */
function showEditor(draft, before) {
  const cancel = () => {
    draft.forget();
    open();
  };
  const made = new Editor(draft, {
    sent: ({ card }) => {
      const isSame = card?.verdict === "rejected" && JSON.stringify(card.values) === JSON.stringify(before?.values);
      if (isSame) made.refusal.append(notice("error", t("This is the card that was not accepted. Change something first.")));
      else if (card) arrived(draft, card);
    },
    outdated: () => look(),
    cancel: before && cancel,
  });
  editor = made;
  const reason = before?.reason && notice("error", t("It was not accepted: {reason}", { reason: before.reason }));
  const again = before?.is_live && notice("warning", t("A change is reviewed again. Until then, the approved card stays in the game."));
  showView(before ? "change" : "new", made.preview, element("div", "", reason, again), made.root);
}

/** @type {(secret: string, card: SentCard) => void} */
function showSent(secret, card) {
  editor = null;
  shownAs = JSON.stringify(card);
  const shown = new CardPreview(new Draft(form, secret, card, false), () => {});
  const change = () => showEditor(new Draft(form, secret, card), card);
  showView("sent", shown, verdictPanel(card, change), linkPanel(), newCardLink(t("Make another card")));
  shown.refresh();
}

/** @type {(state: State) => void} */
function showBanner({ paused, full }) {
  const words = paused
    ? t("Cards are not being taken just now. You can still write yours: it stays on this page.")
    : full && t("The queue is full just now. You can still write your card: it stays on this page.");
  banner.replaceChildren(words && editor ? notice("warning", words) : "");
  if (wasPaused && !paused) preview?.refresh();
  wasPaused = paused;
}

/** Take in a pause, a verdict or an edit of the game. */
async function look() {
  const draft = preview?.draft;
  if (!draft) return;
  try {
    /** @type {State} */
    const state = await ask("GET", "/card", draft.secret);
    if (state.version !== form.version) {
      const [before, now] = [form, await ask("GET", "/form", "")];
      draft.form = form = now;
      // Making the form again would close a phone's keyboard, so that waits for a question to change.
      if (JSON.stringify({ ...before, version: now.version }) !== JSON.stringify(now)) editor?.draw();
      preview?.refresh();
    }
    if (preview?.draft !== draft) return;
    if (!editor && state.card && JSON.stringify(state.card) !== shownAs) showSent(draft.secret, state.card);
    showBanner(state);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

async function open() {
  const secret = linked();
  try {
    form = await ask("GET", "/form", "");
    const draft = new Draft(form);
    /** @type {State} */
    const state = await ask("GET", "/card", secret ?? draft.secret);
    if (secret !== linked()) return;
    if (secret === null && state.card) arrived(draft, state.card); // It was sent, and the answer was lost.
    else if (secret === null) showEditor(draft);
    else if (state.card) showSent(secret, state.card);
    else throw new Refusal(404, t("No card has this link. Check that you copied all of it."));
    showBanner(state);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const willRetry = error.isUnanswered || error.status === 429;
    if (preview) preview.isStopped = true;
    editor = preview = null;
    document.body.dataset.view = "none";
    banner.replaceChildren();
    $("main").replaceChildren(element("section", "panel", element("p", "", error.message), !willRetry && newCardLink(t("Make a card"))));
    if (willRetry) wait(BETWEEN_LOOKS).then(() => void (preview || open()));
  }
}

addEventListener("hashchange", open);
document.addEventListener("visibilitychange", () => document.hidden || look());
setInterval(() => document.hidden || look(), BETWEEN_LOOKS * 1000);
open();
