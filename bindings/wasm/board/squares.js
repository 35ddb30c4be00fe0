// Where each point is drawn: columns from the left, rows from the top, with Cho below.

/** @import { Square } from "janggi" */

const FILES = "abcdefghi";
export const COLUMNS = 9;
export const ROWS = 10;

/** Every point, in reading order. */
export const SQUARES = Array.from(
  { length: COLUMNS * ROWS },
  (_, index) =>
    /** @type {Square} */ (`${FILES[index % COLUMNS]}${ROWS - Math.floor(index / COLUMNS)}`),
);

/** The names of the files from Cho's left, and of the ranks from Han's edge. */
export const LABELS = {
  korean: { files: [..."123456789"], ranks: [..."1234567890"] },
  latin: { files: [...FILES], ranks: ["10", ..."987654321"] },
};

/** @param {string} square */
export function placeOf(square) {
  return { column: FILES.indexOf(square[0]), row: ROWS - Number(square.slice(1)) };
}
