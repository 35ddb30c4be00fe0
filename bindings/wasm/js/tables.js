// Generated from the tables in src/ by `cargo xtask generate`. Do not edit.

export const FILES = 9;
export const SQUARES = 90;
export const PASS = 8100;
export const MAX_MOVES = 1088;
export const ACTION_COUNT = 2451;
export const PLANE_COUNT = 32;
export const HISTORY_LIST = 0;
export const MAX_PLIES = 100000;
export const MAX_SAVE_BYTES = 4194304;

export const SIDES = /** @type {const} */ (["cho", "han"]);

/** Each piece, and each kind, at the index of its code. */
export const PIECES = /** @type {const} */ ([null,{"kind":"general","side":"cho"},{"kind":"guard","side":"cho"},{"kind":"chariot","side":"cho"},{"kind":"cannon","side":"cho"},{"kind":"horse","side":"cho"},{"kind":"elephant","side":"cho"},{"kind":"soldier","side":"cho"},null,{"kind":"general","side":"han"},{"kind":"guard","side":"han"},{"kind":"chariot","side":"han"},{"kind":"cannon","side":"han"},{"kind":"horse","side":"han"},{"kind":"elephant","side":"han"},{"kind":"soldier","side":"han"}]);
export const KINDS = /** @type {const} */ ([null,"general","guard","chariot","cannon","horse","elephant","soldier",null]);

export const REASONS = /** @type {const} */ (["general-captured", "bikjang", "no-moves", "resignation", "checkmate", "two-passes", "repetition", "perpetual-check", "move-repetition", "ply-limit", "low-points", "agreement", "timeout"]);

export const LANGUAGES = /** @type {const} */ (["en", "ko"]);

export const NOTATIONS = /** @type {const} */ (["coordinates", "san", "hangul", "hanja", "uci"]);

export const MISUSES = /** @type {const} */ (["out-of-range", "unknown-option", "conflicting-options", "buffer-too-small", "wrong-type", "frozen-game", "null-pointer", "struct-size", "not-utf-8", "unset-position", "not-found", "read-failed", "panic"]);

export const COORDINATES = /** @type {const} */ (["korean", "latin"]);

export const PRESETS = /** @type {const} */ (["friendly", "free", "points", "traditional", "modern", "casual", "association", "kakao"]);

export const SETTING_NAMES = /** @type {const} */ (["check","bikjang","tieBreak","twoPasses","forcedPass","repetition","perpetualCheck","moveRepetition","quietPlyLimit","totalPlyLimit","lowPoints","claims","repeatBan"]);
/** Each setting's values, or null for a whole number that may be off. */
export const SETTING_VALUES = [["announced","enforced"],["off","always","association","after-capture"],["draw","points"],[false,true],[false,true],null,["off","loses","loses-unless-under-30"],[false,true],null,null,null,["on-claim","automatic"],["off","shuttle","same-move"]];

export const SAVE_FORMAT = "janggi-game";
export const SAVE_VERSION = 2;
export const SAVE_FIELDS = ["end","format","moves","passDue","rules","start","version"];
/** @type {(import("../types/game.js").SavedGame["end"] & { side?: string })[]} */
export const DECLARATIONS = [{"action":"resign","side":"cho"},{"action":"resign","side":"han"},{"action":"timeout","side":"cho"},{"action":"timeout","side":"han"},{"action":"agree-draw"},{"action":"claim"}];

export const entryMove = (/** @type {number} */ word) => (word >>> 0) & 8191;
export const entryMoved = (/** @type {number} */ word) => (word >>> 13) & 7;
export const entryTaken = (/** @type {number} */ word) => (word >>> 16) & 7;
export const entrySide = (/** @type {number} */ word) => (word >>> 19) & 1;
export const entryCheck = (/** @type {number} */ word) => (word >>> 20) & 1;
export const entryBikjang = (/** @type {number} */ word) => (word >>> 21) & 1;
export const entryForced = (/** @type {number} */ word) => (word >>> 22) & 1;
export const entryQuietPlies = (/** @type {number} */ word) => (word >>> 23) & 511;

export const outcomeReason = (/** @type {number} */ word) => (word >>> 0) & 31;
export const outcomeWinner = (/** @type {number} */ word) => (word >>> 5) & 3;
export const outcomeChoHalfPoints = (/** @type {number} */ word) => (word >>> 7) & 4095;
export const outcomeHanHalfPoints = (/** @type {number} */ word) => (word >>> 19) & 4095;

