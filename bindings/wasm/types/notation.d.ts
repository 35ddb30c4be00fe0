import type { Game, Move, MoveInput } from "./game.js";
import type { Notation } from "./records.js";

/**
 * A text for each of `moves`, which follow one another from the game's position. The game does not
 * change. Each move must be legal in its turn, but a line runs past a repetition or a limit, as an
 * engine's does. A pass that the rules force may be in the line or be left out.
 */
export function formatLine(game: Game, moves: readonly MoveInput[], notation: Notation): string[];

/** A text for each ply that has been played, forced passes included. */
export function formatHistory(game: Game, notation: Notation): string[];

/** A point as a notation writes it: `c1`, or the row and column `03` in `hangul` and `hanja`. */
export function formatSquare(square: string, notation: Notation): string;

/** A value of Fairy-Stockfish's option `UCI_Variant`. */
export type UciVariant = "janggi" | "janggitraditional" | "janggimodern" | "janggicasual";

/**
 * The Fairy-Stockfish variant that is nearest to the game's rules. Ask before each search: under
 * `association` it depends on the position.
 */
export function uciVariant(game: Game): UciVariant;

/**
 * The UCI command `position fen ... moves ...`, which puts Fairy-Stockfish on the game's position
 * under `uciVariant(game)`. It starts after the last ply that the engine would refuse.
 */
export function uciPosition(game: Game): string;

/** The lines to send to the engine, or the move to play where it must not be asked. */
export type UciQuery =
  | { lines: [option: string, position: string, go: string]; move?: undefined }
  | { move: Move; lines?: undefined };

/**
 * What to send to Fairy-Stockfish so that it searches the game's position, and gives a legal move.
 * `limits` is what follows the word `go`, such as `depth 8`, `movetime 500` or `infinite`. A game
 * that is over is refused.
 */
export function uciQuery(game: Game, limits: string): UciQuery;
