// The host's own marks and arrows: checking them, and the shape of an arrow.

/** @import { Square } from "janggi" */
import { html, svg } from "./dom.js";
import { SHADES } from "./glyphs.js";
import { SQUARES } from "./squares.js";

/** Distances along an arrow and from its middle line, in cells. */
const ARROW = { start: 0.3, end: 0.1, head: 0.38, shaft: 0.075, wing: 0.24 };

/**
 * A copy of a host's list. It is frozen, since changing it would draw nothing.
 * @template {{ color?: string | undefined }} Item
 * @param {string} name The property's.
 * @param {readonly Item[] | null | undefined} list
 * @param {(keyof Item & string)[]} ends The fields that name points.
 * @returns {readonly Item[]}
 */
export function checked(name, list, ends) {
  if (!Array.isArray(list ?? [])) throw new TypeError(`janggi-board: ${name} must be an array`);
  const copies = (list ?? []).map((given, index) => {
    const item = { ...given };
    /** @type {(field: string, wanted: string, value: unknown) => Error} */
    const refusal = (field, wanted, value) =>
      new TypeError(
        `janggi-board: ${name}[${index}].${field} must be ${wanted}, not ${JSON.stringify(value)}`,
      );
    for (const end of ends) {
      const isPoint = SQUARES.includes(/** @type {Square} */ (item[end]));
      if (!isPoint) throw refusal(end, "a point from a1 to i10", item[end]);
    }
    if (item.color && !tinted(html("span"), item.color).style.color) {
      throw refusal("color", "a CSS colour", item.color);
    }
    return Object.freeze(item);
  });
  return Object.freeze(copies);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string} [color]
 */
export function tinted(element, color = "") {
  element.style.color = SHADES.get(color) ?? color;
  return element;
}

/**
 * It begins at the edge of its piece, whose character can then still be read.
 * @param {{ column: number, row: number }} from
 * @param {{ column: number, row: number }} to
 */
export function arrowShape(from, to) {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const { start, end, head, shaft, wing } = ARROW;
  const tip = Math.hypot(across, down) - end;
  const neck = tip - head;
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  return svg("path", {
    d: `M${start} ${shaft}H${neck}V${wing}L${tip} 0L${neck} ${-wing}V${-shaft}H${start}Z`,
    transform: `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${angle})`,
  });
}
