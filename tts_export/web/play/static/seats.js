// Who sits where, and the links that let them. It is in the lobby, and among the host's tools.

/** @import { Sitter } from "./types.js" */
import { colorName, t, tn } from "/kit/words.js";
import { send } from "./connection.js";
import { isBot, seatColor, seatName } from "./names.js";
import { tell } from "./notices.js";
import { look } from "./one-screen.js";
import { state } from "./state.js";
import { button, fieldOf, h, select } from "./tree.js";

const LONGEST_NAME = 24;

/** @type {(event: Event) => Promise<void>} */
async function copy(event) {
  const field = /** @type {HTMLInputElement} */ (fieldOf(event).previousElementSibling);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A page on plain http has no clipboard.
    if (!document.execCommand("copy")) return tell(t("The link is selected. Press Ctrl+C to copy it."));
  }
  tell(t("The link is copied."), "good");
}

/** @type {(holder: string, label: string) => HTMLElement} */
function link(holder, label) {
  const address = state.host?.addresses[0] ?? location.origin + location.pathname;
  return h(
    "div.link",
    {},
    h("input.input", { readonly: true, "aria-label": label, value: `${address}#${state.host?.links[holder]}` }),
    button(t("Copy"), copy),
    button(t("New link"), () => send("new_link", { seat: holder }), { class: ["quiet"], title: t("The old link stops working.") }),
  );
}

/** @type {(seat: string, name: string) => void} */
function rename(seat, name) {
  const shown = state.you.seat;
  if (seat !== shown) look(seat);
  send("name", { name });
  if (seat !== shown) look(shown);
}

/** @type {(sitter: Sitter) => HTMLElement} */
function seatRow({ seat, player, name, present }) {
  const [{ you }, color] = [state, colorName(seat)];
  /** @type {[string, string][]} */
  const players = [
    ["host", you.seats[0] === seat || !you.seats[0] ? t("Me") : t("Another player at this screen")],
    ["friend", t("A friend, by a link")],
    ["bot", t("A bot")],
    ["planner", t("A bot that looks ahead")],
  ];
  const naming = { maxlength: LONGEST_NAME, dir: "auto", placeholder: t("Name"), "aria-label": t("{seat}'s name", { seat: color }) };
  const who = you.seats.includes(seat)
    ? h("input.input", { ...naming, value: name, onchange: (event) => rename(seat, fieldOf(event).value) })
    : h("span", {}, isBot(player) ? seatName(seat) : name);
  const presence = player === "friend" && h("small", { class: [present ? "here" : "soft"] }, present ? t("Here") : t("Not here yet"));
  const choice = { value: player, "aria-label": t("Who plays {seat}", { seat: color }) };
  return h(
    "li.seat",
    { key: seat, style: { "--seat": seatColor(seat) } },
    h("span.dot"),
    h("b", {}, color),
    h("div.sitter", {}, who, presence),
    you.host && select(choice, players, (chosen) => send("seat", { seat, player: chosen })),
    you.host && player === "friend" && link(seat, t("{seat}'s link", { seat: color })),
  );
}

export function seating() {
  const { room, host } = state;
  const isLocal = host && !host.addresses[0] && ["127.0.0.1", "localhost"].includes(location.hostname);
  return [
    h("ul.seats", {}, room.seats.map(seatRow)),
    host && h("h3", {}, tn("Spectators ({count} watching)", "Spectators ({count} watching)", room.spectators)),
    host && link("spectators", t("The spectators' link")),
    isLocal &&
      h("p.soft", {}, t("These links work only on this computer. For friends on your network, run play with --listen 0.0.0.0.")),
  ];
}
