// Puts the whole page together.

import { $ } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { banners } from "./banners.js";
import { closeDialog, drawDialog, openDialog } from "./dialog.js";
import { dock, isPromptAside, prompt, wanted } from "./dock.js";
import { fit } from "./fit.js";
import { openHostTools } from "./host.js";
import { keepingFocus } from "./keyboard.js";
import { languageMenu } from "./language.js";
import { lobby } from "./lobby.js";
import { scores } from "./plates.js";
import { printedTable } from "./printed.js";
import { drawReader } from "./reader.js";
import { log, openHelp, openLog, openRules } from "./reading.js";
import { openNote, openRecordings } from "./replay.js";
import { isAwaited, set, state, ui } from "./state.js";
import { arrangedTable } from "./table.js";
import { sortOffers } from "./things.js";
import { button, h, patch } from "./tree.js";

export const isAtTable = () => Boolean(state.table && state.view) && state.view.stage !== "lobby";

function togglePrinted() {
  closeDialog();
  set({ showsPrintedTable: !ui.showsPrintedTable });
}

function links() {
  const isLive = isAtTable() && !state.replay;
  return [
    state.table && button(t("Rules"), openRules, { key: "rules" }),
    isAtTable() && button(t("Log"), openLog, { key: "log" }),
    isAtTable() &&
      button(t("Printed mats"), togglePrinted, {
        key: "printed",
        title: t("Show the table as it is built for Tabletop Simulator."),
        "aria-pressed": String(ui.showsPrintedTable),
      }),
    isLive && button(t("Leave a note"), openNote, { key: "note" }),
    button(t("Replays"), openRecordings, { key: "replays" }),
    isLive && state.you.host && button(t("Host"), openHostTools, { key: "host" }),
    isAtTable() && button(t("Help"), openHelp, { key: "help" }),
    languageMenu(),
  ];
}

export function clock() {
  const seconds = Math.max(0, Math.ceil((ui.deadline - performance.now()) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function header() {
  const view = isAtTable() ? state.view : undefined;
  const openLinks = () => openDialog("narrow", () => ({ title: state.room.name, body: h("div.choices", {}, links()) }));
  return h(
    "header",
    { key: "header" },
    h("h1", {}, state.room.name),
    view && h("p.phase", {}, view.over ? "" : view.detail),
    view?.reversed && h("span.tag", {}, t("Order reversed")),
    view && !state.you.seats[0] && h("span.tag", {}, t("Watching")),
    view && view.seconds !== null && !state.replay && h("b.clock", { role: "timer" }, clock()),
    h("nav", {}, links()),
    button(t("Menu"), openLinks, { class: ["quiet", "folded"] }),
  );
}

function game() {
  const latest = state.log.at(-1)?.text ?? "";
  return h(
    "main.game",
    { key: "game" },
    h(
      "div.stage",
      { class: [ui.held && "holding"] },
      scores(),
      h("div.table", { key: "table" }, ui.showsPrintedTable ? printedTable() : arrangedTable()),
      h("button.latest", { key: "latest", onclick: openLog }, latest),
      dock(),
    ),
    h("aside", {}, log(), isPromptAside() && prompt()),
  );
}

/** @type {(words: string) => HTMLElement} */
const notice = (words) => h("main.empty", { key: "notice", role: "status" }, words);

function contents() {
  if (ui.connection === "refused") return [notice(t("This link doesn't work, or no longer does. Ask the host for a link."))];
  if (!state.room) return [notice(t("Connecting…"))];
  if (isAtTable()) sortOffers();
  const top = [header(), h("div.banners", { key: "banners" }, banners())];
  if (!state.table || !state.view) return [...top, !state.you.host && notice(t("Waiting for the host."))];
  return [...top, isAtTable() ? game() : lobby()];
}

export function draw() {
  keepingFocus(() => {
    patch($("#page"), ...contents());
    drawDialog();
  });
  if (!state.room) return;
  const { table, view, room } = state;
  for (const name of /** @type {const} */ (["cloth", "color", "accent"])) {
    if (table?.[name]) document.body.style.setProperty(`--table-${name}`, table[name]);
  }
  document.body.style.setProperty("--table-surface", table?.surface ? `url("${table.surface}")` : "none");
  document.title = isAtTable() && isAwaited() ? t("● {wanted} · {game}", { wanted: wanted(), game: room.name }) : room.name;
  if (isAtTable() && !ui.held) fit(`${room.game} ${view.detail} ${view.seat} ${ui.showsEveryPlace} ${ui.showsPrintedTable} ${!view.by_hand}`);
  drawReader();
}
