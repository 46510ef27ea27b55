// Arranges the table for a screen: the others at the top, shared places in the middle, and the viewer's nearest.

/** @import { Zone } from "./types.js" */
import { t, tn } from "/kit/words.js";
import { boardElement, boards, rotated, spareParts } from "./boards.js";
import { seatColor, seatName } from "./names.js";
import { counters, plate, seatClasses } from "./plates.js";
import { set, state, ui } from "./state.js";
import { h } from "./tree.js";
import { isDestination, isSingle, place } from "./zones.js";

// A mat with more places than this leaves out the empty ones, and the piles that nothing is taken from.
const MOST_SHARED = 7;
const MOST_OWN = 5;

// In the order in which they are read on the printed mat.
/** @type {(seat: string | null) => Zone[]} */
function zonesOf(seat) {
  const { spots, seats } = state.table;
  const angle = seats.find((each) => each.seat === seat)?.angle ?? 0;
  const placed = Object.values(state.zones).flatMap((zone) => {
    const spot = spots[zone.key] ?? spots[`${zone.key}#1`];
    const isShown = spot && zone.seat === seat && (!spot.during || spot.during === state.view.phase || zone.count);
    return isShown ? { zone, depth: spot.height, ...rotated(spot, { x: 0, y: 0 }, -angle) } : [];
  });
  placed.sort((one, other) => (Math.abs(one.y - other.y) > one.depth * 0.6 ? one.y - other.y : one.x - other.x));
  return placed.map(({ zone }) => zone);
}

export const isCrowded = () => Object.values(state.zones).filter((zone) => !zone.seat).length > MOST_SHARED;
const showsAll = () => ui.showsEveryPlace || Boolean(state.view.by_hand);
/** @type {(row: Zone | undefined, pile: Zone | undefined) => boolean} */
const isShopOf = (row, pile) => Boolean(row && pile) && state.table.zones[row?.name ?? ""]?.shop_of === pile?.name;

// While nothing is laid out anywhere, the decks keep the table from looking bare.
/** @type {(zone: Zone) => boolean} */
function matters(zone) {
  const laidOut = Object.values(state.zones).filter((each) => each.kind === "row" && each.count && !(each.seat && isSingle(each)));
  const isDeckToShow = laidOut[0] ? laidOut.some((row) => !row.seat && isShopOf(row, zone)) : state.table.zones[zone.name]?.is_deck;
  return zone.count > 0 && (zone.kind === "row" || ui.used.has(zone.key) || isDeckToShow);
}

// An empty hand keeps its room, if that can be spared, so that the buttons stay where they are.
export function shownHand() {
  const hand = state.zones[`hand@${state.view.seat}`];
  if (hand?.count) ui.used.add("hand");
  const keepsRoom = ui.used.has("hand") && !isCrowded() && !state.view.over;
  return hand && (hand.count > 0 || state.view.by_hand || keepsRoom) ? hand : undefined;
}

// A player's empty place is left out, unless it is the viewer's and cards are played to it: for a row, in this phase.
/** @type {(zone: Zone, among: Zone[]) => boolean} */
function isWanted(zone, among) {
  const isPlayedTo = ui.used.has(isSingle(zone) ? zone.key : `${zone.key} ${state.view.phase}`);
  return zone.count > 0 || showsAll() || (zone.seat === state.view.seat && among.length <= MOST_OWN && isPlayedTo);
}

// The viewer's piles lie beside their hand, which leaves the table to the rows. So does a lone card, such as a role,
// but among many places that is more likely to be in play.
/** @type {(zone: Zone, among: Zone[]) => boolean} */
const isBesideHand = (zone, among) => zone.kind === "pile" || (isSingle(zone) && among.length <= MOST_OWN);

export function besideHand() {
  const zones = ui.showsPrintedTable ? [] : zonesOf(state.view.seat);
  for (const zone of zones) if (zone.kind === "pile" && zone.count) ui.used.add(zone.key);
  const shown = zones.filter((zone) => isBesideHand(zone, zones) && isWanted(zone, zones));
  return h("div.beside-hand", { key: "beside" }, shown.map((zone) => place(zone)));
}

/** @type {(seat: string) => HTMLElement} */
function playerMat(seat) {
  const [every, isOwn] = [zonesOf(seat), seat === state.view.seat];
  const zones = isOwn && shownHand() ? every.filter((zone) => !isBesideHand(zone, every)) : every;
  const isRoomy = isOwn && every.length <= MOST_OWN;
  const wanted = zones.filter((zone) => isWanted(zone, every));
  const shown = wanted.map((zone) => place(zone, [!zone.count && (!isRoomy || isSingle(zone)) && "minor"]));
  const isTarget = zones.some((zone) => isDestination(zone) && !wanted.includes(zone));
  const parts = spareParts(seat);
  const classes = [isOwn && "own", isRoomy && "roomy", isTarget && "destination", ...seatClasses(seat)];
  return h(
    "section.mat.of-player",
    {
      key: seat,
      "aria-label": seatName(seat),
      "data-side": seat,
      hidden: isOwn && !shown[0] && !parts && !isTarget,
      class: classes,
      style: { "--seat": seatColor(seat) },
    },
    !isOwn && plate(seat),
    (shown[0] || parts) && h("div.places", { key: "places" }, shown, parts),
  );
}

function sharedMat() {
  const zones = zonesOf(null);
  const rest = isCrowded() ? zones.filter((zone) => !matters(zone)).length : 0;
  const more =
    rest > 0 &&
    !state.view.by_hand &&
    h(
      "button.counter.more",
      { key: "more", "aria-expanded": String(showsAll()), onclick: () => set({ showsEveryPlace: !showsAll() }) },
      showsAll() ? t("Show fewer places") : tn("{count} more place", "{count} more places", rest),
    );
  const shown = zones.filter((zone) => !isCrowded() || showsAll() || matters(zone));
  /** @type {(zone: Zone) => HTMLElement} */
  const placed = (zone) => {
    const isIdle = isCrowded() ? !matters(zone) : !zone.count && isSingle(zone) && !ui.used.has(zone.key);
    return place(zone, [isIdle && "minor"]);
  };
  // A deck stays on one line with its shop.
  const places = shown.map((zone, index) => {
    const [before, after] = [shown[index - 1], shown[index + 1]];
    if (isShopOf(after, zone)) return false;
    return isShopOf(zone, before) ? h("div.places.shop", { key: zone.key }, placed(before), placed(zone)) : placed(zone);
  });
  const [figures, parts] = [counters(null), spareParts(null)];
  return h(
    "section.mat.shared",
    {
      key: "shared",
      "aria-label": t("The middle of the table"),
      hidden: !zones[0] && !figures && !parts,
      class: [!isCrowded() && "roomy"],
    },
    (figures || more) && h("div.figures", { key: "figures" }, figures, more),
    h("div.places", { key: "places" }, places, parts),
  );
}

export function arrangedTable() {
  const { players, seat } = state.view;
  const index = players.indexOf(seat ?? "");
  const others = [...players.slice(index + 1), ...players.slice(0, Math.max(index, 0))];
  const shown = boards().map((board) => boardElement(board));
  return h(
    "div.arranged",
    { key: "arranged", class: [shown[0] && "with-boards"] },
    h("div.others", { key: "others" }, others.map(playerMat)),
    shown[0] && h("div.boards", { key: "boards", style: { "--boards": shown.length } }, shown),
    sharedMat(),
    seat && playerMat(seat),
  );
}
