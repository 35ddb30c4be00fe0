// Starts the wasm of notation and records on first use, and answers its calls to the host.

import { start } from "../../generated/records_module.js";
import { decodeCp949, encodeCp949 } from "./cp949.js";

/** @typedef {import("../../generated/records.js").InitOutput} Exports */

/** @type {Exports | undefined} */
let instance;
let isBroken = false;

/** The decoder that the caller named for the file being read. */
export const reading = { decoder: /** @type {TextDecoder | undefined} */ (undefined) };

export function engine() {
  if (isBroken) instance = undefined;
  if (instance) return instance;
  const anew = isBroken;
  isBroken = false;
  return (instance = guarded(start(anew)));
}

/**
 * The wasm reports bad input in its replies, so a call throws only when it has run out of memory or
 * stack. That leaves its allocator in the middle of something, and the next call gets a new instance.
 * @param {Exports} exports
 */
function guarded(exports) {
  /** @type {(call: Function) => (...numbers: number[]) => number} */
  const guard =
    (call) =>
    (...numbers) => {
      try {
        return call(...numbers);
      } catch (error) {
        isBroken = true;
        throw error;
      }
    };
  const entries = Object.entries(exports).map(([name, value]) => {
    return [name, typeof value === "function" ? guard(value) : value];
  });
  return /** @type {Exports} */ (Object.fromEntries(entries));
}

/**
 * Fills the inbox for the next call.
 * @param {number[]} words
 */
export function send(words) {
  const wasm = engine();
  const address = wasm.inbox(words.length) >>> 0;
  new Uint32Array(wasm.memory.buffer, address, words.length).set(words);
  return wasm;
}

/**
 * @param {number} address
 * @param {number} length
 */
export function bytesAt(address, length) {
  return new Uint8Array(engine().memory.buffer, address >>> 0, length);
}

/**
 * @param {number} address
 * @param {number} length
 */
export function unitsAt(address, length) {
  return new Uint16Array(engine().memory.buffer, address >>> 0, length);
}

/**
 * Called by the wasm, as bindings/wasm-records/src/charset.rs describes.
 * @param {number} isCp949
 * @param {number} from
 * @param {number} length
 * @param {number} to
 */
export function decodeBytes(isCp949, from, length, to) {
  if (typeof TextEncoder === "undefined") return -1;
  const [bytes, utf8] = [bytesAt(from, length), bytesAt(to, 3 * length)];
  const text = isCp949 ? decodeCp949(bytes) : reading.decoder?.decode(bytes);
  return text === undefined ? -1 : new TextEncoder().encodeInto(text, utf8).written;
}

/**
 * Called by the wasm, as bindings/wasm-records/src/charset.rs describes.
 * @param {number} from
 * @param {number} length
 * @param {number} to
 */
export function encodeUnits(from, length, to) {
  return encodeCp949(unitsAt(from, length), bytesAt(to, 2 * length));
}
