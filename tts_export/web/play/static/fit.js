// Gives the table's cards the largest size at which it needs no scrolling. Below a readable size, it scrolls.

import { $ } from "/kit/dom.js";
import { ui } from "./state.js";

// A poker card's height, in pixels. The steps are wide, so that the size seldom changes.
const WIDE = [250, 220, 195, 172, 152, 135, 120, 106, 96];
const NARROW = [170, 150, 132, 116, 102, 90, 80];
// Printed mats are for seeing the whole table.
const PRINTED = [150, 120, 100, 84, 72, 62, 54, 46];
// Once the table scrolls by this many pixels, the other players' names are out of sight.
const HIDES_NAMES = 24;

let size = 0;
let lastOccasion = "";

// Cards shrink whenever they must, but grow only on a new `occasion`, so that they don't jump about within a turn.
/** @type {(occasion: string) => void} */
export function fit(occasion) {
  const table = $(".table");
  if (!table) return;
  const now = `${occasion} ${table.clientWidth} ${innerHeight}`;
  const arranged = innerWidth < 700 || innerHeight < 560 ? NARROW : WIDE;
  const sizes = (ui.showsPrintedTable ? PRINTED : arranged).filter((each) => now !== lastOccasion || each <= size);
  lastOccasion = now;
  /** @type {(index: number) => boolean} */
  const fits = (index) => {
    size = sizes[index];
    document.body.style.setProperty("--table-card", `${size}px`);
    return table.scrollHeight <= table.clientHeight + 1 && (!ui.showsPrintedTable || table.scrollWidth <= table.clientWidth);
  };
  let index = Math.max(sizes.indexOf(size), 0);
  if (fits(index)) while (index > 0 && fits(index - 1)) index--;
  while (!fits(index) && index < sizes.length - 1) index++;
  const overflow = table.scrollHeight - table.clientHeight - $(".scores").offsetHeight;
  document.body.classList.toggle("scrolls", overflow > HIDES_NAMES);
}
