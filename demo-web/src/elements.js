// Builds DOM elements, with the package's own builders.

export { fill, html, set, svg } from "#board/dom.js";
export { button, write } from "#viewer/controls.js";

/** @typedef {import("#board/dom.js").Child} Child */
