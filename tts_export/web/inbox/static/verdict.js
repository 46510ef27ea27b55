// What a card's private link shows.

import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { button } from "./parts.js";

/** @import {SentCard} from "./types.js" */

/** Its tone, its heading and what that means. @type {(card: SentCard) => string[]} */
function standing({ verdict, is_live, is_mended }) {
  const earlier = t("The version that was approved stays in the game.");
  if (verdict === "waiting" && is_live) return ["warning", t("Your change is waiting for review"), earlier];
  if (verdict === "waiting") return ["warning", t("Waiting for review"), t("Your card has arrived. The verdict will show here.")];
  if (verdict === "rejected" && is_live) return ["error", t("Your change was not accepted"), earlier];
  if (verdict === "rejected") return ["error", t("Not accepted"), t("You can change your card, and send it again.")];
  if (verdict === "removed") return ["error", t("Taken out of the game"), t("It was approved, and has since been removed.")];
  const mended = t("Your card is in the game, with some changes by the reviewer. This is the card as you sent it.");
  return ["good", t("Approved"), is_mended ? mended : t("Your card is in the game.")];
}

/** @type {(card: SentCard, change: () => void) => HTMLElement} */
export function verdictPanel(card, change) {
  const [tone, heading, meaning] = standing(card);
  const reason = card.reason && element("blockquote", "", element("small", "", t("The reason:")), element("p", "", card.reason));
  const isMain = card.verdict === "rejected";
  const edit = card.verdict !== "removed" && button(`button ${isMain ? "main" : ""}`, t("Change this card"), change);
  const made = element("section", `panel verdict ${tone}`, element("h2", "", heading), reason, element("p", "", meaning), edit);
  made.dataset.verdict = card.verdict;
  return made;
}

export function linkPanel() {
  const title = t("Your private link");
  const link = Object.assign(element("input", "input"), { value: location.href, readOnly: true, ariaLabel: title });
  link.onfocus = () => link.select();
  const copy = button("button", t("Copy"), async () => {
    link.select();
    // A page on plain http has only the older way.
    const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
    if (isCopied || document.execCommand("copy")) copy.textContent = t("Copied");
  });
  const about = t("Keep it to come back here. Don't post it in the chat: anyone who has it can change your card.");
  return element("section", "panel private", element("h2", "", title), element("p", "soft", about), element("div", "link", link, copy));
}
