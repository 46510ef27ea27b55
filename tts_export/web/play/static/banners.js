// What stays across the top until it is dealt with: a lost connection, changed files, and errors in rules.

/** @import { Problem } from "./types.js" */
import { t } from "/kit/words.js";
import { restart } from "./host.js";
import { redraw, state, ui } from "./state.js";
import { button, h } from "./tree.js";

/** @type {(problem: Problem) => HTMLElement} */
const problemLine = ({ severity, place, subject, message }) =>
  h("li", { class: [severity] }, h("code", {}, place), " ", subject && h("b", {}, subject), " ", message);

/** @type {(key: string, tone: string, words: string, ...more: import("./tree.js").Child[]) => HTMLElement} */
const banner = (key, tone, words, ...more) => h("div.banner", { key, role: "alert", class: [tone] }, h("b", {}, words), ...more);

function files() {
  const { changed, problems = [] } = state.host ?? {};
  const errors = problems.filter((problem) => problem.severity === "error");
  if (errors[0]) {
    const words = t("The game's files have problems. Put them right, and this page will notice.");
    return banner("problems", "error", words, h("ul", {}, errors.map(problemLine)));
  }
  return (
    changed &&
    banner(
      "changed",
      "good",
      t("The game's files have changed."),
      button(t("Restart"), () => restart(false, false), { class: ["main"] }),
      button(t("Restart with the same shuffle"), () => restart(true, false)),
      problems[0] && h("ul", {}, problems.map(problemLine)),
    )
  );
}

function ruleErrors() {
  const errors = state.errors.filter((error) => !ui.dismissed.has(error));
  const dismiss = () => {
    for (const error of errors) ui.dismissed.add(error);
    redraw();
  };
  const lines = h("ul", {}, errors.map((error) => h("li", {}, h("code", {}, error))));
  return errors[0] && banner("errors", "error", t("A rule has failed. Play goes on."), button(t("Close"), dismiss), lines);
}

export const banners = () => [
  ui.connection === "lost" && banner("lost", "warning", t("The connection is lost. Trying again…")),
  files(),
  ruleErrors(),
];
