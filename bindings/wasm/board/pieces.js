// The octagonal pieces. Their shapes are defined once and reused.

/** @import { Piece, Kind, Side } from "janggi" */
import { svg } from "./dom.js";
import { GLYPHS } from "./glyphs.js";

/** @type {Record<Side, Record<Kind, keyof typeof GLYPHS>>} */
const CHARACTERS = {
  cho: {
    general: "楚",
    guard: "士",
    chariot: "車",
    horse: "馬",
    elephant: "象",
    cannon: "包",
    soldier: "卒",
  },
  han: {
    general: "漢",
    guard: "士",
    chariot: "車",
    horse: "馬",
    elephant: "象",
    cannon: "包",
    soldier: "兵",
  },
};

/**
 * @param {number} radius From the centre to the middle of an edge.
 * @param {number} [down] How far it is moved down.
 */
function octagon(radius, down = 0) {
  const half = Math.round(radius * Math.tan(Math.PI / 8) * 10) / 10;
  const xs = [-half, half, radius, radius, half, -half, -radius, -radius];
  return `M${xs.map((x, corner) => `${x} ${xs[(corner + 6) % 8] + down}`).join("L")}Z`;
}

/**
 * @param {string} id
 * @param {string[]} colours From top to bottom.
 */
function gradient(id, ...colours) {
  const stops = colours.map((colour, index) =>
    svg("stop", { offset: index / (colours.length - 1), "stop-color": colour }),
  );
  return svg("linearGradient", { id, x1: 0.3, y1: 0, x2: 0.7, y2: 1 }, ...stops);
}

/** The shapes that every piece refers to. Each document or shadow root needs them once. */
export function pieceShapes() {
  const body = svg(
    "g",
    { id: "piece-body", "stroke-linejoin": "round", "stroke-width": 4 },
    svg("path", { d: octagon(48, 10), fill: "#2b1503", opacity: 0.14, stroke: "#2b1503" }),
    svg("path", { d: octagon(46, 8), fill: "#2b1503", opacity: 0.26, stroke: "#2b1503" }),
    svg("path", { d: octagon(45, 5), fill: "#b79c6b", stroke: "#a48755" }),
    svg("path", { d: octagon(45), fill: "url(#piece-bevel)", stroke: "url(#piece-bevel)" }),
    svg("path", { d: octagon(42.5), fill: "url(#piece-face)" }),
    svg("path", { d: octagon(46), fill: "none", class: "tint" }),
  );
  // The rims tell the sides apart without colour: a fine circle for Cho, a heavy octagon for Han.
  const rim = { fill: "none", stroke: "currentColor", "stroke-linejoin": "round" };
  const rims = [
    svg("circle", { id: "rim-cho", r: 41.6, "stroke-width": 1.3, opacity: 0.75, ...rim }),
    svg("path", { id: "rim-han", d: octagon(41), "stroke-width": 3.6, opacity: 0.9, ...rim }),
  ];
  const glyphs = Object.entries(GLYPHS).map(([character, d]) =>
    svg("path", { id: `glyph-${character}`, d, transform: "scale(.162)" }),
  );
  const paints = [
    gradient("piece-bevel", "#ffffff", "#f3e7c9", "#d9c496"),
    gradient("piece-face", "#fffdf6", "#f4ead0"),
  ];
  const shapes = svg("defs", {}, ...paints, body, ...rims, ...glyphs);
  return svg("svg", { class: "shapes", "aria-hidden": "true" }, shapes);
}

/** @param {Piece} piece */
export function piecePicture({ side, kind }) {
  const character = CHARACTERS[side][kind];
  return svg(
    "svg",
    { class: `piece ${side} ${kind}`, viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("desc", {}, character),
    svg("use", { href: "#piece-body" }),
    svg("use", { href: `#rim-${side}` }),
    svg("use", { href: `#glyph-${character}`, class: "glyph" }),
  );
}
