// writeRecords. types/records.d.ts documents it.

import { start } from "extension:records/write";
import { readObject } from "../arguments.js";
import { wrongType } from "../errors.js";
import { Game } from "../game.js";
import { call } from "./call.js";
import { hold } from "./values.js";

/** @import { RecordInput, WriteOptions } from "../../types/records.js" */
/** @import { Rules } from "../../types/rules.js" */

const OPTIONS = ["format", "encoding", "notation", "rules", "dialect"];

/**
 * @param {readonly RecordInput[]} records
 * @param {WriteOptions} options
 * @returns {string | Uint8Array}
 */
export function writeRecords(records, options) {
  const { rules, ...given } = readObject(options, "the options", OPTIONS);
  const game = rules === undefined ? null : new Game({ rules: /** @type {Rules} */ (rules) });
  if (!Array.isArray(records)) throw wrongType("the records", "an array", records);
  const parts = call(
    (wasm) => wasm.write_records(hold(records), hold(given), hold(game), hold([])),
    start,
  );
  return given.encoding === "cp949" ? joinBytes(parts) : parts.join("");
}

/** @param {Uint8Array[]} parts */
function joinBytes(parts) {
  const file = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (file.set(part, at), at + part.length), 0);
  return file;
}
