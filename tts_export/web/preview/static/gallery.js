// Follow the server's state, and change only those parts of the page that differ.

/** @import { Card, Game } from "./types.js" */
import { $, element } from "/kit/dom.js";
import { t, tn } from "/kit/words.js";
import { FILTERS, SIZE, fillSelect, listenTo, showWanted, want, wanted } from "./address.js";
import { NO_PACK, choose, compare, valuesOf } from "./filters.js";
import { follow } from "./follow.js";
import { showOpenCard, turnOpenCard } from "./open_card.js";
import { arrange, fillTile, labelOf, picture, problemLine, update, worst } from "./parts.js";
import { showReview } from "./review/view.js";

const form = /** @type {HTMLFormElement} */ ($("#filters"));
const tableImage = /** @type {HTMLImageElement} */ ($("#table img"));
const grid = $("#grid");
/** @type {Record<string, () => void>} */
const VIEWS = { cards: showCards, backs: showBacks, table: showTable, problems: showProblems, review() {} };
const MOST_IN_BANNER = 3;

/** @type {Map<string, HTMLElement>} */
const tiles = new Map();
/** @type {Game} */
let game;
/** @type {Card[]} */
let shown = [];
let currentId = "";

/** @type {(count: number) => string} */
const countCards = (count) => tn("{count} card", "{count} cards", count);

function showFilters() {
  const packs = [...new Set(game.cards.map((card) => card.pack).filter(Boolean))].map((pack) => [pack, pack]);
  fillSelect(form, "deck", t("All decks"), game.decks);
  fillSelect(form, "type", t("All types"), game.types);
  fillSelect(form, "pack", t("All packs"), packs.length ? [[NO_PACK, t("The game's own")], ...packs] : []);
  fillSelect(form, "field", t("Any field"), game.fields);
  const byField = game.fields.map(([name, label]) => [`.${name}`, t("By {field}", { field: label })]);
  fillSelect(form, "sort", t("As written"), [["name", t("By name")], ...byField]);
  const values = [...new Set(game.cards.flatMap((card) => valuesOf(card, wanted.field)))].sort(compare).slice(0, 50);
  update($("#values"), values, () => $("#values").replaceChildren(...values.map((value) => new Option(value))));
  showWanted(form);
  $("[name=value]").hidden = !wanted.field;
  $("#clear").hidden = !Object.keys(FILTERS).some((key) => wanted[key]);
}

/** @type {(card: Card) => HTMLElement} */
function tileOf(card) {
  const tile = tiles.get(card.id) ?? element("button");
  if (!tiles.has(card.id)) {
    tile.dataset.id = card.id;
    tiles.set(card.id, tile);
  }
  // A line added above a card moves it in its file, which its tile doesn't show.
  const data = [card.faces, card.back, card.copies, card.stale, card.problems, wanted.flip];
  update(tile, data, () => fillTile(tile, card, Boolean(wanted.flip)));
  return tile;
}

function showCards() {
  showFilters();
  shown = choose(game, wanted);
  arrange(grid, shown.map(tileOf));
  const some = tn("{shown} of {count} card", "{shown} of {count} cards", game.cards.length, { shown: shown.length });
  $("#count").textContent = shown.length < game.cards.length ? some : countCards(game.cards.length);
  $("#nothing").hidden = shown.length > 0;
  $("#nothing").textContent = game.cards.length ? t("No card matches.") : t("No cards yet. Add some in the cards folder.");
}

function showBacks() {
  update($("#backs"), [game.backs, game.decks], () => {
    const made = game.backs.map((back) => {
      const title = element("span", "title", labelOf(game.decks, back.deck));
      const caption = element("span", "caption", title, element("span", "marks", countCards(back.cards)));
      return element("div", "tile", picture(back), caption);
    });
    const none = element("p", "empty", t("No backs to draw."));
    $("#backs").replaceChildren(made.length ? element("div", "grid", ...made) : none);
  });
}

function showTable() {
  const [image, note] = [tableImage, $("#table-note")];
  if (game.table) update(image, game.table, () => (image.src = `table.png?${game.table}`));
  if (!game.table) note.textContent = t("The table is laid once the errors are mended.");
  else if (game.tableIsStale) note.textContent = t("This is the table as it was before the errors.");
  else note.textContent = image.hidden ? t("Laying the table…") : "";
}

function showProblems() {
  update($("#problems"), [game.problems, game.checking], () => {
    const lines = game.problems.map((problem) => {
      const line = problemLine(problem);
      if (problem.cards.length) {
        line.appendChild(element("button", "", t("Show card"))).dataset.id = problem.cards[0];
      }
      return line;
    });
    const none = element("p", "empty", game.checking ? t("No problems so far.") : t("No problems."));
    $("#problems").replaceChildren(...(lines.length ? lines : [none]));
  });
}

