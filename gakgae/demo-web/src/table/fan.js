// Spreads a hand in its area: one fan while every card keeps a strip that a thumb can hit, and
// then rows, which read like lines of text.

import { CARD_RATIO } from "./layout.js";

/** @import { Layout } from "./layout.js" */
/**
 * `x` and `y` are the card's centre on the screen and `spin` its turn in degrees. `reach` and
 * `depth` measure, from its top left corner, the part that shows. `lift` is how far it rises.
 * @typedef {{ x: number, y: number, spin: number, width: number, pitch: number, reach: number,
 *   depth: number, lift: number, row: number }} Slot
 */

/** The narrowest strip of a card, in pixels, in a single fan and in rows. */
const MIN_PITCH = { fan: 26, rows: 30 };
const MIN_ROW_HEIGHT = 25;

/** The outer cards lean, so they need this many card widths beside them. @param {number} rows */
const margin = (rows) => (rows === 1 ? 0.14 : 0.06);

/** @param {Layout} layout @param {number} count @param {number} rows */
function spacing({ hand, handCard }, count, rows) {
  // A single fan's cards shrink a little before it gives way to rows.
  const fitting = Math.max(0.84, Math.min(1, hand.width / handCard / (1.35 + (count - 1) * 0.4)));
  const width = handCard * ([fitting, 0.82, 0.74][rows - 1] ?? 0.68);
  const perRow = Math.ceil(count / rows);

  const room = hand.width - width * (1 + margin(rows) * 2);
  const pitch = Math.min(width * 0.74, room / Math.max(1, perRow - 1));
  return { width, perRow, pitch };
}

/** @param {Layout} layout @param {number} count */
function rowsFor(layout, count) {
  const most = Math.max(1, Math.floor(layout.hand.height / MIN_ROW_HEIGHT));
  for (let rows = 1; rows < most; rows++) {
    const { width, pitch } = spacing(layout, count, rows);
    // The corner with the number is a third of the card.
    if (pitch >= Math.max(rows === 1 ? MIN_PITCH.fan : MIN_PITCH.rows, width * 0.29)) return rows;
  }
  return most;
}

/** @param {Layout} layout @param {number} count @returns {Slot[]} */
export function fan(layout, count) {
  const { hand } = layout;
  const rows = rowsFor(layout, count);
  const { width, perRow, pitch } = spacing(layout, count, rows);
  const height = width * CARD_RATIO;
  const half = Math.max(1, ((perRow - 1) * pitch) / 2);
  const sag =
    rows === 1
      ? Math.min(height * 0.15, half * 0.13)
      : Math.min(height * 0.08, hand.height / rows / 5);
  const lean = Math.min(rows === 1 ? 0.17 : 0.07, (sag * 2.6) / half);
  const step = Math.min(height * 0.62, (hand.height - sag) / (rows + (rows < 4 ? 0.3 : 0)));
  const spare = Math.max(0, hand.height - (rows - 1) * step - height - sag);
  const middle = Math.min(
    layout.width / 2,
    hand.left + hand.width - half - width * (0.5 + margin(rows)),
  );

  return Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / perRow), index % perRow];
    const offset = (column - (perRow - 1) / 2) * pitch;
    const top = hand.top + spare / 2 + row * step + sag * (offset / half) ** 2;
    const last = column === perRow - 1 || index === count - 1;
    const covered = (row + 1) * perRow + column < count;
    return {
      x: middle + offset,
      y: top + height / 2,
      spin: ((lean * offset) / half) * (180 / Math.PI),
      width,
      pitch,
      row,
      reach: last ? width : Math.min(width, pitch * 1.2),
      depth:
        covered || row < rows - 1 ? step * 1.1 : Math.min(height, hand.top + hand.height - top),
      lift: rows === 1 ? Math.min(height * 0.13, 28) : step * 0.2,
    };
  });
}
