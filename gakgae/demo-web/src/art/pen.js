// The drawing vocabulary of the art. Everything returns SVG markup and inherits the outline.

export const INK = "#38241c";

/** An outlined shape. @param {string} fill @param {string} d */
export const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** A marking without an outline. @param {string} fill @param {string} d */
export const patch = (fill, d) => `<path fill="${fill}" stroke="none" d="${d}"/>`;

/** @param {string} d @param {number} [width] @param {string} [colour] */
export const line = (d, width = 1.3, colour = INK) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${d}"/>`;

/** @param {string} fill @param {number} x @param {number} y @param {number} rx @param {number} [ry] */
export const dot = (fill, x, y, rx, ry = rx) =>
  `<ellipse fill="${fill}" stroke="none" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

/** @param {string} transform @param {string[]} parts */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** The parts, and their reflection in x = 0. @param {string[]} parts */
export const pair = (...parts) => parts.join("") + moved("scale(-1 1)", ...parts);

/** A shape whose markings lie under its outline. @param {string} fill @param {string} d @param {string[]} marks */
export const coat = (fill, d, ...marks) => patch(fill, d) + marks.join("") + shape("none", d);

/**
 * Closes the right half of an outline with its reflection.
 * @param {string} half A point on x = 0, then the points of cubic curves that end on x = 0.
 */
export function symmetric(half) {
  const points = half.split(/\s+/);
  const back = points
    .slice(0, -1)
    .reverse()
    .map((point) => (point.startsWith("-") ? point.slice(1) : `-${point}`));
  return `M${points[0]}C${[...points.slice(1), ...back].join(" ")}Z`;
}

/** Sets the outline for the parts. @param {number} width @param {string[]} parts */
export const inked = (width, ...parts) =>
  `<g stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</g>`;
