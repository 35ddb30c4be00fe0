// The seven dogs. Each stands on y = 0, centred on x = 0; a head is drawn around its own origin.

import { INK, coat, dot, inked, line, moved, pair, patch, shape, symmetric } from "./pen.js";

const WHITE = "#fffaf0";
const SHADE = "#38241c1f";
const PINK = "#f4a69a";

/** @param {number} x @param {number} y @param {string} [iris] */
const eyes = (x, y, iris) =>
  [x, -x]
    .map(
      (at) =>
        dot(INK, at, y, 3, 3.4) +
        (iris ? dot(iris, at, y + 0.2, 2.2, 2.6) + dot(INK, at, y, 1.4, 1.7) : "") +
        dot("#fff", at - 0.9, y - 1.3, 1.1),
    )
    .join("");

const NOSE =
  patch(INK, symmetric("0,-3 3,-3 5,-2.4 5,-0.6 5,1.6 2,3.6 0,3.6")) +
  dot("#ffffff70", -1.2, -1.4, 1.8, 0.8);

const TONGUE = shape("#f0707a", "M-3.6,8V11a3.6,3.8 0 0 0 7.2,0V8L0,6Z") + line("M0,8v3.4", 0.8);

/** @param {number} y @param {string} lips @param {boolean} [panting] */
const snout = (y, lips, panting = false) =>
  moved(
    `translate(0 ${y})`,
    panting ? TONGUE : "",
    pair(patch(lips, "M0,3V5.5C1,9 6,9.5 8,5.5Z"), line("M0,3V5.5C1,9 6,9.5 8,5.5")),
    NOSE,
  );

/** @param {number} x @param {number} y */
const blush = (x, y) => pair(dot("#f2786a55", x, y, 3.6, 2.3));

/** @param {string} colour @param {number} y @param {number} half Half the neck's width. */
const collar = (colour, y, half) =>
  shape(colour, `M${-half},${y - 6}Q0,${y + 2} ${half},${y - 6}v5Q0,${y + 8} ${-half},${y - 1}Z`) +
  `<circle fill="#ffd257" cy="${y + 6}" r="3.2"/>`;

/**
 * A sitting body, seen from the front, whose neck is at y = -56.
 * @param {{ fur: string, legs: string, haunch?: string, marks?: string, legMarks?: string }} look
 */
const sitting = ({ fur, legs, haunch = fur, marks = "", legMarks = "" }) =>
  pair(
    shape(haunch, "M12,-31C25,-33 32,-18 28,-4H12Z"),
    shape(legs, "M15,0V-8C22,-10 33,-8 33,-2.5Q33,0 29,0Z"),
    line("M25,0v-2.6M29,0v-2.6", 1),
  ) +
  coat(
    fur,
    symmetric("0,-62 10,-62 17,-56 19,-44 21,-30 18,-12 14,-4 10,-3 5,-3 0,-3"),
    marks,
    patch("#38241c38", "M-5,-23Q0,-20 5,-23V-3H-5Z"),
    patch(SHADE, "M-18,-48Q0,-32 18,-48L12,-60H-12Z"),
  ) +
  pair(
    shape(legs, "M3,-23L3.8,-7C1.5,-2 3,1.5 9.5,1.5C16,1.5 18,-2 15,-7L17.6,-26"),
    line("M7.5,1.5v-3M11.8,1.5v-3", 1),
  ) +
  legMarks;

/** A short leg seen from the side. @param {string} fill @param {number} x */
const stub = (fill, x) =>
  shape(
    fill,
    `M${x + 5},-14L${x + 3.5},-2Q${x + 3.5},0 ${x + 1},0H${x - 5}C${x - 9},0 ${x - 8},-5 ${x - 4},-5L${x - 5},-13`,
  );

export function dachshundHead() {
  const [fur, tan] = ["#b4602f", "#e9ab6c"];
  return (
    coat(
      fur,
      symmetric("0,-21 12,-21 19,-13 19,-3 19,7 13,11 10,18 8,23 4,24 0,24"),
      patch(tan, symmetric("0,0 4,0 5,7 11,15 9,22 4,24 0,24")),
      pair(dot(tan, 8.5, -10.5, 2.6, 1.7)),
    ) +
    pair(shape("#6d351d", "M11,-19C22,-21 29,-8 30,6C31,18 25,23 20,19C15,14 19,-6 11,-19Z")) +
    eyes(8.5, -3.5) +
    snout(11, tan)
  );
}

