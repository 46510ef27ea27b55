// Tells a click from a drag, a hover and a long press, for mouse, pen and finger alike.

import { $ } from "/kit/dom.js";
import { canDrag, drop, spaceNear, use } from "./gestures.js";
import { launchFrom } from "./motion.js";
import { read } from "./reader.js";
import { openCard } from "./sheets.js";
import { set } from "./state.js";
import { thingAt, thingElement, things } from "./things.js";

const DRAG_PIXELS = 9;
const HOVER_MS = 280;
const HOLD_MS = 450;

/** @type {{element: HTMLElement, key: string, x: number, y: number, ghost?: HTMLElement} | undefined} */
let press;
/** @type {HTMLElement | null} */
let beneathPointer = null;
let timer = 0;
let byTouch = false;
// The click that ends a drag or a long press is not a click.
let isSpent = false;

/** @type {(element: HTMLElement) => HTMLElement} */
function ghostOf(element) {
  const { width, height } = element.getBoundingClientRect();
  const ghost = /** @type {HTMLElement} */ ((element.querySelector(".picture") ?? element).cloneNode(true));
  ghost.removeAttribute("data-thing");
  ghost.classList.add("ghost");
  ghost.style.width = `${Math.min(Math.max(Math.min(width, height), 36), 110)}px`;
  $("#flights").append(ghost);
  return ghost;
}

export function letGo() {
  clearTimeout(timer);
  press?.ghost?.remove();
  if (press?.ghost) set({ held: null });
  press = undefined;
}

/** @type {(event: PointerEvent) => void} */
function down(event) {
  const [element, each] = [thingElement(event.target), thingAt(event.target)];
  letGo();
  [byTouch, isSpent] = [event.pointerType === "touch", false];
  // The space over a piece that has been picked up must not stop it from being dragged.
  const beneath = each?.space && document.elementsFromPoint(event.x, event.y).find((one) => one.matches(".piece.held"));
  const pressed = beneath ? thingElement(beneath) : element;
  if (!pressed || event.button !== 0) return;
  press = { element: pressed, key: pressed.dataset.thing ?? "", x: event.x, y: event.y };
  if (byTouch && each?.card) timer = setTimeout(() => inspect(each.key), HOLD_MS);
}

/** @type {(key: string) => void} */
function inspect(key) {
  letGo();
  isSpent = true;
  openCard(key);
}

/** @type {(event: PointerEvent) => void} */
function moved(event) {
  const each = things.get(press?.key ?? "");
  if (!press || !each) return;
  if (!press.ghost && Math.hypot(event.x - press.x, event.y - press.y) > DRAG_PIXELS) {
    clearTimeout(timer);
    if (!canDrag(each)) return;
    press.ghost = ghostOf(press.element);
    read(null);
    set({ held: press.key });
  }
  if (press.ghost) Object.assign(press.ghost.style, { left: `${event.x}px`, top: `${event.y}px` });
}

/** @type {(event: PointerEvent) => void} */
function up(event) {
  const [ghost, each] = [press?.ghost, things.get(press?.key ?? "")];
  if (!ghost || !each) return letGo();
  [press, isSpent] = [undefined, true];
  const request = drop(each, event.x, event.y);
  set({ held: null });
  // It stays where it was let go until the server has answered, and flies on from there.
  if (request && each.card) launchFrom(each.card.handle, ghost);
  Promise.resolve(request).then(() => ghost.remove());
}

/** @type {(event: MouseEvent) => void} */
function clicked(event) {
  const isPointed = event.detail > 0;
  if (isSpent && isPointed) return event.stopPropagation();
  // The server may answer between the halves of a double click, and the second would then be a new move.
  if (event.detail === 2 && event.target instanceof Element && event.target.closest(".button:not(.repeats)")) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const onBoard = isPointed && event.target instanceof Element && event.target.closest(".board");
  const [element, direct] = [thingElement(event.target), thingAt(event.target)];
  // Another piece that can move is picked up instead, unless its space is a destination.
  const other = onBoard && !element?.matches(".glows") && document.elementsFromPoint(event.x, event.y).find((one) => one.matches(".piece.glows"));
  const each = other ? thingAt(other) : (onBoard && spaceNear(event.x, event.y)) || direct;
  clearTimeout(timer);
  read(null);
  // The second click of a double click would land on whatever has taken the card's place.
  if (each && event.detail < 2) use(each, element ?? document.body, byTouch && isPointed);
}

// It waits for the pointer to move, so that a card which is played under a resting one doesn't cover the table.
/** @type {(event: PointerEvent) => void} */
function hovered(event) {
  const element = thingElement(event.target);
  if (event.pointerType === "touch" || press || element === beneathPointer) return;
  beneathPointer = element;
  clearTimeout(timer);
  if (!element || !$("#reader").hidden) read(element);
  else timer = setTimeout(() => read(element), HOVER_MS);
}

export function watchPointer() {
  addEventListener("pointerdown", down);
  addEventListener("pointermove", moved);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", letGo);
  addEventListener("pointermove", hovered);
  addEventListener("click", clicked, true);
  document.documentElement.addEventListener("pointerleave", () => {
    clearTimeout(timer);
    beneathPointer = null;
    read(null);
  });
  addEventListener("contextmenu", (event) => {
    const each = thingAt(event.target);
    if (each?.card || isSpent) event.preventDefault();
    if (each?.card && !isSpent) inspect(each.key);
  });
}
