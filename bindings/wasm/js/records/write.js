// writeRecords. types/records.d.ts documents it.

import { readObject } from "../arguments.js";
import { wrongType } from "../errors.js";
import { Game } from "../game.js";
import { ENCODINGS, FORMATS, PGN_DIALECTS, RECORD_DETAILS } from "../tables.js";
import { send } from "./engine.js";
import { readNotation } from "./notation.js";
import { indexAmong, packRecord, packText } from "./pack.js";
import { packRules } from "./standing.js";
import * as wire from "./wire.js";

/** @import { RecordInput, WriteOptions } from "../../types/records.js" */
/** @import { Rules } from "../../types/rules.js" */

/**
 * A record, and then its error or none. The wasm has no sentences, so it is given the message.
 * @param {RecordInput} record
 */
function packGame(record) {
  const [words, { error }] = [packRecord(record), record];
  if (!error) return (words.push(0), words);
  // Only a few of the records' causes make the writer refuse, so any other stands for the rest.
  const [cause] = RECORD_DETAILS.find((row) => row[1] === error.detail) ?? RECORD_DETAILS[0];
  words.push(1, cause);
  return packText(words, error.message, "an error's message");
}

/**
 * @param {readonly RecordInput[]} records
 * @param {WriteOptions} options
 * @returns {string | Uint8Array}
 */
export function writeRecords(records, options) {
  const given = readObject(options, "the options", [
    "format",
    "encoding",
    "notation",
    "rules",
    "dialect",
  ]);
  const format = indexAmong(given.format, FORMATS, "format");
  const encoding = indexAmong(given.encoding ?? "utf-8", ENCODINGS, "encoding");
  const notation = given.notation === undefined ? -1 : readNotation(given.notation);
  const dialect = indexAmong(given.dialect ?? "pychess", PGN_DIALECTS, "dialect");
  const rules = /** @type {Rules | undefined} */ (given.rules);
  const settings = rules === undefined ? [0] : [1, ...packRules(new Game({ rules }))];
  if (!Array.isArray(records)) throw wrongType("the records", "an array", records);
  // Packing may run a caller's getters, so it ends before the wasm holds a file.
  const packed = Array.from(records, packGame);
  wire.receive(send(settings).begin_file(format, encoding, notation, dialect));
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
