// The search box, its filters and the cards that they find. Only a few screenfuls are in the page at first.
import { element } from "/kit/dom.js";
import { t, tn } from "/kit/words.js";
import { choose, chosen } from "./address.js";
import { compareValues, numberOf, ordered, readQuery, valuesOf } from "./query.js";
import { button } from "./tiles.js";
import { data } from "./types.js";

/** @import {Card} from "./types.js" */

const BATCH = 60;
const FILTERS_IN_SIGHT = 6;
// A field with more values than this is prose or a serial number, and is left to the search box.
const MOST_CHOICES = 60;

/** @type {Record<string, string>} */
const labels = {
  ...{ type: t("Type"), keyword: t("Keyword"), deck: t("Deck"), pack: t("Pack"), author: t("Author"), tag: t("Tag") },
  ...data.cards.labels,
};

/** @type {(name: string, label: string, choices: string[][]) => HTMLSelectElement} */
function menu(name, label, choices) {
  const options = choices.map(([value, words]) => new Option(words, value));
  return Object.assign(element("select", "input", ...options), { name, ariaLabel: label });
}

/**
 * Each thing that tells some of these cards apart, with its values. Those that most cards have come first.
 * @param {Card[]} cards
 */
function traitsOf(cards) {
  const all = Object.keys(labels).map((key) => ({
    key,
    values: [...new Set(cards.flatMap((card) => valuesOf(card, key)))].sort(compareValues),
    holders: cards.filter((card) => key in card.traits).length,
  }));
  /** @type {(trait: (typeof all)[0]) => number} */
  const rank = ({ key, holders }) => (["type", "keyword", "author"].includes(key) ? cards.length + 1 : holders);
  const useful = all.filter(({ values, holders }) => values.length > 1 || (holders && holders < cards.length));
  return useful.sort((one, other) => rank(other) - rank(one));
}

/** @type {(place: HTMLElement, cards: Card[], makeTile: (card: Card) => HTMLElement) => void} */
export function showSearch(place, cards, makeTile) {
  const traits = traitsOf(cards);
  const numeric = traits.filter(({ key, values }) => key[0] === "." && !Number.isNaN(numberOf(values[0])));
  const example = numeric[0] && `${labels[numeric[0].key].toLowerCase().replace(/\s/g, "")}<=3`;
  const box = Object.assign(element("input", "input"), { type: "search", name: "q", ariaLabel: t("Search") });
  box.placeholder = example ? t("Name, text or {example}", { example }) : t("Name or text");
  const order = menu("sort", t("Order"), [
    ["", t("Usual order")],
    ["name", t("By name")],
    ...numeric.map(({ key }) => [key, t("By {field}", { field: labels[key] })]),
  ]);
  const filters = traits
    .filter(({ key, values }) => key[0] !== "." || values.length <= MOST_CHOICES)
    .map(({ key, values }) => {
      const choices = values.map((value) => [value, t("{field}: {value}", { field: labels[key], value })]);
      return menu(key, labels[key], [["", labels[key]], ...choices]);
    });
  const controls = [box, order, ...filters];
  const more = button("button", t("More filters"), () => showFilters(filters.length));
  const clear = button("plain", t("Clear"), () => {
    for (const control of controls) control.value = "";
    changed();
  });
  const count = Object.assign(element("span"), { role: "status" });
  const [tiles, end] = [element("div", "tiles"), element("p", "empty")];
  const form = element("form", "finder", box, element("div", "filters", ...filters, more));
  const heading = element("div", "found", count, clear, order);
  place.replaceChildren(form, heading, tiles, end);

  let found = cards;
  const nearEnd = new IntersectionObserver(
    (seen) => seen.some((each) => each.isIntersecting) && showUpTo(tiles.childElementCount + BATCH),
    { rootMargin: "1200px" },
  );

  /** @param {number} most */
  function showFilters(most) {
    for (const [index, filter] of filters.entries()) filter.hidden = index >= most && !filter.value;
    more.hidden = !filters.some((filter) => filter.hidden);
  }

  /** @param {number} size */
  function showUpTo(size) {
    tiles.append(...found.slice(tiles.childElementCount, size).map(makeTile));
    // Back needs as long a page, to scroll to where the reader was.
    if (size !== (history.state ?? BATCH)) history.replaceState(size, "");
    nearEnd.disconnect();
    if (size < found.length) nearEnd.observe(end);
  }

  /** @param {number} size */
  function find(size) {
    const fits = readQuery(box.value, { ...labels, name: t("Name"), text: t("Text") });
    const set = filters.filter((filter) => filter.value);
    const fitting = cards.filter((card) => set.every(({ name, value }) => valuesOf(card, name).includes(value)));
    found = ordered(fitting.filter(fits), order.value, box.value);
    for (const filter of filters) filter.classList.toggle("set", Boolean(filter.value));
    clear.hidden = !box.value && !set.length;
    count.textContent = tn("{count} card", "{count} cards", found.length);
    end.textContent = found.length ? "" : t("No card fits. Try fewer words or filters.");
    tiles.replaceChildren();
    showUpTo(size);
  }

  function changed() {
    choose(Object.fromEntries(controls.map(({ name, value }) => [name, value])));
    find(BATCH);
  }

  const wanted = chosen();
  for (const control of controls) {
    control.value = wanted.get(control.name) ?? "";
    // A link may name a value that no card has any more.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
    control.oninput = changed;
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    box.blur();
  };
  showFilters(matchMedia("(max-width: 700px)").matches ? 2 : FILTERS_IN_SIGHT);
  find(history.state ?? BATCH);
}
