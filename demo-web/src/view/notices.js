// Words outside the table, in a toast.

import { fill, html } from "../elements.js";

const TOAST_MS = 7000;

export const toast = html("div", { class: "toast", role: "alert" });
let timer = 0;

/**
 * @param {string} text Empty, to take the notice away.
 * @param {HTMLElement} [offer] A button to show after it.
 */
export function notify(text, offer) {
  fill(toast, text && html("p", {}, text, offer));
  clearTimeout(timer);
  if (text) timer = setTimeout(() => fill(toast), TOAST_MS);
}
