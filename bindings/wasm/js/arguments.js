// Checks arguments and turns them into the wasm's numbers.

import { FILE_LETTERS, moveName, numberOfKnown } from "./convert.js";
import { boot, wasm, writeText } from "./engine.js";
import { coreError, failure, quote, refused, wrongType, wrongValue } from "./errors.js";
import { FILES, PASS, SIDES, SQUARES } from "./tables.js";

/** @import { Move, Side } from "../types/game.js" */

/** A count that fits the wasm's integers, and that no limit allows. */
export const PAST_EVERY_LIMIT = 2 ** 30 - 1;

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export function isCount(value) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0;
}

/**
 * @param {unknown} value A plain object.
 * @param {string} what
 * @returns {[string, unknown][]}
 */
export function readEntries(value, what) {
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw wrongType(what, "an object", value);
  }
  return Object.entries(/** @type {object} */ (value));
}

/**
 * A copy of an options object without its undefined values. A name that is not known is an error.
 * @param {unknown} value
 * @param {string} what
 * @param {readonly string[]} known
 * @returns {Record<string, unknown>}
 */
export function readObject(value, what, known) {
  const entries = readEntries(value, what);
  for (const [name] of entries) {
    if (known.includes(name)) continue;
    const message = `unknown name ${quote(name)} in ${what}; the names are ${known.join(", ")}`;
    throw failure("invalid-argument", "unknown-option", message);
  }
  return Object.fromEntries(entries.filter(([, given]) => given !== undefined));
}

/**
 * @param {unknown} value
 * @param {string} what
 * @returns {number} The number, or at most `PAST_EVERY_LIMIT`.
 */
export function readCount(value, what) {
  if (!isCount(value)) {
    throw wrongValue(what, "a whole number from 0", value, typeof value === "number");
  }
  return Math.min(value, PAST_EVERY_LIMIT);
}

/** @param {unknown} side */
export function readSide(side) {
  const word = typeof side === "string" ? side.trim().toLowerCase() : "";
  const number = SIDES.indexOf(/** @type {Side} */ (word));
  if (number < 0) throw coreError("unknown-side", `invalid side ${quote(side)}`);
  return number;
}

/** @param {unknown} square */
export function readSquare(square) {
  const index = findSquare(square);
  if (index < 0) throw coreError("unknown-square", `invalid square ${quote(square)}`);
  return index;
}

/** @param {unknown} square */
export function findSquare(square) {
  const match =
    typeof square === "string" && /^([a-i])(10|[1-9])$/.exec(square.trim().toLowerCase());
  return match ? FILE_LETTERS.indexOf(match[1]) + FILES * (Number(match[2]) - 1) : -1;
}

/**
 * The number of a move, or a negative number for anything else.
 * @param {unknown} move
 * @returns {number}
 */
export function findMove(move) {
  if (typeof move === "string") {
    const known = numberOfKnown(move);
    if (known >= 0) return known;
    boot();
    return wasm.read_move(writeText(move));
  }
  const given = /** @type {{ from?: unknown, to?: unknown, move?: unknown }} */ (move ?? {});
  const [from, to] = [findSquare(given.from), findSquare(given.to)];
  // The history entry of a pass has no points.
  if (given.move === "pass" && from < 0 && to < 0) return PASS;
  return from < 0 || to < 0 ? -1 : from * SQUARES + to;
}

/**
 * @param {unknown} move
 * @returns {number}
 */
export function moveToNumber(move) {
  const number = findMove(move);
  if (number >= 0) return number;
  const { from, to } = /** @type {{ from?: unknown, to?: unknown }} */ (move ?? {});
  const isPair = from !== undefined || to !== undefined;
  const shown = isPair ? `from ${quote(from)} to ${quote(to)}` : quote(move);
  throw coreError("malformed-move", `invalid move ${shown}`);
}

/** @param {unknown} number */
export function readMoveNumber(number) {
  if (typeof number === "number" && number >>> 0 === number && number <= PASS) return number;
  throw coreError("move-number", `invalid move number ${quote(number)}`);
}

/**
 * @param {number} number
 * @returns {Move}
 */
export function moveFromNumber(number) {
  return moveName(readMoveNumber(number));
}

/**
 * @param {unknown} formation
 * @param {string} side
 */
export function readFormation(formation, side) {
  if (formation === undefined) return -1;
  if (typeof formation !== "string") throw wrongType(`${side}'s formation`, "a string", formation);
  const reply = wasm.read_formation(writeText(formation));
  if (reply < 0) throw refused(`invalid formation ${quote(formation)} for ${side}`);
  return reply;
}

/**
 * @param {Uint8Array | Uint16Array | Float32Array} out
 * @param {number} needed
 * @param {string[]} types Asked by name, since an array may come from another realm.
 */
export function requireRoom(out, needed, ...types) {
  if (!types.includes(out?.[Symbol.toStringTag])) {
    throw wrongType("the buffer", `a ${types.join(" or a ")}`, out);
  }
  if (out.length < needed) {
    const message = `the buffer holds ${out.length} values, and ${needed} are needed`;
    throw failure("invalid-argument", "buffer-too-small", message);
  }
}
