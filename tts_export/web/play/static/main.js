// Starts the page, and shows each of the server's messages in turn.

/** @import { Done, Update, Zone } from "./types.js" */
import { $ } from "/kit/dom.js";
import { connect, settle } from "./connection.js";
import { closeDialog } from "./dialog.js";
import { wanted } from "./dock.js";
import { watchKeys } from "./keyboard.js";
import { animated } from "./motion.js";
import { clearNotices, clearToasts, speak, tell, toast } from "./notices.js";
import { followTurn, look, needsCover } from "./one-screen.js";
import { clock, draw, isAtTable } from "./page.js";
import { watchPointer } from "./pointer.js";
import { changes, isAwaited, merge, set, state, ui } from "./state.js";
import { all } from "./tree.js";

let queue = Promise.resolve();
let shown = { game: "", seat: /** @type {string | null | undefined} */ (null), wanted: "", isOver: false };
/** @type {string[]} The last update's lines, so that a refusal among them is not shown twice. */
let told = [];

// The rules stop for a look at the table, such as at a full trick. Gives the zones that are left on screen.
/** @type {(update: Update) => Promise<Record<string, Zone>>} */
async function showPauses({ pauses = [], cards }) {
  Object.assign(state.cards, cards);
  const settled = state.zones;
  for (const { seconds, zones } of state.room?.pace && !document.hidden ? pauses : []) {
    const before = state.zones;
    [state.zones, ui.isPaused] = [zones, true];
    animated(before, draw);
    await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  }
  const drawn = state.zones;
  [state.zones, ui.isPaused] = [settled, false];
  return drawn;
}

function bringMovesIntoView() {
  const { top, bottom } = $(".table").getBoundingClientRect();
  const usable = all(".glows").map((element) => ({ element, box: element.getBoundingClientRect() }));
  const isInSight = usable.some(({ element, box }) => element.closest(".dock") || (box.top >= top && box.bottom <= bottom));
  if (!isInSight) usable[0]?.element.scrollIntoView({ block: "nearest" });
}

/** @type {(update: Update) => Promise<void>} */
async function show(update) {
  const drawn = await showPauses(update);
  merge(update);
  const game = `${state.replay?.game ?? state.room.game} ${Boolean(state.replay)} ${isAtTable()}`;
  const [isNewGame, isNewSeat] = [game !== shown.game, state.view?.seat !== shown.seat];
  if (isNewGame && needsCover()) return void look(null);
  if (isNewGame) Object.assign(ui, { used: new Set(), dismissed: new Set() });
  if (isNewGame || (isNewSeat && isAtTable())) {
    ui.held = null;
    clearNotices();
    if (isNewGame) closeDialog();
  }
  ui.connection = "open";
  if (isNewGame || isNewSeat || !isAtTable()) draw();
  else animated(drawn, draw);

  if (state.view?.over && !shown.isOver) clearToasts();
  const lines = update.reset ? [] : (update.log ?? []);
  told = lines.map(({ text }) => text);
  for (const line of lines) {
    speak(line.text);
    if (line.loud && !state.view.over && !state.replay) toast(line.text, line.private ? "warning" : "");
  }
  const now = isAtTable() && (isAwaited() || state.view.over) ? wanted() : "";
  if (now && now !== shown.wanted) {
    speak(now);
    bringMovesIntoView();
  }
  shown = { game, seat: state.view?.seat, wanted: now, isOver: state.view?.over };
  followTurn();
}

/** @type {(done: Done) => void} */
function answered(done) {
  if (done.refusal && !done.stale && !told.includes(done.refusal)) tell(done.refusal);
  told = [];
  settle(done);
}

changes.addEventListener("change", draw);
addEventListener("resize", draw);
addEventListener("hashchange", () => location.reload());
setInterval(() => $(".clock")?.replaceChildren(clock()), 500);
watchPointer();
watchKeys();
if (location.hash.length > 1) {
  draw();
  connect((message) => {
    queue = queue.then(() => (message.type === "done" ? answered(message) : show(message))).catch(reportError);
  });
} else set({ connection: "refused" });
