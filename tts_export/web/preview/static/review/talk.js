// Asking the server, and telling the reviewer.

import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";

const MOST_NOTICES = 4;

// It throws an Error whose message is fit to show.
/** @type {(action: string, body: object) => Promise<any>} */
export async function ask(action, body) {
  const reply = await fetch(`review/${action}`, { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error(t("The gallery has stopped."));
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

/** @type {(label: string, run: () => void, className?: string) => HTMLButtonElement} */
export function button(label, run, className = "button") {
  const made = element("button", className, label);
  made.type = "button";
  // The second half of a double click would act on whatever has come under the pointer.
  made.addEventListener("click", (event) => event.detail < 2 && run());
  return made;
}

// A notice floats, so that it moves nothing. Bad news stays until it is dismissed.
/** @type {(tone: string, words: string, action?: { label: string, run: () => void }) => void} */
export function notify(tone, words, action) {
  const notice = element("div", `problem ${tone}`, element("span", "", words));
  const dismiss = () => notice.remove();
  /** @type {(run: () => void) => () => void} */
  const andDismiss = (run) => () => [dismiss(), run()];
  if (action) notice.append(button(action.label, andDismiss(action.run), ""));
  notice.append(button(t("Dismiss"), dismiss, ""));
  const others = [...$("#notices").children].filter((each) => each.textContent !== notice.textContent);
  $("#notices").replaceChildren(...[...others, notice].slice(-MOST_NOTICES));
  if (tone === "good") setTimeout(dismiss, 8000);
}
