// The table itself, and the pose of every card outside the viewer's hand.

import { ICONS } from "../art/emblems.js";
import { art, h, measure, redraw } from "../dom.js";
import { held, lens, lying, onPlane } from "./layout.js";

/** @import { View } from "gakgae" */
/** @import { Layout, Point, Pose } from "./layout.js" */
/** @import { Piece, Pieces } from "./pieces.js" */
/** @import { Placement } from "./sprites.js" */

/** Cards beyond these are hidden by the others, so they are not drawn. */
const VISIBLE = { backs: 12, discards: 10 };

/** The pile's pieces stand for several cards each, and never travel. @type {Piece[]} */
const PILE = Array.from({ length: 7 }, () => ({ card: null }));

/** @param {HTMLElement} element @param {Layout} layout @param {number} players */
export function placeTabletop(element, layout, players) {
  const { camera, table, tilt, scale } = layout;
  const [far, near] = [table.far, table.near].map((y) => onPlane(layout, { x: 0, y }).y);
  const depth = near - far;
  measure(element, {
    left: camera.x - table.width / 2,
    top: camera.y + far,
    width: table.width,
    height: depth,
    "--rim": 13 * scale,
    "--round": Math.min(depth, table.width) * 0.42,
  });
  element.style.transformOrigin = `50% ${-far}px`;
  element.style.transform = `${lens(layout)} rotateX(${tilt}deg)`;

  /** Prints a mark on the felt. @param {HTMLElement} mark @param {Point} point @param {number} width @param {number} height */
  const print = (mark, point, width, height) => {
    const { x, y } = onPlane(layout, point);
    return measure(mark, { left: x + table.width / 2, top: y - far, width, height });
  };
  const [small, crest] = [sideCard(layout), layout.fieldCard * 1.75];
  /** @param {Point} point @param {number} cards */
  const well = (point, cards) =>
    print(h("span", { class: "well" }), point, small * (cards * 1.12 + 0.14), small * 1.66);
  redraw(element, [layout.width, layout.height, players], () => [
    h("div", { class: "felt" }),
    print(art(ICONS.paw, "crest"), layout.field, crest, crest),
    well(layout.discards, 1),
    ...(players === 2 ? layout.reserves.map((point) => well(point, 2)) : [well(layout.pile, 1)]),
  ]);
}

/** Where a seat other than the viewer's sits. @param {Layout} layout @param {View} view @param {number} seat */
export const seatPoint = (layout, view, seat) =>
  layout.seats[((seat - view.seat + view.players) % view.players) - 1];

/** The centres of the field and the displaced set, which share the middle. @param {Layout} layout @param {boolean} shared */
export function middlePoints({ field, fieldWidth }, shared) {
  const shift = shared ? fieldWidth * 0.27 : 0;
  return {
    field: { x: field.x + shift, y: field.y },
    displaced: { x: field.x - shift, y: field.y },
  };
}

/** The width of a card in a reserve, the pile or the discards. @param {Layout} layout */
export const sideCard = (layout) => layout.fieldCard * 0.62;

/**
 * The centre and width of a reserve card. The viewer's are `offered`, held up and larger, while a pass picks one.
 * @param {Layout} layout @param {boolean} own @param {number} index @param {number} count @param {boolean} offered
 */
export function reservePlace(layout, own, index, count, offered) {
  const { x, y } = layout.reserves[own ? 0 : 1];
  const width = sideCard(layout) * (offered ? 1.42 : 1);
  const rise = offered ? width * (layout.upright ? -0.1 : 0.42) : 0;
  return { x: x + (index - (count - 1) / 2) * width * (own ? 1.12 : 1.02), y: y - rise, width };
}

/** A fixed scatter from -1 to 1, so that cards look thrown and stay put. @param {number} index */
const scatter = (index) => Math.sin(index * 12.9898 + 1);

/** @param {Layout} layout @param {Point} point @param {number} room @param {number} width @param {number} count @returns {(index: number) => Pose} */
function spread(layout, point, room, width, count) {
  const pitch = Math.min(width * 0.86, (room - width) / Math.max(1, count - 1));
  return (index) =>
    lying(layout, point, width, {
      across: (index - (count - 1) / 2) * pitch,
      up: 3 + index * 0.6,
      spin: scatter(index + count) * 3.5,
    });
}

