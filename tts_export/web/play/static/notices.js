// Passing words: toasts for the eye, and a live region for a screen reader.

import { $ } from "/kit/dom.js";
import { all, h } from "./tree.js";

const MOST_TOASTS = 3;
const MOST_SPOKEN = 30;
const GAP = 12;

/** @type {(words: string) => void} */
export function speak(words) {
  const region = $("#spoken");
  region.append(h("p", {}, words));
  while (region.children.length > MOST_SPOKEN) region.children[0].remove();
}

/** @type {(words: string, tone?: string) => void} */
export function toast(words, tone = "") {
  const [stack, made] = [$("#toasts"), h("p.toast", { class: [tone] }, words)];
  for (const old of all(".toast")) if (old.textContent === words) old.remove();
  stack.append(made);
  while (stack.children.length > MOST_TOASTS) stack.children[0].remove();
  // It lies over the header, and keeps off the buttons there.
  const buttons = all("header nav, header .folded").map((each) => each.offsetWidth);
  stack.style.insetInlineEnd = `${Math.max(0, ...buttons) + GAP}px`;
  // Showing it anew puts it above any dialog.
  stack.togglePopover?.(false);
  stack.togglePopover?.(true);
  setTimeout(() => made.remove(), 2500 + 45 * words.length);
}

/** @type {(words: string, tone?: string) => void} */
export function tell(words, tone = "warning") {
  toast(words, tone);
  speak(words);
}

export const clearToasts = () => $("#toasts").replaceChildren();

export function clearNotices() {
  clearToasts();
  $("#spoken").replaceChildren();
}
