// Checks the shape of arguments and turns them into numbers. The rules are the wasm's to check.

import { CARDS } from "./decode.js";
import { invalid } from "./errors.js";

/** Above every index, and small enough that the wasm's integers do not wrap. */
const BEYOND = 255;

/**
 * @param {string} text
 * @returns {unknown}
 */
export function json(text) {
  try {
    // Windows editors add a byte order mark.
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw invalid("it is not JSON");
  }
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string} [range] For the message alone.
 */
export function whole(value, name, range = "0 or more") {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 0) {
    throw invalid(`${name} must be a whole number, ${range}`);
  }
  return Math.min(value, BEYOND);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function object(value, name) {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw invalid(`${name} must be an object`);
  }
  return /** @type {Record<string, unknown>} */ (value);
}

/**
 * @param {unknown} value
 * @returns {[number, number, number]}
 */
export function action(value) {
  const { type, start, count, at, index, reserve } = object(value, "an action");
  if (type === "play") return [0, whole(start, "start"), whole(count, "count")];
  if (type === "discard") return [1, 0, 0];
  if (type === "take") return [2, whole(at, "at"), 0];
  if (type === "special") return [3, whole(index, "index"), 0];
  if (type !== "pass") throw invalid("an action's type is play, discard, take, special or pass");
  return reserve === undefined || reserve === null ? [4, 0, 0] : [4, whole(reserve, "reserve"), 1];
}

/** @param {unknown} value */
export function deck(value) {
  if (!Array.isArray(value)) throw invalid("deck must be an array of cards");
  return Array.from(value.slice(0, BEYOND), (card, index) => {
    const code = CARDS.indexOf(card) + 1;
    if (!code) throw invalid(`deck[${index}] is not a card: 1 to 7, "walk" or "feed"`);
    return code;
  });
}

/** @param {unknown} value */
export function seed(value) {
  if (value === undefined) {
    if (!globalThis.crypto) throw invalid("this host has no crypto: give a seed or a deck");
    return crypto.getRandomValues(new Uint8Array(32));
  }
  if (typeof value !== "string" || !/^[\da-f]{64}$/i.test(value)) {
    throw invalid("a seed is 64 hex digits");
  }
  return Array.from({ length: 32 }, (_, i) => parseInt(value.slice(2 * i, 2 * i + 2), 16));
}
