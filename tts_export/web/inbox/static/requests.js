// Asking the server.

import { t } from "/kit/words.js";
import { newSecret, recall, remember } from "./memory.js";

const browser = recall("browser", newSecret());
remember("browser", browser);
const NO_ANSWER = [0, 502, 503, 504];

export class Refusal extends Error {
  /** @param {number} status @param {string} words @param {import("./types.js").Problem[]} problems */
  constructor(status, words, problems = []) {
    super(words);
    this.status = status;
    this.problems = problems;
    this.isUnanswered = NO_ANSWER.includes(status);
  }
}

/** @type {(seconds: number) => Promise<void>} */
export const wait = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));

/**
 * Gives the answer's JSON, or throws a Refusal.
 * @type {(method: string, path: string, secret: string, body?: Blob | object) => Promise<any>}
 */
export async function ask(method, path, secret, body) {
  const unreachable = t("The game can't be reached just now.");
  try {
    const answer = await fetch(path, {
      method,
      headers: { "X-Card": secret, "X-Browser": browser },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(body instanceof Blob ? 120_000 : 45_000),
    });
    if (answer.ok) return await answer.json();
    const kind = answer.headers.get("Content-Type") ?? "";
    if (answer.status === 422 && kind.includes("json")) throw new Refusal(422, "", (await answer.json()).problems);
    // Any other kind of answer is a tunnel's own page.
    if (kind.startsWith("text/plain")) throw new Refusal(answer.status, await answer.text());
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(0, unreachable);
}
