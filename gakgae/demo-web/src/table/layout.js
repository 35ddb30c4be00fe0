// Where things go on a screen of a given size. Places are chosen in screen pixels, then projected
// onto the tilted table, so that the 3D scene fits every shape of screen.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/**
 * A card's centre in the camera's space, its turns in degrees, and its width.
 * @typedef {{ x: number, y: number, z: number, tilt: number, spin: number, width: number }} Pose
 */
/** @typedef {ReturnType<typeof layoutFor>} Layout */

export const CARD_RATIO = 1.4;
/** Of a name on two lines, on the smallest screens. */
const PLATE_HEIGHT = 34;

/** Opponents' places as fractions of the width, and steps down, clockwise from the viewer's left. */
const LANDSCAPE_SEATS = [
  [[0.5, 0]],
  [
    [0.33, 0],
    [0.67, 0],
  ],
  [
    [0.2, 0.6],
    [0.5, 0],
    [0.8, 0.6],
  ],
  [
    [0.15, 1],
    [0.38, 0],
    [0.62, 0],
    [0.85, 1],
  ],
];
const PORTRAIT_SEATS = [
  [[0.5, 0]],
  [
    [0.27, 0.15],
    [0.73, 0.15],
  ],
  [
    [0.18, 0.75],
    [0.5, 0],
    [0.82, 0.75],
  ],
  [
    [0.18, 1.25],
    [0.32, 0],
    [0.68, 0],
    [0.82, 1.25],
  ],
];

/** @param {number} width @param {number} height @param {number} players */
function landscape(width, height, players) {
  const scale = Math.min(width / 640, height / 360);
  const ui = Math.max(1, Math.min(scale ** 0.68, 2.2));
  /** A point on the table, which stops widening on very wide screens. @param {number} x @param {number} y */
  const at = (x, y) => ({
    x: width / 2 + (x - 0.5) * Math.min(width, height * 2.2),
    y: y * height,
  });
  const tall = height > 600;
  const handHeight = Math.min(height * (tall ? 0.31 : 0.35), 145 * scale);
  const top = height - handHeight;
  return {
    scale,
    ui,
    tilt: 46,
    table: { far: height * 0.115, near: height * 0.9, width: at(0.975, 0).x - at(0.025, 0).x },
    seats: LANDSCAPE_SEATS[players - 2].map(([x, down]) => at(x, 0.15 + down * 0.06)),
    field: at(0.5, tall ? 0.385 : height > 360 ? 0.36 : 0.335),
    fieldWidth: 250 * scale,
    fieldCard: (height > 360 ? 72 : 66) * scale,
    pile: at(0.235, 0.39),
    discards: players === 2 ? at(0.85, 0.405) : at(0.79, 0.39),
    reserves: [at(0.2, 0.365), at(0.745, 0.215)],
    hand: { left: 8, top, width: width - 8 - 114 * ui, height: handHeight },
    handCard: handHeight / (tall ? 1.62 : 1.47),
    promptY: top - handHeight * 0.12 - 15 * ui,
    coverTop: height * (tall ? 0.62 : 0.535),
  };
}

/** @param {number} width @param {number} height @param {number} players */
function portrait(width, height, players) {
  const scale = Math.min(width / 340, (height - 130) / 600);
  const ui = Math.max(1, Math.min(scale ** 0.5, 1.6));
  const handHeight = height * 0.22;
  const top = height - handHeight - 68 * ui;
  const promptY = top - 28 * ui;
  const far = 48 * ui + 46 * scale;
  // Labels do not shrink with the cards, so a short screen keeps a little more room for them.
  const near = promptY - 20 * ui - Math.max(0, (520 - height) * 0.13);
  /** A point between the far edge and the prompt. @param {number} x @param {number} y */
  const at = (x, y) => ({ x: x * width, y: far + y * (near - far) });
  const duel = players === 2;
  return {
    scale,
    ui,
    tilt: 38,
    table: { far: far - 8, near: height * 0.84, width: width * 1.14 },
    seats: PORTRAIT_SEATS[players - 2].map(([x, down]) =>
      at(x, Math.max(down * 0.19, down > 0.5 ? PLATE_HEIGHT / (near - far) : 0)),
    ),
    field: at(0.5, duel ? 0.51 : 0.76),
    fieldWidth: width * 0.84,
    fieldCard: 74 * scale,
    pile: at(0.33, 0.41),
    discards: duel ? at(0.76, 0.84) : at(0.67, 0.41),
    reserves: [at(0.25, 0.84), at(0.5, 0.18)],
    hand: { left: 4, top, width: width - 8, height: handHeight },
    handCard: Math.min(handHeight / 1.55, width * 0.24),
    promptY,
    coverTop: promptY - 20 * ui,
  };
}

/** @param {number} width @param {number} height @param {number} players */
export function layoutFor(width, height, players) {
  const upright = height > width;
  const places = (upright ? portrait : landscape)(width, height, players);
  const camera = { x: width / 2, y: height * 0.42, distance: height * 2.3 };
  return { ...places, width, height, upright, camera };
}

/**
 * The start of every 3D transform. The step back changes no picture: older Safari sorts siblings by
 * depth before z-index, and would let the near half of the table cut through the controls.
 * @param {Layout} layout
 */
export const lens = ({ camera }) =>
  `translateZ(${-camera.distance}px) perspective(${camera.distance}px)`;

/** The point of the table's plane that shows at a point of the screen. @param {Layout} layout @param {Point} point */
export function onPlane({ camera, tilt }, point) {
  const [sin, cos] = [Math.sin, Math.cos].map((f) => f((tilt * Math.PI) / 180));
  const down = point.y - camera.y;
  const y = (down * camera.distance) / (camera.distance * cos + down * sin);
  return { x: ((point.x - camera.x) * (camera.distance - y * sin)) / camera.distance, y };
}

/**
 * A card that lies on the table. `across` and `toward` move it in the plane, `up` off it.
 * @param {Layout} layout @param {Point} point @param {number} width
 * @param {{ across?: number, toward?: number, up?: number, spin?: number }} [offset]
 * @returns {Pose}
 */
export function lying(layout, point, width, { across = 0, toward = 0, up = 0, spin = 0 } = {}) {
  const { tilt } = layout;
  const [sin, cos] = [Math.sin, Math.cos].map((f) => f((tilt * Math.PI) / 180));
  const { x, y } = onPlane(layout, point);
  const depth = y + toward;
  return { x: x + across, y: depth * cos - up * sin, z: depth * sin + up * cos, tilt, spin, width };
}

/** A card that is held up, facing the camera. @param {Layout} layout @param {Point} point @param {number} width @param {number} spin @returns {Pose} */
export function held({ camera }, point, width, spin) {
  return { x: point.x - camera.x, y: point.y - camera.y, z: 0, tilt: 0, spin, width };
}
