// Piles, rows and hands.

/** @import { Card, Zone } from "./types.js" */
import { t, tn } from "/kit/words.js";
import { cardButton, cardWords, proportions } from "./cards.js";
import { zoneName } from "./names.js";
import { state, ui } from "./state.js";
import { cardThing, isLegal, pileThing, things } from "./things.js";
import { h } from "./tree.js";

// A longer row shows no empty slots after its last card but one.
const MOST_SLOTS_SHOWN = 7;

/** @type {(zone: Zone) => string} */
export const countWords = (zone) =>
  tn("{zone}, {count} card", "{zone}, {count} cards", zone.count, { zone: zoneName(zone) });

/** @type {(zone: Zone) => boolean} */
export const isDestination = (zone) =>
  things.get(ui.held ?? "")?.offers.some((offer) => isLegal(offer) && offer.to === zone.key) ?? false;

/** @type {(zone: Zone) => boolean} */
export const isSingle = (zone) => zone.kind === "pile" || zone.slots === 1;

/** @type {(zone: Zone) => HTMLElement} */
export function pile(zone) {
  const [top] = zone.cards;
  const label = top?.id ? t("{pile}. On top: {card}", { pile: countWords(zone), card: cardWords(top) }) : countWords(zone);
  return cardButton(pileThing(zone), label, zone.count);
}

/** @type {(host: Card) => Card[]} */
const attachedTo = (host) =>
  Object.values(state.zones).flatMap((zone) => (zone.under ? zone.cards.filter((card) => card.host === host.handle) : []));

/** @type {(zone: Zone, number: number) => HTMLElement} */
export function slot(zone, number) {
  const spot = `${zone.key}#${number}`;
  const cards = zone.cards.filter((card) => card.at === spot);
  const props = { key: spot, "data-spot": spot, style: proportions(cards[0] ?? zone.cards[0]) };
  if (!cards[0]) return h("div.slot.free", props);
  const beneath = attachedTo(cards[0]).map((card) =>
    h(
      "div.beneath",
      { key: card.handle },
      cardButton(cardThing(card), t("{card}, under {host}", { card: cardWords(card), host: cards[0].name ?? "" })),
    ),
  );
  const count = cards[1] ? cards.length : 0;
  return h("div.slot", props, beneath.reverse(), cardButton(cardThing(cards[0]), undefined, count));
}

/** @type {(zone: Zone) => HTMLElement[]} */
function slots(zone) {
  const last = Math.max(0, ...zone.cards.map((card) => Number(card.at.split("#")[1]) || 0));
  const most = zone.slots ?? 0;
  const length = most > MOST_SLOTS_SHOWN ? Math.min(last + 1, most) : most;
  return Array.from({ length }, (_, index) => slot(zone, index + 1));
}

/** @type {(zone: Zone, classes?: (string | false)[]) => HTMLElement} */
export function place(zone, classes = []) {
  const color = (state.table.spots[zone.key] ?? state.table.spots[`${zone.key}#1`])?.color || undefined;
  const isUnread = zone.seat && zone.count && zone.cards.every((card) => !card.id);
  const contents = { pile, row: slots, hand: () => zone.cards.map((card) => cardButton(cardThing(card))) };
  const laid = [contents[zone.kind](zone)].flat();
  return h(
    "div.place",
    {
      key: zone.key,
      role: "group",
      "aria-label": zoneName(zone),
      "data-zone": zone.key,
      class: [isSingle(zone) || isUnread ? "single" : "spread", zone.kind === "pile" && "pile", isDestination(zone) && "destination", ...classes],
      style: { "--tint": color },
    },
    h("div.slots", { style: { ...proportions(zone.cards[0]), "--half": Math.ceil(laid.length / 2) } }, laid),
    h("span.label", { "aria-hidden": "true" }, zone.label),
  );
}

/** @type {(zone: Zone) => HTMLElement} */
export function fan(zone) {
  const middle = (zone.cards.length - 1) / 2;
  const cards = zone.cards.map((card, index) => {
    // From -1 to 1 across a hand of seven or more.
    const lean = (index - middle) / Math.max(middle, 3);
    const style = { ...proportions(card), "--lean": lean.toFixed(3) };
    return h("div.fanned", { key: card.handle, style }, cardButton(cardThing(card)));
  });
  const props = { role: "group", "aria-label": countWords(zone), "data-zone": zone.key, "data-spot": zone.key };
  return h("div.hand", { ...props, key: "hand", class: [isDestination(zone) && "destination"] }, cards);
}
