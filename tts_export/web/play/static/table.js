// Arranges the table for a screen: the others at the top, shared places in the middle, and the viewer's nearest.

/** @import { Zone } from "./types.js" */
import { t, tn } from "/kit/words.js";
import { boardElement, boards, rotated, spareParts } from "./boards.js";
import { seatColor, seatName } from "./names.js";
import { counters, plate, seatClasses } from "./plates.js";
import { set, state, ui } from "./state.js";
import { h } from "./tree.js";
import { isDestination, place } from "./zones.js";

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
/** @type {(zone: Zone) => boolean} */
function matters(zone) {
  const rules = state.table.zones;
  const stocksShop = () => Object.values(state.zones).some((each) => each.count && rules[each.name]?.shop_of === zone.name);
  return zone.count > 0 && (zone.kind === "row" || ui.used.has(zone.key) || stocksShop());
}

/** @type {(seat: string) => HTMLElement} */
function playerMat(seat) {
  const [zones, isOwn] = [zonesOf(seat), seat === state.view.seat];
  const isRoomy = isOwn && zones.length <= MOST_OWN;
  const wanted = isRoomy ? zones : zones.filter((zone) => zone.count || showsAll());
  const shown = wanted.map((zone) => place(zone, [!zone.count && "minor"]));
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
    shown,
    parts,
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
    zones.map((zone) => (!isCrowded() || matters(zone) ? place(zone) : showsAll() && place(zone, ["minor"]))),
    parts,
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
