// The dialogs about the table: one card, one pile, one counter, and every move.

/** @import { Card, MenuItem, Zone } from "./types.js" */
/** @import { Thing } from "./things.js" */
import { t } from "/kit/words.js";
import { act, offerButton } from "./acting.js";
import { cardButton, cardName, largeCard } from "./cards.js";
import { send } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { zoneName } from "./names.js";
import { isPlaying, redraw, state } from "./state.js";
import { cardThing, offers, things } from "./things.js";
import { button, form, h, select } from "./tree.js";
import { countWords } from "./zones.js";

/** @type {(zone: Zone | undefined) => boolean} */
export const canBrowse = (zone) => zone?.kind !== "row" && (zone?.cards.some((card) => card.id) ?? false);

/** @type {(key: string) => void} */
export function browse(key) {
  openDialog("wide", () => {
    const zone = state.zones[key];
    const cards = zone?.cards.map((card) => cardButton(cardThing(card)));
    return zone && { title: countWords(zone), body: h("div.browsed", {}, cards) };
  });
}

/** @type {(card: Card, item: MenuItem) => HTMLElement} */
function menuButton(card, item) {
  if (!item.counter) return button(item.label, () => act("card_menu", { card: card.handle, item: item.item }));
  const value = (card.counters?.find((each) => each.name === item.counter)?.value ?? 0) + (item.step ?? 0);
  return button(item.label, () => send("counter", { counter: item.counter, owner: card.handle, value }), { class: ["repeats"] });
}

/** @type {(zone: Zone) => string | undefined} */
function freeSpot(zone) {
  if (zone.kind !== "row") return zone.key;
  const spots = Array.from({ length: zone.slots ?? 0 }, (_, index) => `${zone.key}#${index + 1}`);
  return spots.find((spot) => !zone.cards.some((card) => card.at === spot));
}

/** @type {(card: Card) => HTMLElement} */
function mover(card) {
  /** @type {[string, string][]} */
  const places = Object.values(state.zones).flatMap((zone) => {
    const spot = freeSpot(zone);
    return spot && spot !== card.at ? [[spot, zoneName(zone)]] : [];
  });
  places.sort((one, other) => one[1].localeCompare(other[1]));
  const field = select({ "aria-label": t("Where to move it"), required: true }, [["", t("Where to move it")], ...places], () => {});
  return form({}, field, t("Move"), (to) => act("drag", { card: card.handle, to, by_hand: true }));
}

/** @type {(each: Thing, card: Card) => HTMLElement} */
function byHand({ zone, isPile }, card) {
  const { handle } = card;
  const inRow = card.up != null && [
    button(t("Turn it over"), () => act("flip", { card: handle })),
    button(card.turn ? t("Turn it upright") : t("Turn it sideways"), () =>
      act("turn", { card: handle, degrees: card.turn ? 0 : 90 }),
    ),
    state.cards[card.id ?? ""]?.reverse && button(t("Show its other face"), () => act("reverse", { card: handle })),
    ...state.view.card_menu.map((item) => menuButton(card, item)),
  ];
  const shuffle = isPile && button(t("Shuffle"), () => act("shuffle", { spot: zone?.key }));
  return h("div.tools", {}, mover(card), h("div.buttons", {}, inRow, shuffle));
}

/** @type {(each: Thing) => HTMLElement} */
function choices(each) {
  const { zone } = each;
  const look = each.isPile && zone && canBrowse(zone) && button(t("Look through the pile"), () => browse(zone.key));
  return h("div.choices", {}, ...each.offers.map((offer) => offerButton(offer, true)), look);
}

// The card at full size, with all that can be done with it.
/** @type {(key: string) => void} */
export function openCard(key) {
  let showsTools = false;
  const toggle = () => {
    showsTools = !showsTools;
    redraw();
  };
  // A card deep in a pile is a thing only while it is drawn, or on offer.
  const { handle, at } = things.get(key)?.card ?? {};
  const find = () => {
    const card = state.zones[at ?? ""]?.cards.find((each) => each.handle === handle);
    return things.get(key) ?? (card && cardThing(card));
  };
  openDialog("card-sheet", () => {
    const each = find();
    if (!each?.card) return undefined;
    const canHandle = each.zone && isPlaying() && !state.view.over;
    const tools = canHandle && [
      button(t("By hand…"), toggle, { class: ["quiet"], "aria-expanded": String(showsTools) }),
      showsTools && byHand(each, each.card),
    ];
    const title = each.isPile && each.zone ? countWords(each.zone) : cardName(each.card);
    return { title, body: largeCard(each.card, choices(each), tools) };
  });
}

/** @type {(key: string, beside: DOMRect) => void} */
export function openMenu(key, beside) {
  const contents = () => {
    const each = things.get(key);
    return each?.offers[0] && { title: each.card ? cardName(each.card) : t("Choose"), body: choices(each) };
  };
  openDialog("menu", contents, beside);
}

/** @type {(name: string, owner: string | null, beside: DOMRect) => void} */
export function openCounter(name, owner, beside) {
  /** @type {(value: number) => unknown} */
  const change = (value) => send("counter", { counter: name, owner, value });
  const contents = () => {
    const { label, value } = state.view.counters.find((each) => each.name === name && each.seat === owner) ?? {};
    if (!label || value == null) return undefined;
    const field = h("input.input", { type: "number", value, required: true, "aria-label": label });
    const steps = [
      button("−", () => change(value - 1), { "aria-label": t("One less"), class: ["repeats"] }),
      button("+", () => change(value + 1), { "aria-label": t("One more"), class: ["repeats"] }),
    ];
    const typed = form({}, field, t("Set"), (text) => {
      change(Number(text));
      closeDialog();
    });
    return { title: t("Change {counter} by hand", { counter: label }), body: h("div.buttons", {}, steps, typed) };
  };
  openDialog("menu titled", contents, beside);
}

export function openMoves() {
  openDialog("narrow", () => {
    /** @type {Map<string, HTMLElement[]>} */
    const groups = new Map();
    for (const offer of offers()) {
      const heading = offer.group ?? offer.action_label ?? "";
      groups.set(heading, [...(groups.get(heading) ?? []), offerButton(offer, true)]);
    }
    const body = [...groups].map(([heading, buttons]) =>
      h("div.choices", { key: heading }, heading && buttons[1] && h("h3", {}, heading), buttons),
    );
    return { title: t("All moves"), body: body[0] ? body : h("p.soft", {}, t("You have no moves just now.")) };
  });
}