function dachshund() {
  const fur = "#b4602f";
  return (
    shape(fur, "M38,-27C46,-29 49,-35 50,-43C55,-35 52,-23 41,-19Z") +
    stub("#8a4522", -18) +
    stub("#8a4522", 27) +
    coat(
      fur,
      "M-37,-32C-22,-34 -10,-29 6,-29C20,-29 28,-31 35,-30C46,-28 46,-11 35,-10C20,-11 4,-7 -24,-7C-38,-7 -42,-22 -37,-32Z",
      patch(
        "#e9ab6c",
        "M-38,-24C-28,-24 -26,-13 -18,-12C0,-11 16,-14 26,-10.5C10,-9 0,-7 -24,-7C-34,-7 -39,-15 -38,-24Z",
      ),
      line("M-6,-25C6,-24 18,-25 28,-26", 2, "#ffffff38"),
    ) +
    stub(fur, -27) +
    stub(fur, 37) +
    moved("translate(-27 -37) rotate(-7) scale(.8)", inked(2.3, dachshundHead()))
  );
}

export function corgiHead() {
  const fur = "#f09a3c";
  return (
    pair(
      shape(fur, "M5,-17C8,-28 16,-38 23,-39C28,-32 28,-18 21,-7Z"),
      patch(PINK, "M11,-18C13,-25 17,-31 21.5,-33C24,-27 23,-19 20,-13Z"),
    ) +
    coat(
      fur,
      symmetric("0,-20 13,-20 21,-13 23,-2 24,2 26,5 26,7 21,16 11,20 0,20"),
      patch(WHITE, symmetric("0,-20 2,-20 3,-12 4,-5 6,4 16,5 25.5,8 20,16 11,20 0,20")),
    ) +
    eyes(10.5, -3) +
    blush(16, 8) +
    snout(5, WHITE, true)
  );
}

function corgi() {
  const fur = "#f09a3c";
  return (
    shape(WHITE, "M29,-33C29,-43 41,-45 41,-36C41,-31 38,-28 33,-27Z") +
    stub("#e3d5c0", -9) +
    stub("#e3d5c0", 18) +
    coat(
      fur,
      "M-28,-38C-12,-40 0,-34 20,-36C40,-38 42,-10 27,-9C14,-8 4,-7 -14,-7C-30,-7 -35,-24 -28,-38Z",
      patch(
        WHITE,
        "M-29,-36H-6C-4,-26 -8,-19 -4,-15C6,-12 16,-14 23,-9C10,-8 4,-7 -14,-7C-30,-7 -34,-24 -29,-36Z",
      ),
      patch(WHITE, "M36,-26C30,-24 28,-16 29,-9.500C35,-12 37,-19 36,-26Z"),
    ) +
    stub(WHITE, -19) +
    stub(WHITE, 28) +
    moved("translate(-15 -41) rotate(6) scale(.82)", inked(2.1, corgiHead()))
  );
}

function beagle() {
  const [tan, black] = ["#d8923f", "#3f3534"];
  return (
    coat(
      black,
      "M24,-14C38,-18 42,-32 38,-48C33,-44 35,-28 22,-24Z",
      patch(WHITE, "M38,-48C35,-45 35,-41 34,-37L39.5,-35Q39.6,-42 38,-48Z"),
    ) +
    sitting({
      fur: black,
      haunch: tan,
      legs: WHITE,
      marks: patch(WHITE, symmetric("0,-60 9,-60 10,-42 18,-26 16,-12 12,-3 0,-3")),
    }) +
    collar("#e2483d", -44, 16) +
    moved(
      "translate(0 -66) rotate(-8) scale(1.08)",
      coat(
        tan,
        symmetric("0,-21 13,-21 20,-13 20,-2 20,12 13,21 0,21"),
        patch(WHITE, symmetric("0,-21 3,-21 2,-8 5,-1 7,4 14,6 13,16 9,20 5,21 0,21")),
      ),
      pair(shape("#87491f", "M12,-19C24,-21 32,-8 32,6C32,17 25,21 21,16C16,10 20,-8 12,-19Z")),
      eyes(9.5, -3),
      snout(7, WHITE),
    )
  );
}

