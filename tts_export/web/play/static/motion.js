// Shows what has changed: cards fly from place to place, and counters say by how much.

/** @import { Card, Zone } from "./types.js" */
import { $ } from "/kit/dom.js";
import { face } from "./cards.js";
import { state } from "./state.js";
import { all, h } from "./tree.js";

/** @typedef {{card: Card, from: string, to: string}} Flight From one spot to another. */

const MOST_FLIGHTS = 16;
const TIMING = { duration: 420, easing: "cubic-bezier(.25, .8, .3, 1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{handle: string, ghost: HTMLElement} | undefined} */
let dropped;
/** @type {(handle: string, ghost: HTMLElement) => void} */
export function launchFrom(handle, ghost) {
  dropped = { handle, ghost };
}

/** @type {(spot: string) => string} */
const zoneOf = (spot) => spot.split("#")[0];
/** @type {(zones: Record<string, Zone>) => Map<string, Card>} */
const seenCards = (zones) =>
  new Map(Object.values(zones).flatMap((zone) => zone.cards.flatMap((card) => (card.id ? [[card.handle, card]] : []))));

// A card that is seen keeps its handle. The rest can only be paired up by which zones have lost and gained cards.
/** @type {(before: Record<string, Zone>, after: Record<string, Zone>) => Flight[]} */
function flightsBetween(before, after) {
  const [was, is] = [seenCards(before), seenCards(after)];
  const gain = new Map(Object.values(after).map(({ key, count }) => [key, count - (before[key]?.count ?? count)]));
  /** @type {Flight[]} */
  const flights = [];
  /** @type {(spot: string, change: number) => unknown} */
  const account = (spot, change) => gain.set(zoneOf(spot), (gain.get(zoneOf(spot)) ?? 0) + change);
  const [gone, come] = [[...was.values()], [...is.values()]].map((cards) =>
    cards.filter((card) => !(was.has(card.handle) && is.has(card.handle))),
  );
  for (const card of is.values()) {
    const from = was.get(card.handle)?.at;
    account(card.at, -1);
    if (from && from !== card.at) flights.push({ card, from, to: card.at });
  }
  for (const card of was.values()) account(card.at, 1);
  /** @type {(spot: string, sign: number) => string | undefined} */
  const partner = (spot, sign) => {
    const keys = [...gain.keys()].filter((key) => Math.sign(gain.get(key) ?? 0) === sign);
    const found =
      keys.find((key) => key === zoneOf(spot)) ?? keys.find((key) => after[key]?.seat === after[zoneOf(spot)]?.seat) ?? keys[0];
    if (found) account(found, -sign);
    return found;
  };
  /** @type {(card: Card, from: string | undefined, to: string | undefined) => unknown} */
  const add = (card, from, to) => from && to && zoneOf(from) !== zoneOf(to) && flights.push({ card, from, to });
  for (const card of come) add(card, partner(card.at, -1), card.at);
  for (const card of gone) add(card, card.at, partner(card.at, 1));
  for (const [key, count] of [...gain]) {
    const hidden = after[key]?.cards.find((card) => !card.id);
    for (let left = Math.min(count, 3); hidden && left > 0; left--) add({ ...hidden, handle: "" }, partner(key, -1), key);
  }
  return flights.slice(0, MOST_FLIGHTS);
}

// Where each card, spot and zone is on the screen.
function measure() {
  /** @type {Map<string, {element: HTMLElement, box: DOMRect}>} */
  const found = new Map();
  for (const name of ["zone", "spot", "handle", "side"]) {
    for (const element of all(`#page [data-${name}]`)) {
      const box = element.getBoundingClientRect();
      if (box.height) found.set(`${name} ${element.dataset[name]}`, { element, box });
    }
  }
  return found;
}

/** @type {(found: ReturnType<typeof measure>, handle: string, spot: string) => DOMRect | undefined} */
function boxOf(found, handle, spot) {
  const keys = [`handle ${handle}`, `spot ${spot}`, `zone ${zoneOf(spot)}`, `side ${state.zones[zoneOf(spot)]?.seat}`];
  return keys.map((key) => found.get(key)?.box).find(Boolean) ?? $(".more")?.getBoundingClientRect();
}

/** @type {(card: Card, from: DOMRect, to: DOMRect, delay: number) => void} */
function fly(card, from, to, delay) {
  const flier = h("div.flier", {}, face(card));
  /** @type {(box: DOMRect) => Keyframe} */
  const at = (box) => ({
    translate: `${box.left + box.width / 2}px ${box.top + box.height / 2}px`,
    scale: Math.min(box.width / 100, box.height / 140),
  });
  $("#flights").append(flier);
  flier.animate([at(from), at(to)], { ...TIMING, delay, fill: "backwards" }).onfinish = () => flier.remove();
}

/** @type {(element: HTMLElement, change: number) => void} */
function showChange(element, change) {
  const { right, top } = element.getBoundingClientRect();
  const words = change.toLocaleString(document.documentElement.lang, { signDisplay: "always" });
  const note = h("b.change", { style: { left: `${right - 22}px`, top: `${top - 12}px` } }, words);
  $("#flights").append(note);
  note.animate({ translate: "0 -26px", opacity: [1, 1, 0] }, 1300).onfinish = () => note.remove();
  element.animate({ backgroundColor: ["#e9b44c", "transparent"] }, 700);
}

// `before` is the zones as they are still drawn, and `draw` brings the page up to date.
/** @type {(before: Record<string, Zone>, draw: () => void) => void} */
export function animated(before, draw) {
  if (stillness.matches || document.hidden) return draw();
  const flights = flightsBetween(before, state.zones);
  const was = flights[0] ? measure() : new Map();
  const numbers = new Map(all("[data-counter]").map(({ dataset }) => [dataset.counter, Number(dataset.number)]));
  if (dropped?.ghost.isConnected) was.set(`handle ${dropped.handle}`, { box: dropped.ghost.getBoundingClientRect() });
  draw();
  const is = flights[0] ? measure() : new Map();
  flights.forEach(({ card, from, to }, index) => {
    const [start, end, delay] = [boxOf(was, card.handle, from), boxOf(is, card.handle, to), index * 45];
    if (!start || !end) return;
    fly(card, start, end, delay);
    const landed = is.get(`handle ${card.handle}`)?.element;
    if (!landed?.matches(".stacked")) landed?.animate({ opacity: [0, 0] }, TIMING.duration + delay);
  });
  for (const element of all("[data-counter]")) {
    const change = Number(element.dataset.number) - (numbers.get(element.dataset.counter) ?? Number.NaN);
    if (change) showChange(element, change);
  }
}
