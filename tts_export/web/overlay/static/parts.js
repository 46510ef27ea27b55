// The overlay's parts. Each is laid out in a box of a fixed size, and the whole is scaled to its source.
/** @import { Draw, Game, State } from "./types.js" */
import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { cardPart } from "./card.js";

const MOST_EVENTS = 5;

/** @type {Record<string, [width: number, height: number]>} */
export const SIZES = { all: [1920, 1080], card: [520, 840], turn: [640, 140], counters: [820, 680], events: [620, 260] };

/** @type {(seconds: number) => string} */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(game: Game) => string[]} */
const leading = (game) => (game.stage === "over" ? game.winners : game.awaited);

/** @type {(game: Game, state: State) => HTMLElement} */
function turn(game, state) {
  const stripes = leading(game).map((seat) => {
    const stripe = element("i");
    stripe.style.setProperty("--seat", state.colors[seat]);
    return stripe;
  });
  return element(
    "div",
    "plate",
    element(
      "div",
      "words",
      element("strong", game.headline.length > 30 ? "long" : "", game.headline),
      element("span", "", game.stage === "lobby" ? t("Starting soon") : game.detail),
    ),
    game.seconds !== null && element("time", "", clock(game.seconds)),
    element("div", "stripes", ...stripes),
  );
}

/** @type {(game: Game, state: State, before: Game | null) => HTMLElement | null} */
function counters(game, state, before) {
  const shown = [...game.columns.keys()].filter((at) => game.rows.some((row) => row.values[at] !== false));
  const comparable = before?.stage === "playing" && String(before.columns) === String(game.columns) ? before.rows : [];
  const rows = game.rows.map(({ seat, name, values }) => {
    const earlier = comparable.find((row) => row.seat === seat)?.values ?? values;
    const cells = shown.map((at) => {
      const [now, was] = [values[at], earlier[at]];
      const change = now === false || was === false || now === was ? "" : now > was ? "up" : "down";
      return element("td", now === 0 ? `zero ${change}` : change, now !== false && String(now));
    });
    const row = element("tr", "", element("th", "", name), ...cells);
    // While everyone is awaited, lighting every row would say nothing.
    row.classList.toggle("lit", leading(game).includes(seat) && leading(game).length < game.rows.length);
    row.classList.toggle("out", game.out.includes(seat));
    row.style.setProperty("--seat", state.colors[seat]);
    return row;
  });
  const headings = shown.map((at) => element("th", "", game.columns[at]));
  const shared = game.shared.map(({ label, value }) => element("div", "", element("dt", "", label), element("dd", "", value)));
  if (!(shown.length || shared.length)) return null;
  return element(
    "div",
    "plate",
    shown.length > 0 &&
      element("table", "", element("thead", "", element("tr", "", element("td"), ...headings)), element("tbody", "", ...rows)),
    shared.length > 0 && element("dl", "", ...shared),
  );
}

/** How many lines at the end of `log` are new. @type {(log: string[], before: string[]) => number} */
function countNew(log, before) {
  let kept = Math.min(log.length, before.length);
  while (kept && before.slice(-kept).some((line, at) => line !== log[at])) kept -= 1;
  return log.length - kept;
}

/** @type {(game: Game, state: State, before: Game | null) => HTMLElement | null} */
function events(game, _, before) {
  const first = game.log.length - countNew(game.log, before?.log ?? game.log);
  const lines = game.log.map((line, at) => element("li", at >= first ? "new" : "", line));
  return lines.length && game.stage !== "lobby" ? element("ol", "plate", ...lines.slice(-MOST_EVENTS)) : null;
}

/** Drops the oldest events, or shrinks anything else. @type {(made: HTMLElement, box: HTMLElement) => void} */
function fit(made, box) {
  while (made.tagName === "OL" && made.offsetHeight > box.clientHeight && made.children[1]) made.children[0].remove();
  const scale = Math.min(1, box.clientWidth / made.offsetWidth, box.clientHeight / made.offsetHeight);
  made.style.transform = `scale(${scale})`;
}

/** A part that is made afresh whenever what it `reads` changes.
 * @type {(make: typeof counters, reads: (keyof Game)[]) => (box: HTMLElement) => Draw} */
const redrawn = (make, reads) => (box) => {
  /** @type {Game | null} */
  let before = null;
  return (game, state) => {
    if (game && before && reads.every((key) => JSON.stringify(game[key]) === JSON.stringify(before?.[key]))) return;
    const made = game && make(game, state, before);
    box.classList.toggle("gone", !made);
    if (made) {
      box.replaceChildren(made);
      fit(made, box);
    }
    before = game;
  };
};

const PARTS = {
  counters: redrawn(counters, ["columns", "rows", "shared", "awaited", "out", "winners", "stage"]),
  events: redrawn(events, ["log", "stage"]),
  turn: redrawn(turn, ["headline", "detail", "seconds", "awaited", "winners", "stage"]),
  card: cardPart,
};

/** Fills `frame` with one part, or with "all". @type {(frame: HTMLElement, name: string) => Draw} */
export function mount(frame, name) {
  /** @type {(className: string, size: number[]) => HTMLElement} */
  function box(className, [width, height]) {
    const made = element("div", className);
    Object.assign(made.style, { width: `${width}px`, height: `${height}px` });
    return made;
  }
  const stage = box(name === "all" ? "stage all" : "stage", SIZES[name]);
  frame.append(stage);
  new ResizeObserver(() => {
    const [width, height] = SIZES[name];
    stage.style.transform = `scale(${Math.min(frame.clientWidth / width, frame.clientHeight / height)})`;
  }).observe(frame);
  const draws = Object.entries(PARTS)
    .filter(([part]) => name === "all" || name === part)
    .map(([part, start]) => start(stage.appendChild(box(`part ${part} gone`, SIZES[part]))));
  return (game, state) => {
    for (const draw of draws) draw(game, state);
  };
}
