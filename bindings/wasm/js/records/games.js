// recordToGame and gameToRecord. types/records.d.ts documents them.

import { findMove, readObject } from "../arguments.js";
import { load, store } from "../engine.js";
import { coreError, quote, refused, wrongType } from "../errors.js";
import { Game } from "../game.js";
import { call, requireGame } from "./call.js";
import { hold } from "./values.js";

/** @import { JanggiError } from "../../types/errors.js" */
/** @import * as api from "../../types/game.js" */
/** @import { GameRecord, RecordInput } from "../../types/records.js" */
/** @import { Rules } from "../../types/rules.js" */

/**
 * @param {RecordInput} record
 * @param {{ rules?: Rules }} [options]
 */
export function recordToGame(record, options = {}) {
  if (typeof record?.startFen !== "string" || !Array.isArray(record.moves)) {
    const wanted = "an object with startFen and moves, as gameToRecord(game) makes";
    throw wrongType("a record", wanted, record);
  }
  const { rules = "free" } = readObject(options, "the options", ["rules"]);
  const game = startGame(record.startFen, /** @type {Rules} */ (rules));
  let plies = 0;
  for (const [index, move] of record.moves.entries()) {
    const number = findMove(move);
    plies = number < 0 ? number : load(game).play_recorded(number, plies);
    if (plies < 0) {
      const subject = `ply ${index + 1}: ${quote(move)}`;
      throw inRecord(
        number < 0 ? coreError("malformed-move", subject) : refused(subject),
        index + 1,
      );
    }
    store(game);
  }
  return game;
}

/**
 * @param {string} fen
 * @param {Rules} rules
 */
function startGame(fen, rules) {
  try {
    return new Game({ fen, rules });
  } catch (thrown) {
    const error = /** @type {JanggiError} */ (thrown);
    throw error.code === "invalid-fen" ? inRecord(error, 0) : error;
  }
}

/**
 * The same cause, met inside a record. A limit stays a limit.
 * @param {JanggiError} error
 * @param {number} ply
 */
function inRecord(error, ply) {
  const code = error.code === "limit-exceeded" ? error.code : "invalid-record";
  return Object.assign(error, { code, ply });
}

/**
 * @param {api.Game} game
 * @returns {GameRecord}
 */
export function gameToRecord(game) {
  requireGame(game);
  return call((wasm) => wasm.game_to_record(hold(game)));
}
