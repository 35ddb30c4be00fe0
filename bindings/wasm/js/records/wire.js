// Reads the wasm's replies. bindings/wasm-records/src/wire.rs lays them out.

import { moveName } from "../convert.js";
import { anyFault, toError } from "../errors.js";
import { GAME_RESULTS } from "../tables.js";
import { engine, unitsAt } from "./engine.js";

/** @import { ErrorCode } from "../../types/errors.js" */
/** @import { GameRecord, GameResult, RecordFault, Variation } from "../../types/records.js" */

/** @type {(GameResult | null)[]} */
export const RESULTS = /* @__PURE__ */ (() => [...GAME_RESULTS, null])();

/** @type {Uint32Array} */
let words;
let at = 0;
let texts = "";
let textAt = 0;

/**
 * Starts on a reply, and throws if it is a refusal.
 * @param {number} address
 * @param {string} [subject] What the message of a refusal opens with.
 */
export function receive(address, subject) {
  words = new Uint32Array(engine().memory.buffer, address >>> 0);
  at = textAt = 0;
  texts = toString(unitsAt(word(), word()));
  if (word() !== 0) throw refusal(subject);
}

/**
 * The error that comes next in the reply.
 * @param {string} [subject]
 */
export function refusal(subject) {
  const { line, ply, ...cause } = fault(subject);
  return toError({ ...cause, ...(line && { line }), ...(ply && { ply }) });
}

export function word() {
  return words[at++];
}

/**
 * @template T
 * @param {() => T} each
 */
export function list(each) {
  /** @type {T[]} */
  const items = [];
  for (let left = word(); left > 0; left--) items.push(each());
  return items;
}

export function text() {
  return texts.slice(textAt, (textAt += word()));
}

/** @param {Uint16Array} units */
function toString(units) {
  let joined = "";
  // In pieces, since a call takes only so many arguments.
  for (let from = 0; from < units.length; from += 4096) {
    joined += Reflect.apply(String.fromCharCode, null, units.subarray(from, from + 4096));
  }
  return joined;
}

function moveList() {
  const names = new Array(word());
  for (let ply = 0; ply < names.length; ply++) names[ply] = moveName(words[at + ply]);
  at += names.length;
  return names;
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
    moves: moveList(),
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
