// The pieces of the page.

/** @import { Card, Face, Game, Labels, Problem, Side } from "./types.js" */
import { element } from "/kit/dom.js";

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
/** @type {(pairs: Labels, name: string) => string} */
export const labelOf = (pairs, name) => pairs.find(([key]) => key === name)?.[1] ?? name;
/** @type {(problems: Problem[]) => string} */
export const worst = (problems) => (problems.some((each) => each.severity === "error") ? "error" : "warning");

// A face or a back, cut to its shape. The old picture is reused, so that it stays until the new one has come.
/** @type {(side: Side, old?: HTMLElement) => HTMLElement} */
export function picture(side, old) {
  const frame = element("span", `picture shape-${side.shape}${side.sideways ? " sideways" : ""}`);
  frame.style.setProperty("--aspect", String(side.aspect));
  if (!side.image) {
    const note = element("small", "", "On a sheet that was made elsewhere");
    frame.append(element("span", "stand-in", element("b", "", side.name), element("span", "", side.text), note));
    return frame;
  }
  const image = old?.querySelector("img") ?? element("img");
  image.loading = "lazy";
  image.alt = side.name ?? "Back";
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
  const marks = [card.faces[1] && "2 faces", card.copies > 1 && `×${card.copies}`].filter(Boolean).join(" · ");
  const more = card.problems.length > 1 ? ` (and ${card.problems.length - 1} more)` : "";
  tile.className = ["tile", first && worst(card.problems), card.stale && "stale"].filter(Boolean).join(" ");
  tile.replaceChildren(
    picture(side, tile),
    element("span", "caption", element("span", "title", card.faces[0].name), element("span", "marks", marks)),
    first ? element("span", "note", first.message + more) : "",
  );
}

/** @type {(rows: string[][]) => HTMLElement} */
function facts(rows) {
  const given = rows.filter(([, value]) => value);
  return element("dl", "", ...given.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
}

/** @type {(face: Face, game: Game) => HTMLElement} */
function faceFacts(face, game) {
  return facts([
    ["Type", labelOf(game.types, face.type)],
    ...Object.entries(face.fields).map(([name, values]) => [labelOf(game.fields, name), values.join(", ")]),
    ["Text", face.text],
    ["Flavor", face.flavor],
  ]);
}

/** @type {(card: Card, game: Game) => HTMLElement} */
export function detail(card, game) {
  const [front, reverse] = card.faces;
  const others = [reverse, card.back].flatMap((side) => (side ? picture(side) : []));
  const about = facts([
    ["Copies", String(card.copies)],
    ["Decks", card.decks.map((deck) => labelOf(game.decks, deck)).join(", ") || "None"],
    ["Pack", card.pack],
    ["Tags", card.tags.join(", ")],
    ["Author", card.author],
    ["Id", card.id],
    ["Written at", card.place],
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
    element("p", "hint", "← → other cards · Esc closes"),
  );
  return element("div", "sheet", element("div", "large", picture(front)), words);
}
