// Reads the wasm's replies. bindings/wasm-records/src/wire.rs lays them out.

import { moveName, squareName } from "../convert.js";
import { failure, refusal } from "../errors.js";
import { engine } from "./engine.js";

/** @import { ErrorCode, ErrorDetail } from "../../types/errors.js" */
/** @import { GameRecord, GameResult, RecordFault, Variation } from "../../types/records.js" */

/** @type {(GameResult | null)[]} */
export const RESULTS = ["cho", "han", "draw", null];

/** @type {Uint32Array} */
let words;
let at = 0;

/**
 * Starts on a reply, and throws if it is a refusal.
 * @param {number} address
 * @param {string} [subject] What the message of a refusal opens with.
 */
export function receive(address, subject) {
  words = new Uint32Array(engine().memory.buffer, address >>> 0);
  at = 0;
  if (word() === 0) return;
  const { code, detail, message, square, ply } = fault(subject);
  throw Object.assign(failure(code, detail, message, square), ply ? { ply } : {});
}

export function word() {
  return words[at++];
}

/**
 * @template T
 * @param {() => T} each
 */
function list(each) {
  /** @type {T[]} */
  const items = [];
  for (let left = word(); left > 0; left--) items.push(each());
  return items;
}

export function text() {
  const end = word() + at;
  let value = "";
  // In pieces, since a call takes only so many arguments.
  while (at < end)
    value += String.fromCodePoint(...words.subarray(at, (at = Math.min(at + 4096, end))));
  return value;
}

export function bytes() {
  const length = word();
  return new Uint8Array(words.buffer, words.byteOffset + 4 * at, length).slice();
}

/**
 * @param {string} [given] What the message opens with, where the wasm does not say.
 * @returns {RecordFault}
 */
function fault(given) {
  const [cause, point, number, line, ply] = [word(), word(), word(), word(), word()];
  const [code, own, entry] = [/** @type {ErrorCode} */ (text()), text(), text()];
  const subject = given ?? own;
  const square = point < 90 ? squareName(point) : undefined;
  const [, name, sentence = ""] = entry.split("|");
  const filled = sentence.replace("{square}", `${square}`).replace("{number}", `${number}`);
  const { detail, message } = entry
    ? {
        detail: /** @type {ErrorDetail} */ (name),
        message: subject ? `${subject}: ${filled}` : filled,
      }
    : refusal(~(cause | (point << 7) | (number << 14)), subject);
  return { code, detail, message, line, ply, ...(square && { square }) };
}

/** @returns {Variation} */
function line() {
  return {
    moves: list(() => moveName(word())),
    notes: list(() => ({
      ply: word(),
      comments: list(text),
      glyphs: list(word),
      variations: list(line),
    })),
  };
}

/** @returns {GameRecord} */
export function record() {
  const tags = list(() => /** @type {[string, string]} */ ([text(), text()]));
  const [startFen, { moves, notes }, finalFen] = [text(), line(), text()];
  const [result, [rawResult = null]] = [RESULTS[word()], list(text)];
  /** @type {GameRecord} */
  const game = { tags, startFen, moves, finalFen, result, rawResult, notes };
  const [[error], warnings] = [list(fault), list(fault)];
  if (error) game.error = error;
  if (warnings.length > 0) game.warnings = warnings;
  return game;
}
