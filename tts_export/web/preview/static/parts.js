// The pieces of the page.

/** @import { Card, Face, Game, Labels, Problem, Side } from "./types.js" */
import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";

/** @type {(pairs: Labels, name: string) => string} */
export const labelOf = (pairs, name) => pairs.find(([key]) => key === name)?.[1] ?? name;
/** @type {(problems: Problem[]) => string} */
export const worst = (problems) => (problems.some((each) => each.severity === "error") ? "error" : "warning");

/** @type {WeakMap<Node, string>} */
const contents = new WeakMap();

// Fill a node only if what it shows has changed.
/** @type {(node: Node, data: unknown, fill: () => void) => void} */
export function update(node, data, fill) {
  const text = JSON.stringify(data);
  if (contents.get(node) === text) return;
  contents.set(node, text);
  fill();
}

// Those that are in place are not touched, so they keep the focus and the page keeps its scroll.
/** @type {(parent: HTMLElement, children: Element[]) => void} */
export function arrange(parent, children) {
  const kept = new Set(children);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let place = parent.firstChild;
  for (const child of children) {
    if (child === place) place = place.nextSibling;
    else parent.insertBefore(child, place);
  }
}

// A face or a back, cut to its shape. The old picture is reused, so that it stays until the new one has come.
/** @type {(side: Side, old?: HTMLElement) => HTMLElement} */
export function picture(side, old) {
  const frame = element("span", `picture shape-${side.shape}${side.sideways ? " sideways" : ""}`);
  frame.style.setProperty("--aspect", String(side.aspect));
  if (!side.image) {
    const note = element("small", "", side.unread ? t("It can't be drawn until it is mended") : t("On a sheet that was made elsewhere"));
    frame.append(element("span", "stand-in", element("b", "", side.name), element("span", "", side.text), note));
    return frame;
  }
  const image = old?.querySelector("img") ?? element("img");
  image.loading = "lazy";
  image.alt = side.name ?? t("Back");
  if (image.getAttribute("src") !== `pictures/${side.image}`) image.src = `pictures/${side.image}`;
  frame.append(image);
  return frame;
}

/** @type {(problem: Problem, withSubject?: boolean) => HTMLElement} */
export function problemLine(problem, withSubject = true) {
  const subject = withSubject && problem.subject && element("b", "", `${problem.subject}: `);
  const words = element("span", "", subject, problem.message);
  return element("div", `problem ${problem.severity}`, element("code", "", problem.place), words);
}

/** @type {(tile: HTMLElement, card: Card, flipped: boolean) => void} */
export function fillTile(tile, card, flipped) {
  const side = (flipped && (card.faces[1] ?? card.back)) || card.faces[0];
  const [first] = card.problems;
  const marks = [card.faces[1] && t("2 faces"), card.copies > 1 && `×${card.copies}`].filter(Boolean).join(" · ");
  const more = card.problems.length > 1 ? ` ${t("(and {count} more)", { count: card.problems.length - 1 })}` : "";
  tile.className = ["tile", first && worst(card.problems), card.stale && "stale"].filter(Boolean).join(" ");
  tile.replaceChildren(
    picture(side, tile),
    element("span", "caption", element("span", "title", card.faces[0].name), element("span", "marks", marks)),
    first ? element("span", "note", first.message + more) : "",
  );
}

/** @type {(rows: string[][]) => HTMLElement} */
export function facts(rows) {
  const given = rows.filter(([, value]) => value);
  return element("dl", "", ...given.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
}

/** @type {(face: Face, game: Game, effects?: string) => HTMLElement} */
export function faceFacts(face, game, effects = "") {
  return facts([
    [t("Type"), labelOf(game.types, face.type)],
    ...Object.entries(face.fields).map(([name, values]) => [labelOf(game.fields, name), values.join(", ")]),
    [t("Text"), face.text],
    [t("Flavor"), face.flavor],
    [t("Effects"), effects],
  ]);
}

/** @type {(card: Card, game: Game, isTurned: boolean) => HTMLElement} */
export function detail(card, game, isTurned) {
  const [front, reverse] = card.faces;
  const large = (isTurned && (reverse ?? card.back)) || front;
  const others = [front, reverse, card.back].flatMap((side) => (side && side !== large ? picture(side) : []));
  const about = facts([
    [t("Copies"), String(card.copies)],
    [t("Decks"), card.decks.map((deck) => labelOf(game.decks, deck)).join(", ") || t("None")],
    [t("Pack"), card.pack],
    [t("Tags"), card.tags.join(", ")],
    [t("Author"), card.author],
    [t("Id"), card.id],
    [t("Written at"), card.place],
  ]);
  const words = element(
    "div",
    "words",
    element("h2", "", front.name),
    ...card.problems.map((problem) => problemLine(problem, false)),
    faceFacts(front, game),
    reverse && element("h3", "", reverse.name),
    reverse && faceFacts(reverse, game),
    about,
    element("div", "others", ...others),
    element("p", "hint", t("← → other cards · T turns over · Esc closes")),
  );
  return element("div", card.stale ? "sheet stale" : "sheet", element("div", "large", picture(large)), words);
}
