// All that the page knows: what the server has said, and what this player has opened or picked up.

/** @import { State, Update, Zone } from "./types.js" */

const blank = () => ({ host: null, zones: {}, cards: {}, log: [], errors: [], games: [], replay: null });

export const state = /** @type {State} */ (/** @type {unknown} */ (blank()));

export const ui = {
  /** @type {"opening" | "open" | "lost" | "refused"} */
  connection: "opening",
  // While the rules pause for a look, nothing is on offer.
  isPaused: false,
  /** @type {string | null} The key of the card or piece that has been picked up. */
  held: null,
  /** @type {string | null} The handle of the card that this player's last action was taken with. */
  lastUsed: null,
  showsEveryPlace: false,
  showsPrintedTable: false,
  skipsCover: false,
  /** @type {Set<string>} The zones that have been in use in this game, each also with the phases that put cards there. */
  used: new Set(),
  /** @type {Set<string>} The banners that have been closed. */
  dismissed: new Set(),
  // When the game's timer runs out, by performance.now().
  deadline: 0,
};

/** @type {(update: Update) => void} */
export function merge({ type, reset, pauses, zones, cards, log, ...parts }) {
  if (reset) Object.assign(state, blank());
  Object.assign(state, parts);
  Object.assign(state.cards, cards);
  state.zones = Object.fromEntries(Object.entries({ ...state.zones, ...zones }).filter(([, zone]) => zone));
  state.log.push(...(log ?? []));
  if (parts.view) ui.deadline = performance.now() + 1000 * (parts.view.seconds ?? 0);
}

export const changes = new EventTarget();
export const redraw = () => void changes.dispatchEvent(new Event("change"));

/** @type {(changed: Partial<typeof ui>) => void} */
export function set(changed) {
  Object.assign(ui, changed);
  redraw();
}

// A spot is a zone's key, and for a row also a slot: "field@Red#2".
/** @type {(spot: string | null) => Zone | undefined} */
export const zoneAt = (spot) => state.zones[(spot ?? "").split("#")[0]];

export const isPlaying = () => Boolean(state.view?.seat) && !state.replay && !ui.isPaused;
export const isAwaited = () => isPlaying() && state.view.awaited.includes(state.view.seat ?? "");
