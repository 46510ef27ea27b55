// The form: its questions, the problems beside them, and sending.

import { $, element } from "/kit/dom.js";
import { t, tn } from "/kit/words.js";
import { FRONT_ONLY } from "./draft.js";
import { field } from "./fields.js";
import { button, notice, select } from "./parts.js";
import { CardPreview } from "./preview.js";
import { Refusal, wait } from "./requests.js";

/** @import {Draft} from "./draft.js" */
/** @import {Face, Problem, Question, Sentence, State} from "./types.js" */

const RETRY_SECONDS = [1, 2, 4, 8];

/** @type {(key: string, label: string, ...children: (Node | false | string)[]) => HTMLElement} */
function section(key, label, ...children) {
  const made = element("div", "field", ...children, element("div", "problems"));
  Object.assign(made.dataset, { key, label });
  return made;
}

/** The checks call a field by its name in the game's files. @type {(problem: Problem, label: string) => string} */
function worded({ key, message, missing }, label) {
  if (missing) return t("This is needed.");
  const name = key.replace("reverse.", "");
  const words = name && message.startsWith(`${name} `) ? label + message.slice(name.length) : message.replace("{field}", () => label);
  return words.charAt(0).toUpperCase() + words.slice(1) + (/\p{Sentence_Terminal}$/u.test(words) ? "" : ".");
}

/** @type {(sentence: Sentence) => HTMLElement} */
function sentenceRow({ text, runs, isKnown }) {
  const byHand = isKnown
    ? t("Players do this by hand, since it may depend on another sentence")
    : t("Players do this by hand");
  const what = element("small", "", runs ? t("The table does this by itself") : byHand);
  return element("div", `sentence ${runs ? "good" : "by-hand"}`, element("span", "", text), what);
}

export class Editor {
  /** @param {Draft} draft @param {{sent: (state: State) => void, outdated: () => void, cancel?: () => void}} on */
  constructor(draft, on) {
    this.draft = draft;
    this.on = on;
    /** @type {Problem[]} */
    this.problems = [];
    // A blank that is needed is not pointed out before anyone has had the chance to fill it.
    this.showsMissing = false;
    this.root = element("div", "editor");
    this.refusal = Object.assign(element("div", "refusal"), { role: "alert" });
    this.sendButton = button("button main send", this.sendWords, () => this.send());
    this.preview = new CardPreview(draft, ({ version, problems, sentences }) => {
      if (version !== draft.form.version) on.outdated();
      this.showProblems(problems);
      for (const [key, list] of Object.entries(sentences)) {
        this.fieldOf(key)?.querySelector(".sentences")?.replaceChildren(...list.map(sentenceRow));
      }
    });
    this.draw();
  }

  get sendWords() {
    return this.draft.isNew ? t("Send my card") : t("Send the change");
  }

  changed = () => {
    this.draft.save();
    this.preview.refresh();
  };

  /** @param {string} key @returns {HTMLElement | null} */
  fieldOf(key) {
    return this.root.querySelector(`[data-key="${CSS.escape(key)}"]`);
  }

  draw() {
    const { card, type } = this.draft;
    const focused = document.activeElement?.id;
    const author = type.questions.filter(({ key }) => key === "author");
    const front = this.face("", type.questions.filter(({ key }) => key !== "author"), card.front);
    front.prepend(this.typeChoice());
    const cancel = this.on.cancel && button("button", t("Leave it as it was"), this.on.cancel);
    const last = element("section", "panel", ...this.fields("", author, card.front), section("", ""), this.refusal);
    last.addEventListener("focusin", () => this.preview.show(0));
    last.append(element("div", "actions", this.sendButton, cancel));
    this.root.replaceChildren(front, ...this.secondFace(), last);
    if (focused) document.getElementById(focused)?.focus();
    this.preview.refresh();
  }

  /** @param {() => void} change */
  redraw(change) {
    change();
    this.draft.save();
    this.draw();
  }

  typeChoice() {
    const { card, form, type } = this.draft;
    const choice = Object.assign(select(form.types.map(({ name, label }) => [name, label]), type.name), { id: "type" });
    choice.onchange = () => this.redraw(() => Object.assign(card, { type: choice.value }));
    const title = Object.assign(element("label", "", t("Kind of card")), { htmlFor: "type" });
    const several = form.types.length > 1;
    const help = element("p", "soft type-help", type.help);
    return section("type", t("Kind of card"), several && element("div", "title", title), several && choice, help);
  }

  /** @param {string} start @param {Question[]} questions @param {Face} face */
  fields(start, questions, face) {
    return questions.map((question) => field(start + question.key, question, face, this.draft, this.changed));
  }

