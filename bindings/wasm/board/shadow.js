// A shadow root with its own styles, which none of a host's reach.

import { html } from "./dom.js";

/** @type {Map<string, CSSStyleSheet>} One sheet serves all the elements of a kind. */
const sheets = new Map();

/**
 * @param {HTMLElement} host
 * @param {string} styles
 */
export function styledShadow(host, styles) {
  const root = host.attachShadow({ mode: "open" });
  // A Content-Security-Policy may refuse a style element, so that is only for Safari before 16.4.
  if (root.adoptedStyleSheets) {
    const sheet = sheets.get(styles) ?? new CSSStyleSheet();
    if (!sheets.has(styles)) sheet.replaceSync(styles);
    sheets.set(styles, sheet);
    root.adoptedStyleSheets = [sheet];
  } else {
    root.append(html("style", { nonce: host.nonce || null }, styles));
  }
  return root;
}