/** Each cause's number, word, code and sentence. The other wasm has its own. */
export const GAME_DETAILS = /** @type {const} */ ([
  [0, "no-piece", "illegal-move", "there is no piece on {square}"],
  [1, "wrong-turn", "illegal-move", "the piece on {square} belongs to the side that is not to move"],
  [2, "same-square", "illegal-move", "the piece on {square} must go to another point"],
  [3, "own-piece", "illegal-move", "{square} holds a piece of the same side"],
  [4, "wrong-shape", "illegal-move", "the piece on {square} does not move that way"],
  [5, "outside-palace", "illegal-move", "{square} is outside the palace, which a general or guard never leaves"],
  [6, "soldier-backward", "illegal-move", "a soldier never moves backward"],
  [7, "leg-blocked", "illegal-move", "the leg is blocked on {square}"],
  [8, "path-blocked", "illegal-move", "the way is blocked on {square}"],
  [9, "no-screen", "illegal-move", "a cannon must jump over one piece"],
  [10, "too-many-screens", "illegal-move", "a cannon jumps only one piece, and a second stands on {square}"],
  [11, "cannon-screen", "illegal-move", "a cannon cannot jump the cannon on {square}"],
  [12, "cannon-takes-cannon", "illegal-move", "a cannon cannot take the cannon on {square}"],
  [13, "leaves-check", "illegal-move", "it leaves the general in check from {square}"],
  [14, "keeps-bikjang", "illegal-move", "in bikjang a move must end the facing of the generals; only a pass accepts it"],
  [15, "pass-in-check", "illegal-move", "the general is in check from {square}"],
  [16, "repeats-move", "illegal-move", "these rules forbid repeating this move again; play another move, or pass"],
  [17, "malformed-move", "invalid-move", "a move is two points from a1 to i10, such as b1c3, or pass"],
  [18, "move-number", "invalid-move", "a move's number is from 0 to 8100"],
  [19, "game-over", "game-over", "the game is over"],
  [20, "nothing-to-undo", "nothing-to-undo", "there is nothing to undo"],
  [21, "nothing-to-claim", "nothing-to-claim", "no ending can be claimed in this position"],
  [22, "rank-count", "invalid-fen", "the board needs 10 ranks between slashes, and has {number}"],
  [23, "rank-length", "invalid-fen", "rank {number} does not have 9 points"],
  [24, "unknown-piece", "invalid-fen", "rank {number} holds something other than the letters KARCNBPHE and single digits from 1 to 9"],
  [25, "malformed-turn", "invalid-fen", "w (Cho) or b (Han) must follow the board"],
  [26, "malformed-counters", "invalid-fen", "only \"- -\" and two whole numbers of up to 9 digits may follow the side to move"],
  [27, "missing-general", "invalid-fen", "each side needs a general"],
  [28, "extra-general", "invalid-fen", "the general on {square} is its side's second"],
  [29, "piece-outside-palace", "invalid-fen", "the general or guard on {square} is outside its own palace"],
  [30, "waiting-side-in-check", "invalid-fen", "the side that is not to move is in check from {square}, which these rules forbid"],
  [31, "unknown-preset", "unknown-rules", "the presets are friendly, free, points, traditional, modern, casual, association and kakao"],
  [32, "malformed-save", "invalid-save", "this is not a game as the library saves it"],
  [33, "unsupported-version", "invalid-save", "this release reads saves of versions 1 and 2"],
  [34, "text-too-long", "limit-exceeded", "the text is longer than {number} bytes"],
  [35, "too-many-plies", "limit-exceeded", "a game has at most {number} plies"],
  [36, "depth-too-great", "limit-exceeded", "perft goes at most {number} plies deep"],
  [37, "unknown-square", "invalid-argument", "a point is a file from a to i and a rank from 1 to 10, such as e2"],
  [38, "unknown-side", "invalid-argument", "a side is cho or han"],
  [39, "unknown-formation", "invalid-argument", "a formation is HEHE, EHEH, HEEH or EHHE, or its Korean name"],
  [40, "ply-out-of-range", "invalid-argument", "the ply must be from 0 to {number}"],
  [41, "repetition-out-of-range", "invalid-argument", "the repetition setting must be off, or from 2 to {number}"],
  [42, "limit-out-of-range", "invalid-argument", "a limit on plies or points must be off, or from 1 to {number}"],
  [43, "perpetual-without-repetition", "invalid-argument", "a perpetual check is judged when a position repeats, so it needs the repetition setting"],
  [44, "forced-pass-with-enforced-check", "invalid-argument", "passes cannot be forced where check is enforced, since a side in check may not pass"],
  [93, "unknown-language", "invalid-argument", "a language is en or ko"],
  [94, "too-many-pieces", "invalid-fen", "an army has only {number} of the kind of piece on {square}"],
  [95, "soldier-behind-start", "invalid-fen", "the soldier on {square} is behind the rank that soldiers start on"],
]);
