// Judging many cards at once.

/** @import { Choice, PendingCard } from "../types.js" */
import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { arrange, picture } from "../parts.js";
import { asMended } from "./drafts.js";
import { FLAGS, hasErrors, worriesOf } from "./flags.js";
import { sidesOf } from "./sheet.js";

const grid = $("#pending");
// Tickets, so that neither a card that arrives nor one that changes is among them.
/** @type {Set<string>} */
const selected = new Set();
/** @type {Map<string, { tile: HTMLElement, card?: PendingCard }>} */
let tiles = new Map();
/** @type {PendingCard[]} */
let listed = [];
let lastClicked = "";

/** @type {(tile: HTMLElement, card: PendingCard) => void} */
function fill(tile, card) {
  const flags = [...FLAGS.filter((flag) => flag.name === "changed" && flag.test(card)), ...worriesOf(card)];
  const sides = sidesOf(card, Boolean(card.values.back)).flatMap((side, at) => (side ? picture(side, at ? undefined : tile) : []));
  const choose = element("button", "choose", ...sides);
  choose.setAttribute("role", "checkbox");
  choose.setAttribute("aria-label", card.faces[0].name);
  const open = element("button", "title", card.faces[0].name);
  open.title = t("Look at this card alone");
  tile.className = ["tile", card.stale && "stale", sides.length > 1 && "paired"].filter(Boolean).join(" ");
  tile.dataset.pending = card.id;
  tile.replaceChildren(
    choose,
    element("span", "caption", open, element("span", "marks", card.author)),
    element("span", "flags", ...flags.map((flag) => element("span", `badge ${flag.tone}`, flag.label))),
  );
}

/** @type {(cards: PendingCard[]) => Choice} */
export function showMany(cards) {
  listed = cards;
  tiles = new Map(cards.map((card) => [card.id, tiles.get(card.id) ?? { tile: element("div") }]));
  const made = cards.map((card) => {
    const known = /** @type {{ tile: HTMLElement, card?: PendingCard }} */ (tiles.get(card.id));
    if (known.card !== asMended(card)) fill(known.tile, asMended(card));
    known.card = asMended(card);
    const [box, checked] = [/** @type {Element} */ (known.tile.firstChild), String(selected.has(card.ticket))];
    if (box.getAttribute("aria-checked") !== checked) box.setAttribute("aria-checked", checked);
    return known.tile;
  });
  arrange(grid, made);
  // A card that a filter hides is not judged.
  const chosen = cards.filter((card) => selected.has(card.ticket) && !card.stale);
  $("#position").textContent = t("{chosen} of {count} selected", { chosen: chosen.length, count: cards.length });
  $("#all").textContent = chosen.length ? t("Select none") : t("Select all");
  const canApprove = chosen.some((card) => !hasErrors(asMended(card)));
  return { cards: chosen, canApprove, canReject: chosen.length > 0, canMend: false, canSkip: false };
}

export function toggleAll() {
  const hadSome = listed.some((card) => selected.has(card.ticket));
  selected.clear();
  if (!hadSome) for (const card of listed) selected.add(card.ticket);
}

export const selectNone = () => selected.clear();

// With `isRange`, the cards since the last one clicked go the same way.
/** @type {(id: string, isRange: boolean) => void} */
export function toggle(id, isRange) {
  const [at, last] = [id, lastClicked].map((each) => listed.findIndex((card) => card.id === each));
  const from = isRange && last >= 0 ? last : at;
  const was = selected.has(listed[at].ticket);
  for (const card of listed.slice(Math.min(at, from), Math.max(at, from) + 1)) selected[was ? "delete" : "add"](card.ticket);
  lastClicked = id;
}
