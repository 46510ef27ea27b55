// What a streamer does beside judging: push to the running game, pause an inbox, and undo an earlier verdict.

/** @import { Queue, Verdict } from "../types.js" */
import { $, element } from "/kit/dom.js";
import { t, tn } from "/kit/words.js";
import { update } from "../parts.js";
import { saved, undo } from "./queue.js";
import { ask, button, notify } from "./talk.js";

/** @typedef {{ name: string }[]} Named */
/** @typedef {{ severity: string, file: string, message: string }} Fault */
/** @typedef {{ ok: boolean, problems: Fault[] } & Partial<Record<"added" | "updated" | "retired" | "miscounted" | "images", Named>>} Pushed */

const MOST_NAMED = 4;
const pushButton = /** @type {HTMLButtonElement} */ ($("#push"));

/** @type {(verdict: Verdict) => string} */
export function inWords({ approved, name, count }) {
  if (approved) return tn("Approved {name}.", "Approved {count} cards.", count, { name });
  return tn("Rejected {name}.", "Rejected {count} cards.", count, { name });
}

/** @type {(error: Error) => void} */
const fail = (error) => notify("error", error.message);

/** @type {(verdict: Verdict) => void} */
function undoOne(verdict) {
  $("#history").hidePopover();
  undo(verdict);
}

/** @type {(queue: Queue, verdicts: Verdict[]) => void} */
export function showControls(queue, verdicts) {
  update($("#inboxes"), queue.inboxes, () => {
    const made = queue.inboxes.map(([pack, paused]) => {
      const [alone, among] = paused ? [t("Resume the inbox"), t("Resume {pack}", { pack })] : [t("Pause the inbox"), t("Pause {pack}", { pack })];
      const label = queue.inboxes.length > 1 ? among : alone;
      return button(label, () => ask("pause", { pack, paused: !paused }).catch(fail), paused ? "button main" : "button");
    });
    $("#inboxes").replaceChildren(...made);
  });
  $("#recent").toggleAttribute("disabled", !verdicts.length);
  update($("#history"), verdicts.map(({ token, count }) => [token, count]), () => {
    const rows = verdicts.map((verdict) => {
      const words = element("span", "", inWords(verdict), " ", element("span", "soft", verdict.reason));
      return element("li", "", words, button(t("Undo"), () => undoOne(verdict)));
    });
    $("#history ol").replaceChildren(...rows);
  });
}

/** @type {(cards: Named) => string} */
function named(cards) {
  const names = cards.slice(0, MOST_NAMED).map((card) => card.name).join(", ");
  return cards.length > MOST_NAMED ? t("{names} and {count} more", { names, count: cards.length - MOST_NAMED }) : names;
}

/** @type {(result: Pushed) => void} */
function report({ ok, problems, added = [], updated = [], retired = [], miscounted = [], images = [] }) {
  const error = problems.find((problem) => problem.severity === "error");
  if (!ok) return notify("error", t("The push stopped. {place}: {why}.", { place: error?.file ?? "", why: error?.message ?? "" }));
  const done = [
    added.length && t("Added to the table: {names}.", { names: named(added) }),
    updated.length && t("Refreshed: {names}.", { names: named(updated) }),
  ];
  notify("good", done.filter(Boolean).join(" ") || t("The table's cards are up to date."));
  // A warning about a whole pack says why its cards are not in play. The others are the designer's business.
  for (const { file, message } of problems.filter(({ file }) => /^packs\/[^/]+$/.test(file))) {
    notify("warning", t("{place}: {why}.", { place: file, why: message }));
  }
  const left = [
    retired.length && t("Still on the table, until you run push --remove: {names}.", { names: named(retired) }),
    miscounted.length && t("Copies differ, until you run push --copies: {names}.", { names: named(miscounted) }),
    images.length && t("The new pictures are not hosted yet, so other players won't see them. The terminal says what to do."),
  ];
  if (left.some(Boolean)) notify("warning", left.filter(Boolean).join(" "));
}

async function push() {
  const label = pushButton.textContent;
  Object.assign(pushButton, { disabled: true, textContent: t("Pushing…") });
  await saved();
  await ask("push", {}).then(report, fail);
  Object.assign(pushButton, { disabled: false, textContent: label });
}

pushButton.addEventListener("click", push);
