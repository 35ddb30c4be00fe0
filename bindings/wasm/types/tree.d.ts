import type { Game, GameOptions, Move, MoveInput, Square } from "./game.js";
import type { GameRecord, GameResult, Notation, RecordInput } from "./records.js";
import type { Rules } from "./rules.js";
import type { Settings } from "./tables.js";

/** Where a tree starts, and the rules that judge its moves. Those are `free` by default. */
export type GameTreeOptions = GameOptions;

/** The colours that a record can hold. They are CSS's words, so the board element takes them. */
export type NodeColor = "green" | "red" | "blue" | "yellow";

export interface NodeArrow {
  from: Square;
  to: Square;
  color: NodeColor;
}

export interface NodeMark {
  square: Square;
  color: NodeColor;
}

/** Without a colour it is green. One that is no `NodeColor` is refused. */
export interface ArrowInput {
  from: string;
  to: string;
  color?: string | undefined;
}

/** Its colour is as an `ArrowInput`'s. */
export interface MarkInput {
  square: string;
  color?: string | undefined;
}

/**
 * A game with its variations, comments, tags and result. It needs no freeing, and a refused edit
 * changes nothing. Each ply is a node, a forced pass too.
 */
export class GameTree {
  constructor(options?: GameTreeOptions);
  /**
   * The tree of a record. A damaged record gives the moves before its fault. If `rules` refuse a
   * move, even in a variation, the error has its `ply`.
   */
  static fromRecord(record: RecordInput): GameTree;
  static fromRecord(record: RecordInput, options?: { rules?: Rules }): GameTree;
  /** The node before the first move. */
  readonly root: TreeNode;
  /** In the file's order, under the file's own names. Change them freely. */
  tags: [name: string, value: string][];
  /** The result that the record states. No edit of the moves changes it. */
  result: GameResult | null;
  /** What judges its moves. Other rules can be assigned, if they allow every move that it has. */
  get rules(): Readonly<Settings>;
  set rules(rules: Rules);
  /** The nodes of the main line, from its first move on. */
  mainline(): TreeNode[];
  /** The node with this `path`, or null. */
  at(path: string): TreeNode | null;
  /** Whether the node is of this tree, and has not been removed. */
  contains(node: TreeNode): boolean;
  clone(): GameTree;
  /**
   * The record of the tree. It keeps the `error` and `warnings` of the record that was opened. A tag
   * that counts the plies follows the main line, unless that count is in doubt.
   */
  toRecord(): GameRecord;
  /** The same record, which `fromRecord` opens again. */
  toJSON(): GameRecord;
}

/**
 * A moment in a `GameTree`: the start, or just after one ply. Once it is removed, `parent`,
 * `children`, `path`, its methods and every assignment throw `removed-node`.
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
  /**
   * A short name for a link, such as `12` or `3.1-7`. `at` finds the node in any tree of the same
   * record. Promoting or removing a line before the node changes its path.
   */
  readonly path: string;
  /** The comments after the move; the root's come before the first. Assign a new list to change them. */
  comments: readonly string[];
  /** The comments before the move, which only the first move of a variation can have. */
  startingComments: readonly string[];
  /** PGN's numeric annotation glyphs: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  glyphs: readonly number[];
  /** The time spent on the move. */
  seconds: number | null;
  /** What the comments draw with `[%cal]`. Assigning a list rewrites that, and keeps their text. */
  get arrows(): readonly Readonly<NodeArrow>[];
  set arrows(arrows: readonly ArrowInput[]);
  /** The same for `[%csl]`. */
  get marks(): readonly Readonly<NodeMark>[];
  set marks(marks: readonly MarkInput[]);
  /** The move in a notation, at the same cost at any depth. Null at the root. */
  text(notation: Notation): string | null;
  /** The child that plays a move in any notation: the old one if it is there, or a new last child. */
  add(move: MoveInput): TreeNode;
  /**
   * A new game that has replayed the line to here, under the tree's rules unless `rules` names others. If
   * those force a pass next, that pass is its only legal action.
   */
  game(options?: { rules?: Rules }): Game;
  /** Makes it the first among its siblings. Its starting comments join its parent's comments. */
  promote(): void;
  /** Removes it and all that follows it. The root is refused. */
  remove(): void;
}
