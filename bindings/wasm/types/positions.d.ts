import type { Move, MoveInput, Piece, Side, Square } from "./game.js";

/** The occupied points of a FEN, as `snapshot().board` has them. The board may be unfinished. */
export function boardFromFen(fen: string): Partial<Record<Square, Piece>>;

/** The FEN of a board, which may be unfinished. `new Game({ fen })` says whether it can be played. */
export function fenFromBoard(
  board: { [square in Square]?: Piece | null | undefined },
  turn: Side,
): string;

/**
 * Throws if a position could not arise from the usual armies: a side has more of a kind than it
 * starts with, or a soldier stands behind its starting rank. The error's `square` is to blame.
 */
export function validateArmies(fen: string): void;

/** The position with left and right exchanged. */
export function mirroredFen(fen: string): string;

/** The move with left and right exchanged: `"b1c3"` for `"h1g3"`. */
export function mirroredMove(move: MoveInput): Move;

/** The position turned half round, with the armies and the side to move exchanged. */
export function turnedFen(fen: string): string;

/** The move on a board that is turned half round: `"b1c3"` for `"h10g8"`. */
export function turnedMove(move: MoveInput): Move;

/** The two points of a move such as `a10a8`. Null for a pass, which an engine writes as `e2e2`. */
export function splitMove(move: MoveInput): { from: Square; to: Square } | null;
