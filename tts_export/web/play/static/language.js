// The menu in which each player picks their own language. The server then sends the page again, in that one.

import { language, languages, t } from "/kit/words.js";
import { select } from "./tree.js";

const SECONDS_IN_A_YEAR = 365 * 24 * 3600;

/** @type {(code: string) => void} */
function pick(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: a page on plain http has no cookieStore.
  document.cookie = `tts-export-language=${code}; max-age=${SECONDS_IN_A_YEAR}; samesite=lax`;
  location.replace(`?language=${code}${location.hash}`);
}

export const languageMenu = () =>
  languages.length > 1 && select({ key: "language", class: ["language"], value: language, "aria-label": t("Language") }, languages, pick);
