// Builds DOM elements, with the board's own builders.

import { html } from "#board/dom.js";

export { fill, html, set, svg } from "#board/dom.js";

/** @typedef {import("#board/dom.js").Child} Child */
/** @typedef {import("#board/dom.js").Attributes} Attributes */

/**
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => void} onPress
 * @param {Child[]} children
 */
export function button(attributes, onPress, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onPress);
  return element;
}

/**
 * Leaves equal text alone, which a live region would otherwise speak again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
