// Turns touches, the mouse and the keyboard into taps and drags on the board's points.

/** @import { Square } from "janggi" */
/** @import { View } from "./view.js" */
import { COLUMNS, ROWS, SQUARES } from "./squares.js";

/**
 * @typedef {object} BoardHandler
 * @property {() => boolean} playable Whether a piece may be moved now.
 * @property {(square: Square) => void} tap
 * @property {(square: Square) => boolean} lift Starts a drag, if that piece may be picked up.
 * @property {(square: Square) => void} drop Ends a drag on another point.
 * @property {() => void} cancel
 */

/** @type {Record<string, [columns: number, rows: number] | undefined>} */
const KEY_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-COLUMNS, 0],
  End: [COLUMNS, 0],
  PageUp: [0, -ROWS],
  PageDown: [0, ROWS],
};

/** A press becomes a drag after this share of a cell. A thumb that only rolls is still a tap. */
const DRAG_DISTANCE = 0.55;

/** @param {Event} event */
function squareOf({ target }) {
  const name = target instanceof Element && target.closest(".point")?.getAttribute("data-square");
  return SQUARES.find((square) => square === name);
}

/**
 * Taps are read from pointer events because a browser sends no click for a finger that slid, or
 * for one that lands while another rests on the glass.
 * @param {View} view
 * @param {BoardHandler} handler
 * @param {AbortSignal} signal
 */
function listenToPointers(view, handler, signal) {
  /** @type {Map<number, { square: Square, x: number, y: number, held?: SVGElement | null }>} */
  const presses = new Map();
  let echoDue = false;
  /** Whether the latest press found a game to play. */
  let inPlay = false;

  /** @param {PointerEvent} event */
  function down(event) {
    const square = squareOf(event);
    if (!square || event.button !== 0) return;
    inPlay = handler.playable();
    presses.set(event.pointerId, { square, x: event.clientX, y: event.clientY });
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    const { width } = view.grid.getBoundingClientRect();
    // The host may have scaled the board with a transform.
    const scale = width / view.grid.clientWidth;
    const far = Math.hypot(x, y) > (DRAG_DISTANCE * width) / COLUMNS;
    if (!press.held && far && handler.lift(press.square)) {
      press.held = view.point(press.square).querySelector("svg");
    }
    press.held?.classList.add("held");
    press.held?.style.setProperty("--drag", `${x / scale}px, ${y / scale}px`);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    press.held?.classList.remove("held");
    press.held?.style.removeProperty("--drag");
    if (event.type === "pointercancel") return;
    echoDue = true;
    const box = view.grid.getBoundingClientRect();
    const column = Math.floor(((event.clientX - box.left) / box.width) * COLUMNS);
    const row = Math.floor(((event.clientY - box.top) / box.height) * ROWS);
    const target = view.squareAt(column, row);
    const travelled = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    if (press.held) {
      if (target && target !== press.square) handler.drop(target);
    } else if (travelled < box.width / COLUMNS) {
      // Sliding well away is how a player thinks better of a tap.
      handler.tap(press.square);
    }
  }

  /** @param {MouseEvent} event From a key, a screen reader or a script, unless it echoes `up`. */
  function click(event) {
    const square = squareOf(event);
    const echo = event.detail > 0 && echoDue;
    echoDue = false;
    if (square && !echo) handler.tap(square);
  }

  /** @param {TouchEvent} event Its click would land on a result that the touch has just opened. */
  function touchEnd(event) {
    if (!event.cancelable || !inPlay) return;
    event.preventDefault();
    echoDue = false;
  }

  view.grid.addEventListener("pointerdown", down, { signal });
  // A board that is only looked at leaves the focus, and so the arrow keys, to its host.
  view.grid.addEventListener("mousedown", (event) => inPlay || event.preventDefault(), { signal });
  view.grid.addEventListener("click", click, { signal });
  addEventListener("pointermove", move, { signal, capture: true });
  addEventListener("pointerup", up, { signal, capture: true });
  addEventListener("pointercancel", up, { signal, capture: true });
  view.grid.addEventListener("touchend", touchEnd, { signal });
}

/**
 * The board is one stop for Tab, and the arrows visit every point alike.
 * @param {View} view
 * @param {BoardHandler} handler
 * @param {AbortSignal} signal
 */
function listenToKeys(view, handler, signal) {
  /** @param {KeyboardEvent} event */
  function key(event) {
    const square = squareOf(event);
    const step = KEY_STEPS[event.key];
    if (event.key === "Escape") handler.cancel();
    if (!square || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { column, row } = view.placeOf(square);
    /** @type {(index: number, count: number) => number} */
    const within = (index, count) => Math.max(0, Math.min(count - 1, index));
    const target = view.squareAt(within(column + step[0], COLUMNS), within(row + step[1], ROWS));
    if (target) view.point(target).focus();
  }

  /** @param {FocusEvent} event */
  function focus(event) {
    const square = squareOf(event);
    if (square) view.stopAt(square);
  }

  view.grid.addEventListener("keydown", key, { signal });
  view.grid.addEventListener("focusin", focus, { signal });
}

/**
 * @param {View} view
 * @param {BoardHandler} handler
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenToBoard(view, handler, signal) {
  listenToPointers(view, handler, signal);
  listenToKeys(view, handler, signal);
}
