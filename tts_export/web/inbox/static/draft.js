// The card that is being written. It outlasts a reload, and so do its pictures.

import { newSecret, recall, remember, toBlob } from "./memory.js";
import { ask, Refusal } from "./requests.js";

/** @import {Card, CardType, Face, Form, SentCard} from "./types.js" */

export const FRONT_ONLY = ["author", "tags"];

/** @type {(blob: Blob) => Promise<string>} */
const toBase64 = (blob) =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(",")[1]);
    reader.readAsDataURL(blob);
  });

export class Draft {
  /**
   * @param {Form} form
   * @param {string} [secret]
   * @param {SentCard} [sent] The card to start from, if this is not a new one.
   * @param {boolean} [resumes] Whether to go on from what was written before.
   */
  constructor(form, secret, sent, resumes = true) {
    this.form = form;
    this.isNew = !sent;
    this.key = sent ? `change.${secret}` : "draft";
    const saved = resumes ? recall(this.key, {}) : {};
    // A new card's secret is remembered only while the card may have arrived, so that two tabs make two cards.
    this.secret = secret ?? saved.secret ?? newSecret();
    this.mayHaveArrived = Boolean(saved.secret);
    const { type = "", reverse, ...front } = sent?.values ?? { author: recall("author", "") };
    /** @type {Card} */
    this.card = saved.card ?? { type, front, reverse };
    /** @type {Record<string, string>} */
    this.pictures = recall(`${this.key}.pictures`, {});
  }

  /** @returns {CardType} */
  get type() {
    return this.form.types.find(({ name }) => name === this.card.type) ?? this.form.types[0];
  }

  /** Only what this type asks. The rest is kept, in case its author goes back to another type. */
  values() {
    const { front, reverse } = this.card;
    /** @type {(face: Face, leftOut: string[]) => Face} */
    const asked = (face, leftOut) =>
      Object.fromEntries(
        this.type.questions.filter(({ key }) => key in face && !leftOut.includes(key)).map(({ key }) => [key, face[key]]),
      );
    const second = reverse && this.form.secondFace ? { reverse: asked(reverse, FRONT_ONLY) } : {};
    return { ...asked(front, []), ...second, type: this.type.name };
  }

  save() {
    remember(this.key, { card: this.card, secret: this.mayHaveArrived ? this.secret : undefined });
  }

  /** @returns {Promise<import("./types.js").State>} */
  async send() {
    const before = this.mayHaveArrived;
    this.mayHaveArrived = true;
    this.save();
    try {
      return await ask("PUT", "/card", this.secret, { card: this.values() });
    } catch (error) {
      if (error instanceof Refusal && !error.isUnanswered) this.mayHaveArrived = before;
      this.save();
      throw error;
    }
  }

  forget() {
    remember(this.key, null);
    remember(`${this.key}.pictures`, null);
  }

  /** Gives the picture's name. @param {Blob} blob @returns {Promise<string>} */
  async upload(blob) {
    const { name } = await ask("POST", "/picture", this.secret, blob);
    const used = JSON.stringify(this.card);
    const kept = Object.entries(this.pictures).filter(([other]) => used.includes(other));
    this.pictures = { ...Object.fromEntries(kept), [name]: await toBase64(blob) };
    remember(`${this.key}.pictures`, this.pictures);
    return name;
  }

  /**
   * The server forgets uploads when it restarts. Says whether any could be sent again.
   * @param {import("./types.js").Problem[]} problems
   */
  async restorePictures(problems) {
    const lost = problems.filter(({ lost }) => lost && lost in this.pictures);
    for (const { key, lost: name = "" } of lost) {
      const face = key.startsWith("reverse.") ? this.card.reverse : this.card.front;
      const again = await this.upload(toBlob(this.pictures[name]));
      const own = key.replace("reverse.", "");
      if (face?.[own] === name) face[own] = again;
    }
    return lost.length > 0;
  }
}
