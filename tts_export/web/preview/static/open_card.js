// The card that is open. The address names it, so it can be bookmarked, and Back closes it.

/** @import { Game } from "./types.js" */
import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { want, wanted } from "./address.js";
import { detail, update } from "./parts.js";

const dialog = /** @type {HTMLDialogElement} */ ($("#detail"));
const sheet = $("#opened");
let [openId, isTurned] = ["", false];

// Gives the id of a card that has just been closed.
/** @type {(game: Game) => string} */
export function showOpenCard(game) {
  const closed = wanted.card ? "" : openId;
  if (openId !== wanted.card) [openId, isTurned] = [wanted.card, Boolean(wanted.flip)];
  if (!openId) {
    dialog.close();
    return closed;
  }
  const card = game.cards.find((each) => each.id === openId);
  const missing = element("p", "empty", t("The game has no card with the id “{id}”.", { id: openId }));
  update(sheet, [openId, card, isTurned], () => sheet.replaceChildren(card ? detail(card, game, isTurned) : missing));
  $("#turn").hidden = !card?.faces[1] && !card?.back;
  $("#turn").setAttribute("aria-pressed", String(isTurned));
  if (card) document.title = `${card.faces[0].name} · ${game.name}`;
  if (!dialog.open) dialog.showModal();
  return "";
}

export function turnOpenCard() {
  isTurned = !isTurned;
  want({});
}

/** @type {(event: Event) => void} */
function close(event) {
  event.preventDefault();
  if (!wanted.card) return;
  // A bookmark has no page behind it to go back to.
  if (!history.state?.card) want({ card: "" });
  else {
    wanted.card = ""; // So that a second click doesn't go back twice.
    history.back();
  }
}

$("#turn").addEventListener("click", turnOpenCard);
$("#close").addEventListener("click", close);
dialog.addEventListener("cancel", close);
dialog.addEventListener("keydown", (event) => event.key === "Escape" && close(event));
dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && close(event));
