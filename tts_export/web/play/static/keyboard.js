// Play by keyboard: the arrows go from thing to thing, and the focus is never left on something that has gone.

import { $ } from "/kit/dom.js";
import { isDialogOpen } from "./dialog.js";
import { letGo } from "./pointer.js";
import { read } from "./reader.js";
import { openCard } from "./sheets.js";
import { set } from "./state.js";
import { thingAt, thingElement } from "./things.js";
import { all } from "./tree.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} Each presses a button of the page. */
const SHORTCUTS = {
  e: ".prompt .main[data-offer]",
  m: "[data-key=moves]",
  u: "[data-key=undo]",
  n: "[data-key=note]",
  r: "[data-key=rules]",
  "?": "[data-key=help]",
};
const USABLE = ".space.glows, .tray .glows, .hand .glows, .table .glows, .prompt .offer, .prompt input, .cover .main";

let usesKeys = false;

/** @type {(element: Element) => number[]} */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** @type {(from: Element, direction: [number, number]) => void} */
function step(from, [across, down]) {
  const [x, y] = centre(from);
  const hasDestinations = $(".space.glows") !== null;
  const within = all(isDialogOpen() ? "dialog button" : ".game button:not(:disabled)");
  const ahead = within.flatMap((element) => {
    if (!element.offsetHeight || (hasDestinations && element.matches(".board :not(.space.glows)"))) return [];
    const [otherX, otherY] = centre(element);
    const forward = (otherX - x) * across + (otherY - y) * down;
    const aside = Math.abs((otherX - x) * down + (otherY - y) * across);
    return forward > 4 ? { element, cost: forward + 3 * aside } : [];
  });
  ahead.sort((one, other) => one.cost - other.cost)[0]?.element.focus();
}

/** @type {(event: KeyboardEvent) => void} */
function pressed(event) {
  const focused = document.activeElement ?? document.body;
  usesKeys ||= event.key !== "Escape";
  if (event.ctrlKey || event.metaKey || event.altKey || focused.matches("input, textarea, select")) return;
  const [key, each] = [event.key.toLowerCase(), thingAt(focused)];
  // A key that is held down must not make move after move.
  if (event.repeat && !ARROWS[event.key] && key !== "tab") return event.preventDefault();
  if (ARROWS[event.key] && focused === document.body && $(".stage")) ($(".hand .card") ?? $("#wanted")).focus();
  else if (ARROWS[event.key] && focused.matches(".stage *, .prompt *, .menu *, .browsed *, .choices *")) step(focused, ARROWS[event.key]);
  else if (key === "i" && each?.card) openCard(each.key);
  else if (isDialogOpen()) return;
  else if (key === "escape") {
    letGo();
    read(null);
    set({ held: null });
  } else if (SHORTCUTS[key]) $(SHORTCUTS[key])?.click();
  else return;
  event.preventDefault();
}

// After `draw`, the focus goes to something usable if its own element has gone, or has just stopped being usable.
// It never goes to the button that ends the turn, which one Enter too many would then press.
/** @type {(draw: () => void) => void} */
export function keepingFocus(draw) {
  const before = /** @type {HTMLElement} */ (document.activeElement);
  const [wasUsable, zone, hadSpaces] = [before.matches(".glows"), before.closest("[data-zone]"), $(".space.glows")];
  draw();
  if (!usesKeys || isDialogOpen()) return;
  // Moving an element among its siblings drops its focus.
  if (document.activeElement === document.body && before.isConnected) before.focus();
  const now = /** @type {HTMLElement} */ (document.activeElement);
  const isAdrift = now === document.body || now.id === "wanted" || (wasUsable && !now.matches(".glows"));
  if (!isAdrift && (hadSpaces || !$(".space.glows"))) return;
  const near = zone?.isConnected ? $(".glows", zone) : null;
  const usable = near ?? USABLE.split(", ").map((selector) => $(selector)).find(Boolean);
  (usable ?? $("#wanted"))?.focus();
}

export function watchKeys() {
  addEventListener("keydown", pressed);
  addEventListener("pointerdown", () => {
    usesKeys = false;
  });
  addEventListener("focusin", (event) => usesKeys && read(thingElement(event.target)));
}
