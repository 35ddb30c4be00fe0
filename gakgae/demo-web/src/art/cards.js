// Card faces and the back, 100 by 140, kept once in a sheet that every card on the page refers to.

import { dog } from "./dogs.js";
import { BONE, paw, picture } from "./emblems.js";
import { coat, dot, inked, line, moved, patch, shape } from "./pen.js";

/** @import { Card } from "gakgae" */

/** @type {readonly Card[]} */
export const CARDS = [1, 2, 3, 4, 5, 6, 7, "walk", "feed"];

const PAPER = "#fffaf0";

/** The deep colour of the corner and name, the sky, and the ground. @type {Record<Card, string[]>} */
export const COLOURS = {
  1: ["#c92f45", "#ffc4c0", "#f5928f"],
  2: ["#c85a0a", "#ffdfae", "#f9bb6c"],
  3: ["#8f7400", "#fbf0a0", "#e3cd52"],
  4: ["#27803a", "#b4e3a2", "#7cc572"],
  5: ["#087f8c", "#9fe2e0", "#57c0c2"],
  6: ["#2559c4", "#b4d2ff", "#e8f1ff"],
  7: ["#6f3bb5", "#d9c2f7", "#b393e3"],
  walk: ["#22344f", "#3d5f8c", "#4f9a6b"],
  feed: ["#5c2238", "#9b3c56", "#7a2c45"],
};

/** Strokes rather than text, so that the numbers are as bold on every device. */
const DIGITS = [
  "M-4,-5L1,-9V9",
  "M-5.5,-4.5C-5,-11 6,-10.5 5.5,-4C5,0 -2,3 -5.5,9H6",
  "M-5,-6.5C-1,-11.5 6,-9 5,-4Q4,-.5 -1,-.5Q6,-.5 5.6,4.5C5,10.5 -3,10.5 -5.6,6.5",
  "M3,9V-9L-6.5,4H6.5",
  "M5,-9H-3.5L-4.6,-.8C8,-6 9,9 0,9Q-3.5,9 -5.5,6.5",
  "M3.5,-9Q-5.5,-7 -5.5,3.500A5.5,5.5 0 1 0 -5.4,2.5",
  "M-6,-9H6Q0,-1 -1.5,9",
];

/** @param {number} x @param {number} y @param {number} size */
const sparkle = (x, y, size) =>
  moved(
    `translate(${x} ${y}) scale(${size})`,
    patch("#ffe9a3", "M0,-5Q1,-1 5,0Q1,1 0,5Q-1,1 -5,0Q-1,-1 0,-5Z"),
  );

function walk() {
  const leash = "M60,46C54,62 80,62 76,78C73,90 58,84 52,76C44,66 30,72 34,88";
  const handle = "M60,46C50,36 58,20 69,23C81,27 75,43 60,46Z";
  return (
    patch("#ecd9a6", "M30,124C44,112 70,112 66,103H76C88,114 70,118 72,124Z") +
    inked(
      1.4,
      shape("#8a5a35", "M15,104V88H19V104Z"),
      shape("#6fbf73", "M17,92C4,92 5,78 10,76C8,62 26,62 24,76C30,79 29,92 17,92Z"),
    ) +
    sparkle(85, 18, 0.9) +
    sparkle(42, 20, 0.6) +
    sparkle(88, 58, 0.6) +
    line(leash + handle, 7, "#38241c") +
    line(leash + handle, 4.2, "#f0524a") +
    inked(
      1.4,
      shape("#ffd257", "M56,44L63,47L61,53L54,50Z"),
      `<path fill="#f0524a" fill-rule="evenodd" d="M22,98C22,86 56,86 56,98V102C56,114 22,114 22,102ZM28,97C32,103 46,103 50,97C46,93 32,93 28,97Z"/>`,
      `<circle fill="#ffd257" cx="34" cy="89" r="3"/><circle fill="#ffd257" cx="39" cy="113" r="4.4"/>`,
    ) +
    [27, 35, 43, 51].map((x) => dot(PAPER, x, Math.abs(x - 39) > 8 ? 103.5 : 106, 1.1)).join("") +
    moved("translate(62 117) rotate(50) scale(.34)", paw("#8a5a35")) +
    moved("translate(72 109) rotate(10) scale(.28)", paw("#8a5a35"))
  );
}

