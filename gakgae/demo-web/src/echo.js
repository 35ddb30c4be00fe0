// Tells the second half of a double tap, which lands on whatever the first half put there.

const ECHO_MS = 400;
const ECHO_PIXELS = 24;

/** @type {MouseEvent[]} */
let clicks = [];
addEventListener("click", (event) => (clicks = [event, ...clicks.slice(0, 1)]), true);

/**
 * Guards a click's handler. It is for what cannot be undone: in play, quick taps on one spot are meant.
 * @param {() => void} press
 */
export const unlessEcho = (press) => () => {
  const [now, before] = clicks;
  // A key's click has no count.
  const isEcho =
    before &&
    now.detail > 0 &&
    now.timeStamp - before.timeStamp < ECHO_MS &&
    Math.hypot(now.clientX - before.clientX, now.clientY - before.clientY) < ECHO_PIXELS;
  if (!isEcho) press();
};
