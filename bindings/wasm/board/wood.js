// The board's surface. One unit is the distance between two points; a point is a cell's centre.

import { svg } from "./dom.js";
import { COLUMNS, ROWS } from "./squares.js";

/** The ranks, the files and the diagonals of both palaces. */
export function boardLines() {
  const ranks = Array.from({ length: ROWS - 2 }, (_, row) => `M.5 ${row + 1.5}h8`);
  const files = Array.from({ length: COLUMNS - 2 }, (_, column) => `M${column + 1.5} .5v9`);
  const diagonals = [0.5, 7.5].map((top) => `M3.5 ${top}l2 2m0-2l-2 2`);
  return svg(
    "g",
    { class: "lines" },
    svg("path", { class: "palaces", d: "M3.5 .5h2v2h-2zM3.5 7.5h2v2h-2z" }),
    svg("path", { d: [...ranks, ...files, ...diagonals].join("") }),
    svg("path", { class: "edge", d: "M.5 .5h8v9h-8z" }),
  );
}

/** Growth rings as strokes, which cost far less to paint than a noise filter. */
function grain() {
  const rings = Array.from({ length: 150 }, (_, ring) => {
    const x = ring * 0.066 - 0.45 + 0.025 * Math.sin(ring * 2.7) + 0.09 * Math.sin(ring * 0.31);
    const sway = (/** @type {number} */ phase) => x + 0.2 * Math.sin(ring * 0.055 + phase);
    const strength = Math.abs(Math.sin(ring * 12.9898) * Math.sin(ring * 0.23 + 1));
    return svg("path", {
      d: `M${sway(0)} 0C${sway(1.5)} 2 ${sway(2.4)} 3 ${sway(2.8)} 5S${sway(4.2)} 8 ${sway(5)} 10`,
      "stroke-width": 0.008 + 0.035 * Math.abs(Math.sin(ring * 7.13)),
      "stroke-opacity": 0.025 + 0.11 * strength,
    });
  });
  return svg("g", { fill: "none", stroke: "#8a4b12" }, ...rings);
}

/** The attributes of a drawing that is stretched to fill its own box. */
export const STRETCHED = {
  viewBox: `0 0 ${COLUMNS} ${ROWS}`,
  preserveAspectRatio: "none",
  "aria-hidden": "true",
};

/** The grain and the lines. */
export function boardSurface() {
  return [
    svg("svg", { class: "grain", ...STRETCHED }, grain()),
    svg("svg", { class: "surface", ...STRETCHED }, boardLines()),
  ];
}
