// Starts the wasm of notation and records on first use, and carries words to and from it.

import { start } from "../../generated/records_module.js";
import { cp949Table } from "./cp949.js";

/** @type {import("../../generated/records.js").InitOutput} */
let instance;

export function engine() {
  return (instance ??= start());
}

/**
 * Fills the inbox for the next call.
 * @param {number[] | Uint8Array} input Words, or a block of a file.
 */
export function send(input) {
  const isWords = Array.isArray(input);
  const address = engine().inbox(isWords ? input.length : Math.ceil(input.length / 4)) >>> 0;
  new (isWords ? Uint32Array : Uint8Array)(instance.memory.buffer, address).set(input);
  return instance;
}

/**
 * Called by the wasm, the first time that it meets CP949.
 * @param {number} address
 */
export function fillCp949(address) {
  const table = cp949Table();
  if (table) new Uint16Array(instance.memory.buffer, address).set(table);
  return table !== null;
}
