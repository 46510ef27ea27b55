// The bottom of the screen: what is wanted of the player, the buttons for it, and their hand.

import { colorName, t } from "/kit/words.js";
import { act, offerButton } from "./acting.js";
import { movingPiece } from "./boards.js";
import { cardButton } from "./cards.js";
import { restart } from "./host.js";
import { isBot } from "./names.js";
import { cover, isCovered, passButton } from "./one-screen.js";
import { plate, results } from "./plates.js";
import { replayBar, watch } from "./replay.js";
import { openMoves } from "./sheets.js";
import { isAwaited, isPlaying, state, ui } from "./state.js";
import { besideHand, isCrowded, shownHand } from "./table.js";
import { isLegal, offers, unplaced } from "./things.js";
import { button, h } from "./tree.js";
import { fan } from "./zones.js";

const hasWon = () => state.view.winners.includes(state.view.seat ?? "") && !state.you.seats[1];

export function wanted() {
  const { view } = state;
  if (!view.over) return (isAwaited() || (isPlaying() && view.by_hand) ? view.title : null) ?? view.headline;
  return hasWon() ? t("You win!") : view.headline;
}

function hint() {
  const { view } = state;
  if (view.over) return hasWon() && !view.winners[1] ? "" : view.detail;
  if (view.by_hand && !view.question) return view.by_hand.text;
  if (movingPiece()) return t("Choose a space.");
  const placed = offers().filter((offer) => isLegal(offer) && !unplaced.buttons.includes(offer));
  if (!isAwaited() || !placed[0] || unplaced.tray[0]) return "";
  if (placed[0].piece) return t("Move a glowing piece.");
  if (view.question) return t("Choose one that glows.");
  const [action, other] = new Set(placed.map((offer) => offer.group ?? offer.action_label));
  return action && !other ? t("{action}: choose a glowing card.", { action }) : t("Choose a glowing card.");
}

function undoButton() {
  const { undo, can_change, seat } = state.view;
  const byBot = state.room.seats.some((each) => each.seat === undo?.by && isBot(each.player));
  if (!isPlaying() || !(can_change || (undo && (undo.by === seat || byBot)))) return false;
  const title = !can_change && undo && t("Take back {seat}'s move: {move}", { seat: colorName(undo.by), move: undo.label });
  return button(can_change ? t("Change") : t("Undo"), () => act("undo"), { key: "undo", class: ["quiet", "undo"], title });
}

function buttons() {
  const { view, you, room } = state;
  if (view.over) {
    return [
      you.host && button(t("Play again"), () => restart(false, false), { key: "again", class: ["main"] }),
      you.host && button(t("Back to the lobby"), () => restart(false, true), { key: "lobby" }),
      button(t("Watch the replay"), () => watch(room.game), { key: "replay" }),
    ];
  }
  // What is refused is worth a button only while it is this player's move, and never an ending that can't come.
  const shown = unplaced.buttons.filter(
    (offer) => !offer.refusal || (isAwaited() && (offer.action !== "end" || view.can_end)),
  );
  return [...shown.map((offer) => offerButton(offer)), passButton()];
}

// Where height is scarce and there is a log, the prompt stands under that, and leaves the table its room.
export const isPromptAside = () =>
  !state.replay && !state.view.over && innerWidth > 1100 && (isCrowded() || innerHeight < 760);

export function prompt() {
  const { view } = state;
  const moves = offers().some((offer) => !offer.refusal) && button(t("All moves"), openMoves, { key: "moves", class: ["quiet"] });
  const classes = [isAwaited() && "yours", view.over && "over", ui.isPaused && "paused"];
  return h(
    "section.prompt",
    { key: "prompt", "aria-labelledby": "wanted", class: classes },
    h("div.words", {}, h("h2", { id: "wanted", tabindex: -1 }, wanted()), h("p", {}, hint()), view.over && results()),
    h("div.extras", {}, undoButton(), moves),
    h("div.buttons", {}, buttons()),
  );
}

function tray() {
  const cards = unplaced.tray.map((each) =>
    h("div", { key: each.key }, cardButton(each), !each.card?.id && h("span.label", {}, each.offers[0].label)),
  );
  return cards[0] && h("div.tray", { key: "tray", role: "group", "aria-labelledby": "wanted" }, cards);
}

export function dock() {
  const { seat } = state.view;
  const hand = shownHand();
  return h(
    "div.dock",
    { key: "dock" },
    tray(),
    state.replay ? replayBar(state.replay, wanted()) : !isPromptAside() && prompt(),
    isCovered() && cover(),
    seat && h("div.mine", { key: "mine", class: [!hand && "handless"] }, plate(seat), hand && [fan(hand), besideHand()]),
  );
}
