// What a pending card is marked with, and can be filtered by.

/** @import { PendingCard } from "../types.js" */
import { t } from "/kit/words.js";

/** @typedef {{ name: string, label: string, tone: string, test: (card: PendingCard) => unknown }} Flag */

/** @type {(card: PendingCard) => boolean} */
export const hasErrors = (card) => card.problems.some((problem) => problem.severity === "error");

/** @type {Flag[]} */
const WORRIES = [
  { name: "error", label: t("Error"), tone: "error", test: hasErrors },
  { name: "warning", label: t("Warning"), tone: "warning", test: (card) => card.problems.some((each) => each.severity === "warning") },
  { name: "clash", label: t("Clash"), tone: "warning", test: (card) => Object.keys(card.clashes).length },
  { name: "duplicate", label: t("Duplicate"), tone: "warning", test: (card) => card.duplicates.length },
  { name: "curve", label: t("Off the curve"), tone: "warning", test: (card) => card.curve.length },
];

/** @type {(card: PendingCard) => Flag[]} */
export const worriesOf = (card) => WORRIES.filter((flag) => flag.test(card));

/** @type {Flag[]} */
export const FLAGS = [
  { name: "new", label: t("New"), tone: "", test: (card) => !card.live },
  { name: "changed", label: t("Changed"), tone: "", test: (card) => card.live },
  { name: "clean", label: t("Not flagged"), tone: "", test: (card) => !worriesOf(card).length },
  ...WORRIES,
];
