// The title, the icons and the small motifs.

import { corgiHead, dog } from "./dogs.js";
import { INK, dot, inked, line, moved, pair, patch, shape, symmetric } from "./pen.js";

/** A paw print about 20 wide, around its origin. @param {string} fill */
export const paw = (fill) =>
  patch(fill, symmetric("0,-1 4,-1 4,2 6,4 9,9 3,9 0,8")) +
  pair(dot(fill, 3.2, -6, 2.5, 3.3), dot(fill, 8.2, -1.4, 2.2, 2.9));

/** A bone about 28 long, around its origin. */
export const BONE =
  "M-7,-2.5H7C7,-8 15,-7 13.5,-2Q13,-.6 12,0Q13,.6 13.5,2C15,7 7,8 7,2.5H-7C-7,8 -15,7 -13.5,2Q-13,.6 -12,0Q-13,-.6 -13.5,-2C-15,-7 -7,-8 -7,-2.5Z";

/** @param {string} viewBox @param {string} body */
export const picture = (viewBox, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;

export const favicon = () => picture("-33 -43 66 66", inked(2.4, corgiHead()));

/** Each dog of the group portrait, and where it stands, from the back. @type {[import("gakgae").Rank, string][]} */
const PACK = [
  [7, "translate(0 -16) scale(1.08)"],
  [6, "translate(60 -11)"],
  [5, "translate(-58 -11)"],
  [4, "translate(108 -3)"],
  [3, "translate(-104 -3) scale(-1 1)"],
  [2, "translate(52 8) scale(.92)"],
  [1, "translate(-44 8) scale(-.92 .92)"],
];

export const portrait = () =>
  picture("-148 -128 296 142", PACK.map(([rank, place]) => moved(place, dog(rank))).join(""));

const CROWN = inked(
  1.3,
  shape("#ffc94d", "M4,19L2,7L8,11L12,4L16,11L22,7L20,19Z"),
  dot("#dc3f3a", 12, 14.5, 1.8),
);

/** @param {boolean} crowned */
export const champion = (crowned) =>
  picture(
    "-62 -118 124 124",
    dog(7) + (crowned ? moved("translate(-7 -121) rotate(9) scale(1.3)", CROWN) : ""),
  );

/** The four syllables of 각개전투, as strokes, so that the title needs no font. */
const SYLLABLES = [
  "M6,8H30Q29,26 6,33M45,4V35M45,19H55M14,47H45V65",
  "M4,12H22Q22,38 4,51M36,6V62M36,32H51M51,4V65",
  "M5,8H33M19,8Q18,24 4,34M19,18Q24,29 33,33M50,4V45M39,20H50M15,48V64H52",
  "M48,6H11V35H49M11,20.5H46M3,49H56M29.5,49V66",
];

export function logo() {
  /** @param {number} width @param {(index: number) => string} colour */
  const layer = (width, colour) =>
    SYLLABLES.map((d, index) =>
      moved(
        `translate(${index * 69} ${index % 2 ? 3 : 0}) rotate(${index % 2 ? 3 : -3} 30 35)`,
        line(d, width, colour(index)),
      ),
    ).join("");
  return picture(
    "-12 -12 290 98",
    moved(
      "translate(0 5)",
      layer(19, () => "#1c110c"),
    ) +
      layer(19, () => INK) +
      layer(9.5, (index) => (index < 2 ? "#fff6e0" : "#ffc94d")),
  );
}

/** @param {string} d */
const stroked = (d) => picture("0 0 24 24", line(d, 2.2, "currentColor"));

export const ICONS = {
  menu: stroked("M5,7H19M5,12H19M5,17H19"),
  help: stroked("M8.5,9C8.5,4.5 15.5,4.5 15.5,9C15.5,12 12,11.5 12,14.5M12,18.5v.1"),
  close: stroked("M6,6L18,18M18,6L6,18"),
  conceal: stroked(
    "M3,9Q12,19 21,9M5.5,12L3.5,15M9.7,14L8.7,17.5M14.3,14L15.3,17.5M18.5,12L20.5,15",
  ),
  pencil: stroked("M5,19L6,14.5L16,4.5L19.5,8L9.5,18ZM13.5,7L17,10.5"),
  phone: stroked("M9,3H15Q17,3 17,5V19Q17,21 15,21H9Q7,21 7,19V5Q7,3 9,3M11,17.5H13"),
  phones: stroked(
    "M3,4H9Q10,4 10,5V16Q10,17 9,17H3Q2,17 2,16V5Q2,4 3,4M15,7H21Q22,7 22,8V19Q22,20 21,20H15Q14,20 14,19V8Q14,7 15,7",
  ),
  rotate: stroked(
    "M4,12H18Q20,12 20,14V19Q20,21 18,21H4Q2,21 2,19V14Q2,12 4,12M9,3Q17,2 18,8M15,6.5L18,8.5L20.5,5.5",
  ),
  cards: stroked(
    "M11,4H18Q20,4 20,6V16Q20,18 18,18H11Q9,18 9,16V6Q9,4 11,4M5,7L3.5,8L6,20.500L12,21",
  ),
  crown: picture("0 0 24 24", CROWN),
  paw: picture("-12 -11 24 22", paw("currentColor")),
};
