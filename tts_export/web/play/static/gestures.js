// What a click on a thing means, and what a drop does.

/** @import { Thing } from "./things.js" */
import { act, take, takeIfLegal } from "./acting.js";
import { movingPiece } from "./boards.js";
import { isDialogOpen } from "./dialog.js";
import { browse, canBrowse, openCard, openMenu } from "./sheets.js";
import { isPlaying, set, state, ui, zoneAt } from "./state.js";
import { isLegal, thingAt } from "./things.js";
import { all } from "./tree.js";

/** @type {(each: Thing) => boolean} */
export const canDrag = (each) =>
  isPlaying() && !state.view.over && !isDialogOpen() && Boolean(each.piece || (each.card && each.zone));

/** @type {(space: Thing) => Promise<unknown>} */
const moveTo = (space) =>
  space.offers[0] ? take(space.offers[0]) : act("piece", { piece: movingPiece()?.id, space: space.space });

// A finger can't hover, and may miss: so a tap on a card shows it large first, with its buttons.
/** @type {(each: Thing, element: HTMLElement, byTouch: boolean) => unknown} */
export function use(each, element, byTouch) {
  const [first, second] = each.offers;
  if (each.space) return each.space === movingPiece()?.space ? set({ held: null }) : moveTo(each);
  if (each.piece) return canDrag(each) && set({ held: ui.held === each.key ? null : each.key });
  if (each.isPile && each.zone && canBrowse(each.zone) && !each.offers.some(isLegal)) return browse(each.zone.key);
  if (each.card && (byTouch || !first || (isDialogOpen() && second))) return openCard(each.key);
  if (first && !second && first.action !== "by_hand") return takeIfLegal(first);
  return first && openMenu(each.key, element.getBoundingClientRect());
}

// Spaces can be tiny, so one that glows is hit from a little way off.
/** @type {(x: number, y: number) => Thing | undefined} */
export function spaceNear(x, y) {
  const near = all(".space").flatMap((element) => {
    const { left, top, width } = element.getBoundingClientRect();
    const distance = Math.hypot(left + width / 2 - x, top + width / 2 - y);
    const reach = element.matches(".glows") ? Math.max(width * 0.7, 20) : width * 0.7;
    return distance < reach ? { element, share: distance / reach } : [];
  });
  return thingAt(near.sort((one, other) => one.share - other.share)[0]?.element ?? null);
}

/** @type {(each: Thing, under: Element | null, x: number, y: number) => Promise<unknown> | undefined} */
function dropPiece({ piece }, under, x, y) {
  const space = spaceNear(x, y);
  if (space) return space.space === piece?.space ? undefined : moveTo(space);
  return under?.closest(".board") || !piece?.space ? undefined : act("piece", { piece: piece.id, space: null });
}

/** @type {(under: Element | null, name: string) => string | null} */
const marked = (under, name) => under?.closest(`[${name}]`)?.getAttribute(name) ?? null;

// The rules work out a drop on a slot, a card or another player. Anywhere else, it does what the card is for.
/** @type {(each: Thing, under: Element | null, x: number, y: number) => Promise<unknown> | undefined} */
function dropCard(each, under, x, y) {
  const { card, zone, offers } = each;
  const [spot, side] = [marked(under, "data-spot"), marked(under, "data-side")];
  const target = zoneAt(spot ?? marked(under, "data-zone"));
  const isPutBack = zone?.kind === "hand" && zone.seat === state.view.seat && !side && under?.closest(".mine") && !under.closest(".place");
  if (!card || spot === card.at || isPutBack) return undefined;
  ui.lastUsed = card.handle;
  const legal = offers.filter(isLegal);
  const drag = () => act("drag", spot ? { card: card.handle, to: spot } : { card: card.handle, side });
  const isAtOther = side && side !== state.view.seat;
  const isAtSlot = spot && target?.kind === "row" && (target === zone || target.seat || thingAt(under) || legal[1]);
  const bound = legal.filter((offer) => offer.to && offer.to === target?.key);
  if (state.view.by_hand ? spot || side : isAtSlot || isAtOther) return drag();
  if (target === zone) return undefined;
  if (bound.length === 1 || legal.length === 1) return take(bound[0] ?? legal[0]);
  if (legal[0]) return void openMenu(each.key, new DOMRect(x, y));
  if (spot) return drag();
  const refused = offers.find((offer) => offer.refusal);
  return refused && takeIfLegal(refused);
}

// Gives the request that the drop has made, if any.
/** @type {(each: Thing, x: number, y: number) => Promise<unknown> | undefined} */
export const drop = (each, x, y) => (each.piece ? dropPiece : dropCard)(each, document.elementFromPoint(x, y), x, y);
