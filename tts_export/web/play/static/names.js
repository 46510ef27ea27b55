// What seats and places are called, and the seats' colours.

/** @import { Zone } from "./types.js" */
import { colorName, t } from "/kit/words.js";
import { state } from "./state.js";

/** @type {(seat: string) => string} */
export function seatName(seat) {
  const color = colorName(seat);
  const sitter = state.replay ? undefined : state.room.seats.find((each) => each.seat === seat);
  if (sitter && isBot(sitter.player)) return t("{seat} Bot", { seat: color });
  // The game's own sentences say the colour, so that is always shown.
  return sitter?.name ? t("{name} ({seat})", { name: sitter.name, seat: color }) : color;
}

/** @type {(seat: string) => string} */
export function initial(seat) {
  const name = !state.replay && state.room.seats.find((each) => each.seat === seat)?.name;
  return [...(name || colorName(seat))][0].toLocaleUpperCase();
}

/** @type {(player: string) => boolean} */
export const isBot = (player) => player === "bot" || player === "planner";

/** @type {(seat: string | null) => string | undefined} */
export const seatColor = (seat) => state.table?.seats.find((each) => each.seat === seat)?.color;

/** @type {(zone: Zone) => string} */
export const zoneName = (zone) => (zone.seat ? t("{seat}'s {zone}", { seat: colorName(zone.seat), zone: zone.label }) : zone.label);

/** @type {(items: string[]) => string} */
export const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);
