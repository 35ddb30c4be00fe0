import type { Game, GameOptions, Move, MoveInput } from "./game.js";
import type { GameRecord, GameResult, RecordInput } from "./records.js";
import type { Rules } from "./rules.js";

/** Where a tree starts: formations, or a FEN. */
export type GameTreeOptions = Pick<GameOptions, "cho" | "han" | "fen">;

/**
 * A game with its variations, comments, tags and result. It needs no freeing, and a refused edit
 * changes nothing. Each ply is a node, a forced pass too, and moves are judged under `free`.
 */
export class GameTree {
  constructor(options?: GameTreeOptions);
  /** The tree of a record. A damaged record gives the moves before its fault. */
  static fromRecord(record: RecordInput): GameTree;
  /** The node before the first move. */
  readonly root: TreeNode;
  /** In the file's order, under the file's own names. Change them freely. */
  tags: [name: string, value: string][];
  /** The result that the record states. No edit of the moves changes it. */
  result: GameResult | null;
  /** Whether the node is of this tree, and has not been removed. */
  contains(node: TreeNode): boolean;
  clone(): GameTree;
  /**
   * The record of the tree. Once the main line has been edited, a tag that counts the plies follows
   * it, and the `error` and `warnings` of the record that was opened are dropped.
   */
  toRecord(): GameRecord;
  /** The same record, which `fromRecord` opens again. */
  toJSON(): GameRecord;
}

/**
 * A moment in a `GameTree`: the start, or just after one ply. Once it is removed, `parent`,
 * `children`, its methods and every assignment throw `removed-node`.
 */
export interface TreeNode {
  /** Null at the root. */
  readonly parent: TreeNode | null;
  /** The first continues this line, and each other begins a variation. */
  readonly children: readonly TreeNode[];
  /** The move that led here. Null at the root. */
  readonly move: Move | null;
  /** How many plies led here. */
  readonly ply: number;
  /** The position after the move. */
  readonly fen: string;
  /** The comments after the move; the root's come before the first. Assign a new list to change them. */
  comments: readonly string[];
  /** The comments before the move, which only the first move of a variation can have. */
  startingComments: readonly string[];
  /** PGN's numeric annotation glyphs: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  glyphs: readonly number[];
  /** The child that plays a move in any notation: the old one if it is there, or a new last child. */
  add(move: MoveInput): TreeNode;
  /**
   * A new game that has replayed the line to here, under `free` unless `rules` names others. If
   * those force a pass next, that pass is its only legal action.
   */
  game(options?: { rules?: Rules }): Game;
  /** Makes it the first among its siblings. Its starting comments join its parent's comments. */
  promote(): void;
  /** Removes it and all that follows it. The root is refused. */
  remove(): void;
}
