import type { Square } from "./game.js";

/** The broad kind of an error. Later releases may add codes. */
export type ErrorCode =
  | "illegal-move"
  | "invalid-move"
  | "game-over"
  | "nothing-to-undo"
  | "nothing-to-claim"
  | "invalid-fen"
  | "unknown-rules"
  | "invalid-save"
  | "invalid-record"
  | "limit-exceeded"
  | "invalid-argument";

/** The cause of an error, as a word that an app can translate. Later releases may add causes. */
export type ErrorDetail =
  | "no-piece"
  | "wrong-turn"
  | "same-square"
  | "own-piece"
  | "wrong-shape"
  | "outside-palace"
  | "soldier-backward"
  | "leg-blocked"
  | "path-blocked"
  | "no-screen"
  | "too-many-screens"
  | "cannon-screen"
  | "cannon-takes-cannon"
  | "leaves-check"
  | "keeps-bikjang"
  | "pass-in-check"
  | "malformed-move"
  | "move-number"
  | "game-over"
  | "nothing-to-undo"
  | "nothing-to-claim"
  | "rank-count"
  | "rank-length"
  | "unknown-piece"
  | "malformed-turn"
  | "malformed-counters"
  | "missing-general"
  | "extra-general"
  | "piece-outside-palace"
  | "waiting-side-in-check"
  | "unknown-preset"
  | "malformed-save"
  | "unsupported-version"
  | "text-too-long"
  | "too-many-plies"
  | "depth-too-great"
  | "unknown-square"
  | "unknown-side"
  | "unknown-formation"
  | "ply-out-of-range"
  | "repetition-out-of-range"
  | "limit-out-of-range"
  | "perpetual-without-repetition"
  | "forced-pass-with-enforced-check"
  | "wrong-type"
  | "unknown-option"
  | "invalid-setting"
  | "fen-with-formation"
  | "buffer-too-small";

/** What every refused call throws. Tell it by its `code`, not with `instanceof`. */
export interface JanggiError extends Error {
  code: ErrorCode;
  detail: ErrorDetail;
  /** The point to blame, if there is one. */
  square?: Square;
}
