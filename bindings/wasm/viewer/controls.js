// Buttons, their icons, and text that a screen reader follows.

/** @import { Attributes, Child } from "../board/dom.js" */
import { html, svg } from "../board/dom.js";

/** The strokes of each icon, in a square of 24. */
export const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  down: "M6 9l6 6 6-6",
  turn: "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4l4 4 4-4",
};

/** @param {string} strokes */
export function icon(strokes) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: strokes }));
}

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