function showBanner() {
  const errors = game.problems.filter((problem) => problem.severity === "error" && !problem.cards.length);
  const stale = game.cards.some((card) => card.stale);
  const more = errors.length - MOST_IN_BANNER;
  const words = [more > 0 && t("And {count} more.", { count: more }), stale && t("Faded cards are as they were when they could last be read.")];
  const lines = errors.slice(0, MOST_IN_BANNER).map((problem) => problemLine(problem));
  $("#banner").replaceChildren(...lines, element("p", "", words.filter(Boolean).join(" ")));
  $("#banner").hidden = (!errors.length && !stale) || wanted.view === "problems";
}

/** @type {(kind: string, words: string) => void} */
function setStatus(kind, words) {
  $("#status").className = kind;
  $("#status").textContent = words;
}

function show() {
  document.title = t("{game} · Preview", { game: game.name });
  $("#name").textContent = game.name;
  Object.assign($("#stats"), { hidden: !game.table, textContent: game.tableIsStale ? t("Stats (old) ↗") : t("Stats ↗") });
  document.body.style.setProperty("--size", `${+wanted.size || SIZE}px`);
  for (const button of $("nav").querySelectorAll("button")) {
    button.setAttribute("aria-current", String(button.dataset.view === wanted.view));
    $(`#${button.dataset.view}`).hidden = button.dataset.view !== wanted.view;
  }
  form.hidden = wanted.view !== "cards";
  Object.assign($("#tally"), {
    textContent: game.problems.length,
    hidden: !game.problems.length,
    className: `badge ${worst(game.problems)}`,
  });
  showBanner();
  VIEWS[wanted.view]();
  showReview(game); // Its tab counts the cards in every view.
  const closedId = showOpenCard(game);
  currentId = wanted.card || closedId || currentId;
  // Left to itself, a dialog gives the focus back to the card that opened it, not the one it ended on.
  tiles.get(closedId)?.focus();
}

/** @type {(state: Game) => void} */
function receive(state) {
  const cards = new Map(state.cards.map((card) => [card.id, card]));
  for (const card of state.cards) card.problems = [];
  for (const problem of state.problems) for (const id of problem.cards) cards.get(id)?.problems.push(problem);
  for (const id of tiles.keys()) if (!cards.has(id)) tiles.delete(id);
  game = state;
  show();
  setStatus(state.checking ? "busy" : "live", state.checking ? t("Checking…") : t("Live"));
}

/** @type {(by: number) => void} */
function step(by) {
  const at = shown.findIndex((card) => card.id === currentId);
  const card = shown[at < 0 ? 0 : at + by];
  if (!card || wanted.view !== "cards") return;
  currentId = card.id;
  if (wanted.card) want({ card: card.id });
  else tiles.get(card.id)?.focus();
}

const columns = () => (wanted.card ? 1 : getComputedStyle(grid).gridTemplateColumns.split(" ").length);

// Keys act on the current card, whether it is in the grid or opened.
/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  ArrowUp: () => step(-columns()),
  ArrowDown: () => step(columns()),
  "/": () => $("[name=search]").focus(),
  t: () => (wanted.card ? turnOpenCard() : want({ flip: wanted.flip ? "" : "on" })),
};

/** @type {(event: Event) => HTMLElement} */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

document.addEventListener("keydown", (event) => {
  const elsewhere = targetOf(event).matches("input, select") || (wanted.view !== "cards" && !wanted.card);
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(KEYS, event.key)) return;
  // Until a card is chosen, up and down scroll the page.
  if (/Up|Down/.test(event.key) && !targetOf(event).matches(".tile")) return;
  event.preventDefault();
  KEYS[event.key]();
});
document.addEventListener("click", (event) => {
  const target = targetOf(event);
  const { id, view } = target.closest("button")?.dataset ?? {};
  if (id) want({ card: id }, true);
  else if (view) want({ view }, view !== wanted.view);
  else if (target.id === "clear") want(FILTERS);
});
document.addEventListener("wanted", () => game && show());
listenTo(form);
grid.addEventListener("focusin", (event) => {
  if (!wanted.card) currentId = targetOf(event).dataset.id ?? "";
});
tableImage.addEventListener("load", () => {
  tableImage.hidden = false;
  showTable();
});
tableImage.addEventListener("error", () => ($("#table-note").textContent = t("The table could not be drawn.")));

follow("changes", receive, () => setStatus("lost", t("Stopped. Run tts-export preview again.")));
