// Follow the server's state, and change only those parts of the page that differ.

/** @import { Card, Game } from "./types.js" */
import { $, element } from "/kit/dom.js";
import { NO_PACK, choose, valuesOf } from "./filters.js";
import { count, detail, fillTile, labelOf, picture, problemLine, worst } from "./parts.js";
import { showReview } from "./review.js";

const form = /** @type {HTMLFormElement} */ ($("#filters"));
const dialog = /** @type {HTMLDialogElement} */ ($("#detail"));
const tableImage = /** @type {HTMLImageElement} */ ($("#table img"));
const grid = $("#grid");
const FILTERS = { search: "", deck: "", type: "", pack: "", field: "", value: "", faulty: "" };
/** @type {Record<string, string>} */
const DEFAULTS = { view: "cards", ...FILTERS, sort: "", flip: "", size: "220" };
/** @type {Record<string, () => void>} */
const VIEWS = { cards: showCards, backs: showBacks, table: showTable, problems: showProblems, review() {} };
const MOST_IN_BANNER = 3;

// The address holds what is wanted, so that it outlasts a reload.
/** @type {Record<string, string>} */
const wanted = { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(location.search)) };
if (!Object.hasOwn(VIEWS, wanted.view)) wanted.view = "cards";
/** @type {Map<string, HTMLElement>} */
const tiles = new Map();
/** @type {WeakMap<Node, string>} */
const contents = new WeakMap();
/** @type {Game} */
let game;
/** @type {Card[]} */
let shown = [];
let currentId = "";

// Fill a node only if what it shows has changed, and say whether it had.
/** @type {(node: Node, data: unknown, fill: () => void) => boolean} */
function update(node, data, fill) {
  const text = JSON.stringify(data);
  if (contents.get(node) === text) return false;
  contents.set(node, text);
  fill();
  return true;
}

/** @type {(changes: Record<string, string>) => void} */
function want(changes) {
  Object.assign(wanted, changes);
  const query = new URLSearchParams(Object.entries(wanted).filter(([key, value]) => value !== DEFAULTS[key]));
  history.replaceState(null, "", `?${query}`.replace(/\?$/, "/"));
  if (game) show();
}

/** @type {(name: string, all: string, pairs: string[][]) => void} */
function fillSelect(name, all, pairs) {
  // What is chosen stays in the list while a half-typed file hides it.
  const lost = wanted[name] && !pairs.some(([value]) => value === wanted[name]);
  const options = [["", all], ...pairs, ...(lost ? [[wanted[name], wanted[name]]] : [])];
  const select = $(`[name=${name}]`, form);
  update(select, options, () => select.replaceChildren(...options.map(([value, text]) => new Option(text, value))));
  select.hidden = options.length === 1;
}

function showFilters() {
  const packs = [...new Set(game.cards.map((card) => card.pack).filter(Boolean))].map((pack) => [pack, pack]);
  fillSelect("deck", "All decks", game.decks);
  fillSelect("type", "All types", game.types);
  fillSelect("pack", "All packs", packs.length ? [[NO_PACK, "The game's own"], ...packs] : []);
  fillSelect("field", "Any field", game.fields);
  const byField = game.fields.map(([name, label]) => [`.${name}`, `By ${label}`]);
  fillSelect("sort", "As written", [["name", "By name"], ...byField]);
  const values = [...new Set(game.cards.flatMap((card) => valuesOf(card, wanted.field)))].slice(0, 50).sort();
  update($("#values"), values, () => $("#values").replaceChildren(...values.map((value) => new Option(value))));
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    if (input.type === "checkbox") input.checked = Boolean(wanted[input.name]);
    else if (input.value !== wanted[input.name]) input.value = wanted[input.name];
  }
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
  shown = choose(game.cards, wanted);
  const next = shown.map(tileOf);
  /** @type {Set<Element>} */
  const kept = new Set(next);
  for (const tile of [...grid.children]) if (!kept.has(tile)) tile.remove();
  let place = grid.firstChild;
  for (const tile of next) {
    if (tile === place) place = place.nextSibling;
    else grid.insertBefore(tile, place);
  }
  const some = shown.length < game.cards.length ? `${shown.length.toLocaleString("en")} of ` : "";
  $("#count").textContent = some + count(game.cards.length, "card");
  $("#nothing").hidden = shown.length > 0;
  $("#nothing").textContent = game.cards.length ? "No card matches." : "No cards yet. Add some in the cards folder.";
}

function showBacks() {
  update($("#backs"), [game.backs, game.decks], () => {
    const made = game.backs.map((back) => {
      const title = element("span", "title", labelOf(game.decks, back.deck));
      const caption = element("span", "caption", title, element("span", "marks", count(back.cards, "card")));
      return element("div", "tile", picture(back), caption);
    });
    const none = element("p", "empty", "No backs to draw.");
    $("#backs").replaceChildren(made.length ? element("div", "grid", ...made) : none);
  });
}

function showTable() {
  const [image, note] = [tableImage, $("#table-note")];
  if (game.table) update(image, game.table, () => (image.src = `table.png?${game.table}`));
  if (!game.table) note.textContent = "The table is laid once the errors are mended.";
  else if (game.tableIsStale) note.textContent = "This is the table as it was before the errors.";
  else note.textContent = image.hidden ? "Laying the table…" : "";
}

