// One card: its picture, what is marked on it, and its words.

/** @import { Card, Figure } from "./types.js" */
/** @import { Thing } from "./things.js" */
import { t } from "/kit/words.js";
import { seatColor, seatName } from "./names.js";
import { state } from "./state.js";
import { thingProps } from "./things.js";
import { h } from "./tree.js";

/** @type {Record<string, string>} */
const SHAPES = { rounded: "shape-0", rounded_hex: "shape-2", hex: "shape-3", round: "shape-4" };
const POKER = { width: 2.2, height: 3.1, shape: "rounded" };

/** @type {(card?: Card) => {picture?: string, name: string, text: string, aspect: number, shape: string, sideways: boolean}} */
function sideOf(card) {
  const printed = card?.id ? state.cards[card.id] : undefined;
  const back = card && !card.id ? state.table.backs[card.back ?? Object.keys(state.table.backs)[0]] : undefined;
  const side = (card?.reverse && printed?.reverse) || printed;
  const { width, height, shape } = printed ?? back ?? POKER;
  const [name, text] = [side?.name ?? card?.name ?? "", side?.text ?? ""];
  return { picture: side?.face ?? back?.picture, name, text, aspect: width / height, shape, sideways: !!printed?.sideways };
}

// The shares of the size --card that it takes across and down. Every format covers about a poker card's area.
/** @type {(card?: Card) => Record<string, number>} */
export function proportions(card) {
  const { aspect, sideways } = sideOf(card);
  const shown = sideways ? 1 / aspect : aspect;
  const down = Math.min(Math.sqrt(POKER.width / POKER.height / shown), 1);
  return { "--across": down * shown, "--down": down };
}

// The name shows until the picture has come, or if there is none.
/** @type {(card: Card) => HTMLElement} */
export function face(card) {
  const { picture, name, aspect, shape, sideways } = sideOf(card);
  return h(
    "span.picture",
    { class: [SHAPES[shape], sideways && "sideways"], style: { "--aspect": aspect } },
    name && h("span.stand-in", {}, name),
    picture && h("img", { key: picture, loading: "lazy", alt: "", draggable: "false", src: picture }),
  );
}

/** @type {(figure: Figure) => string} */
const figureWords = ({ label, value }) => t("{label} {value}", { label, value });

/** @type {(card: Card) => [kind: string, words: string][]} */
function marksOf(card) {
  const groups = {
    plate: card.plates ?? [],
    stat: (card.stats ?? []).map(figureWords),
    tally: (card.counters ?? []).map(figureWords),
    caption: card.captions ?? [],
    remark: [card.note ?? "", card.id && card.up === false ? t("Face down") : ""],
  };
  return Object.entries(groups).flatMap(([kind, marks]) =>
    marks.filter(Boolean).map((words) => /** @type {[string, string]} */ ([kind, words])),
  );
}

/** @type {(card: Card, kinds?: string[]) => HTMLElement[]} */
const marks = (card, kinds) =>
  marksOf(card).flatMap(([kind, words]) => (!kinds || kinds.includes(kind) ? h("span.mark", { class: [kind] }, words) : []));

/** @type {(card: Card) => string} */
export const cardName = (card) => sideOf(card).name || t("A hidden card");

/** @type {(card: Card) => string} */
export const cardWords = (card) =>
  [
    cardName(card),
    ...marksOf(card).map(([, words]) => words),
    ...(card.turn ? [t("Turned")] : []),
    ...(card.played_by ? [t("Played by {player}", { player: seatName(card.played_by) })] : []),
  ].join(", ");

/** @type {(seat: string) => HTMLElement} */
const playerMark = (seat) => h("span.mark.played-by", { style: { "--seat": seatColor(seat) } }, seatName(seat));

/** @type {(each: Thing, label?: string, count?: number) => HTMLElement} */
export function cardButton(each, label, count) {
  const { card } = each;
  const turn = card?.turn ?? 0;
  const canBeCarriedOut = each.offers.some((offer) => offer.action === "by_hand");
  const classes = [!card && "vacant", turn % 180 !== 0 && "turned", (count ?? 0) > 1 && "stacked"];
  return h(
    "button.card",
    {
      ...thingProps(each, label ?? (card ? cardWords(card) : ""), classes),
      "aria-description": card && sideOf(card).text,
      "data-handle": card?.handle,
      "data-spot": card?.at ?? each.zone?.key,
      style: { ...proportions(card), "--turn": `${turn}deg` },
    },
    card && h("span.paper", {}, face(card)),
    card && h("span.marks", {}, marks(card, each.isPile ? [] : ["stat", "tally", "caption"])),
    card && h("span.marks.footing", {}, marks(card, ["remark", "plate"]), card.played_by && playerMark(card.played_by)),
    Boolean(count) && h("span.count", {}, String(count)),
    canBeCarriedOut && h("span.by-hand", {}, "✎"),
  );
}

// The card at a size to be read, with its present numbers and its keywords.
/** @type {(card: Card, ...more: import("./tree.js").Child[]) => HTMLElement} */
export function largeCard(card, ...more) {
  const keywords = (card.keywords ?? []).map(({ name, help, gained }) =>
    h("p.keyword", { class: [gained && "gained"] }, h("b", {}, name), h("span", {}, help)),
  );
  const present = marks(card);
  return h(
    "div.large-card",
    { style: proportions(card) },
    face(card),
    h(
      "div.about",
      {},
      h("p.for-readers", {}, sideOf(card).text),
      present[0] && h("p.present", {}, present),
      ...more,
      keywords,
    ),
  );
}
