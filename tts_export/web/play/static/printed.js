// The table as it is built for Tabletop Simulator, with its printed mats, turned to face the viewer.

/** @import { Box, Component } from "./types.js" */
import { boardElement, rotated, spareParts } from "./boards.js";
import { counters, plate } from "./plates.js";
import { state } from "./state.js";
import { h } from "./tree.js";
import { pile, slot } from "./zones.js";

export function printedTable() {
  const { table, view, zones } = state;
  const turn = -(table.seats.find((each) => each.seat === view.seat)?.angle ?? 0);
  const origin = { x: 0, y: 0 };
  const corners = [...table.mats, ...table.components, ...Object.values(table.spots)].flatMap((box) =>
    [-0.5, 0.5].flatMap((across) =>
      [-0.5, 0.5].map((down) => {
        const corner = rotated({ x: across * box.width, y: down * box.height }, origin, box.angle);
        return rotated({ x: box.x + corner.x, y: box.y + corner.y }, origin, turn);
      }),
    ),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];

  /** @type {(key: string, box: Box, inner: HTMLElement, side?: string | null) => HTMLElement} */
  const laid = (key, box, inner, side) => {
    const { x, y } = rotated(box, origin, turn);
    const style = { "--x": x - left, "--y": y - top, "--w": box.width, "--h": box.height, rotate: `${box.angle + turn}deg` };
    return h("div.laid", { key, style, "data-side": side }, inner);
  };
  /** @type {(src: string, alt?: string) => HTMLElement} */
  const image = (src, alt = "") => h("img", { loading: "lazy", alt, title: alt, draggable: "false", src });
  /** @type {(each: Component) => HTMLElement | false} */
  const component = (each) => {
    if (each.spaces?.[0]) return laid(each.id, each, boardElement(each, 0));
    return !each.board && !!each.picture && laid(each.id, each, h("div", { class: [each.shape] }, image(each.picture, each.label)));
  };
  const spots = Object.entries(table.spots);
  const lent = new Set(spots.map(([, spot]) => spot.during === view.phase && spot.lies_on));
  const cards = spots.map(([key, spot]) => {
    const zone = zones[spot.zone];
    if (!zone || lent.has(key) || (spot.during && spot.during !== view.phase)) return false;
    return laid(key, spot, h("div.spot", { "data-zone": zone.key }, spot.slot ? slot(zone, spot.slot) : pile(zone)), spot.seat);
  });
  return h(
    "div.printed",
    { key: "printed" },
    h(
      "div.others",
      {},
      view.players.map((seat) => seat !== view.seat && h("div.mat", { key: seat }, plate(seat))),
      counters(null),
      [null, ...view.players].map(spareParts),
    ),
    h(
      "div.surface",
      { style: { "--w": Math.max(...xs) - left, "--h": Math.max(...ys) - top } },
      table.mats.map((mat) => laid(`mat ${mat.seat}`, mat, image(mat.picture), mat.seat)),
      table.components.map(component),
      cards,
    ),
  );
}
