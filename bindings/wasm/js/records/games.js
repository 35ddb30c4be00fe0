// recordToGame and gameToRecord. types/records.d.ts documents them.

import { readObject } from "../arguments.js";
import { failure, quote } from "../errors.js";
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
    const { code, detail, message, square } = /** @type {JanggiError} */ (thrown);
    if (!code || (ply === 0 && code !== "invalid-fen")) throw thrown;
    const subject = `ply ${ply}: ${quote(record.moves[ply - 1])}`;
    const told = ply
      ? message.replace(/^(cannot play \w+|invalid move .*)(?=: )/, () => subject)
      : message;
    const error = failure(
      code === "limit-exceeded" ? code : "invalid-record",
      detail,
      told,
      square,
    );
    throw Object.assign(error, { ply });
  }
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
