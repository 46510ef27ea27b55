// Making elements. Users' words only ever become text nodes.

// For an element that is known to be there.
/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const $ = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string | false | null | undefined)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  if (typeof children[0] === "string") made.dir = "auto";
  return made;
}
