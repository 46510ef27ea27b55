// Keep up with a state that the server publishes.

/** @type {(milliseconds: number) => Promise<void>} */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * @template {{ version: string, cards: { id: string }[] }} State
 * @param {string} path
 * @param {(state: State) => void} receive
 * @param {() => void} lost
 * @param {() => boolean} [isWanted] Asking goes on when this is true again, after a "wanted" event.
 */
export async function follow(path, receive, lost, isWanted = () => true) {
  let [version, known] = ["", new Map()];
  for (;;) {
    // A browser has few connections to one server, and hidden tabs must not hold them.
    while (!isWanted() || (document.hidden && version)) {
      const waiting = new AbortController();
      await new Promise((resume) => {
        for (const name of ["visibilitychange", "wanted"]) {
          document.addEventListener(name, resume, { signal: waiting.signal });
        }
      });
      waiting.abort();
    }
    /** @type {State | undefined} */
    let state;
    try {
      state = await (await fetch(`${path}?after=${version}`)).json();
    } catch {
      lost();
      version = "";
      await pause(1000);
    }
    if (state) {
      // A card that has not changed comes as its id alone.
      state.cards = state.cards.map((card) => known.get(card) ?? card);
      [version, known] = [state.version, new Map(state.cards.map((card) => [card.id, card]))];
      receive(state);
    }
  }
}
