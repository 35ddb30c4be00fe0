// Draws pieces as 3D cards, and flies each from where it last was. The document is always in its
// final state: motion is only an animation on top, and never delays or moves a control.

import { cardPicture } from "../art/cards.js";
import { art, h, measure, motionIsReduced, set } from "../dom.js";
import { lens } from "./layout.js";

/** @import { Card } from "gakgae" */
/** @import { Layout, Pose } from "./layout.js" */
/** @import { Piece } from "./pieces.js" */
/**
 * `start` is where a new piece comes from, and `via` where it pauses. A `secret` face must not
 * linger once it is hidden.
 * @typedef {{ piece: Piece, pose: Pose, parent: HTMLElement, order?: number, look?: string,
 *   start?: Pose, via?: Pose, secret?: boolean }} Placement
 */
/** @typedef {{ element: HTMLElement, pose: Pose, width: number, card: Card | null, secret: boolean }} Sprite */

const EASING = "cubic-bezier(.3,.1,.2,1)";
/** Above the hand, below the cover. */
const FLYING_ORDER = 400;

/** A card with a face, an edge and a shadow. @param {Card | null} card */
export const cardElement = (card) =>
  h("span", { class: "card" }, art(cardPicture(card ?? "back"), "face"));

/** Moves a lying card's edge toward the viewer, however the card is spun. @param {HTMLElement} element @param {Pose} pose */
function showEdge(element, { tilt, spin }) {
  const [slope, angle] = [Math.tan((tilt * Math.PI) / 180), (spin * Math.PI) / 180];
  element.style.setProperty("--edge-x", tilt ? String(slope * Math.sin(angle)) : null);
  element.style.setProperty("--edge-y", tilt ? String(slope * Math.cos(angle)) : null);
}

/** @param {Layout} layout @param {Pose} pose @param {number} width The element's own. @param {number} [flip] */
function transform(layout, pose, width, flip = 0) {
  const { x, y, z, tilt, spin } = pose;
  const size = pose.width / width;
  return `${lens(layout)} translate3d(${x}px,${y}px,${z}px) rotateX(${tilt}deg) rotateZ(${spin}deg) rotateY(${flip}deg) scale3d(${size},${size},${size})`;
}

/** @param {Pose} a @param {Pose} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z, a.width - b.width);

/** The top of the arc between two poses. @param {Pose} a @param {Pose} b @returns {Pose} */
function apex(a, b) {
  const rise = Math.min(distance(a, b) * 0.16, b.width);
  /** @param {keyof Pose} key */
  const mean = (key) => (a[key] + b[key]) / 2;
  return {
    x: mean("x"),
    y: mean("y") - rise,
    z: mean("z") + rise * 2,
    tilt: mean("tilt") * 0.7,
    spin: mean("spin"),
    width: mean("width"),
  };
}

/**
 * @param {Layout} layout @param {HTMLElement} element @param {Placement} placement @param {Pose} from
 * @param {[start: number, end: number]} flip Its turn about its own upright axis, in degrees.
 */
function fly(layout, element, { piece, pose, via, order }, from, [start, end]) {
  const travels = distance(from, pose) > pose.width * 0.9;
  /** @param {Pose} at @param {number} flip */
  const frame = (at, flip) => ({
    transform: transform(layout, at, via?.width ?? pose.width, flip),
  });
  const pause =
    via && [0.28, 0.68].map((offset) => ({ ...frame(via, end), offset, easing: EASING }));
  const between = pause ?? (travels ? [frame(apex(from, pose), (start + end) / 2)] : []);
  const duration = via ? 1300 : travels || start !== end ? 520 : 170;
  const delay = piece.wait ?? 0;
  if (travels && order !== undefined && order < 100) {
    const zIndex = FLYING_ORDER + (via ? 50 : 0);
    element.animate({ zIndex: [zIndex, zIndex] }, { duration, delay });
  }
  return element.animate(
    [{ ...frame(from, start), easing: via ? EASING : "linear" }, ...between, frame(pose, end)],
    { duration, delay, easing: via ? "linear" : EASING, fill: "backwards" },
  );
}

/**
 * A card turns over as two cards, back to back, of which only the one that faces the camera shows.
 * @param {Layout} layout @param {HTMLElement} element @param {Placement} placement @param {Pose} from
 * @param {Card | null} before The side that shows at first.
 */
function turnOver(layout, element, placement, from, before) {
  const reverse = cardElement(before);
  reverse.style.cssText = element.style.cssText;
  element.before(reverse);
  fly(layout, reverse, placement, from, [0, -180]).effect?.updateTiming({ fill: "both" });
  const flight = fly(layout, element, placement, from, [180, 0]);
  flight.onfinish = flight.oncancel = () => reverse.remove();
}

/** @param {HTMLElement} element */
const land = (element) => element.getAnimations().forEach((animation) => animation.cancel());

export class Sprites {
  /** @type {Map<Piece, Sprite>} */
  #sprites = new Map();

  /** @param {Layout} layout @param {Placement[]} placements @param {boolean} animated */
  draw(layout, placements, animated) {
    const previous = this.#sprites;
    this.#sprites = new Map();
    for (const placement of placements) {
      const { piece, pose, parent, order, look, start, via, secret = false } = placement;
      const old = previous.get(piece);
      const turned = old?.card !== piece.card;
      const element = old && !turned ? old.element : cardElement(piece.card);
      if (element.parentNode !== parent) parent.append(element);
      set(element, { "data-look": look, "data-held": pose.tilt === 0 });
      const from = old?.pose ?? start;
      const moves = from && distance(from, pose) > 0.5;
      // A card that is held up on its way is drawn at that size, or it would blur.
      const width = via?.width ?? (old && !moves ? old.width : pose.width);
      measure(element, { "--width": width });
      showEdge(element, pose);
      element.style.transform = transform(layout, pose, width);
      element.style.zIndex = String(order ?? "");

      if (moves) {
        land(element);
        const before = old?.card ?? null;
        const flips = turned && before !== piece.card && !old?.secret;
        if (animated && !motionIsReduced()) {
          if (flips) turnOver(layout, element, placement, from, before);
          else fly(layout, element, placement, from, [0, 0]);
        }
      }
      piece.from = piece.wait = piece.shown = undefined;
      this.#sprites.set(piece, { element, pose, width, card: piece.card, secret });
    }
    for (const [piece, { element }] of previous) {
      if (this.#sprites.get(piece)?.element === element) continue;
      land(element);
      element.remove();
    }
  }
}
