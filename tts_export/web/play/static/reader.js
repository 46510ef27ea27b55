// The large card that appears beside the one that the pointer or the focus rests on.

/** @import { Thing } from "./things.js" */
import { $ } from "/kit/dom.js";
import { largeCard } from "./cards.js";
import { signal } from "./connection.js";
import { isDialogOpen } from "./dialog.js";
import { state } from "./state.js";
import { thingAt } from "./things.js";
import { h, patch } from "./tree.js";

const GAP = 12;
const POINT_MS = 400;
const reader = $("#reader");
/** @type {HTMLElement | null} */
let subject = null;

/** @type {(element: HTMLElement | null) => void} */
export function read(element) {
  subject = element;
  drawReader();
}

/** @type {(each: Thing) => HTMLElement[]} */
const uses = (each) =>
  each.offers.map(({ label, refusal }) => h("p.use", { class: [refusal && "refused"] }, h("b", {}, label), refusal));

// Above a card of the hand, so that its neighbours stay in sight; otherwise on the side with more room.
/** @type {(element: HTMLElement) => void} */
function standBeside(element) {
  const [box, width, height] = [element.getBoundingClientRect(), reader.offsetWidth, reader.offsetHeight];
  const isAbove = element.closest(".dock") !== null;
  const isLeft = !isAbove && box.right + GAP + width > innerWidth;
  const beside = isLeft ? box.left - GAP - width : box.right + GAP;
  const left = isAbove ? box.left - 60 : beside;
  const top = isAbove ? $(".dock").getBoundingClientRect().top - GAP - height : box.top + (box.height - height) / 2;
  reader.classList.toggle("leftward", isLeft);
  reader.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  reader.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
}

/** @type {string | null} */
let pointed = null;
let pointing = 0;

// A stream's overlay shows the card that the host is reading, if a spectator may see it.
/** @type {(handle: string | null) => void} */
function point(handle) {
  if (handle === pointed) return;
  pointed = handle;
  clearTimeout(pointing);
  pointing = setTimeout(() => signal("point", { card: handle }), POINT_MS);
}

export function drawReader() {
  const each = subject?.isConnected && !isDialogOpen() ? thingAt(subject) : undefined;
  reader.hidden = !(each?.card && (each.card.id || each.offers[0]));
  if (state.you?.host && !state.replay) point(each?.card?.id ? each.card.handle : null);
  if (!subject || !each?.card || reader.hidden) return reader.replaceChildren();
  reader.classList.toggle("unseen", !each.card.id);
  patch(reader, largeCard(each.card, uses(each)));
  standBeside(subject);
}
