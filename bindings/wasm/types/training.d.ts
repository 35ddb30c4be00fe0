import type { Game, Move, MoveInput, Side } from "./game.js";

/** How many moves can ever be legal, the pass included. Their order never changes. */
export const ACTION_COUNT: 2451;

/** How many planes of 90 points `writePlanes` writes. Their layout never changes. */
export const PLANE_COUNT: 32;

/** How the board is seen. Use the same one for a position's planes, its mask and its action. */
export interface Viewpoint {
  /** Whose army is at the bottom: usually `game.turn()`. From Han's seat the board is turned. */
  side: Side;
  /** Whether left and right are exchanged. False unless given. */
  mirrored?: boolean | undefined;
}

/** Writes a network's input, `PLANE_COUNT * 90` ones and zeros, at the start of `out`. */
export function writePlanes<T extends Uint8Array | Float32Array>(
  game: Game,
  viewpoint: Viewpoint,
  out: T,
): T;

/** Writes `ACTION_COUNT` values at the start of `out`: 1 for each legal action, and 0 for the rest. */
export function writeMask<T extends Uint8Array | Float32Array>(
  game: Game,
  viewpoint: Viewpoint,
  out: T,
): T;

/** The action as which a move is seen. `null` for a move that no piece can ever make. */
export function actionIndex(move: MoveInput, viewpoint: Viewpoint): number | null;

/** The move to play for an action. */
export function actionMove(index: number, viewpoint: Viewpoint): Move;
