// Sorts the offers by what they concern, so that each can be shown on its card, pile, player, piece or space.

/** @import { Card, Offer, Piece, Zone } from "./types.js" */
import { isPlaying, state, ui, zoneAt } from "./state.js";

/**
 * @typedef {object} Thing
 * @property {string} key
 * @property {Offer[]} offers
 * @property {Card} [card] For a pile, its top card.
 * @property {Zone} [zone]
 * @property {boolean} [isPile]
 * @property {string} [seat]
 * @property {Piece} [piece]
 * @property {string} [space]
 */

/** @type {Map<string, Thing>} */
export const things = new Map();
export const unplaced = {
  /** @type {Offer[]} Those that need a button. */
  buttons: [],
  /** @type {Thing[]} The cards that a question offers from a pile or another's hand. */
  tray: [],
};

export const offers = () => (isPlaying() ? state.view.offers : []);

/** @type {(offer: Offer) => boolean} */
export const isLegal = (offer) => !offer.refusal && offer.action !== "by_hand";

/** @type {(key: string, parts?: Partial<Thing>) => Thing} */
export function thing(key, parts = {}) {
  if (!things.has(key)) things.set(key, { key, offers: [], ...parts });
  return /** @type {Thing} */ (things.get(key));
}

/** @type {(card: Card) => Thing} */
export const cardThing = (card) => thing(`card:${card.handle}`, { card, zone: zoneAt(card.at) });
/** @type {(zone: Zone) => Thing} */
export const pileThing = (zone) => thing(`pile:${zone.key}`, { zone, card: zone.cards[0], isPile: true });
/** @type {(piece: Piece) => Thing} */
export const pieceThing = (piece) => thing(`piece:${piece.id}`, { piece });
/** @type {(seat: string) => Thing} */
export const seatThing = (seat) => thing(`seat:${seat}`, { seat });
/** @type {(space: string) => Thing} */
export const spaceThing = (space) => thing(`space:${space}`, { space });

/** @type {(target: EventTarget | null) => HTMLElement | null} */
export const thingElement = (target) => (target instanceof Element ? target.closest("[data-thing]") : null);
/** @type {(target: EventTarget | null) => Thing | undefined} */
export const thingAt = (target) => things.get(thingElement(target)?.dataset.thing ?? "");

/** @type {(offer: Offer, zone: Zone | undefined) => void} */
function placeAnswer(offer, zone) {
  // One answer stands for all the copies that lie together.
  const cards = (zone?.cards ?? []).filter(
    (card) =>
      card.handle === offer.handle || (card.id && card.id === offer.card && card.at === offer.from && !card.host),
  );
  const isLaidOut = zone?.kind === "row" ? offer.card || !zone.under : zone?.kind === "hand" && zone.seat === state.view.seat;
  if (isLaidOut && cards[0]?.id === offer.card) {
    for (const card of cards) cardThing(card).offers.push(offer);
    return;
  }
  const name = offer.card && (state.cards[offer.card]?.name ?? offer.label);
  const made = { handle: offer.handle ?? "", at: offer.from ?? "", id: offer.card, name, back: zone?.cards[0]?.back };
  const card = cards.find((each) => each.id === offer.card) ?? made;
  unplaced.tray.push(thing(`answer:${offer.key}`, { card, offers: [offer] }));
}

// Gives whether the offer has found a card or a pile to be shown on.
/** @type {(offer: Offer) => boolean} */
function placeOnCard(offer) {
  const zone = zoneAt(offer.from);
  if (!zone) return false;
  ui.used.add(zone.key);
  const card = zone.cards.find((each) => (offer.handle ? each.handle === offer.handle : each.at === offer.from));
  if (zone.kind === "pile" && (!offer.card || card === zone.cards[0])) pileThing(zone).offers.push(offer);
  if (card) cardThing(card).offers.push(offer);
  return Boolean(card) && (zone.kind !== "hand" || zone.seat === state.view.seat);
}

/** @type {(offer: Offer) => void} */
function place(offer) {
  const piece = state.view.pieces.find((each) => each.id === offer.piece);
  if (offer.space) spaceThing(offer.space).offers.push(offer);
  else if (offer.action === "choose" && offer.handle) placeAnswer(offer, zoneAt(offer.from));
  else if (piece && offer.action !== "choose") pieceThing(piece).offers.push(offer);
  else {
    for (const copy of offer.copies) placeOnCard({ ...offer, ...copy });
    if (offer.player) seatThing(offer.player).offers.push(offer);
    if (!offer.from) for (const card of zoneAt(offer.flip ?? null)?.cards ?? []) cardThing(card).offers.push(offer);
    if (!(placeOnCard(offer) && offer.handle)) unplaced.buttons.push(offer);
  }
}

export function sortOffers() {
  things.clear();
  unplaced.buttons = [];
  unplaced.tray = [];
  for (const offer of offers()) place(offer);
  for (const { to } of offers()) if (to && zoneAt(to)?.seat) ui.used.add(to).add(`${to} ${state.view.phase}`);
}

// The class that makes it glow: one for an action, and another for an answer.
/** @type {(each: Thing) => string} */
export function glow(each) {
  const within = each.isPile ? (each.zone?.cards ?? []).flatMap((card) => cardThing(card).offers) : [];
  const offer = [...each.offers, ...within].find(isLegal);
  if (!offer) return "";
  return offer.action === "choose" ? "glows answer" : "glows";
}

// The card whose use has led to the present question.
/** @type {(each: Thing) => boolean} */
const isAsking = (each) => Boolean(state.view.question) && !each.isPile && each.card?.handle === ui.lastUsed;

// What every element that stands for a thing has. Tab stops only at what can be used; the arrows reach the rest.
/** @type {(each: Thing, label: string, classes?: (string | false | null | undefined)[]) => import("./tree.js").Props} */
export const thingProps = (each, label, classes = []) => ({
  key: each.key,
  "data-thing": each.key,
  "aria-label": [label, ...each.offers.filter(isLegal).map((offer) => offer.label)].join(". "),
  tabindex: glow(each) ? 0 : -1,
  class: [glow(each), ui.held === each.key && "held", isAsking(each) && "asking", ...classes],
});
