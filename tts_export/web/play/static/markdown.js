// As much of Markdown as a rulebook needs: headings, lists, tables, bold and italic. It only ever makes text nodes.

import { h } from "./tree.js";

const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;

/** @type {(text: string) => (HTMLElement | string)[]} */
function inline(text) {
  const plain = text.replace(/!?\[([^\][]*)\]\([^()\s]*\)/g, "$1");
  return plain.split(/(\*\*[^*]+\*\*|\*[^*\s][^*]*\*|`[^`]+`)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("**")) return h("b", {}, part.slice(2, -2));
    return h(part.startsWith("`") ? "code" : "i", {}, part.slice(1, -1));
  });
}

/** @type {(text: string) => HTMLElement} */
function block(text) {
  const heading = /^#{1,6}\s+(.*)/.exec(text);
  if (heading) return h("h3", {}, inline(heading[1]));
  if (text.startsWith("|")) {
    const rows = text.split("\n").filter((row) => !/^[\s|:-]*$/.test(row));
    const cells = rows.map((row) => row.trim().replace(/^\||\|$/g, "").split("|"));
    return h("table", {}, cells.map((row, index) => h("tr", {}, row.map((cell) => h(index ? "td" : "th", {}, inline(cell))))));
  }
  if (!ITEM.test(text)) return h("p", {}, inline(text));
  const items = text.split(new RegExp(ITEM, "m")).slice(1);
  return h(/^\s*\d/.test(text) ? "ol" : "ul", {}, items.map((item) => h("li", {}, inline(item))));
}

/** @type {(text: string) => HTMLElement[]} */
export const markdown = (text) =>
  text
    .replace(/^(#{1,6}\s.*)$/gm, "\n$1\n")
    .split(/\n\s*\n/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map(block);
