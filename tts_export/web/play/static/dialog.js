// The one dialog. What it holds is drawn anew with the page, so it follows the game.

/** @import { Child } from "./tree.js" */
import { $ } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { redraw } from "./state.js";
import { h, patch } from "./tree.js";

/** @typedef {() => {title: string, body: Child} | undefined} Contents Undefined once there is nothing to show. */

const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));
/** @type {{contents: Contents, look: string, beside?: DOMRect, number: number} | undefined} */
let shown;
let opened = 0;

// With `beside`, it is a small menu by that part of the page.
/** @type {(look: string, contents: Contents, beside?: DOMRect) => void} */
export function openDialog(look, contents, beside) {
  dialog.close();
  shown = { contents, look, beside, number: ++opened };
  redraw();
}

export function closeDialog() {
  shown = undefined;
  dialog.close();
  dialog.replaceChildren();
}

export const isDialogOpen = () => dialog.open;

/** @type {(box: DOMRect) => void} */
function standBeside(box) {
  const [width, height] = [dialog.offsetWidth, dialog.offsetHeight];
  const left = Math.max(8, Math.min(box.left + (box.width - width) / 2, innerWidth - width - 8));
  const top = box.top - height > 8 ? box.top - height - 4 : Math.min(box.bottom + 4, innerHeight - height - 8);
  Object.assign(dialog.style, { left: `${left}px`, top: `${Math.max(8, top)}px` });
}

export function drawDialog() {
  const made = shown?.contents();
  if (!shown || !made) return closeDialog();
  const close = h("button.close", { "aria-label": t("Close"), onclick: closeDialog }, "×");
  dialog.className = shown.look;
  dialog.setAttribute("aria-label", made.title);
  patch(dialog, h("div.contents", { key: shown.number }, h("h2", {}, made.title), made.body, close));
  if (dialog.open) return;
  dialog.style.cssText = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  if (shown.beside) standBeside(shown.beside);
}

dialog.addEventListener("cancel", closeDialog);
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
