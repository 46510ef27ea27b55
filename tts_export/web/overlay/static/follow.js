// The connection to the server, which is made again for as long as it takes.
/** @import { Game, Sample, State } from "./types.js" */
import { colorName, t } from "/kit/words.js";

/**
 * @param {(state: State, isConnected: boolean) => void} show
 * @returns {(message: string) => void} Sends a message now, and again at each new connection.
 */
export function follow(show) {
  /** @type {WebSocket} */
  let socket;
  /** @type {State | undefined} */
  let state;
  let said = "";
  function connect() {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => said && socket.send(said);
    socket.onmessage = (event) => {
      state = /** @type {State} */ (JSON.parse(event.data));
      show(state, true);
    };
    socket.onclose = () => {
      if (state) show({ ...state, game: null, sampling: false }, false);
      setTimeout(connect, 1000);
    };
  }
  connect();
  return (message) => {
    said = message;
    if (socket.readyState === WebSocket.OPEN) socket.send(message);
  };
}

/** @type {(sample: Sample) => Game} */
export const sampleGame = ({ card, seats, game, player }) => ({
  source: "",
  stage: "playing",
  headline: t("Whose turn it is"),
  detail: t("This is a sample"),
  seconds: null,
  awaited: seats.slice(0, 1),
  out: [],
  winners: [],
  log: [t("The last events are listed here."), t("The newest is at the bottom.")],
  shared: game.map((label) => ({ label, value: "0" })),
  columns: player,
  rows: seats.map((seat) => ({ seat, name: colorName(seat), values: player.map(() => 0) })),
  played: null,
  pointed: card,
});
