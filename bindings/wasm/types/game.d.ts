import type { Rules, Settings } from "./rules.js";
import type { Kind, Reason, Side } from "./tables.js";

export type { Kind, Reason, Side };

export interface Piece {
  side: Side;
  kind: Kind;
}

/** Files run from Cho's left, and ranks from Cho's side. */
export type Square =
  `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" | "i"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;

export type BoardMove = `${Square}${Square}`;

export type Move = BoardMove | "pass";

/** `"b1c3"`, `"B1-C3"`, `{ from, to }`, `"pass"`, or the general's point twice for a pass. */
export type MoveInput = string | { from: string; to: string } | HistoryEntry;

/** The order of horses (H, 마) and elephants (E, 상), read from their owner's left. */
export type Formation =
  "HEHE" | "EHEH" | "HEEH" | "EHHE" | "마상마상" | "상마상마" | "마상상마" | "상마마상";

export interface Outcome {
  /** `null` for a draw. */
  winner: Side | null;
  reason: Reason;
  /** Both totals with Han's 1.5, where points decided. */
  points?: Record<Side, number>;
}

/** One ply. For a pass, `piece`, `from` and `to` are `null`. */
export interface HistoryEntry {
  move: Move;
  side: Side;
  piece: Kind | null;
  from: Square | null;
  to: Square | null;
  captured: Kind | null;
  /** Whether it left the other side in check. */
  check: boolean;
  /** Whether it left the generals in bikjang. */
  bikjang: boolean;
  /** Whether it is a pass that the game made for a side with no board move. */
  forced: boolean;
}

/** All that a screen needs, as plain data. It has no legal moves. */
export interface Snapshot {
  fen: string;
  turn: Side;
  ply: number;
  /** The occupied points. */
  board: Partial<Record<Square, Piece>>;
  lastMove: HistoryEntry | null;
  /** Whether the side to move is in check. */
  inCheck: boolean;
  bikjang: boolean;
  canPass: boolean;
  canUndo: boolean;
  score: Record<Side, number>;
  /** What each side has taken. */
  captured: Record<Side, Kind[]>;
  outcome: Outcome | null;
  claimable: Outcome | null;
}

/** A whole game, which every later release opens, in any of its languages. */
export interface SavedGame {
  format: "janggi-game";
  version: number;
  rules: Settings;
  start: string;
  moves: Move[];
  passDue: boolean;
  end: { action: "resign" | "timeout"; side: Side } | { action: "agree-draw" | "claim" } | null;
}

/** Give formations or a FEN, not both. */
export interface GameOptions {
  /** `"HEHE"` unless given. */
  cho?: Formation | undefined;
  /** `"HEHE"` unless given. */
  han?: Formation | undefined;
  /** At most 4,096 bytes. The fields after the board are optional, and Cho moves unless it says. */
  fen?: string | undefined;
  /** `"friendly"` unless given. */
  rules?: Rules | undefined;
}

/**
 * A game of Janggi. It needs no init call and no freeing.
 * A refused call throws a {@link JanggiError} and changes nothing.
 */
export class Game {
  constructor(options?: GameOptions);
  /** Replays a {@link SavedGame}, or its JSON text. */
  static fromJSON(save: unknown): Game;
  toJSON(): SavedGame;
  clone(): Game;
  /**
   * A new game, as this one stood just after `ply` plies: before any resignation, timeout,
   * agreement or claim. If the next ply was a forced pass, that pass is its only legal action.
   */
  at(ply: number): Game;

  /** The settings that the game is played under. */
  rules(): Settings;
  turn(): Side;
  /** How many plies have been played, passes of both kinds included. At most 100,000 are allowed. */
  ply(): number;
  /** Six fields, with N for a horse and B for an elephant. */
  fen(): string;
  startFen(): string;
  pieceAt(square: Square | (string & {})): Piece | null;
  /** Each piece with its point, from `a1`, `b1` and so on to `i10`. */
  pieces(): (Piece & { square: Square })[];
  /** `null` once the general has been taken. */
  generalSquare(side: Side): Square | null;
  /**
   * The points of a side's pieces that could capture on `square`, pinned or not. If no enemy stands
   * there, they are those that could capture one that came: the defenders of a piece of its own.
   */
  attackers(square: Square | (string & {}), side: Side): Square[];
  /** The points of the pieces that give check to the side to move, unless one is named. */
  checkers(side?: Side): Square[];
  /** A FEN's first counter: the plies since a capture. */
  halfmoveClock(): number;
  /** A FEN's second counter, which rises after each of Han's plies. */
  fullmoveNumber(): number;

  /** The legal board moves: all of them, or those of the piece on `square`. Their order is not fixed. */
  legalMoves(square?: Square | (string & {})): BoardMove[];
  /** The legal board moves, and `"pass"` where it is legal. Empty only once the game is over. */
  legalActions(): Move[];
  /** The legal moves that take a piece. */
  legalCaptures(): BoardMove[];
  /** Whether a legal move would leave the other side in check. */
  givesCheck(move: MoveInput): boolean;
  /** Whether a legal move would take a piece. */
  isCapture(move: MoveInput): boolean;
  /** Never throws: what is not a move is not legal. */
  isLegal(move: MoveInput): boolean;
  canPass(): boolean;
  /** Plays a move, with any pass that it forces, and returns the move's own entry. */
  play(move: MoveInput): HistoryEntry;
  pass(): HistoryEntry;
  canUndo(): boolean;
  /** Takes back a move with any pass that it forced, or a resignation, timeout, agreement or claim. */
  undo(): void;

  /** A loss for the side to move, unless one is named. */
  resign(side?: Side): Outcome;
  /** A loss on time for the side to move, unless one is named. The host keeps the clocks. */
  timeout(side?: Side): Outcome;
  agreeDraw(): Outcome;
  /** Ends the game as `claimable()` says. */
  claim(): Outcome;
  /** The outcome that `claim()` would give now. It lapses when play goes on. */
  claimable(): Outcome | null;
  /** Whether a legal move would lose by a repetition rule, at once or on a claim. */
  wouldLose(move: MoveInput): boolean;
  outcome(): Outcome | null;

  /** For the side to move, unless one is named. */
  inCheck(side?: Side): boolean;
  /** Whether the generals face each other, and the rules count that as bikjang. */
  isBikjang(): boolean;
  /** The points of a side's pieces on the board, without Han's bonus. */
  score(side: Side): number;
  /** What a side has taken: chariots, cannons, horses, elephants, guards, then soldiers. */
  captured(side: Side): Kind[];
  /** An entry for each ply, forced passes included. */
  history(): HistoryEntry[];
  /** The entry of one ply, counted from 1. */
  historyEntry(ply: number): HistoryEntry | null;
  /** The players' own moves, without forced passes. They replay through `play()`. */
  moves(): Move[];
  snapshot(): Snapshot;

  /** How many lines of `depth` plies there are, to a depth of 12. A pass is a ply. */
  perft(depth: number): number;
  /** How many of those lines begin with this legal move. */
  perftMove(move: MoveInput, depth: number): number;
  /**
   * Writes the numbers of `legalActions()` into `out`, and returns how many they are.
   * {@link MAX_MOVES} values are always enough.
   */
  legalActionNumbers(out: Uint16Array): number;
  /** Plays the move with this number: see {@link moveToNumber}. */
  playNumber(number: number): void;
  /**
   * A byte for each point, at `rank * 9 + file` from 0: 0 for empty; general 1, guard 2, chariot 3,
   * cannon 4, horse 5, elephant 6 and soldier 7; plus 8 for Han.
   */
  board(out?: Uint8Array): Uint8Array;
  /** A 64-bit hash of the board and the side to move, the same in every language and release. */
  hash(): bigint;
}

/** No position has more legal actions than this, whatever its material. */
export const MAX_MOVES: 1088;

/** `from * 90 + to`, where a point is `rank * 9 + file` from 0; 8100 for the pass. */
export function moveToNumber(move: MoveInput): number;

export function moveFromNumber(number: number): Move;
