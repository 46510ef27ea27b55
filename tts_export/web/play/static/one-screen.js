// Several seats at one screen. Between two players, the page shows only what a spectator sees.

import { t } from "/kit/words.js";
import { send } from "./connection.js";
import { seatColor, seatName } from "./names.js";
import { set, state, ui } from "./state.js";
import { button, checkbox, h } from "./tree.js";

const isShared = () => state.you.seats.length > 1 && !state.replay && state.view?.stage === "playing";
export const isCovered = () => isShared() && !state.you.seat;
/** @type {(seat: string | null) => unknown} */
export const look = (seat) => send("look", { seat });

const nextSeat = () => (isShared() && !state.you.awaited.includes(state.you.seat ?? "") ? state.you.awaited[0] : undefined);

// The player who has moved hands over when they have seen what came of it.
/** @type {() => HTMLElement | false} */
export function passButton() {
  if (!isShared() || isCovered()) return false;
  const next = nextSeat();
  const words = next ? t("Pass to {player}", { player: seatName(next) }) : t("Hide my cards");
  return button(words, () => look(null), { key: "pass", class: [next ? "main" : "quiet"] });
}

export function followTurn() {
  const next = nextSeat();
  const { seat, seats } = state.you;
  // The cover may have been up when the screen stopped being shared.
  const isLeftWatching = !seat && seats[0] && !state.replay && (!seats[1] || state.view?.stage === "lobby");
  if (isLeftWatching) look(seats[0]);
  else if (ui.skipsCover && next) look(next);
}

// As a game starts or the page opens, nobody knows who is at the screen.
export const needsCover = () => isShared() && !ui.skipsCover && Boolean(state.you.seat);

/** @type {(words: string) => HTMLElement} */
export const coverSwitch = (words) =>
  checkbox(words, ui.skipsCover, (skipsCover) => {
    set({ skipsCover });
    followTurn();
  });

export function cover() {
  const next = nextSeat();
  const seats = [...state.you.seats].sort((one, other) => Number(other === next) - Number(one === next));
  const buttons = seats.map((seat) =>
    button(t("I am {player}", { player: seatName(seat) }), () => look(seat), {
      key: seat,
      class: ["seat-button", seat === next && "main"],
      style: { "--seat": seatColor(seat) },
    }),
  );
  return h(
    "div.cover",
    { key: "cover" },
    h("h2", {}, next ? t("Hand the screen to {player}", { player: seatName(next) }) : t("The cards are hidden")),
    h("div.buttons", {}, buttons),
    coverSwitch(t("I play every seat myself: switch without asking")),
  );
}
