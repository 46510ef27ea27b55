// The host's tools.

import { t } from "/kit/words.js";
import { move, send } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { coverSwitch } from "./one-screen.js";
import { seating } from "./seats.js";
import { state } from "./state.js";
import { button, h, select } from "./tree.js";

/** @type {(sameSeed: boolean, lobby: boolean) => void} */
export function restart(sameSeed, lobby) {
  send("restart", { same_seed: sameSeed, lobby, game: state.room.game });
  closeDialog();
}

/** @type {(words: string, name: string, disabled?: boolean) => HTMLElement} */
const tool = (words, name, disabled = false) => button(words, () => move("tool", { tool: name }), { key: name, disabled });

function tools() {
  const { view, room, you } = state;
  /** @type {[number, string][]} */
  const paces = [
    [0, t("Bots move at once")],
    [0.5, t("Bots move quickly")],
    [1, t("Bots move at the usual pace")],
    [2, t("Bots move slowly")],
  ];
  return [
    h(
      "div.buttons",
      {},
      view.refused && tool(t("Allow: {move}", { move: view.refused }), "allow"),
      tool(t("Skip whoever is awaited"), "skip", view.over),
      tool(view.undo ? t("Undo: {move}", { move: view.undo.label }) : t("Undo"), "undo", !view.undo),
      tool(t("Rules: {mode}", { mode: view.mode_label }), "mode"),
      select({ value: room.pace, "aria-label": t("The bots' pace") }, paces, (pace) => send("pace", { pace: Number(pace) })),
    ),
    you.seats[1] && coverSwitch(t("Switch between my seats without hiding the cards")),
    h("h3", {}, t("End this game")),
    h(
      "div.buttons",
      {},
      button(t("New game"), () => restart(false, false)),
      button(t("New game with the same shuffle"), () => restart(true, false)),
      button(t("Back to the lobby"), () => restart(false, true)),
    ),
    h("h3", {}, t("Players")),
    ...seating(),
  ];
}

export const openHostTools = () => openDialog("", () => ({ title: t("The host's tools"), body: tools() }));
