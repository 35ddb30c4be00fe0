// writeRecords. types/records.d.ts documents it.

import { readObject } from "../arguments.js";
import { wrongType } from "../errors.js";
import { ENCODINGS, FORMATS } from "../tables.js";
import { engine, send } from "./engine.js";
import { readNotation } from "./notation.js";
import { indexAmong, packRecord } from "./pack.js";
import * as wire from "./wire.js";

/** @import { RecordInput, WriteOptions } from "../../types/records.js" */

/**
 * @param {readonly RecordInput[]} records
 * @param {WriteOptions} options
 * @returns {string | Uint8Array}
 */
export function writeRecords(records, options) {
  const given = readObject(options, "the options", ["format", "encoding", "notation"]);
  const format = indexAmong(given.format, FORMATS, "format");
  const encoding = indexAmong(given.encoding ?? "utf-8", ENCODINGS, "encoding");
  const notation = given.notation === undefined ? -1 : readNotation(given.notation);
  if (!Array.isArray(records)) throw wrongType("the records", "an array", records);
  // Packing may run a caller's getters, so it ends before the wasm holds a file.
  const packed = Array.from(records, packRecord);
  wire.receive(engine().begin_file(format, encoding, notation));
  const asText = ENCODINGS[encoding] === "utf-8";
  /** @type {<T>(take: () => T) => T[]} */
  const writeEach = (take) =>
    packed.map((words, index) => {
      wire.receive(send(words).write(index + 1, Number(asText)));
      return take();
    });
  if (asText) return writeEach(wire.text).join("");
  const games = writeEach(wire.bytes);
  const file = new Uint8Array(games.reduce((length, game) => length + game.length, 0));
  games.reduce((at, game) => (file.set(game, at), at + game.length), 0);
  return file;
}