  /** @param {string} start @param {Question[]} questions @param {Face} face */
  face(start, questions, face) {
    const rare = questions.filter(({ usual }) => !usual);
    const fields = element("div", "fields", ...this.fields(start, rare, face));
    const more = element("details", "", element("summary", "", t("More options")), fields);
    more.open = rare.some(({ key }) => face[key]?.length);
    more.hidden = !rare.length;
    const usual = this.fields(start, questions.filter(({ usual }) => usual), face);
    const made = element("section", "panel fields", ...usual, more);
    made.addEventListener("focusin", () => this.preview.show(start ? 1 : 0));
    return made;
  }

  secondFace() {
    const { card, form, type } = this.draft;
    if (!form.secondFace) return [];
    /** @type {(reverse: Face | undefined) => () => void} */
    const set = (reverse) => () =>
      this.redraw(() => {
        card.reverse = reverse;
        this.preview.face = reverse ? 1 : 0;
      });
    if (!card.reverse) {
      const about = element("p", "soft", t("For a card that turns over and becomes something else."));
      return [element("section", "panel second", button("button", t("Add a second face"), set({})), about)];
    }
    const made = this.face("reverse.", type.questions.filter(({ key }) => !FRONT_ONLY.includes(key)), card.reverse);
    const title = element("div", "sheet-top", element("h2", "", t("Second face")), button("button", t("Remove it"), set(undefined)));
    made.prepend(section("reverse", t("Second face"), title));
    return [made];
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    this.problems = problems;
    const shown = problems.filter(({ missing }) => this.showsMissing || !missing);
    for (const each of /** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll("[data-key]"))) {
      const own = shown.filter(({ key }) => (this.fieldOf(key) ? key : "") === each.dataset.key);
      const notices = own.map((problem) => notice(problem.severity, worded(problem, each.dataset.label ?? "")));
      const list = $(".problems", each);
      // A screen reader would say an unchanged problem again at each keystroke.
      if (list.textContent !== notices.map((it) => it.textContent).join("")) list.replaceChildren(...notices);
      const isWrong = own.some(({ severity }) => severity === "error");
      each.querySelector(".input")?.setAttribute("aria-invalid", String(isWrong));
      if (own.length) each.closest("details")?.setAttribute("open", "");
    }
    this.preview.summary.replaceChildren(this.summary());
  }

  summary() {
    const errors = this.problems.filter(({ severity }) => severity === "error");
    const wrong = errors.filter(({ missing }) => !missing).length;
    const warnings = this.problems.length - errors.length;
    const point = () => this.pointAtProblem();
    if (wrong) return button("state error", tn("{count} thing to fix", "{count} things to fix", wrong), point);
    if (errors.length) {
      const words = tn("{count} blank to fill in", "{count} blanks to fill in", errors.length);
      return button(`state ${this.showsMissing ? "error" : ""}`, words, point);
    }
    if (warnings) return button("state warning", tn("{count} thing to check", "{count} things to check", warnings), point);
    return button("state good", t("Ready to send"), () => this.sendButton.focus());
  }

  pointAtProblem() {
    this.showsMissing = true;
    this.showProblems(this.problems);
    const first = this.root.querySelector(".problems .error") ?? this.root.querySelector(".problems .warning");
    const holder = first?.closest(".field");
    holder?.scrollIntoView({ block: "start" });
    /** @type {HTMLElement | null | undefined} */ (holder?.querySelector(".input, button"))?.focus({ preventScroll: true });
  }

  async send() {
    Object.assign(this.sendButton, { disabled: true, textContent: t("Sending…") });
    this.refusal.replaceChildren();
    try {
      this.on.sent(await this.sendUntilAnswered());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const unanswered = t("There was no answer. Press the button again in a while: your card won't arrive twice.");
      if (error.problems.length) {
        this.problems = error.problems;
        this.pointAtProblem();
      } else this.refusal.append(notice("error", error.isUnanswered ? unanswered : error.message));
    } finally {
      Object.assign(this.sendButton, { disabled: false, textContent: this.sendWords });
    }
  }

  /** @returns {Promise<State>} */
  async sendUntilAnswered() {
    for (let tries = 0; ; tries++) {
      try {
        return await this.draft.send();
      } catch (error) {
        if (!(error instanceof Refusal) || tries >= RETRY_SECONDS.length) throw error;
        if (error.isUnanswered) await wait(RETRY_SECONDS[tries]);
        else if (!(await this.draft.restorePictures(error.problems))) throw error;
      }
    }
  }
}
