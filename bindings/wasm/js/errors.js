// Errors: plain Error objects with a code, since instanceof fails between ESM and CJS copies.

import { squareName } from "./convert.js";
import { wasm } from "./engine.js";
import { GAME_DETAILS, SQUARES } from "./tables.js";

/** @import { JanggiError } from "../types/errors.js" */
/** @import { Square } from "../types/game.js" */
/** @import { ErrorCode, ErrorDetail } from "../types/tables.js" */

/** @typedef {Pick<JanggiError, "code" | "detail" | "message" | "square" | "number">} Fault */

/**
 * @typedef {object} Particulars
 * @property {string} [subject] What the message opens with.
 * @property {number} [square] The index of the point to blame. Any other number is no point.
 * @property {number} [number] The number that the sentence states.
 */

/**
 * The error to throw for a fault. It keeps every field of the fault.
 * @param {Fault} fault
 * @returns {JanggiError}
 */
export function toError(fault) {
  const error = new Error(fault.message);
  // JSON.stringify leaves out an error's message, unless it is enumerable.
  Object.defineProperty(error, "message", { enumerable: true });
  return Object.assign(error, { name: /** @type {const} */ ("JanggiError") }, fault);
}

/**
 * An error that only JavaScript can have, with a message of its own.
 * @param {ErrorCode} code
 * @param {ErrorDetail} detail
 * @param {string} message
 * @param {Square} [square]
 */
export function failure(code, detail, message, square) {
  return toError({ code, detail, message, ...(square && { square }) });
}

/**
 * @param {string} sentence
 * @param {string | undefined} square
 * @param {number | undefined} number
 */
export function fill(sentence, square, number) {
  return sentence.replace("{square}", `${square}`).replace("{number}", `${number}`);
}

/**
 * One of `Game`'s causes, by its number or its word. The other wasm has its own sentences.
 * @param {number | ErrorDetail} cause
 * @param {Particulars} particulars
 * @returns {Fault}
 */
function lookUp(cause, { subject, square: index = SQUARES, number }) {
  /** @type {readonly (readonly [number, ErrorDetail, ErrorCode, string])[]} */
  const table = GAME_DETAILS;
  const [, detail, code, sentence] = table[table.findIndex((row) => row.includes(cause))];
  const square = index < SQUARES ? squareName(index) : undefined;
  const filled = fill(sentence, square, number);
  return {
    code,
    detail,
    message: subject ? `${subject}: ${filled}` : filled,
    ...(square && { square }),
    ...(sentence.includes("{number}") && { number }),
  };
}

/**
 * The error of the call that the wasm has just refused.
 * @param {string} [subject] What the message opens with.
 */
export function refused(subject = "") {
  const [square, number] = [wasm.refused_square(), wasm.refused_number()];
  return toError(lookUp(wasm.refused_detail(), { subject, square, number }));
}

/**
 * The core's error for one of `Game`'s causes that was found on this side.
 * @param {(typeof GAME_DETAILS)[number][1]} detail
 * @param {string} subject
 * @param {number} [number]
 */
export function coreError(detail, subject, number = 0) {
  return toError(lookUp(detail, { subject, number }));
}

/**
 * @param {string} what
 * @param {string} wanted
 * @param {unknown} value
 */
export function wrongType(what, wanted, value) {
  return wrongValue(what, wanted, value, false);
}

/**
 * @param {string} what
 * @param {string} wanted
 * @param {unknown} value
 * @param {boolean} hasRightType
 */
export function wrongValue(what, wanted, value, hasRightType) {
  const detail = hasRightType ? "out-of-range" : "wrong-type";
  return failure("invalid-argument", detail, `${what} must be ${wanted}, not ${quote(value)}`);
}

/** What would hide or steer the text of a message. src/error/quote.rs has the same. */
const UNSEEN = /[\p{Cc}\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/gu;

/**
 * A short description of any value, for a message.
 * @param {unknown} value
 */
export function quote(value) {
  if (typeof value === "string") {
    const start = [...value.slice(0, 200)].slice(0, 100).join("");
    const short = start.length < value.length ? `${start}…` : value;
    return `"${short.replace(UNSEEN, "\ufffd")}"`;
  }
  if (Array.isArray(value)) return "[…]";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value ? "{…}" : String(value);
}
