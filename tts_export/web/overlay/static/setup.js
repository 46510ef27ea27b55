// The set-up page: whether a game is heard, how it looks, and the address of each part.
/** @import { State } from "./types.js" */
import { $, element } from "/kit/dom.js";
import { t } from "/kit/words.js";
import { follow, sampleGame } from "./follow.js";
import { mount, SIZES } from "./parts.js";

/** @type {Record<string, string>} */
const LABELS = {
  all: t("Everything"),
  card: t("The card"),
  turn: t("Whose turn it is"),
  counters: t("The counters"),
  events: t("The last events"),
};

/** @type {(state: State, isConnected: boolean) => [tone: string, words: string]} */
function status({ game, refused }, isConnected) {
  if (!isConnected) return ["error", t("tts-export overlay has stopped. Start it again, and every source goes on by itself.")];
  if (game?.source === "table") return ["good", t("Following the game in Tabletop Simulator.")];
  if (game) return ["good", t("Following the game in the browser.")];
  if (refused?.game) return ["error", t('The table is playing another game, "{game}". Run tts-export overlay on that one.', { game: refused.game })];
  if (refused) return ["error", t("The mod was built by a newer tts-export. Upgrade this one.")];
  const port = location.port || "80";
  return [
    "warning",
    t("Waiting for a game. In Tabletop Simulator, click Overlay in the host's tools and give the port {port}. Or run tts-export play.", { port }),
  ];
}

/** @type {(part: string) => HTMLElement} */
function sourceRow(part) {
  const [address, [width, height]] = [`${location.origin}/${part}`, SIZES[part].map(String)];
  const copy = element("button", part === "all" ? "button main" : "button", t("Copy"));
  copy.ariaLabel = t("Copy {address}", { address });
  copy.onclick = async () => {
    await navigator.clipboard.writeText(address);
    copy.textContent = t("Copied");
    setTimeout(() => copy.replaceChildren(t("Copy")), 1500);
  };
  return element(
    "li",
    "",
    element("b", "", LABELS[part]),
    element("span", "soft", t("{width} × {height}", { width, height })),
    Object.assign(element("a", "", address), { href: address, target: "_blank" }),
    copy,
  );
}

const sampling = Object.assign(element("input"), { type: "checkbox" });
$("#sources").append(
  element("h2", "", t("Sources for OBS")),
  element("p", "soft", t("Add a Browser source, and give it one of these addresses with its width and height.")),
  element("ul", "", ...Object.keys(SIZES).map(sourceRow)),
  element("label", "", sampling, t("Show the sample in OBS too, so that I can place the sources")),
  element("p", "soft", t("A played card stays for 12 seconds. Add ?seconds=30 to an address to change that, or ?seconds=0 to keep it.")),
);
const draw = mount($("#preview"), "all");
const send = follow((state, isConnected) => {
  const [tone, words] = status(state, isConnected);
  document.title = t("Overlay for {game}", { game: state.name });
  $("h1").textContent = document.title;
  Object.assign($("#status"), { className: `problem ${tone}`, textContent: words });
  draw(state.game ?? (state.sample && sampleGame(state.sample)), state);
});
sampling.onchange = () => send(sampling.checked ? "sample" : "no sample");
