// Moves and points as text. types/records.d.ts and types/notation.d.ts document these functions.

import { moveToNumber, readSquare } from "../arguments.js";
import { moveName } from "../convert.js";
import { anyFault, coreError, quote, toError, wrongType } from "../errors.js";
import { NOTATIONS } from "../tables.js";
import { engine, send } from "./engine.js";
import { packText, requireGame } from "./pack.js";
import { packHistory, packStanding } from "./standing.js";
import { list, receive, refusal, text, word } from "./wire.js";

/** @import { Game, MoveInput } from "../../types/game.js" */
/** @import { Notation } from "../../types/records.js" */

/** @param {unknown} notation */
export function readNotation(notation) {
  const index = NOTATIONS.indexOf(/** @type {Notation} */ (notation));
  if (index >= 0) return index;
  throw toError(anyFault("unknown-notation", { subject: `invalid notation ${quote(notation)}` }));
}

/**
 * Throws what `play` would throw. `wouldLose` does that without a copy of the game.
 * @param {Game} game
 * @param {MoveInput} move
 */
function requireLegal(game, move) {
  if (!game.isLegal(move)) game.wouldLose(move);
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
  requireLegal(game, move);
  return move;
}

/**
 * @param {Game} game
 * @param {MoveInput} move
 * @param {Notation} notation
 */
export function formatMove(game, move, notation) {
  requireGame(game);
  readNotation(notation);
  requireLegal(game, move);
  return formatLine(game, [move], notation)[0];
}

/**
 * @param {Game} game
 * @param {readonly MoveInput[]} moves
 * @param {Notation} notation
 */
export function formatLine(game, moves, notation) {
  requireGame(game);
  const index = readNotation(notation);
  if (!Array.isArray(moves)) throw wrongType("the moves", "an array", moves);
  const numbers = Array.from(moves, (move) => moveToNumber(move));
  receive(send(packStanding(game).concat(numbers.length, numbers)).format_line(index));
  const texts = list(text);
  if (word() === 0) return texts;
  const refused = moveName(numbers[texts.length]);
  throw refusal(`move ${texts.length + 1} of the line: cannot play ${refused}`);
}

/**
 * @param {Game} game
 * @param {Notation} notation
 */
export function formatHistory(game, notation) {
  requireGame(game);
  const index = readNotation(notation);
  receive(send(packHistory([], game)).format_history(index));
  return list(text);
}

/**
 * @param {string} square
 * @param {Notation} notation
 */
export function formatSquare(square, notation) {
  const [point, index] = [readSquare(square), readNotation(notation)];
  receive(engine().format_square(point, index));
  return text();
}
