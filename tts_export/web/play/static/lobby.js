// The screen before a game: seats, options, packs and decks.

/** @import { Offer, Option } from "./types.js" */
import { colorName, t } from "/kit/words.js";
import { take } from "./acting.js";
import { move, send } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { look } from "./one-screen.js";
import { seating } from "./seats.js";
import { state } from "./state.js";
import { button, fieldOf, form, h, select } from "./tree.js";

/** @type {(title: string, ...body: import("./tree.js").Child[]) => HTMLElement} */
const panel = (title, ...body) => h("section.panel", { key: title }, h("h2", {}, title), ...body);

/** @type {(option: Option) => HTMLElement} */
function optionRow({ name, label, help, kind, min, max, choices, labels }) {
  /** @type {(value: string | number | boolean) => unknown} */
  const change = (value) => send("option", { name, value });
  const props = { value: String(state.view.options[name]), disabled: !state.you.host };
  /** @type {(typed: string) => unknown} */
  const typed = (text) => change(kind === "number" ? Number(text) : text);
  const plain = { ...props, type: kind, min, max, onchange: (/** @type {Event} */ event) => typed(fieldOf(event).value) };
  let field = h("input.input", plain);
  if (kind === "boolean") field = h("input", { ...props, type: "checkbox", onchange: (event) => change(fieldOf(event).checked) });
  else if (choices?.length) field = select(props, choices.map((choice, at) => [choice, labels[at]]), typed);
  return h("label.option", { key: name }, h("span", {}, h("b", {}, label), h("small.soft", {}, help)), field);
}

/** @type {(offer: Offer) => void} */
function pasteList(offer) {
  const label = t("One line for each card, such as: 3x Grey Wolf");
  // The box stays open if the list is refused, so that it can be put right.
  /** @type {(typed: string) => unknown} */
  const use = async (typed) => (await move("offer", { key: offer.key, typed })).refusal || closeDialog();
  const props = { rows: 12, maxlength: 20000, dir: "auto", "aria-label": label, value: offer.draft, "data-draft": true };
  openDialog("narrow", () => ({
    title: t("Your deck list"),
    body: [h("p.soft", {}, label), form({ class: ["tall"] }, h("textarea.input", props), t("Use this list"), use)],
  }));
}

function decks() {
  const { view, you } = state;
  const choices = view.offers.map((offer) =>
    h(
      "button.deck",
      { key: offer.key, "aria-pressed": String(!!offer.chosen), onclick: () => (offer.typed ? pasteList(offer) : take(offer)) },
      h("b", {}, offer.label),
      h("small.soft", {}, offer.text),
    ),
  );
  const whose =
    you.seats[1] && select({ value: you.seat, "aria-label": t("Whose deck") }, you.seats.map((seat) => [seat, colorName(seat)]), look);
  return choices[0] && panel(view.title ?? "", whose, h("div.decks", {}, choices));
}

function playerCount() {
  const { min_players, max_players, seats } = state.room;
  const counts = Array.from({ length: max_players - min_players + 1 }, (_, index) => min_players + index);
  const buttons = counts.map((count) =>
    button(String(count), () => send("players", { count }), { "aria-pressed": String(count === seats.length) }),
  );
  return state.you.host && counts[1] && h("div.buttons.counts", { role: "group", "aria-label": t("How many players") }, buttons);
}

export function lobby() {
  const { table, you } = state;
  const [packs, options] = [true, false].map((isPack) => table.options.filter(({ pack }) => Boolean(pack) === isPack));
  const backs = Object.values(table.backs).slice(0, 3);
  const start = you.host
    ? button(t("Start the game"), () => send("start"), { class: ["main", "start"] })
    : h("p.start", {}, t("Waiting for the host to start."));
  return h(
    "main.lobby",
    { key: "lobby" },
    h(
      "div.title",
      {},
      h("div.backs", {}, [0, 1, 2].map((index) => backs[0] && h("img", { alt: "", src: backs[index % backs.length].picture }))),
      h("div", {}, h("h2", {}, table.name), h("p", {}, table.description)),
      start,
    ),
    h(
      "div.panels",
      {},
      panel(t("Players"), playerCount() || false, seating()),
      decks(),
      options[0] && panel(t("Options"), options.map(optionRow)),
      packs[0] && panel(t("Packs"), packs.map(optionRow)),
    ),
  );
}
