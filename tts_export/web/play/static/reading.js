// What there is to read: the log, the rules, and how to use the page.

/** @import { Line } from "./types.js" */
import { colorName, t } from "/kit/words.js";
import { openDialog } from "./dialog.js";
import { markdown } from "./markdown.js";
import { seatColor } from "./names.js";
import { state } from "./state.js";
import { h } from "./tree.js";

const LINES_BESIDE = 60;

/** @type {(text: string) => (HTMLElement | string)[]} */
function withColors(text) {
  /** @type {(seat: string) => [string, string | undefined][]} */
  const namesOf = (seat) => [t("{seat} Bot", { seat: colorName(seat) }), colorName(seat)].map((name) => [name, seatColor(seat)]);
  const colors = new Map(state.view.players.flatMap(namesOf));
  const names = [...colors.keys()].map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  // Only an alphabet with capitals is sure to put spaces round a name.
  const seats = new RegExp(`(?<!\\p{LC})(${names.join("|") || "$^"})(?!\\p{LC})`, "u");
  return text.split(seats).map((part, index) => (index % 2 ? h("b", { style: { "--seat": colors.get(part) } }, part) : part));
}

// The newest line is last, and its box starts out scrolled to it.
/** @type {(most?: number) => HTMLElement} */
export function log(most = LINES_BESIDE) {
  const first = Math.max(0, state.log.length - most);
  /** @type {{line: Line, key: number, times: number}[]} */
  const runs = [];
  // A refusal comes again with each try, so a private line that repeats is only counted.
  state.log.slice(first).forEach((line, index) => {
    const last = runs.at(-1);
    if (line.private && last?.line.private && last.line.text === line.text) last.times++;
    else runs.push({ line, key: first + index, times: 1 });
  });
  const lines = runs.map(({ line, key, times }) => {
    const props = { key, dir: "auto", class: [line.private && "private", line.loud && "loud"] };
    const title = line.private && t("Only you were told this.");
    return h("li", { ...props, title }, withColors(line.text), times > 1 && ` ×${times}`);
  });
  return h("div.log", { tabindex: 0, role: "group", "aria-label": t("Log") }, h("ol", {}, lines));
}

export const openLog = () => openDialog("narrow", () => ({ title: t("Log"), body: log(state.log.length) }));

// A step's indent says what it is part of, so it is kept where the line wraps.
/** @type {(line: string) => HTMLElement} */
const step = (line) => h("p.step", { style: { "--depth": line.length - line.trimStart().length } }, line.trim());

export function openRules() {
  const notecards = () => state.table.components.filter((each) => each.kind === "notecard" && (each.seat ?? state.view.seat) === state.view.seat);
  openDialog("", () => ({
    title: t("Rules"),
    body: h(
      "div.rules",
      { tabindex: 0 },
      !state.table.rules[0]?.markdown && h("p", {}, state.table.description),
      state.table.rules.flatMap(({ title, text, markdown: isMarkdown }) =>
        isMarkdown ? markdown(text) : [h("h3", {}, title), ...text.split("\n").map(step)],
      ),
      notecards().flatMap(({ label, text }) => [h("h3", {}, label), h("p.lines", {}, text)]),
    ),
  }));
}

export function openHelp() {
  const rows = [
    [t("Click or tap"), t("Use what glows. If it can't be used, you are told why.")],
    [t("Drag"), t("Play a card, or drop it on its target. Move a piece.")],
    [t("Hover"), t("Read a card, with its keywords.")],
    [t("Right-click or hold"), t("See all that a card can do, and move it by hand.")],
    [t("Click a counter"), t("Change it by hand.")],
    [t("Tab, Enter"), t("Go to the next thing that glows, and use it.")],
    [t("Arrows"), t("Go to any card, pile, player or counter.")],
    ["I", t("Open the card that has the focus.")],
    ["E, U, M", t("End the turn, undo, or list all moves.")],
    ["N, R", t("Leave a note, or read the rules.")],
  ];
  openDialog("narrow", () => ({
    title: t("How to play here"),
    body: h("dl.keys", {}, rows.flatMap(([keys, words]) => [h("dt", {}, keys), h("dd", {}, words)])),
  }));
}
