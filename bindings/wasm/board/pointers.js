// Hands touches, the mouse and clicks to a gesture.

/** @import { Gesture } from "./gesture.js" */
/** @import { View } from "./view.js" */
import { squareOf } from "./view.js";

/** @param {MouseEvent} event */
export const spotOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/**
 * Taps are read from pointer events because a browser sends no click for a finger that slid, or
 * for one that lands while another rests on the glass.
 * @param {View} view
 * @param {Gesture} gesture
 * @param {AbortSignal} signal
 */
export function listenToPointers(view, gesture, signal) {
  /** Whether the next click only repeats what a pointer has done. */
  let echoDue = false;
  /** Whether the latest press found a board in play. */
  let inPlay = false;

  /** @param {PointerEvent} event */
  function down(event) {
    const square = squareOf(event.target);
    if (!square || event.button !== 0) return;
    inPlay = view.inPlay;
    const precise = event.pointerType === "mouse" && "piece" in view.point(square).dataset;
    gesture.down(event.pointerId, square, spotOf(event), precise);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    // A second button calls a drag off, and so does a release that a menu has swallowed.
    if (event.pointerType === "mouse" && event.buttons !== 1) gesture.cancel(event.pointerId);
    else gesture.move(event.pointerId, spotOf(event));
  }

  /** @param {MouseEvent} event From a key, a screen reader or a script, unless it is an echo. */
  function click(event) {
    const square = squareOf(event.target);
    const echo = event.detail > 0 && echoDue;
    echoDue = false;
    if (square && !echo) gesture.tap(square);
  }

  /** @param {TouchEvent} event Its click would land on a result that the touch has just opened. */
  function touchEnd(event) {
    if (!event.cancelable || !inPlay) return;
    event.preventDefault();
    echoDue = false;
  }

  const [here, anywhere] = [{ signal }, { signal, capture: true }];
  view.grid.addEventListener("pointerdown", down, here);
  view.grid.addEventListener("pointerup", (event) => (echoDue ||= event.button === 0), here);
  // A board that is only looked at leaves the focus to its host.
  view.grid.addEventListener("mousedown", (event) => inPlay || event.preventDefault(), here);
  view.grid.addEventListener("click", click, here);
  view.grid.addEventListener("touchend", touchEnd, here);
  addEventListener("pointermove", move, anywhere);
  addEventListener("pointerup", (event) => gesture.up(event.pointerId, spotOf(event)), anywhere);
  addEventListener("pointercancel", (event) => gesture.cancel(event.pointerId), anywhere);
}
