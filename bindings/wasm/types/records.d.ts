import type { ErrorCode, ErrorDetail } from "./errors.js";
import type { Formation, Game, Move, MoveInput, Side, Square } from "./game.js";
import type { Rules } from "./rules.js";
import type { GameEnding } from "./tables.js";

export type { GameEnding };

/** A way to write a move: `b1c3`, `Hc3`, `02마83` or `02馬83`. */
export type Notation = "coordinates" | "san" | "hangul" | "hanja" | "uci";

/** The side that a record says won, or a draw. */
export type GameResult = "cho" | "han" | "draw";

/** One game of a GIB or PGN file, as plain data. */
export interface GameRecord {
  /** In the file's order, under the file's own names. */
  tags: [name: string, value: string][];
  startFen: string;
  /** Every ply, forced passes included. In a damaged game, those before the fault. */
  moves: Move[];
  finalFen: string;
  /** The result that the record states, if it can be understood. */
  result: GameResult | null;
  /** The result as the record spells it. */
  rawResult: string | null;
  /** Comments and variations, in the order of their plies. */
  notes: Note[];
  /** What stopped the reading, if the game is damaged. */
  error?: RecordFault;
  /** What is amiss without changing the game, such as a wrong ply count or check mark. */
  warnings?: RecordFault[];
}

/** What a record says about one ply. */
export interface Note {
  /** Counted from 1 in the line that holds the note. 0 is before its first move. */
  ply: number;
  comments: string[];
  /** PGN's numeric annotation glyphs: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  glyphs: number[];
  /** Lines that could have been played instead of this ply. */
  variations: Variation[];
  /** The time spent on the ply, if the record gives it. */
  seconds?: number;
}

/** A line of play that branches from another. */
export interface Variation {
  moves: Move[];
  notes: Note[];
}

/** A fault in one game of a file. */
export interface RecordFault {
  code: ErrorCode;
  detail: ErrorDetail;
  /** The line, the ply and the cause, in English. */
  message: string;
  /** The line of the file, from 1. */
  line: number;
  /** From 1; or 0 for a fault before the moves. */
  ply: number;
  square?: Square;
  /** The number that the message states. */
  number?: number;
  /** The text to blame, which the message quotes. */
  quote?: string;
}

/** A record to write or to open: a `GameRecord`, or as little as its start and moves. */
export interface RecordInput {
  startFen: string;
  moves: readonly string[];
  tags?: readonly (readonly string[])[];
  result?: GameResult | null;
  rawResult?: string | null;
  notes?: readonly NoteInput[];
  /** A game with an error is written with no result. Its copy is read with the same error. */
  error?: FaultInput | undefined;
  /** Those that cast doubt on the game are written with it. */
  warnings?: readonly FaultInput[] | undefined;
}

/** A `RecordFault`, or as little as its cause. */
export type FaultInput = Pick<RecordFault, "detail"> & Partial<RecordFault>;

/** A `Note`, whose empty lists may be left out. */
export interface NoteInput {
  ply: number;
  comments?: readonly string[];
  glyphs?: readonly number[];
  variations?: readonly Pick<RecordInput, "moves" | "notes">[];
  seconds?: number | null;
}

export interface ReadOptions {
  /**
   * The encoding of the file's bytes, where it is not UTF-8, CP949 or UTF-16: `cp949`, or any label
   * that `TextDecoder` takes, such as `latin1`. A byte order mark overrules it, and a string has none.
   */
  encoding?: string;
}

export interface WriteOptions {
  format: "gib" | "pgn";
  /** `cp949` also ends lines with CRLF, for older Korean programs. `utf-8` by default. */
  encoding?: "utf-8" | "cp949";
  /** GIB takes `hangul` (the default) or `hanja`; PGN takes `san` (the default), `coordinates` or `uci`. */
  notation?: Notation;
  /**
   * The rules whose Fairy-Stockfish variant a PGN names. Without them, each game gets a variant that
   * allows its moves. GIB names no rules, and ignores this.
   */
  rules?: Rules | undefined;
  /**
   * Which programs a PGN is for. `pychess`, the default, counts ranks from 1. `xboard` (XBoard 4.9.1,
   * with N and B) and `winboard` (later releases, with H and E) count them from 0.
   */
  dialect?: "pychess" | "xboard" | "winboard";
}

/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, in a spelling that TypeScript before 5.7 reads. */
export type FileBytes = ReturnType<Uint8Array["slice"]>;

/** The legal move that `text` names in any notation, in coordinates. It is not played. */
export function parseMove(game: Game, text: string): Move;

/** A move that is legal now, in a notation. */
export function formatMove(game: Game, move: MoveInput, notation: Notation): string;

/**
 * Every game of a GIB or PGN file. Give it the file's bytes: the format and the encoding come from
 * the content. It throws only for a file that holds no games. A damaged game has an `error`.
 */
export function readRecords(file: string | ArrayBufferView | ArrayBufferLike): GameRecord[];
export function readRecords(
  file: string | ArrayBufferView | ArrayBufferLike,
  options?: ReadOptions,
): GameRecord[];

/**
 * The value of the first tag with this name, or null. GIB's and PGN's names for one thing find each
 * other: `White` finds `초대국자`.
 */
export function recordTag(record: Pick<RecordInput, "tags">, name: string): string | null;

/** How the game ended: by a mate on the board, or else as the words of its result say. */
export function recordEnding(record: RecordInput): GameEnding;

/**
 * The formation that a side started with, in letters and read from its owner's left. It is null if the
 * side's horses and elephants stood otherwise.
 */
export function recordFormation(record: RecordInput, side: Side): Formation | null;

/** A file that holds the records: bytes for CP949, which throws for a character that it lacks. */
export function writeRecords(
  records: readonly RecordInput[],
  options: WriteOptions & { encoding: "cp949" },
): FileBytes;
export function writeRecords(
  records: readonly RecordInput[],
  options: WriteOptions & { encoding?: "utf-8" },
): string;
export function writeRecords(
  records: readonly RecordInput[],
  options: WriteOptions,
): string | FileBytes;

/**
 * The game that a record's moves make, under `free` unless `rules` names others. If those refuse a
 * move, the error has its `ply`. A result that the board does not show stays in the record.
 */
export function recordToGame(record: RecordInput, options?: { rules?: Rules }): Game;

/** A record of the game, with forced passes as passes. It has no tags: add the players' own. */
export function gameToRecord(game: Game): GameRecord;
