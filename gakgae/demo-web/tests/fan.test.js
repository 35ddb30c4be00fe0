// The fan's geometry, for hands of every size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fan } from "../src/table/fan.js";
import { CARD_RATIO, layoutFor } from "../src/table/layout.js";

const SCREENS = [
  [844, 390],
  [390, 844],
  [568, 320],
  [1440, 900],
  [390, 664],
  [750, 300],
  [768, 1024],
  [1280, 720],
];

const turned = (x, y, degrees) => {
  const [sin, cos] = [Math.sin, Math.cos].map((f) => f((degrees * Math.PI) / 180));
  return [x * cos - y * sin, x * sin + y * cos];
};

/** The point of the screen at an offset from a card's top left corner. */
function pointOf(slot, across, down) {
  const [x, y] = turned(across - slot.width / 2, down - (slot.width * CARD_RATIO) / 2, slot.spin);
  return [slot.x + x, slot.y + y];
}

/** Whether the whole card, raised or not, lies over a point. */
function hides(slot, [x, y]) {
  const [across, down] = turned(x - slot.x, y - slot.y, -slot.spin);
  const half = (slot.width * CARD_RATIO) / 2;
  return Math.abs(across) <= slot.width / 2 && down >= -half - slot.lift && down <= half;
}

for (const [width, height] of SCREENS) {
  test(`each card's button and number show, in any hand at ${width} by ${height}`, () => {
    const layout = layoutFor(width, height, 3);
    const { hand } = layout;
    for (let count = 1; count <= 66; count++) {
      fan(layout, count).forEach((slot, index, slots) => {
        const which = `card ${index} of ${count}`;
        const [middle, number] = [
          pointOf(slot, slot.reach / 2, slot.depth / 2),
          pointOf(slot, slot.width * 0.18, slot.width * 0.21),
        ];
        for (const [x, y] of [middle, number]) {
          assert.ok(
            x > 0 && x < hand.left + hand.width && y < hand.top + hand.height,
            `${which} is outside`,
          );
          assert.ok(
            !slots.slice(index + 1).some((later) => hides(later, [x, y])),
            `${which} is hidden`,
          );
        }
        if (count <= 35)
          assert.ok(Math.min(slot.pitch, slot.depth) >= 26, `${which} is too small for a thumb`);
      });
    }
  });
}