function showProblems() {
  update($("#problems"), [game.problems, game.checking], () => {
    const lines = game.problems.map((problem) => {
      const line = problemLine(problem);
      if (problem.cards.length) {
        line.appendChild(element("button", "", "Show card")).dataset.id = problem.cards[0];
      }
      return line;
    });
    const none = element("p", "empty", game.checking ? "No problems so far." : "No problems.");
    $("#problems").replaceChildren(...(lines.length ? lines : [none]));
  });
}

function showBanner() {
  const errors = game.problems.filter((problem) => problem.severity === "error" && !problem.cards.length);
  const stale = game.cards.some((card) => card.stale);
  const more = errors.length - MOST_IN_BANNER;
  const words = [more > 0 && `And ${more} more.`, stale && "Faded cards are as they were when they could last be read."];
  const lines = errors.slice(0, MOST_IN_BANNER).map((problem) => problemLine(problem));
  $("#banner").replaceChildren(...lines, element("p", "", words.filter(Boolean).join(" ")));
  $("#banner").hidden = (!errors.length && !stale) || wanted.view === "problems";
}

function showDetail() {
  const card = game.cards.find((each) => each.id === currentId);
  if (card) update(dialog, card, () => dialog.replaceChildren(detail(card, game)));
  else dialog.close();
}

/** @type {(kind: string, words: string) => void} */
function setStatus(kind, words) {
  $("#status").className = kind;
  $("#status").textContent = words;
}

function show() {
  document.title = `${game.name} · Preview`;
  $("#name").textContent = game.name;
  $("#stats").hidden = !game.table;
  document.body.style.setProperty("--size", `${+wanted.size || DEFAULTS.size}px`);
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
  if (dialog.open) showDetail();
}

/** @type {(state: Game) => void} */
function receive(state) {
  // A card that has not changed comes as its id alone.
  const before = new Map(game?.cards.map((card) => [card.id, card]));
  state.cards = state.cards.map((card) => (typeof card === "string" && before.get(card)) || card);
  const cards = new Map(state.cards.map((card) => [card.id, card]));
  for (const card of state.cards) card.problems = [];
  for (const problem of state.problems) for (const id of problem.cards) cards.get(id)?.problems.push(problem);
  for (const id of tiles.keys()) if (!cards.has(id)) tiles.delete(id);
  game = state;
  show();
}

async function follow() {
  for (let version = ""; ; ) {
    // A browser has few connections to one server, and hidden tabs must not hold them.
    while (document.hidden && game) {
      await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    }
    /** @type {Game | undefined} */
    let state;
    try {
      state = await (await fetch(`changes?after=${version}`)).json();
    } catch {
      setStatus("lost", "Stopped. Run tts-export preview again.");
      version = "";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
    if (state) {
      version = state.version;
      receive(state);
      setStatus(state.checking ? "busy" : "live", state.checking ? "Checking…" : "Live");
    }
  }
}

/** @type {(id: string) => void} */
function open(id) {
  currentId = id;
  showDetail();
  dialog.showModal();
}

/** @type {(by: number) => void} */
function step(by) {
  const at = shown.findIndex((card) => card.id === currentId);
  const card = shown[at < 0 ? 0 : at + by];
  if (!card || wanted.view !== "cards") return;
  currentId = card.id;
  if (dialog.open) showDetail();
  else tiles.get(card.id)?.focus();
}

const columns = () => (dialog.open ? 1 : getComputedStyle(grid).gridTemplateColumns.split(" ").length);

// Keys act on the current card, whether it is in the grid or opened.
/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  ArrowUp: () => step(-columns()),
  ArrowDown: () => step(columns()),
  "/": () => $("[name=search]").focus(),
  t: () => want({ flip: wanted.flip ? "" : "on" }),
};

/** @type {(event: Event) => HTMLElement} */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

document.addEventListener("keydown", (event) => {
  const elsewhere = targetOf(event).matches("input, select") || wanted.view !== "cards";
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(KEYS, event.key)) return;
  // Until a card is chosen, up and down scroll the page.
  if (/Up|Down/.test(event.key) && !targetOf(event).matches(".tile")) return;
  event.preventDefault();
  KEYS[event.key]();
});
document.addEventListener("click", (event) => {
  const target = targetOf(event);
  const { id, view } = target.closest("button")?.dataset ?? {};
  if (id) open(id);
  else if (view) want({ view });
  else if (target === dialog) dialog.close();
  else if (target.id === "clear") want(FILTERS);
});
form.addEventListener("input", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const value = target.type === "checkbox" && !target.checked ? "" : target.value;
  want({ [target.name]: value, ...(target.name === "field" && { value: "" }) });
});
form.addEventListener("submit", (event) => event.preventDefault());
grid.addEventListener("focusin", (event) => {
  if (!dialog.open) currentId = targetOf(event).dataset.id ?? "";
});
dialog.addEventListener("keydown", (event) => event.key === "Escape" && close(event));
tableImage.addEventListener("load", () => {
  tableImage.hidden = false;
  showTable();
});
tableImage.addEventListener("error", () => ($("#table-note").textContent = "The table could not be drawn."));

// Left to itself, a dialog gives the focus back to the card that opened it, not the one it ended on.
/** @type {(event: Event) => void} */
function close(event) {
  const id = currentId;
  event.preventDefault();
  dialog.close();
  tiles.get(id)?.focus();
}

follow();
