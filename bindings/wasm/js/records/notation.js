// parseMove and formatMove. types/records.d.ts documents them.

import { moveToNumber } from "../arguments.js";
import { moveName } from "../convert.js";
import { coreError, failure, quote } from "../errors.js";
import { send } from "./engine.js";
import { packText, requireGame } from "./pack.js";
import { receive, text, word } from "./wire.js";

/** @import { Game, MoveInput } from "../../types/game.js" */
/** @import { Notation } from "../../types/records.js" */

/** @param {unknown} notation */
export function readNotation(notation) {
  const index = ["coordinates", "san", "hangul", "hanja"].indexOf(/** @type {string} */ (notation));
  if (index >= 0) return index;
  const message = `invalid notation ${quote(notation)}: a notation is coordinates, san, hangul or hanja`;
  throw failure("invalid-argument", "unknown-notation", message);
}

/**
 * @param {Game} game
 * @param {string} written
 */
export function parseMove(game, written) {
  requireGame(game);
  const subject = `invalid move ${quote(written)}`;
  if (game.outcome()) throw coreError("game-over", subject);
  // No move is nearly this long, and the mark keeps the cut text from passing for one.
  const short = typeof written === "string" && written.length > 4096 ? "…" : written;
  receive(send(packText(packText([], game.fen(), "fen"), short, "a move")).parse_move(), subject);
  const move = moveName(word());
  // The game says why its rules refuse the move.
  if (!game.isLegal(move)) game.clone().play(move);
  return move;
}

/**
 * @param {Game} game
 * @param {MoveInput} move
 * @param {Notation} notation
 */
export function formatMove(game, move, notation) {
  requireGame(game);
  const index = readNotation(notation);
  const played = game.clone().play(move);
  const wasm = send(packText([], game.fen(), "fen"));
  receive(wasm.format_move(moveToNumber(played.move), index, Number(played.bikjang)));
  return text();
}
