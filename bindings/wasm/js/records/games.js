// recordToGame and gameToRecord. types/records.d.ts documents them.

import { readObject } from "../arguments.js";
import { quote } from "../errors.js";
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
  let ply = 0;
  try {
    const game = new Game({ fen: record.startFen, rules: /** @type {Rules} */ (rules) });
    for (const move of record.moves) {
      // The game has made a forced pass itself.
      if (game.ply() < ++ply || move !== "pass") game.play(move);
    }
    return game;
  } catch (thrown) {
    throw inRecord(thrown, ply, record.moves[ply - 1]);
  }
}

/**
 * What was thrown for a record's start (ply 0) or one of its moves, as a fault of the record.
 * @param {unknown} thrown
 * @param {number} ply
 * @param {unknown} move
 */
export function inRecord(thrown, ply, move) {
  const error = /** @type {JanggiError} */ (thrown);
  if (!error.code || (ply === 0 && error.code !== "invalid-fen")) return error;
  if (ply) {
    const cause = error.message.replace(/^(cannot play \w+|invalid move .*): /, "");
    error.message = `ply ${ply}: ${quote(move)}: ${cause}`;
  }
  const code = error.code === "limit-exceeded" ? error.code : "invalid-record";
  return Object.assign(error, { code, ply });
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
