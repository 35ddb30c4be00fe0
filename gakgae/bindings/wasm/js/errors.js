/** @import { ErrorCode, GakgaeError } from "../index.js" */

/**
 * A plain Error with a code, since `instanceof` fails between the ESM and CJS copies.
 * @param {ErrorCode} code
 * @param {string} message
 * @returns {GakgaeError}
 */
export const refusal = (code, message) =>
  Object.assign(new Error(message), { name: /** @type {const} */ ("GakgaeError"), code });

/** @param {string} message */
export const invalid = (message) => refusal("invalid-argument", message);
