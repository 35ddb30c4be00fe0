// Errors: plain Error objects with a code, since instanceof fails between ESM and CJS copies.

import { ascii, boot, details } from "./engine.js";
import { squareName } from "./convert.js";

/** @import { ErrorCode, ErrorDetail, JanggiError } from "../types/errors.js" */
/** @import { Square } from "../types/game.js" */

/**
 * @param {ErrorCode} code
 * @param {ErrorDetail} detail
 * @param {string} message
 * @param {Square} [square]
 * @returns {JanggiError}
 */
export function failure(code, detail, message, square) {
  const name = /** @type {const} */ ("JanggiError");
  const error = Object.assign(new Error(message), { name, code, detail });
  return square ? Object.assign(error, { square }) : error;
}

/** The core's causes, each as the name of its code, its word and its sentence. */
function causes() {
  boot();
  return ascii(details)
    .split("\n")
    .map((line) => line.split("|"));
}

/**
 * @param {string[]} cause
 * @param {string} subject
 * @param {number} number
 * @param {Square} [square]
 */
function fromCause([name, detail, sentence], subject, number, square) {
  const code = name.replace(/\B[A-Z]/g, "-$&").toLowerCase();
  const filled = sentence.replace("{square}", `${square}`).replace("{number}", `${number}`);
  const message = subject ? `${subject}: ${filled}` : filled;
  return failure(
    /** @type {ErrorCode} */ (code),
    /** @type {ErrorDetail} */ (detail),
    message,
    square,
  );
}

/**
 * The error that a negative reply from the wasm stands for.
 * @param {number} reply
 * @param {string} [subject] What the message opens with.
 */
export function refusal(reply, subject = "") {
  const [line, square, number] = [~reply & 127, (~reply >> 7) & 127, ~reply >> 14];
  return fromCause(causes()[line], subject, number, square < 90 ? squareName(square) : undefined);
}

/**
 * The core's error for a cause that was found on this side.
 * @param {ErrorDetail} detail
 * @param {string} subject
 * @param {number} [number]
 */
export function coreError(detail, subject, number = 0) {
  const cause = /** @type {string[]} */ (causes().find(([, word]) => word === detail));
  return fromCause(cause, subject, number);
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
