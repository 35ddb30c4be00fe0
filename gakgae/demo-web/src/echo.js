// The second half of a double tap, or of a double Enter, would land on whatever the first half put
// there. This stops it, for every control on the page.

import { focus, h, measure } from "./dom.js";

const ECHO_MS = 400;
/** Longer than a slow second tap or a late Enter, and shorter than handing a phone over. */
const GUARD_MS = 1200;
/** How far a second tap may land from the first, in pixels. */
const SLIP = 16;

/** How far down the screen the last click was, unless a key made it. @type {number | null} */
let fingerY = null;

/** For a moment after a button is tapped, this lies unseen over that spot and takes further taps. */
const shield = h("div", { class: "shield" });

/** A modal sheet is above everything else, so the shield must be inside it. */
function keepShieldOnTop() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode !== top) top.append(shield);
}

/** @param {MouseEvent} event */
function raiseShield({ target, detail, clientX, clientY }) {
  fingerY = detail === 0 ? null : clientY;
  // A card stays under the thumb, and its neighbour is picked as fast as a thumb can move.
  const changesThePage =
    target instanceof HTMLDialogElement ||
    (target instanceof Element && target.closest("button:not(.hand-card)"));
  // A key's click has no count.
  if (!changesThePage || detail === 0) return;
  const raised = { visibility: "visible", left: `${clientX}px`, top: `${clientY}px` };
  shield.animate([raised, raised], ECHO_MS);
}

/**
 * Moves a new sheet just enough that no further tap on the same spot, however late, gives this answer.
 * @param {HTMLElement} sheet @param {Element | null} answer
 */
export function keepFromFinger(sheet, answer) {
  if (!answer || fingerY === null) return;
  const { top, bottom } = answer.getBoundingClientRect();
  const [down, up] = [fingerY + SLIP - top, bottom + SLIP - fingerY];
  if (down <= 0 || up <= 0) return;
  const shift = down < up ? down : -up;
  measure(sheet, { top: shift, bottom: -shift });
}

/** Keeps a button that has just come into view from being pressed by a tap or key meant for what was there. @param {HTMLButtonElement} button */
export function guard(button) {
  button.dataset.guarded = "";
  button.disabled = true;
  button.getAnimations().forEach((earlier) => earlier.cancel());
  button.animate({ opacity: [0.4, 0.8] }, GUARD_MS).onfinish = () => {
    button.disabled = false;
    if (document.activeElement === document.body) focus(button);
  };
}

/** A sheet that closes, or a page that is shown again, brings its buttons into view anew. */
function guardAgain() {
  for (const button of document.querySelectorAll("button")) {
    if ("guarded" in button.dataset) guard(button);
  }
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
  new MutationObserver(guardAgain).observe(document.body, { childList: true });
  document.addEventListener("visibilitychange", guardAgain);
  // Listening also makes it a target on phones, which move a tap to the nearest thing that listens.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("click", raiseShield, true);
  addEventListener("keydown", stopKeyEcho, true);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => keyIsEcho && event.preventDefault(), true);
}
