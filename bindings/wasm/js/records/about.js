// What follows from a record. types/records.d.ts documents these functions.

import { start } from "extension:records/about";
import { call } from "./call.js";
import { hold } from "./values.js";

/** @import * as api from "../../types/records.js" */

/** @type {typeof api.recordEnding} */
export function recordEnding(record) {
  return call((wasm) => wasm.about_ending(hold(record)), start);
}

/** @type {typeof api.recordFormation} */
export function recordFormation(record, side) {
  return call((wasm) => wasm.about_formation(hold(record), hold(side)), start);
}
