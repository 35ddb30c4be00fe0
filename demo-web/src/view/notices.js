// Words outside the table: a toast for everyone, and a live region for screen readers.

import { fill, html } from "../elements.js";

const TOAST_MS = 7000;

const toast = html("div", { class: "toast", role: "alert" });
const speech = html("div", { class: "unseen", "aria-live": "polite" });
let timer = 0;

export const noticeRegions = [toast, speech];

/**
 * @param {string} text Empty, to take the notice away.
 * @param {HTMLElement} [offer] A button to show after it.
 */
export function notify(text, offer) {
  fill(toast, text && html("p", {}, text, offer));
  clearTimeout(timer);
  if (text) timer = setTimeout(() => fill(toast), TOAST_MS);
}

/** @param {string} text */
export function announce(text) {
  fill(speech, text && html("p", {}, text));
}