function jindo() {
  const [fur, cream] = ["#fdf1d8", "#ecc98e"];
  return (
    shape(fur, "M24,-16C44,-16 48,-42 34,-46C24,-48 20,-36 28,-33C33,-32 30,-25 22,-26Z") +
    line("M28,-33C33,-31 37,-36 33,-39") +
    sitting({ fur, legs: fur, haunch: "#f5dfb4" }) +
    shape("#dc3f3a", "M-17,-52Q0,-44 17,-52L18,-46Q10,-34 0,-28Q-10,-34 -18,-46Z") +
    dot(WHITE, 0, -35, 1.5) +
    pair(dot(WHITE, 6, -40, 1.5)) +
    moved(
      "translate(0 -64) rotate(5)",
      pair(
        shape(cream, "M5,-18C9,-26 14,-32 18,-33C23,-28 24,-18 21,-8Z"),
        patch(PINK, "M11,-19Q14,-25 17.5,-27.500Q20,-22 19,-14Z"),
      ),
      coat(
        fur,
        symmetric("0,-21 12,-21 20,-15 22,-4 25,4 23,9 18,13 12,18 7,21 0,21"),
        patch("#f5dfb4", symmetric("0,-21 12,-21 20,-15 22,-4 14,-9 6,-9 3,-3 2,0 1,1 0,1")),
        pair(dot(WHITE, 9, -10, 2.8, 1.8)),
      ),
      eyes(9.5, -2.5),
      blush(15.5, 6),
      snout(6, fur, true),
    )
  );
}

/** @param {number[][]} places Each is x, y and a radius. */
const spots = (...places) => places.map(([x, y, r]) => dot("#2f2b33", x, y, r, r * 0.86)).join("");

function dalmatian() {
  const black = "#2f2b33";
  return (
    shape("#fff", "M-24,-10C-38,-14 -42,-30 -37,-47C-35,-34 -34,-22 -22,-18Z") +
    spots([-36, -26, 1.7], [-32, -18, 1.6]) +
    moved(
      "scale(.94 1.1)",
      sitting({
        fur: "#fff",
        legs: "#fff",
        marks: spots([-12, -37, 3], [11, -34, 3.4], [-3, -29, 2], [15, -42, 1.7]),
        legMarks: spots(
          [-11, -22, 2.6],
          [-8, -11, 1.8],
          [9, -17, 2.5],
          [13, -24, 1.4],
          [11, -8, 1.4],
          [24, -20, 2.8],
          [22, -12, 1.6],
          [-23, -15, 2.8],
          [-22, -25, 1.7],
        ),
      }),
    ) +
    collar("#f2b632", -49, 15) +
    moved(
      "translate(0 -72) rotate(-5)",
      coat(
        "#fff",
        symmetric("0,-21 12,-21 18,-14 18,-3 18,6 15,11 12,17 9,22 4,22 0,22"),
        dot("#77727f", 9, -4, 6.2, 7),
        spots([-5, -15, 2.2], [3, -17, 1.3], [-12, 6, 1.8], [12, 8, 1.3], [-11, -11, 1.3]),
      ),
      shape(black, "M11,-19C20,-23 29,-13 29,-3C29,5 25,10 22,8C17,4 18,-10 11,-19Z"),
      shape("#fff", "M-11,-19C-20,-23 -29,-13 -29,-3C-29,5 -25,10 -22,8C-17,4 -18,-10 -11,-19Z"),
      spots([-21, -13, 3], [-25, -4, 2.6], [-22.5, 3, 1.9]),
      eyes(8.5, -3.5),
      snout(8, "#fff"),
    )
  );
}

