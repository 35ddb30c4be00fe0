// The second half of a double tap, or of a double Enter, would land on whatever the first half put
// there. This stops it, for every control on the page.

import { h } from "./dom.js";

const ECHO_MS = 400;

/** For a moment after a button is tapped, this lies unseen over that spot and takes further taps. */
const shield = h("div", { class: "shield" });

/** A modal sheet is above everything else, so the shield must be inside it. */
function keepShieldOnTop() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode !== top) top.append(shield);
}

/** @param {MouseEvent} event */
function raiseShield({ target, detail, clientX, clientY }) {
  // A card stays under the thumb, and its neighbour is picked as fast as a thumb can move.
  const changesThePage =
    target instanceof HTMLDialogElement ||
    (target instanceof Element && target.closest("button:not(.hand-card)"));
  // A key's click has no count.
  if (!changesThePage || detail === 0) return;
  const raised = { visibility: "visible", left: `${clientX}px`, top: `${clientY}px` };
  shield.animate([raised, raised], ECHO_MS);
}

/** The last key that went down. @type {KeyboardEvent | null} */
let previous = null;
let keyIsEcho = false;

/** @param {KeyboardEvent} event */
function stopKeyEcho(event) {
  const { key, target, repeat, timeStamp } = event;
  const again =
    previous?.key === key && previous.target !== target && timeStamp - previous.timeStamp < ECHO_MS;
  const presses = (key === "Enter" || key === " ") && target instanceof HTMLButtonElement;
  keyIsEcho = presses && (repeat || again);
  if (keyIsEcho) event.preventDefault();
  else previous = event;
}

export function stopEchoes() {
  keepShieldOnTop();
  new MutationObserver(keepShieldOnTop).observe(document.body, { childList: true });
  // Listening also makes it a target on phones, which move a tap to the nearest thing that listens.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("click", raiseShield, true);
  addEventListener("keydown", stopKeyEcho, true);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => keyIsEcho && event.preventDefault(), true);
}
