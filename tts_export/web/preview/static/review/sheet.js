// One pending card at full size, beside its live version.

/** @import { Card, Form, Game, PendingCard, Queue, Side } from "../types.js" */
import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { faceFacts, facts, labelOf, picture, update } from "../parts.js";
import { REVERSE, changesTable, inWords, labelOfKey } from "./changes.js";
import { asMended, draftOf } from "./drafts.js";
import { linesToMend, mendInputs } from "./mend_form.js";
import { button } from "./talk.js";

/** @type {(tone: string, kind: string, words: string, ...more: Node[]) => HTMLElement} */
const line = (tone, kind, words, ...more) =>
  element("div", `problem ${tone}`, element("span", "", element("b", "", kind), " ", words), ...more);

// A deck's back is not the author's work, so it is left out.
/** @type {(card: Card, hasOwnBack: boolean) => (Side | null | undefined)[]} */
export const sidesOf = (card, hasOwnBack) => [card.faces[0], card.faces[1], hasOwnBack ? card.back : null];
/** @type {(key: string) => number} */
const sideOfKey = (key) => (key === "back" ? 2 : Number(key.startsWith(REVERSE)));

/** @type {(card: PendingCard, live?: Card) => HTMLElement[]} */
function figures(card, live) {
  /** @type {(of: Card) => (Side | null | undefined)[]} */
  const sides = (of) => sidesOf(of, Boolean(card.values.back || card.live?.back));
  const changed = Object.keys({ ...card.values, ...card.live }).filter((key) => card.values[key] !== card.live?.[key]);
  // A side that has changed comes first, so that it is in sight.
  const order = new Set([...changed.filter((key) => key !== "copies").map(sideOfKey).sort(), 0, 1, 2]);
  const captions = [
    [t("Live now"), t("If approved"), sides(card).filter(Boolean).length > 1 ? t("Front") : ""],
    [t("Second face, live now"), t("Second face, if approved"), t("Second face")],
    [t("Back, live now"), t("Back, if approved"), t("Back")],
  ];
  return [...order].flatMap((at) => {
    const [side, old] = [sides(card)[at], live && sides(live)[at]];
    if (!side && !old) return [];
    /** @type {(shown: typeof side, caption: string, className: string) => HTMLElement} */
    const figure = (shown, caption, className) => {
      const frame = shown ? picture(shown) : element("span", "empty", t("None"));
      frame.querySelector("img")?.setAttribute("loading", "eager");
      return element("figure", className, caption && element("figcaption", "", caption), frame);
    };
    return live ? [figure(old, captions[at][0], "old"), figure(side, captions[at][1], "new")] : figure(side, captions[at][2], "new");
  });
}

/** @type {(sent: PendingCard, card: PendingCard, game: Game, mend: (values: Form) => void) => HTMLElement[]} */
function remarks(sent, card, game, mend) {
  const clashes = Object.entries(sent.clashes).map(([key, theirs]) => {
    const [mine, other] = [sent.values[key], theirs].map((value) => inWords(key, value, game));
    const isTaken = (card.values[key] ?? "") === theirs;
    const words = t("You set {key} to “{mine}”, but the author sent “{other}”.", { key: labelOfKey(key, game), mine, other });
    const choose = button(isTaken ? t("Keep mine") : t("Take theirs"), () => mend({ [key]: isTaken ? (sent.values[key] ?? "") : theirs }), "");
    const isKept = card.values[key] === sent.values[key];
    const outcome = isTaken ? t("Approving saves theirs.") : isKept && t("Approving keeps yours.");
    return line("warning", t("Clash"), [words, outcome].filter(Boolean).join(" "), choose);
  });
  const duplicates = card.duplicates.map(({ name, author, pending, same }) => {
    const values = { same: new Intl.ListFormat("en").format(same), name: author ? `${name} (${author})` : name };
    const words = pending
      ? t("It has the same {same} as {name}, which is pending.", values)
      : t("It has the same {same} as {name}, which is live.", values);
    return line("warning", t("Duplicate"), words);
  });
  const failure = draftOf(sent)?.failure;
  return [
    ...(card.rejected ? [line("warning", t("Rejected before"), card.rejected.reason || t("You gave no reason."))] : []),
    ...(failure ? [line("error", t("Error"), failure)] : []),
    ...card.problems.map(({ severity, message }) => line(severity, severity === "error" ? t("Error") : t("Warning"), message)),
    ...clashes,
    ...duplicates,
    ...(card.curve.length ? [line("warning", t("Off the curve"), card.curve.join("\n"))] : []),
  ];
}

