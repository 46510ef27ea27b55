// The card as the game draws it. One drawing is asked for at a time, and always of the newest words.

import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { toBlob } from "./memory.js";
import { button, openSheet } from "./parts.js";
import { ask, Refusal, wait } from "./requests.js";

/** @import {Draft} from "./draft.js" */
/** @import {Picture, Preview} from "./types.js" */

const BETWEEN_DRAWINGS = 0.25;
const BEFORE_A_RETRY = 3;

export class CardPreview {
  /** @param {Draft} draft @param {(preview: Preview) => void} drawn */
  constructor(draft, drawn) {
    this.draft = draft;
    this.drawn = drawn;
    this.face = 0;
    this.isDue = this.isBusy = this.isStopped = false;
    this.image = Object.assign(element("img"), { alt: t("Your card"), hidden: true });
    this.frame = element("span", "picture shape-0", this.image);
    this.holder = button("holder", "", () => this.enlarge(), t("Enlarge your card"));
    this.holder.append(this.frame);
    this.summary = element("div", "summary");
    this.fault = element("p", "fault");
    this.side = element("p", "side");
    this.turn = button("button", t("Turn over"), () => this.show(1 - this.face));
    const larger = button("button larger", t("Enlarge"), () => this.enlarge());
    $("#preview").replaceChildren(this.holder, element("div", "beside", this.side, this.summary, this.fault, this.turn, larger));
  }

  /** @param {number} face */
  show(face) {
    if (face === this.face) return;
    this.face = face;
    this.refresh();
  }

  enlarge() {
    const dialog = openSheet(t("Your card"), element("div", "large", this.frame.cloneNode(true)));
    $(".large", dialog).onclick = () => dialog.close();
  }

  async refresh() {
    this.isDue = true;
    $("#preview").ariaBusy = "true";
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.isDue && !this.isStopped) {
      this.isDue = false;
      const soonest = wait(BETWEEN_DRAWINGS);
      await this.draw();
      if (!this.isStopped) $("#preview").ariaBusy = String(this.isDue);
      await soonest;
    }
    this.isBusy = false;
  }

  async draw() {
    const card = this.draft.values();
    this.turn.hidden = !("reverse" in card);
    if (this.turn.hidden) this.face = 0;
    const side = this.turn.hidden ? "" : [t("First face"), t("Second face")][this.face];
    try {
      /** @type {Preview} */
      const preview = await ask("POST", "/preview", this.draft.secret, { card, face: this.face });
      if (await this.draft.restorePictures(preview.problems)) this.isDue = true;
      else if (!this.isStopped) {
        if (preview.picture) await this.put(preview.picture);
        this.side.textContent = side;
        this.drawn(preview);
      }
      this.fault.textContent = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault.textContent = error.status === 423 ? t("Cards are not drawn during a pause.") : error.message;
      if (error.isUnanswered || error.status === 429) {
        await wait(BEFORE_A_RETRY);
        this.isDue = true;
      }
    }
    this.summary.hidden = Boolean(this.fault.textContent);
    this.frame.classList.toggle("stale", this.summary.hidden);
  }

  /** @param {Picture} picture */
  async put({ jpeg, aspect, shape }) {
    const before = this.image.src;
    this.image.src = URL.createObjectURL(toBlob(jpeg, "image/jpeg"));
    await this.image.decode().catch(() => {});
    this.image.hidden = false;
    this.frame.className = `picture shape-${shape}`;
    document.documentElement.style.setProperty("--aspect", String(aspect));
    URL.revokeObjectURL(before);
  }
}
