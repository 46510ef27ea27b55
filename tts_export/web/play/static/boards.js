// Boards with spaces, the pieces on them, and dice.

/** @import { Component, Piece, Space } from "./types.js" */
import { colorName, t } from "/kit/words.js";
import { seatColor } from "./names.js";
import { state, ui } from "./state.js";
import { offers, pieceThing, spaceThing, thingProps, things } from "./things.js";
import { h } from "./tree.js";

/** @typedef {{x: number, y: number}} Point */

/** @type {(id: string) => Component | undefined} */
const component = (id) => state.table.components.find((each) => each.id === id);
export const boards = () => state.table.components.filter((each) => each.spaces?.[0]);
/** @type {(board: Component) => string} */
const nameOf = (board) => board.id.split(/[@#]/)[0];

/** @type {(board: Component) => boolean} */
const isTrack = (board) => board.spaces[0].name === "1";

/** @type {(point: Point, about: Point, degrees: number) => Point} */
export function rotated(point, about, degrees) {
  const [x, y, angle] = [point.x - about.x, point.y - about.y, (degrees * Math.PI) / 180];
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

// The turn that brings the viewer's side nearest. A track has no sides, and a board must still fit its frame.
/** @type {(board: Component) => number} */
function turnOf(board) {
  const seat = state.table.seats.find((each) => each.seat === state.view.seat);
  const turn = board.angle - (seat?.angle ?? board.angle);
  if (isTrack(board)) return 0;
  const step = board.width === board.height ? 90 : 180;
  return board.shape === "round" ? turn : Math.round(turn / step) * step;
}

/** @type {(piece: Piece, style?: Record<string, string>) => HTMLElement} */
export function pieceButton(piece, style = {}) {
  const made = component(piece.id);
  const name = piece.seat ? t("{seat}'s {piece}", { seat: colorName(piece.seat), piece: made?.label ?? "" }) : (made?.label ?? "");
  const label = piece.space ? t("{piece} on {space}", { piece: name, space: piece.space }) : name;
  return h(
    "button.piece",
    { ...thingProps(pieceThing(piece), label, [made?.shape]), title: label, style: { ...style, "--seat": seatColor(piece.seat) } },
    made?.picture && h("img", { loading: "lazy", alt: "", draggable: "false", src: made.picture }),
  );
}

// The piece that has been picked up, or that a question is about.
export const movingPiece = () =>
  things.get(ui.held ?? "")?.piece ??
  state.view.pieces.find((piece) => piece.id === offers().find((offer) => offer.space)?.piece);

/** @type {(piece: Piece, space: Space, board: Component, sharing: Piece[]) => Point} */
function standingPoint(piece, space, board, sharing) {
  const made = component(piece.id);
  if (made?.beside) {
    const share = (space.width + made.width) / 2 / Math.hypot(board.x - space.x, board.y - space.y);
    const along = (sharing.indexOf(piece) - (sharing.length - 1) / 2) * share * 0.4;
    const [x, y] = [board.x - space.x, board.y - space.y];
    return { x: space.x + x * share - y * along, y: space.y + y * share + x * along };
  }
  const reach = sharing[1] ? space.width * 0.24 : 0;
  const step = rotated({ x: -reach, y: 0 }, { x: 0, y: 0 }, (360 * sharing.indexOf(piece)) / sharing.length);
  return { x: space.x + step.x, y: space.y + step.y };
}

/** @type {(board: Component, turn?: number) => HTMLElement} */
export function boardElement(board, turn = turnOf(board)) {
  /** @type {(point: Point, width: number) => Record<string, string>} */
  const at = (point, width) => {
    const { x, y } = rotated(point, board, turn - board.angle);
    const [across, down] = [100 / board.width, 100 / board.height];
    return { left: `${50 + x * across}%`, top: `${50 + y * down}%`, width: `${width * across}%` };
  };
  const standing = state.view.pieces.filter((piece) => piece.board === nameOf(board) && piece.space);
  const pieces = standing.map((piece) => {
    const [made, space] = [component(piece.id), board.spaces.find((each) => each.name === piece.space)];
    const sharing = standing.filter((each) => each.space === piece.space && component(each.id)?.beside === made?.beside);
    if (!space || !made) return undefined;
    // One that has a space to itself fills it, to be seen on a small screen.
    const width = sharing[1] || made.beside ? made.width : Math.max(made.width, space.width * (isTrack(board) ? 0.45 : 0.8));
    return pieceButton(piece, at(standingPoint(piece, space, board, sharing), width));
  });
  const moving = movingPiece();
  const destinations = state.view.destinations[moving?.id ?? ""] ?? [];
  const spaces = (moving?.board === nameOf(board) ? board.spaces : []).map((space) => {
    const each = spaceThing(space.name);
    const isLegal = destinations.includes(space.name) || each.offers.length > 0;
    const isTaken = standing.some((piece) => piece.space === space.name);
    const props = thingProps(each, space.name, [isLegal && "glows answer", isTaken && "taken"]);
    return h("button.space", { ...props, tabindex: isLegal ? 0 : -1, style: at(space, space.width) });
  });
  const style = { "--aspect": board.width / board.height, "--turn": `${turn}deg` };
  return h(
    "div.board",
    { key: board.id, role: "group", "aria-label": board.label, class: [board.shape], style },
    board.picture && h("img", { alt: "", draggable: "false", loading: "lazy", src: board.picture }),
    pieces,
    spaces,
  );
}

/** @type {(seat: string | null) => HTMLElement | false} */
export function spareParts(seat) {
  const pieces = state.view.pieces.filter((piece) => piece.seat === seat && !piece.space);
  const dice = state.view.dice.flatMap(({ id, face, label, roll }) => {
    const die = component(id);
    if (!die || die.seat !== seat) return [];
    const words = t("{die}: {face}", { die: die.label, face: label });
    // A new key for each roll makes it tumble again.
    return h("img.die", { key: `${id} ${roll}`, alt: words, title: words, loading: "lazy", src: die.faces[face - 1] });
  });
  const parts = [...pieces.map((piece) => pieceButton(piece)), ...dice];
  return parts.length > 0 && h("div.parts", { key: "parts" }, parts);
}