/** @type {(card: PendingCard, game: Game) => (HTMLElement | false)[]} */
function about(card, game) {
  const [front, reverse] = card.faces;
  const decks = card.decks.map((deck) => labelOf(game.decks, deck)).join(", ");
  const whole = [[t("Copies"), String(card.copies)], [t("Decks"), decks], [t("Tags"), card.tags.join(", ")], [t("Id"), card.id]];
  return [
    faceFacts(front, game, card.values.effects),
    Boolean(reverse) && element("h3", "", reverse.name),
    Boolean(reverse) && faceFacts(reverse, game, card.values[`${REVERSE}effects`]),
    facts(whole),
  ];
}

/** @type {(card: PendingCard) => string} */
function kindOf({ live, author, rejected }) {
  if (live) return author ? t("A change by {author} to a live card", { author }) : t("A change to a live card");
  if (rejected) return author ? t("Sent again by {author}", { author }) : t("Sent again");
  return author ? t("A new card by {author}", { author }) : t("A new card");
}

// Only the parts that differ are made again, so that typing and reading are not disturbed.
/** @type {(sent: PendingCard, game: Game, queue: Queue, isMending: boolean, mend: (values: Form) => void) => void} */
export function showSheet(sent, game, queue, isMending, mend) {
  const card = asMended(sent);
  // A translated picture would differ in more than the revision does.
  const live = card.live && !game.isTranslated ? game.cards.find((each) => each.id === card.id) : undefined;
  /** @type {(id: string, data: unknown, make: () => (HTMLElement | string | false)[]) => void} */
  const fill = (id, data, make) => void update($(id), data, () => $(id).replaceChildren(...make().filter((each) => each !== false)));
  fill("#faces", [card.faces, card.back, card.live, live?.faces, live?.back], () => figures(card, live));
  $("#candidate").classList.toggle("paired", $("#faces").children.length > 1);
  $("#candidate h2").textContent = card.faces[0].name;
  $("#kind").textContent = kindOf(card);
  fill("#remarks", [card, draftOf(sent)?.failure], () => remarks(sent, card, game, mend));
  fill("#changes", [card.values, card.live, card.rejected, sent.values, isMending], () => {
    if (card.live) return [changesTable(card.live, card.values, [t("Live now"), t("If approved")], game)];
    if (card.rejected) return [changesTable(card.rejected.values, card.values, [t("As rejected"), t("If approved")], game)];
    return [card !== sent && !isMending && changesTable(sent.values, card.values, [t("As sent"), t("As mended")], game)];
  });
  fill("#about", card, () => about(card, game));
  [$("#about").hidden, $("#mending").hidden] = [isMending, !isMending];
  const values = { ...sent.values, ...draftOf(sent)?.typed };
  const lines = isMending ? linesToMend(values, sent.values, queue, game) : [];
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  fill("#inputs", [sent.ticket, lines], () => mendInputs(lines, values, game));
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ ($("#inputs").querySelectorAll("[name]"))) {
    if (input.value !== (values[input.name] ?? "")) input.value = values[input.name] ?? "";
    if (!focused.isConnected && input.name === focused.name) input.focus();
  }
  $("#unmend").hidden = !draftOf(sent);
}
