// What a player's hands mean. It has no DOM, no clock and no rule of the game.
//
// One pointer acts at a time, and a move is one of two things: a drag by that pointer, or its tap
// after a piece was chosen. Whatever could be read in two ways plays nothing.

/** @import { Square } from "janggi" */

/** @typedef {{ x: number, y: number }} Spot A place on the screen. */

/**
 * What a gesture asks of the board, and does to it.
 * @typedef {object} Surface
 * @property {(spot: Spot) => Square | null} squareAt Null off the board.
 * @property {(one: Spot, other: Spot) => number} distance In cells.
 * @property {(square: Square) => boolean} mayLift
 * @property {(square: Square) => boolean} tap False if the host has taken the tap for itself.
 * @property {(square: Square | null) => void} select
 * @property {(from: Square, spot: Spot | null) => void} carry Null puts the piece back.
 * @property {(from: Square, to: Square | null, dragged: boolean) => void} move
 */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Square} square
 * @property {Spot} start
 * @property {Spot} latest
 * @property {number} slack How far it may stray and still be a tap.
 * @property {boolean} dragging
 * @property {Press | null} rival The press that this one took over from.
 */

/** In cells. A thumb that only rolls is still a tap, and a shorter drag plays nothing. */
const ROLL = 0.5;
/** A mouse does not roll, so on a piece it starts a drag sooner. */
const NUDGE = 0.25;

export class Gesture {
  /** @type {Square | null} */
  selected = null;
  /** @type {Press | null} */
  #press = null;
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /**
   * @param {number} pointer
   * @param {Square} square
   * @param {Spot} spot
   * @param {boolean} [precise] Whether it is a mouse on a piece.
   */
  down(pointer, square, spot, precise = false) {
    this.cancel(pointer);
    const earlier = this.#press;
    if (earlier?.dragging) return;
    // The earlier finger may only be resting, so this one takes over. But either may be the slip,
    // so neither may finish the move of a piece that was already chosen.
    if (earlier) this.#select(null);
    const rival = earlier && { ...earlier, start: earlier.latest, rival: null };
    const slack = precise ? NUDGE : ROLL;
    this.#press = { pointer, square, start: spot, latest: spot, slack, dragging: false, rival };
  }

  /**
   * @param {number} pointer
   * @param {Spot} spot
   */
  move(pointer, spot) {
    const [press, surface] = [this.#press, this.#surface];
    // Two fingers that both move are a pinch.
    if (press?.rival?.pointer === pointer && surface.distance(press.rival.start, spot) > ROLL) {
      this.reset();
    }
    if (press?.pointer !== pointer) return;
    press.latest = spot;
    if (!press.dragging && surface.distance(press.start, spot) > press.slack) {
      if (surface.mayLift(press.square)) {
        press.dragging = true;
        this.#select(press.square);
      } else {
        // Sliding away is how a player thinks better of a tap.
        this.#press = null;
      }
    }
    // The host hears of a selection, and may have ended the press in return.
    if (this.#press?.dragging) surface.carry(press.square, spot);
  }

  /**
   * @param {number} pointer
   * @param {Spot} spot
   */
  up(pointer, spot) {
    this.move(pointer, spot);
    const press = this.#press;
    this.cancel(pointer);
    if (press?.pointer !== pointer) return;
    if (!press.dragging) return this.tap(press.square);
    const to = this.#surface.squareAt(spot);
    const travelled = this.#surface.distance(press.start, spot) > ROLL;
    if (travelled && to !== press.square) this.#surface.move(press.square, to, true);
  }

  /**
   * The pointer is gone, as when the browser takes it for a scroll.
   * @param {number} pointer
   */
  cancel(pointer) {
    if (this.#press?.rival?.pointer === pointer) this.#press.rival = null;
    if (this.#press?.pointer === pointer) this.#release();
  }

  /**
   * A whole tap: a pointer's, a key's or a screen reader's.
   * @param {Square} square
   */
  tap(square) {
    this.#release();
    if (!this.#surface.tap(square)) return;
    if (this.#surface.mayLift(square)) this.#select(square === this.selected ? null : square);
    else if (this.selected) this.#surface.move(this.selected, square, false);
  }

  /** Puts the piece down, and forgets every pointer that is still on the board. */
  reset() {
    this.#release();
    this.#select(null);
  }

  #release() {
    const press = this.#press;
    this.#press = null;
    if (press?.dragging) this.#surface.carry(press.square, null);
  }

  /** @param {Square | null} square */
  #select(square) {
    if (square === this.selected) return;
    this.selected = square;
    this.#surface.select(square);
  }
}
