// The large card: whichever is newer, of the one just played and the one that the host points at.
/** @import { Card, Draw, State } from "./types.js" */
import { element } from "/kit/dom.js";
import { t } from "/kit/words.js";

const USUAL_SECONDS = 12;

/** @type {(card: Card | null) => string} */
const faceOf = (card) => (card ? `${card.id} ${card.reverse}` : "");

/** The picture once it is ready, or the card's words if it has none.
 * @type {(card: Card, version: string) => Promise<HTMLElement>} */
async function picture(card, version) {
  const made = element("div", "picture shape-0");
  made.style.setProperty("--aspect", String(card.picture?.aspect ?? (card.text ? 5 / 7 : 2)));
  if (card.picture) {
    const image = Object.assign(element("img"), { alt: card.name });
    image.src = `/picture?${new URLSearchParams({ card: card.id, version })}${card.reverse ? "&reverse" : ""}`;
    // Unlike `decode`, this goes on in a source that OBS is not showing.
    await new Promise((done) => Object.assign(image, { onload: done, onerror: done }));
    if (image.naturalWidth) {
      made.className = `picture shape-${card.picture.shape}${card.picture.sideways ? " sideways" : ""}`;
      made.append(image);
      return made;
    }
  }
  made.append(element("div", "stand-in", element("b", "", card.name), element("span", "", card.text)));
  return made;
}

/** @type {(box: HTMLElement) => Draw} */
export function cardPart(box) {
  const asked = Number.parseFloat(new URLSearchParams(location.search).get("seconds") ?? "");
  const seconds = asked >= 0 ? asked : USUAL_SECONDS;
  /** @type {Card | null} */
  let played = null;
  /** @type {Card | null} */
  let pointed = null;
  /** @type {State} */
  let state;
  let [isOn, isFresh, isPlayedNewer, timer, wanted, entered] = [false, false, false, 0, "", ""];

  async function show() {
    const prefersPlayed = isOn && isFresh && (isPlayedNewer || !pointed || faceOf(pointed) === faceOf(played));
    const card = prefersPlayed ? played : pointed;
    const key = card ? JSON.stringify([card, state.version]) : "";
    if (key === wanted) return;
    wanted = key;
    const drawn = card && (await picture(card, state.version));
    if (key !== wanted) return;
    box.classList.toggle("gone", !drawn);
    if (!(card && drawn)) {
      entered = "";
      return;
    }
    const figure = element(
      "figure",
      faceOf(card) === entered ? "" : "new",
      element("div", "caption plate", card.caption),
      drawn,
      card.author && element("figcaption", "plate", t("by {author}", { author: card.author })),
    );
    figure.style.setProperty("--seat", state.colors[card.seat ?? ""] ?? "");
    box.replaceChildren(figure);
    entered = faceOf(card);
  }

  return (game, now) => {
    state = now;
    if (faceOf(game?.pointed ?? null) !== faceOf(pointed)) isPlayedNewer = false;
    pointed = game?.pointed ?? null;
    // With no game the last card is remembered, so that it doesn't come again after a break.
    const latest = game ? game.played : played;
    const rise = (latest?.number ?? 0) - (played?.number ?? 0);
    if (rise > 0 || (rise === 0 && faceOf(latest) !== faceOf(played))) {
      [isFresh, isPlayedNewer] = [true, true];
      clearTimeout(timer);
      timer = setTimeout(() => {
        isFresh = !seconds;
        show();
      }, seconds * 1000);
    }
    // The number falls at an undo.
    if (rise < 0) isFresh = false;
    played = latest;
    isOn = game !== null;
    show();
  };
}
