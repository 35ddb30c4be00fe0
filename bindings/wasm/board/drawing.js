// The right button draws arrows and marks.

/** @import { Square } from "janggi" */
/** @import { Arrow, Drawings, JanggiBoard } from "./types.js" */
/** @import { View } from "./view.js" */
import { spotOf } from "./pointers.js";
import { squareOf } from "./view.js";

const RIGHT_BUTTON = 2;

/** @param {MouseEvent} event */
function colourOf({ shiftKey, ctrlKey, altKey, metaKey }) {
  if (shiftKey || ctrlKey) return altKey || metaKey ? "yellow" : "red";
  return altKey || metaKey ? "blue" : "green";
}

/**
 * A stroke replaces what was in its place, or rubs that out if it has the same colour.
 * @param {Drawings} drawings
 * @param {Arrow} stroke One that ends where it starts is a mark.
 * @returns {Drawings}
 */
function withStroke({ marks, arrows }, { from, to, color }) {
  /** @type {<T extends { color?: string }>(list: readonly T[], item: T, at: (old: T) => boolean) => T[]} */
  const toggled = (list, item, at) => {
    const others = list.filter((old) => !at(old));
    return list.some((old) => at(old) && old.color === color) ? others : [...others, item];
  };
  if (from === to) {
    return { arrows, marks: toggled(marks, { square: to, color }, (old) => old.square === to) };
  }
  const stroke = { from, to, color };
  return { marks, arrows: toggled(arrows, stroke, (old) => old.from === from && old.to === to) };
}

/**
 * @param {View} view
 * @param {Pick<JanggiBoard, "drawable" | "marks" | "arrows">} board
 * @param {(drawings: Drawings) => void} finish
 * @param {AbortSignal} signal
 */
export function listenToDrawing(view, board, finish, signal) {
  /** @type {{ pointer: number, from: Square, color: string } | null} */
  let pen = null;

  /** @param {PointerEvent} event */
  function down(event) {
    const from = squareOf(event.target);
    if (!from || event.button !== RIGHT_BUTTON || !board.drawable) return;
    pen = { pointer: event.pointerId, from, color: colourOf(event) };
    follow(event);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (pen?.pointer !== event.pointerId) return;
    const to = view.squareAt(spotOf(event));
    const stroke = to && board.drawable && { from: pen.from, to, color: pen.color };
    if (event.buttons !== RIGHT_BUTTON) pen = null;
    view.annotate(board.marks, pen && stroke ? [...board.arrows, stroke] : board.arrows);
    if (stroke && event.type === "pointerup") finish(withStroke(board, stroke));
  }

  /** @param {Event} event */
  const menu = (event) => board.drawable && event.preventDefault();

  view.grid.addEventListener("pointerdown", down, { signal });
  view.grid.addEventListener("contextmenu", menu, { signal });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, follow, { signal, capture: true });
  }
}
