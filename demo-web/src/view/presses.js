// Presses that nobody meant: a key that is held, and the second half of a double tap.

import { html } from "../elements.js";

const DOUBLE_TAP_MS = 300;
/** Controls that are meant to be pressed over and over. */
const REPEATING = ".step-button";

/** Lies unseen over a spot for a moment, and takes the taps there. */
const shield = html("div", { class: "shield" });

/** @param {unknown} target */
function controlAt(target) {
  return target instanceof Element ? target.closest("button:not([data-square]), summary") : null;
}

/** @param {MouseEvent} event A click that has had its effect. */
function shieldNewControl({ target, detail, clientX, clientY }) {
  const pressed = controlAt(target);
  // A key's click has no count.
  if (!pressed || pressed.matches(REPEATING) || detail === 0) return;
  const beneath = controlAt(document.elementFromPoint(clientX, clientY));
  if (!beneath || beneath === pressed) return;
  // A modal dialog is above everything outside it.
  (beneath.closest("dialog") ?? document.body).append(shield);
  const raised = { visibility: "visible", left: `${clientX}px`, top: `${clientY}px` };
  shield.animate([raised, raised], DOUBLE_TAP_MS);
}

/** @param {KeyboardEvent} event Space presses once, as it comes up. Enter presses as it repeats. */
function ignoreHeldEnter(event) {
  if (event.key !== "Enter" || !event.repeat) return;
  if (!controlAt(event.target)?.matches(REPEATING)) event.preventDefault();
}

export function ignoreStrayPresses() {
  // Listening also makes it a target on phones, which move a tap to the nearest thing that listens.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("click", shieldNewControl);
  addEventListener("keydown", ignoreHeldEnter, { capture: true });
}
