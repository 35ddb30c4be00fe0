// Reads the wasm's replies. bindings/wasm-records/src/wire.rs lays them out.

import { moveName } from "../convert.js";
import { anyFault, toError } from "../errors.js";
import { engine } from "./engine.js";

/** @import { ErrorCode } from "../../types/errors.js" */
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
  const { line, ply, ...cause } = fault(subject);
  throw toError({ ...cause, ...(line && { line }), ...(ply && { ply }) });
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
  const [cause, square, number, line, ply] = [word(), word(), word(), word(), word()];
  const [code, own] = [/** @type {ErrorCode} */ (text()), text()];
  const found = anyFault(cause, { subject: given ?? own, square, number });
  return { ...found, code, line, ply };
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
