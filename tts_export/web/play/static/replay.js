// Recorded games: the list of them, the bar that steps through one, and the notes that players leave.

/** @import { Recording, Replay } from "./types.js" */
import { colorName, t, tn } from "/kit/words.js";
import { send } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { listed } from "./names.js";
import { tell } from "./notices.js";
import { state } from "./state.js";
import { button, fieldOf, form, h, select } from "./tree.js";

const LONGEST_NOTE = 500;
// The server takes only so many requests a second, and a slider can make many more.
const STEP_MS = 125;

/** @type {{game: number | null, step: number, seat: string | null} | undefined} */
let wish;
let isAsking = false;

/** @type {(game: number | null, step?: number, seat?: string | null) => Promise<void>} */
export async function watch(game, step = 0, seat = state.replay ? state.view.seat : state.you.seat) {
  wish = { game, step, seat };
  if (isAsking) return;
  isAsking = true;
  for (let asked; asked !== wish; ) {
    asked = wish;
    await Promise.all([send("replay", asked), new Promise((go) => setTimeout(go, STEP_MS))]);
  }
  [isAsking, wish] = [false, undefined];
}

/** @type {(recording: Recording) => HTMLElement} */
function recordingButton({ game, started, players, moves, over, winners, notes }) {
  const when = new Date(started).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const ending = winners[0] ? t("Won by {players}", { players: listed(winners.map(colorName)) }) : t("Nobody won");
  const facts = [
    tn("{count} player", "{count} players", players.length),
    moves !== null && tn("{count} move", "{count} moves", moves),
    over ? ending : t("Not finished"),
    notes && tn("{count} note", "{count} notes", notes),
  ];
  const onclick = () => {
    closeDialog();
    watch(game, 0, players.includes(state.you.seat ?? "") ? state.you.seat : null);
  };
  return h("button.button.recording", { key: game, onclick }, when, h("small", {}, facts.filter(Boolean).join(" · ")));
}

export function openRecordings() {
  openDialog("narrow", () => ({
    title: t("Recorded games"),
    body: h("div.choices", {}, state.games.map(recordingButton), !state.games[0] && h("p.soft", {}, t("None yet."))),
  }));
}

export function openNote() {
  const label = t("It is kept with this moment, and shown in the replay.");
  /** @type {(text: string) => Promise<void>} */
  const keep = async (text) => {
    closeDialog();
    if (!(await send("note", { text })).refusal) tell(t("Your note is kept."), "good");
  };
  const field = () => h("input.input", { maxlength: LONGEST_NOTE, required: true, dir: "auto", "aria-label": t("Your note") });
  openDialog("narrow", () => ({ title: t("Leave a note"), body: [h("p.soft", {}, label), form({}, field(), t("Keep"), keep)] }));
}

/** @type {(replay: Replay) => void} */
function openScenario({ game, step }) {
  /** @type {(name: string) => Promise<void>} */
  const save = async (name) => {
    const { result } = await send("scenario", { game, step, name });
    if (!result) return;
    closeDialog();
    tell(t("Saved as {file}", { file: result }), "good");
  };
  const field = () => h("input.input", { maxlength: 60, required: true, placeholder: t("Name"), "aria-label": t("Name") });
  openDialog("narrow", () => ({ title: t("Save this moment as a scenario"), body: form({}, field(), t("Save"), save) }));
}

/** @type {(replay: Replay, headline: string) => HTMLElement} */
export function replayBar(replay, headline) {
  const { game, step, steps, seats, notes } = replay;
  /** @type {(to: number) => unknown} */
  const go = (to) => watch(game, Math.max(0, Math.min(to, steps)));
  /** @type {(sign: string, label: string, by: number) => HTMLElement} */
  const stepper = (sign, label, by) => button(sign, () => go((wish?.step ?? step) + by), { "aria-label": label, title: label, class: ["repeats"] });
  /** @type {[string, string][]} */
  const viewers = seats.map((seat) => [seat, t("As {seat}", { seat: colorName(seat) })]);
  const noteButtons = notes.map(({ step: at, seat, name, text }) =>
    h(
      "button.note",
      { onclick: () => go(at), "aria-current": String(at === step) },
      h("b", {}, t("{name}, at move {step}", { name: name || colorName(seat ?? "") || t("A spectator"), step: at })),
      h("span", {}, text),
    ),
  );
  const slider = { type: "range", min: 0, max: steps, value: wish?.step ?? step, "aria-label": t("The move to show") };
  return h(
    "section.prompt.replay",
    { key: "replay", "aria-label": t("Replay") },
    h("div.words", {}, h("h2", { id: "wanted", tabindex: -1 }, t("Move {step} of {steps}", { step, steps })), h("p", {}, headline)),
    h(
      "div.stepping",
      {},
      stepper("‹", t("One move back"), -1),
      h("input", { ...slider, oninput: (event) => go(Number(fieldOf(event).value)) }),
      stepper("›", t("One move on"), 1),
    ),
    h(
      "div.buttons",
      {},
      select({ value: state.view.seat ?? "", "aria-label": t("Whose view") }, [["", t("As a spectator")], ...viewers], (seat) =>
        watch(game, step, seat || null),
      ),
      state.you.host && button(t("Save as a scenario"), () => openScenario(replay)),
      button(t("Leave the replay"), () => watch(null), { class: ["main"] }),
    ),
    notes[0] && h("div.notes", {}, noteButtons),
  );
}
