// The front page.
import { $ } from "/kit/dom.js";
import { showSearch } from "./search.js";
import { tile } from "./tiles.js";
import { data } from "./types.js";

const show = () => showSearch($("#search"), data.cards.cards, tile);
window.addEventListener("hashchange", show);
show();