function feed() {
  const rows = [
    [65, 44, 56],
    [72, 35, 46, 57, 66],
    [79, 27, 38, 50, 61, 73],
  ];
  const kibble = rows.flatMap(([y, ...xs]) =>
    xs.map(
      (x) =>
        `<ellipse fill="${x % 2 ? "#c98542" : "#a5622f"}" cx="${x}" cy="${y + (x % 3)}" rx="6.6" ry="5.6"/>` +
        dot("#ffffff50", x - 2, y - 2 + (x % 3), 2, 1.2),
    ),
  );
  return (
    dot("#00000038", 50, 113, 41, 5) +
    sparkle(84, 22, 1) +
    sparkle(46, 28, 0.7) +
    sparkle(17, 62, 0.7) +
    inked(
      1.4,
      moved("translate(63 54) rotate(-55) scale(1.45)", inked(1, shape(PAPER, BONE))),
      ...kibble,
      coat(
        "#ffc94d",
        "M20,86H80L88,108C88,117 12,117 12,108Z",
        patch("#e9a326", "M70,86H80L88,108Q87,112 75,113.500Z"),
      ),
      shape("#ffe08f", "M19,81Q50,87 81,81C86,81 86,88 81,89Q50,95 19,89C14,88 14,81 19,81Z"),
    ) +
    moved("translate(50 102.5) scale(.8)", paw("#9b3c56"))
  );
}

/** What shows of a card in a crowded fan. @param {Card} card */
function cornerMark(card) {
  if (card === "walk") return moved("scale(1.05)", paw("#ffe08f"));
  if (card === "feed") return moved("rotate(-55) scale(.9)", patch("#ffe08f", BONE));
  return moved("scale(1.08)", line(DIGITS[card - 1], 4.4, "#fff"));
}

/** Fills the sky above the smaller dogs. @param {number} rank */
function clouds(rank) {
  const cloud = patch(
    "#ffffffb8",
    "M-11,4a4,4 0 0 1 0,-8a7,7 0 0 1 13,-2a5,5 0 0 1 7,3a3.5,3.5 0 0 1 2,7Z",
  );
  const second =
    rank < 3 ? moved(`translate(${38 + rank * 8} ${58 - rank * 10}) scale(.65)`, cloud) : "";
  return moved(`translate(74 ${34 - rank * 3})`, cloud) + second;
}

const BLANK = `<rect width="100" height="140" rx="9" fill="${PAPER}"/>`;

/** @param {Card} card @param {string} name */
function face(card, name) {
  const [deep, sky, ground] = COLOURS[card];
  const isDog = typeof card === "number";
  const scene = isDog
    ? moved(`translate(${card > 4 ? 52 : 50} 116)`, dog(card))
    : { walk, feed }[card]();
  const halo = isDog ? 27 + card * 2 : 36;
  return (
    BLANK +
    `<rect x="4" y="4" width="92" height="132" rx="6" fill="${sky}"/>` +
    dot(isDog ? "#ffffff70" : "#ffffff1c", 52, isDog ? 92 - card * 3.6 : 68, halo) +
    patch(ground, "M4,106Q50,96 96,106V126H4Z") +
    (isDog && card < 5 ? clouds(card) : "") +
    scene +
    patch(deep, "M4,122H96V130Q96,136 90,136H10Q4,136 4,130Z") +
    `<path fill="${deep}" stroke="${PAPER}" stroke-width="2" d="M3,10Q3,3 10,3H33V29Q33,39 23,39H3Z"/>` +
    moved("translate(18 21)", cornerMark(card)) +
    `<text x="50" y="132.6" text-anchor="middle" font-size="9.5" font-weight="800" fill="#fff">${name}</text>`
  );
}

function back() {
  const corners = [
    [22, 25, -25],
    [78, 25, 25],
    [22, 115, -155],
    [78, 115, 155],
  ];
  return (
    BLANK +
    `<rect x="4" y="4" width="92" height="132" rx="6" fill="#b93a32"/>` +
    `<rect x="9" y="9" width="82" height="122" rx="4" fill="none" stroke="#f6cf7d" stroke-width="1.4"/>` +
    `<path fill="#9c2b28" stroke="#f6cf7d" d="M50,18L87,70L50,122L13,70Z"/>` +
    corners
      .map(([x, y, turn]) =>
        moved(`translate(${x} ${y}) rotate(${turn}) scale(.62)`, patch("#f6cf7d", BONE)),
      )
      .join("") +
    dot("#f6cf7d", 50, 70, 22) +
    dot("#9c2b28", 50, 70, 19.5) +
    moved("translate(50 70) scale(1.35)", paw("#f6cf7d"))
  );
}

/** @param {(card: Card) => string} name The page's own words, never a user's. */
export const cardSheet = (name) =>
  picture(
    "0 0 100 140",
    `<defs><g id="art-back">${back()}</g>${CARDS.map((card) => `<g id="art-${card}">${face(card, name(card))}</g>`).join("")}</defs>`,
  );

/** @param {Card | "back"} card */
export const cardPicture = (card) => picture("0 0 100 140", `<use href="#art-${card}"/>`);
