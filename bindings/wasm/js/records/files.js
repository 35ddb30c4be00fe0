// readRecords and writeRecords. types/records.d.ts documents them.

import { readObject } from "../arguments.js";
import { wrongType } from "../errors.js";
import { engine, send } from "./engine.js";
import { readNotation } from "./notation.js";
import { indexAmong, packRecord } from "./pack.js";
import * as wire from "./wire.js";

/** @import { RecordInput, WriteOptions } from "../../types/records.js" */

/**
 * By its tag, since a buffer may come from another realm.
 * @param {unknown} file
 */
function toBytes(file) {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(file))) {
    return new Uint8Array(/** @type {ArrayBuffer} */ (file));
  }
  throw wrongType("the file", "a Uint8Array, an ArrayBuffer or a string", file);
}

/** @param {string | ArrayBufferView | ArrayBufferLike} file */
export function readRecords(file) {
  const bytes = toBytes(file);
  const records = [];
  try {
    // A block at a time, because a wasm's memory never shrinks.
    let [at, wanted] = [0, 0];
    do {
      const block = bytes.subarray(at, (at += wanted));
      wire.receive(send(block).read(block.length, Number(at >= bytes.length)));
      while (wire.word()) records.push(wire.record());
      wanted = wire.word();
    } while (wanted > 0);
  } finally {
    engine().reset();
  }
  return records;
}

/**
 * @param {readonly RecordInput[]} records
 * @param {WriteOptions} options
 * @returns {string | Uint8Array}
 */
export function writeRecords(records, options) {
  const given = readObject(options, "the options", ["format", "encoding", "notation"]);
  const format = indexAmong(given.format, ["gib", "pgn"], "format");
  const encoding = indexAmong(given.encoding ?? "utf-8", ["utf-8", "cp949"], "encoding");
  const notation = given.notation === undefined ? -1 : readNotation(given.notation);
  if (!Array.isArray(records)) throw wrongType("the records", "an array", records);
  // Packing may run a caller's getters, so it ends before the wasm holds a file.
  const packed = Array.from(records, packRecord);
  let games;
  try {
    wire.receive(engine().begin_file(format, encoding, notation));
    games = packed.map((words, index) => {
      wire.receive(send(words).write(index + 1));
      return wire.bytes();
    });
  } finally {
    engine().reset();
  }
  const file = new Uint8Array(games.reduce((length, game) => length + game.length, 0));
  games.reduce((at, game) => (file.set(game, at), at + game.length), 0);
  return encoding === 0 ? new TextDecoder().decode(file) : file;
}
