// A page for OBS. It shows nothing at all while there is no game.
import { follow, sampleGame } from "./follow.js";
import { mount, SIZES } from "./parts.js";

const name = location.pathname.slice(1);
const draw = mount(document.body, name in SIZES ? name : "all");
follow((state) => draw(state.game ?? (state.sampling && state.sample ? sampleGame(state.sample) : null), state));
