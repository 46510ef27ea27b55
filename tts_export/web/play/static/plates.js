// A player's name plate, and counters.

/** @import { Counter } from "./types.js" */
import { $ } from "/kit/dom.js";
import { colorName, t } from "/kit/words.js";
import { face } from "./cards.js";
import { initial, listed, seatColor, seatName } from "./names.js";
import { openCounter } from "./sheets.js";
import { isPlaying, state } from "./state.js";
import { pileThing, seatThing, thingProps } from "./things.js";
import { fieldOf, h } from "./tree.js";
import { countWords } from "./zones.js";

const MOST_BACKS = 3;

/** @type {(counter: Counter) => HTMLElement | false} */
function counterButton({ name, label, seat, value }) {
  /** @type {(event: Event) => unknown} */
  const onclick = (event) => isPlaying() && openCounter(name, seat, fieldOf(event).getBoundingClientRect());
  const props = { key: name, onclick, tabindex: -1, "data-counter": `${name}@${seat}`, "data-number": value };
  return value !== null && h("button.counter", props, h("span", {}, label), " ", h("b", {}, t("{value}", { value })));
}

/** @type {(seat: string | null) => HTMLElement | false} */
export function counters(seat) {
  const variables = (seat ? [] : state.view.variables).map(
    ({ name, label, value }) => value && h("span.counter", { key: `=${name}` }, h("span", {}, label), " ", h("b", {}, value)),
  );
  const shown = [...state.view.counters.filter((each) => each.seat === seat).map(counterButton), ...variables];
  return shown.some(Boolean) && h("div.counters", { key: "counters" }, shown);
}

/** @type {(seat: string) => HTMLElement | false} */
function heldCards(seat) {
  const zone = state.zones[`hand@${seat}`];
  if (!zone) return false;
  const props = { ...thingProps(pileThing(zone), countWords(zone)), "data-zone": zone.key, "data-spot": zone.key };
  const backs = zone.cards.slice(0, MOST_BACKS).map(face);
  return h("button.held-cards", props, h("span.backs-held", {}, backs), zone.count > 0 && h("b", {}, String(zone.count)));
}

/** @type {(seat: string) => string} */
function standing(seat) {
  const { view, room, replay } = state;
  const sitter = room.seats.find((each) => each.seat === seat);
  if (view.winners.includes(seat)) return t("Winner");
  if (view.out.includes(seat)) return t("Out");
  if (!replay && sitter?.player === "friend" && !sitter.present) return t("Away");
  return view.awaited.includes(seat) ? t("To move") : "";
}

/** @type {(seat: string) => string} */
function partnership(seat) {
  const { teams = [], seat: own } = state.view;
  const partners = teams.find((team) => team.includes(seat))?.filter((each) => each !== seat) ?? [];
  if (!teams[1] || !partners[0]) return "";
  return partners.includes(own ?? "") ? t("Your partner") : t("With {players}", { players: listed(partners.map(colorName)) });
}

/** @type {(seat: string) => (string | false)[]} */
export const seatClasses = (seat) => [
  state.view.awaited.includes(seat) && "awaited",
  state.view.out.includes(seat) && "out",
  state.view.winners.includes(seat) && "winner",
];

/** @type {(seat: string) => HTMLElement} */
export function plate(seat) {
  const [name, side, words] = [seatName(seat), partnership(seat), standing(seat)];
  const label = [name, side, words].filter(Boolean).join(", ");
  return h(
    "div.name-plate",
    { key: "plate", "data-side": seat, class: seatClasses(seat), style: { "--seat": seatColor(seat) } },
    h(
      "div.who",
      {},
      h(
        "button.player",
        thingProps(seatThing(seat), label),
        h("span.dot.avatar", {}, initial(seat)),
        h("span.name", {}, h("b", {}, name), side && h("span.team", {}, side), h("small", {}, words)),
      ),
      seat !== state.view.seat && heldCards(seat),
    ),
    counters(seat),
  );
}

/** @type {(seat: string, isShown: (counter: Counter) => unknown) => (HTMLElement | string)[]} */
function score(seat, isShown) {
  const shown = state.view.counters.filter((each) => each.seat === seat && each.value !== null && isShown(each));
  const figures = shown.map(({ label, value }) => t("{label} {value}", { label, value: value ?? 0 }));
  return [h("b", {}, seatName(seat)), " ", figures.join(" · ")];
}

// How the game ended, with the winners first. If no counter decides it, it has all that anyone has some of.
export function results() {
  const { players, winners, counters: every } = state.view;
  const shown = every.filter(({ seat, value }) => seat && value !== null);
  const deciding = shown.filter(({ name }) => state.table.scored?.includes(name));
  const used = new Set((deciding[0] ? deciding : shown.filter(({ value }) => value)).map(({ name }) => name));
  const rows = [...new Set([...winners, ...players])].map((seat) => {
    const props = { class: [winners.includes(seat) && "winner"], style: { "--seat": seatColor(seat) } };
    return h("li", props, score(seat, ({ name }) => used.has(name)));
  });
  return used.size > 0 && h("ul.results", {}, rows);
}

// For a table that must scroll: the others' counters stay in sight, and each button goes to its player.
export function scores() {
  const { players, seat: own } = state.view;
  const buttons = players.flatMap((seat) => {
    if (seat === own) return [];
    const onclick = () => $(`.others [data-side="${seat}"]`).scrollIntoView({ block: "start" });
    const props = { key: seat, onclick, tabindex: -1, style: { "--seat": seatColor(seat) } };
    return h("button", props, score(seat, ({ value }) => value));
  });
  return h("div.scores", { key: "scores" }, buttons);
}
