// The keyboard. The board is one stop for Tab, and the arrows visit every point alike.

/** @import { Square } from "janggi" */
/** @import { Gesture } from "./gesture.js" */
/** @import { View } from "./view.js" */
import { COLUMNS, ROWS } from "./squares.js";
import { squareOf } from "./view.js";

/** @type {Record<string, [columns: number, rows: number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-COLUMNS, 0],
  End: [COLUMNS, 0],
  PageUp: [0, -ROWS],
  PageDown: [0, ROWS],
};

/** @type {(index: number, count: number) => number} */
const within = (index, count) => Math.max(0, Math.min(count - 1, index));

/**
 * @param {View} view
 * @param {Gesture} gesture
 * @param {(square: Square) => void} remove Asks to take a piece off the board.
 * @param {AbortSignal} signal
 */
export function listenToKeys(view, gesture, remove, signal) {
  /** @type {Square | null} The point that has the focus only because it was clicked. */
  let clicked = null;

  /** @param {KeyboardEvent} event */
  function key(event) {
    const [square, step] = [squareOf(event.target), STEPS[event.key]];
    if (!square || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (event.key === "Escape") gesture.reset();
    if (event.key === "Delete" || event.key === "Backspace") remove(square);
    if (!step) return;
    const { column, row } = view.placeOf(square);
    const target = view.squareIn(within(column + step[0], COLUMNS), within(row + step[1], ROWS));
    /** @param {Event} unclaimed */
    function go(unclaimed) {
      if (unclaimed !== event || event.defaultPrevented) return;
      event.preventDefault();
      view.point(target).focus();
    }
    // A player who uses the mouse means the host's keys, such as those that step through a game.
    // A listener that is added now hears this event after all of the host's.
    if (square === clicked) addEventListener("keydown", go, { once: true });
    else go(event);
  }

  /** @param {FocusEvent} event */
  function focus({ target }) {
    const square = squareOf(target);
    if (square) view.stopAt(square);
  }

  /** @param {FocusEvent} event */
  function blur({ target }) {
    if (squareOf(target) === clicked) clicked = null;
  }

  /** @param {MouseEvent} event */
  function press({ target, defaultPrevented }) {
    if (!defaultPrevented) clicked = squareOf(target);
  }

  view.grid.addEventListener("keydown", key, { signal });
  view.grid.addEventListener("focusin", focus, { signal });
  view.grid.addEventListener("focusout", blur, { signal });
  view.grid.addEventListener("mousedown", press, { signal });
}
