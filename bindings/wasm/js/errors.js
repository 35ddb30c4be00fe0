// Errors: plain Error objects with a code, since instanceof fails between ESM and CJS copies.

import { squareName } from "./convert.js";
import { wasm } from "./engine.js";
import { GAME_DETAILS, RECORD_DETAILS, SQUARES } from "./tables.js";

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
 * @param {readonly (readonly [number, ErrorDetail, ErrorCode, string])[]} table
 * @param {number | ErrorDetail} cause
 * @param {Particulars} particulars
 * @returns {Fault}
 */
function lookUp(table, cause, { subject, square: index = SQUARES, number }) {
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
 * Any cause in the core's table, by its number or its word, as plain data under its own code.
 * `Game` must not call this, or its download would hold the sentences of records.
 * @param {number | ErrorDetail} cause
 * @param {Particulars} [particulars]
 */
export function anyFault(cause, particulars = {}) {
  return lookUp([...GAME_DETAILS, ...RECORD_DETAILS], cause, particulars);
}

/**
 * The error of the call that the wasm has just refused.
 * @param {string} [subject] What the message opens with.
 */
export function refused(subject = "") {
  const [square, number] = [wasm.refused_square(), wasm.refused_number()];
  return toError(lookUp(GAME_DETAILS, wasm.refused_detail(), { subject, square, number }));
}

/**
 * The core's error for one of `Game`'s causes that was found on this side.
 * @param {(typeof GAME_DETAILS)[number][1]} detail
 * @param {string} subject
 * @param {number} [number]
 */
export function coreError(detail, subject, number = 0) {
  return toError(lookUp(GAME_DETAILS, detail, { subject, number }));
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

/**
 * A short description of any value, for a message.
 * @param {unknown} value
 */
export function quote(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 100 ? `${value.slice(0, 100)}…` : value);
  }
  if (Array.isArray(value)) return "[…]";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value ? "{…}" : String(value);
}
