// One pending card at full size, beside its live version.

/** @import { Card, Form, Game, PendingCard, Queue } from "../types.js" */
import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { faceFacts, facts, labelOf, picture, update } from "../parts.js";
import { REVERSE, changesTable, inWords, labelOfKey } from "./changes.js";
import { asMended, draftOf } from "./drafts.js";
import { keysToMend, mendInputs } from "./mend_form.js";
import { button } from "./talk.js";

/** @type {(tone: string, kind: string, words: string, ...more: Node[]) => HTMLElement} */
const line = (tone, kind, words, ...more) =>
  element("div", `problem ${tone}`, element("span", "", element("b", "", kind), " ", words), ...more);

/** @type {(card: PendingCard, live?: Card) => HTMLElement[]} */
function figures(card, live) {
  const hasOwnBack = card.values.back || card.live?.back;
  /** @type {(of: Card) => (import("../types.js").Side | null | undefined)[]} */
  const sides = (of) => [of.faces[0], of.faces[1], hasOwnBack ? of.back : null];
  const captions = [
    [t("Live now"), t("If approved"), ""],
    [t("Second face, live now"), t("Second face, if approved"), t("Second face")],
    [t("Back, live now"), t("Back, if approved"), t("Back")],
  ];
  return sides(card).flatMap((side, at) => {
    const old = live && sides(live)[at];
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
    return line("warning", t("Clash"), words, choose);
  });
  const duplicates = card.duplicates.map(({ name, author, pending, same }) => {
    const values = { same: new Intl.ListFormat("en").format(same), name: author ? `${name} (${author})` : name };
    const words = pending ? "It has the same {same} as {name}, which is pending." : "It has the same {same} as {name}, which is live.";
    return line("warning", t("Duplicate"), t(words, values));
  });
  const failure = draftOf(sent)?.failure;
  return [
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

// Only the parts that differ are made again, so that typing and reading are not disturbed.
/** @type {(sent: PendingCard, game: Game, queue: Queue, isMending: boolean, mend: (values: Form) => void) => void} */
export function showSheet(sent, game, queue, isMending, mend) {
  const card = asMended(sent);
  const live = card.live ? game.cards.find((each) => each.id === card.id) : undefined;
  /** @type {(id: string, data: unknown, make: () => (HTMLElement | string | false)[]) => void} */
  const fill = (id, data, make) => void update($(id), data, () => $(id).replaceChildren(...make().filter((each) => each !== false)));
  fill("#faces", [card.faces, card.back, live?.faces, live?.back], () => figures(card, live));
  $("#candidate").classList.toggle("compared", Boolean(live));
  $("#candidate h2").textContent = card.faces[0].name;
  const [unsigned, signed] = card.live ? ["A change to a live card", "A change by {author} to a live card"] : ["A new card", "A new card by {author}"];
  $("#kind").textContent = t(card.author ? signed : unsigned, { author: card.author });
  fill("#remarks", [card, draftOf(sent)?.failure], () => remarks(sent, card, game, mend));
  fill("#changes", [card.values, card.live, sent.values, isMending], () => {
    if (card.live) return [changesTable(card.live, card.values, [t("Live now"), t("If approved")], game)];
    return [card !== sent && !isMending && changesTable(sent.values, card.values, [t("As sent"), t("As mended")], game)];
  });
  fill("#about", card, () => about(card, game));
  [$("#about").hidden, $("#mending").hidden] = [isMending, !isMending];
  const values = { ...sent.values, ...draftOf(sent)?.typed };
  const keys = isMending ? keysToMend(values, sent.values, queue, game) : [];
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  fill("#inputs", [sent.ticket, keys], () => mendInputs(keys, values, game));
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ ($("#inputs").querySelectorAll("[name]"))) {
    if (input.value !== (values[input.name] ?? "")) input.value = values[input.name] ?? "";
    if (!focused.isConnected && input.name === focused.name) input.focus();
  }
  $("#unmend").hidden = !draftOf(sent);
}
