// A card's picture, as the search and the deck builder show it.
import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";

/** @import {Card, Face} from "./types.js" */

/** @type {(className: string, words: string, act: () => void, label?: string) => HTMLButtonElement} */
export function button(className, words, act, label) {
  const made = element("button", className, words);
  made.type = "button";
  made.onclick = act;
  if (label) made.title = made.ariaLabel = label;
  return made;
}

/** @param {Face} face */
function picture(face) {
  const [address, width, height, shape] = face.picture ?? ["", 63, 88, 0];
  const inside = address
    ? Object.assign(element("img"), { loading: "lazy", alt: face.name, src: address })
    : element("b", "stand-in", face.name);
  const frame = element("span", `picture shape-${shape}`, inside);
  frame.style.setProperty("--aspect", String(width / height));
  return frame;
}

/** @param {Card} card */
export function tile(card) {
  const link = Object.assign(element("a", "", picture(card.faces[0])), { href: card.page });
  let side = 0;
  const turn = () => {
    side = 1 - side;
    link.replaceChildren(picture(card.faces[side]));
  };
  const label = t("Turn {card} over", { card: card.faces[0].name });
  return element("div", "tile", link, card.faces.length > 1 && button("turn", "↻", turn, label));
}