function malamute() {
  const grey = "#5d6878";
  return (
    coat(
      grey,
      "M24,-10C42,-12 47,-28 43,-41L45,-44L40,-47C38,-55 31,-59 24,-57C28,-53 27,-50 25,-47L28,-46C30,-38 28,-30 20,-26Z",
      patch(
        WHITE,
        "M40,-47C38,-55 31,-59 24,-57C28,-53 27,-50 25,-47L28,-46L29,-38L33,-43L36,-38L38,-43L43,-41L45,-44Z",
      ),
    ) +
    moved(
      "scale(1.1 1.03)",
      sitting({
        fur: grey,
        legs: WHITE,
        marks: patch(WHITE, symmetric("0,-50 8,-50 12,-36 17.5,-26 16,-12 12,-3 0,-3")),
      }),
    ) +
    shape(
      WHITE,
      "M-19,-56L-21,-44L-16,-45L-15,-35L-10,-38L-7,-29L-3,-32L0,-25L3,-32L7,-29L10,-38L15,-35L16,-45L21,-44L19,-56",
    ) +
    moved(
      "translate(0 -67)",
      pair(
        shape(grey, "M6,-19C9,-27 14,-33 18,-34C23,-29 25,-19 22,-8Z"),
        patch("#f3dcd6", "M12,-20Q14,-26 17.5,-28Q21,-22 20,-15Z"),
      ),
      coat(
        grey,
        "M0,-22C13,-22 21,-15 23,-6L28,2L25,3L28,10L23,10C19,18 9,22 0,22C-9,22 -19,18 -23,10L-28,10L-25,3L-28,2L-23,-6C-21,-15 -13,-22 0,-22Z",
        patch(
          WHITE,
          symmetric("0,0 3,-1 2,-14 9,-14 16,-14 16,-3 19,2 21,5 22,8 22,11.5 17,19 9,22 0,22"),
        ),
      ),
      eyes(9.5, -3, "#7cc8f2"),
      snout(7, WHITE, true),
    )
  );
}

function saintBernard() {
  const [red, dark] = ["#b9632c", "#5b3420"];
  return (
    moved(
      "scale(1.22 1.05)",
      sitting({
        fur: red,
        legs: WHITE,
        marks: patch(WHITE, symmetric("0,-60 14,-60 12,-40 17.6,-26 16,-12 12,-3 0,-3")),
      }),
    ) +
    line("M-18,-50L-7,-36M18,-50L7,-36", 3, dark) +
    shape("#c98a45", "M-12,-39Q0,-43 12,-39Q14.5,-32 12,-25Q0,-21 -12,-25Q-14.5,-32 -12,-39Z") +
    pair(line("M8,-40Q10,-32 8,-24", 2, dark)) +
    dot(WHITE, 0, -32, 5) +
    line(
      "M0,-34.500l.8,1.7 1.8,.2 -1.3,1.3 .3,1.8 -1.6,-.9 -1.6,.9 .3,-1.8 -1.3,-1.3 1.8,-.2Z",
      1.4,
      "#dc3f3a",
    ) +
    moved(
      "translate(2 -70) rotate(5) scale(1.1)",
      coat(
        red,
        symmetric("0,-23 14,-23 22,-16 23,-4 25,10 18,21 0,21"),
        pair(dot("#83461f", 11, -3, 8, 9)),
        patch(WHITE, symmetric("0,-23 7,-23 3,-12 3.5,-4 5,2 10,3 12,10 8,20 4,21 0,21")),
      ),
      pair(
        shape(dark, "M14,-20C25,-22 32,-10 32,2C32,11 27,15 24,11C19,5 21,-10 14,-20Z"),
        line("M7,-11Q11,-13 14,-9.5", 1.6, "#e9ab6c"),
        dot("#e9ab6c", 10.5, -4, 3.9, 4.2),
      ),
      eyes(10.5, -4),
      moved("translate(0 9) scale(1.15)", TONGUE),
      pair(
        shape(WHITE, "M5,1C12,2 16,9 15,15C14,22 3,22 0,15V8"),
        dot(INK, 7, 13, 0.6),
        dot(INK, 10, 11, 0.6),
        dot(INK, 10, 15, 0.6),
      ),
      moved("translate(0 5.5) scale(1.35)", NOSE),
    )
  );
}

/** Each dog's drawing, and the scale that makes it larger than the one before. */
const DOGS = /** @type {const} */ ([
  [dachshund, 0.76],
  [corgi, 0.78],
  [beagle, 0.72],
  [jindo, 0.77],
  [dalmatian, 0.89],
  [malamute, 0.91],
  [saintBernard, 1.02],
]);

/** @param {import("gakgae").Rank} rank */
export function dog(rank) {
  const [draw, scale] = DOGS[rank - 1];
  return moved(`scale(${scale})`, dot("#0000002b", 0, 0, 42, 5), inked(1.4 / scale, draw()));
}