/** @param {Layout} layout @param {Point} seat @param {number} count @returns {(index: number) => Pose} */
function backs(layout, seat, count) {
  const width = 25 * layout.scale;
  return (index) => {
    const angle = (index - (count - 1) / 2) * Math.min(0.17, 0.95 / count);
    const radius = width * 2.7;
    const point = {
      x: seat.x + Math.sin(angle) * radius,
      y: seat.y - width * 0.62 - 9 * layout.ui + (1 - Math.cos(angle)) * radius,
    };
    return held(layout, point, width, (angle * 180) / Math.PI);
  };
}

/** Where a piece starts and pauses on its next journey. @param {Layout} layout @param {Piece} piece */
export function journey(layout, piece) {
  const width = sideCard(layout);
  return {
    start:
      piece.from &&
      lying(layout, piece.from === "pile" ? layout.pile : layout.field, width, { up: 12 }),
    via: piece.shown
      ? { ...held(layout, layout.field, layout.fieldCard * 1.2, -4), tilt: 12 }
      : undefined,
  };
}

/**
 * @param {Layout} layout @param {Pieces} pieces @param {View} view @param {HTMLElement} parent
 * @param {{ concealed: boolean, previewing: boolean, reserve: number | null }} state
 * @returns {Placement[]}
 */
export function tablePlacements(layout, pieces, view, parent, { concealed, previewing, reserve }) {
  /** @type {Placement[]} */
  const placements = [];
  /** @param {Piece[]} zone @param {number} order @param {(index: number) => Pose} pose @param {(index: number) => string | undefined} [look] */
  const put = (zone, order, pose, look) =>
    zone.forEach((piece, index) =>
      placements.push({
        piece,
        parent,
        pose: pose(index),
        order: order + index,
        look: look?.(index),
        ...journey(layout, piece),
      }),
    );
  const small = sideCard(layout);

  pieces.hands.forEach((hand, seat) => {
    const shown = hand.slice(-VISIBLE.backs);
    if (seat !== view.seat)
      put(shown, 1, backs(layout, seatPoint(layout, view, seat), shown.length));
    else if (concealed) {
      const point = { x: layout.width / 2, y: layout.height + layout.handCard * 0.8 };
      put(hand, 1, (index) =>
        held(layout, { ...point, x: point.x + index - hand.length / 2 }, layout.handCard * 0.7, 0),
      );
    }
  });

  pieces.reserves.forEach((zone, seat) => {
    const own = seat === view.seat;
    const offered = own && reserve !== null;
    /** @param {number} index */
    const pose = (index) => {
      const place = reservePlace(layout, own, index, zone.length, offered);
      return offered
        ? held(layout, place, place.width * (index === reserve ? 1.05 : 0.92), index ? 3 : -3)
        : lying(layout, place, place.width, { up: 3, spin: scatter(index + 4) * 3 });
    };
    put(zone, offered ? 125 : 20, pose, (index) =>
      offered ? (index === reserve ? "picked" : "idle") : undefined,
    );
  });

  put(PILE.slice(0, Math.ceil(view.pileSize / 6)), 20, (index) =>
    lying(layout, layout.pile, small, {
      up: 3 + index * small * 0.055,
      spin: scatter(index) * 2 - 3,
    }),
  );

  const buried = Math.max(0, pieces.discards.length - VISIBLE.discards);
  put(pieces.discards.slice(buried), 30, (index) => {
    const thrown = buried + index;
    return lying(layout, layout.discards, small * 0.92, {
      across: scatter(thrown) * small * 0.16,
      toward: scatter(thrown * 3) * small * 0.1,
      up: 3,
      spin: scatter(thrown * 7) * 24,
    });
  });

  const shared = pieces.displaced.length > 0 && !previewing;
  const points = middlePoints(layout, shared);
  const room = layout.fieldWidth * (shared ? 0.5 : 1);
  if (shared) {
    put(
      pieces.displaced,
      50,
      spread(layout, points.displaced, room, layout.fieldCard * 0.86, pieces.displaced.length),
      () => "picked",
    );
  }
  put(pieces.field, 70, spread(layout, points.field, room, layout.fieldCard, pieces.field.length));
  return placements;
}
