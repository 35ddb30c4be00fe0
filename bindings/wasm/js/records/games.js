// recordToGame and gameToRecord. types/records.d.ts documents them.

import { findMove, readObject } from "../arguments.js";
import { load, store } from "../engine.js";
import { coreError, quote, refused } from "../errors.js";
import { Game } from "../game.js";
import { send } from "./engine.js";
import { packText, requireGame, requireRecord } from "./pack.js";
import { RESULTS, receive, text } from "./wire.js";

/** @import { JanggiError } from "../../types/errors.js" */
/** @import * as api from "../../types/game.js" */
/** @import { GameRecord, RecordInput } from "../../types/records.js" */
/** @import { Rules } from "../../types/rules.js" */

/**
 * @param {RecordInput} record
 * @param {{ rules?: Rules }} [options]
 */
export function recordToGame(record, options = {}) {
  requireRecord(record);
  const { rules = "free" } = readObject(options, "the options", ["rules"]);
  const game = startGame(record.startFen, /** @type {Rules} */ (rules));
  let plies = 0;
  for (const [index, move] of record.moves.entries()) {
    plies = playRecorded(game, move, plies, index + 1);
  }
  return game;
}

/**
 * Plays a record's move, as `State::play_recorded` does, and returns its new count of `plies`.
 * @param {Game} game
 * @param {unknown} move
 * @param {number} plies
 * @param {number} ply The move's place in the record, for an error.
 */
export function playRecorded(game, move, plies, ply) {
  const number = findMove(move);
  const reply = number < 0 ? number : load(game).play_recorded(number, plies);
  if (reply < 0) {
    const subject = `ply ${ply}: ${quote(move)}`;
    throw inRecord(number < 0 ? coreError("malformed-move", subject) : refused(subject), ply);
  }
  store(game);
  return reply;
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
export function inRecord(error, ply) {
  return Object.assign(
    error,
    { ply },
    error.code !== "limit-exceeded" && { code: "invalid-record" },
  );
}

/**
 * @param {api.Game} game
 * @returns {GameRecord}
 */
export function gameToRecord(game) {
  requireGame(game);
  const outcome = game.outcome();
  const result = outcome && (outcome.winner ?? "draw");
  if (outcome) {
    const wasm = send(packText([], outcome.reason, "reason"));
    receive(wasm.result_text(RESULTS.indexOf(result), outcome.points ? 1 : 0));
  }
  const rawResult = outcome && text();
  const moves = game.history().map((entry) => entry.move);
  return {
    tags: [],
    startFen: game.startFen(),
    moves,
    finalFen: game.fen(),
    result,
    rawResult,
    notes: [],
  };
}
