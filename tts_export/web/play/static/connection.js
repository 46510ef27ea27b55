// The socket. A request is sent again after a reconnection until it is answered; the server makes it only once.

/** @import { Done, Update } from "./types.js" */
import { language } from "/kit/words.js";
import { set, state } from "./state.js";

const WRONG_LINK = 4401;
const TOO_MANY = 4429;
const TOO_LARGE = 1009;
const LONGEST_WAIT = 5000;

/** @type {Map<string, {text: string, answer: (done: Done) => void}>} */
const unanswered = new Map();
/** @type {WebSocket | undefined} */
let socket;

/** @type {(receive: (message: Update | Done) => void, failures?: number) => void} */
export function connect(receive, failures = 0) {
  const opened = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  let failed = failures;
  opened.onopen = () => {
    socket = opened;
    // "" asks for no seat, so that a shared screen whose cards are hidden stays so.
    const seat = state.you && (state.you.seat ?? "");
    opened.send(JSON.stringify({ type: "hello", secret: location.hash.slice(1), seat, language }));
    for (const { text } of unanswered.values()) opened.send(text);
  };
  opened.onmessage = (event) => {
    failed = 0;
    receive(JSON.parse(event.data));
  };
  opened.onclose = ({ code }) => {
    socket = undefined;
    if (code === TOO_LARGE) for (const id of [...unanswered.keys()]) settle({ type: "done", id, refusal: "", stale: true });
    set({ connection: code === WRONG_LINK ? "refused" : "lost" });
    const wait = code === TOO_MANY ? LONGEST_WAIT : Math.min(250 * 2 ** failed, LONGEST_WAIT);
    if (code !== WRONG_LINK) setTimeout(() => connect(receive, failed + 1), wait);
  };
}

/** @type {(type: string, fields?: object) => Promise<Done>} */
export function send(type, fields = {}) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const text = JSON.stringify({ type, id, ...fields });
  socket?.send(text);
  document.body.classList.add("busy");
  return new Promise((answer) => unanswered.set(id, { text, answer }));
}

// For what is not worth sending again.
/** @type {(type: string, fields: object) => void} */
export const signal = (type, fields) => socket?.send(JSON.stringify({ type, ...fields }));

// A move names the state that was on screen, so that a double click or an old tab can't make it twice.
/** @type {(type: string, fields?: object) => Promise<Done>} */
export const move = (type, fields = {}) => send(type, { at: state.you.at, ...fields });

/** @type {(done: Done) => void} */
export function settle(done) {
  unanswered.get(done.id)?.answer(done);
  unanswered.delete(done.id);
  document.body.classList.toggle("busy", unanswered.size > 0);
}
