// Generated from the tables in src/ by `cargo xtask generate`. Do not edit.

/** One of the two players. Cho is green and moves first, and Han is red. */
export type Side =
  // 초: green, upper case in a FEN, on ranks 1 to 4 at the start. Moves first.
  | "cho"
  // 한: red, lower case in a FEN, on ranks 7 to 10 at the start.
  | "han";

/** What a piece is. */
export type Kind =
  // 궁: one step along a line, inside its palace.
  | "general"
  // 사: moves as the general does.
  | "guard"
  // 차: any distance along a line.
  | "chariot"
  // 포: along a line, over exactly one piece. It neither jumps nor takes a cannon.
  | "cannon"
  // 마: one step straight, then one diagonally outward.
  | "horse"
  // 상: one step straight, then two diagonally outward.
  | "elephant"
  // 졸 or 병: one step forward or sideways, and forward along the enemy palace's diagonals.
  | "soldier";

/** How a recorded game ended. Later releases may add endings. */
export type GameEnding =
  // By checkmate, or by taking the general.
  | "mate"
  // A side resigned.
  | "resignation"
  // A side ran out of time.
  | "time"
  // A player was cut off, or left.
  | "disconnection"
  // The points were counted.
  | "points"
  // A player was disqualified, or did not come.
  | "forfeit"
  // By bikjang.
  | "bikjang"
  // By a repetition.
  | "repetition"
  // The players agreed to a draw.
  | "agreement"
  // By a win without a count, where the last position is no mate: `완승` or `불계승`.
  | "outright"
  // The record does not say, or the game did not end.
  | "unknown";

/** Why a game ended. Later releases may add reasons. */
export type Reason =
  // A general was taken, where check is only announced.
  | "general-captured"
  // The reply to a bikjang left the generals facing.
  | "bikjang"
  // Neither side has a board move, where passes are forced.
  | "no-moves"
  // A side resigned.
  | "resignation"
  // The side to move has no answer to check.
  | "checkmate"
  // Two passes in a row.
  | "two-passes"
  // A position came up too often.
  | "repetition"
  // It did so because the loser gave check on every move.
  | "perpetual-check"
  // The loser shuttled one piece between two points.
  | "move-repetition"
  // Too many plies, in all or since a capture.
  | "ply-limit"
  // A side has too few points left.
  | "low-points"
  // The players agreed to a draw.
  | "agreement"
  // A side ran out of time.
  | "timeout";

/** A language in which an error can be described. */
export type Language =
  // English, with points such as `c1`.
  | "en"
  // Korean, with points such as `03`.
  | "ko";

/** How a diagram names the points along its edges. */
export type Coordinates =
  // By row and column, as in `03`.
  | "korean"
  // By file and rank, as in `c1`.
  | "latin";

/** The broad kind of an error. Later releases may add codes. */
export type ErrorCode =
  // A move that the rules do not allow here.
  | "illegal-move"
  // Not a move at all.
  | "invalid-move"
  // The game has ended.
  | "game-over"
  // No action has been taken yet.
  | "nothing-to-undo"
  // No ending can be claimed here.
  | "nothing-to-claim"
  // A FEN that is malformed, or whose position cannot be played.
  | "invalid-fen"
  // No preset has this name.
  | "unknown-rules"
  // A saved game that is malformed, or does not replay.
  | "invalid-save"
  // A game record that is malformed, or does not replay.
  | "invalid-record"
  // Input past a stated limit.
  | "limit-exceeded"
  // Any other bad argument, settings included.
  | "invalid-argument";

/** The cause of an error, as a stable word. Later releases may add causes. */
export type ErrorDetail =
  // there is no piece on {square}
  | "no-piece"
  // the piece on {square} belongs to the side that is not to move
  | "wrong-turn"
  // the piece on {square} must go to another point
  | "same-square"
  // {square} holds a piece of the same side
  | "own-piece"
  // the piece on {square} does not move that way
  | "wrong-shape"
  // {square} is outside the palace, which a general or guard never leaves
  | "outside-palace"
  // a soldier never moves backward
  | "soldier-backward"
  // the leg is blocked on {square}
  | "leg-blocked"
  // the way is blocked on {square}
  | "path-blocked"
  // a cannon must jump over one piece
  | "no-screen"
  // a cannon jumps only one piece, and a second stands on {square}
  | "too-many-screens"
  // a cannon cannot jump the cannon on {square}
  | "cannon-screen"
  // a cannon cannot take the cannon on {square}
  | "cannon-takes-cannon"
  // it leaves the general in check from {square}
  | "leaves-check"
  // in bikjang a move must end the facing of the generals; only a pass accepts it
  | "keeps-bikjang"
  // the general is in check from {square}
  | "pass-in-check"
  // these rules forbid repeating this move again; play another move, or pass
  | "repeats-move"
  // a move is two points from a1 to i10, such as b1c3, or pass
  | "malformed-move"
  // a move's number is from 0 to 8100
  | "move-number"
  // the game is over
  | "game-over"
  // there is nothing to undo
  | "nothing-to-undo"
  // no ending can be claimed in this position
  | "nothing-to-claim"
  // the board needs 10 ranks between slashes, and has {number}
  | "rank-count"
  // rank {number} does not have 9 points
  | "rank-length"
  // rank {number} holds something other than the letters KARCNBPHE and single digits from 1 to 9
  | "unknown-piece"
  // w (Cho) or b (Han) must follow the board
  | "malformed-turn"
  // only "- -" and two whole numbers of up to 9 digits may follow the side to move
  | "malformed-counters"
  // each side needs a general
  | "missing-general"
  // the general on {square} is its side's second
  | "extra-general"
  // the general or guard on {square} is outside its own palace
  | "piece-outside-palace"
  // the side that is not to move is in check from {square}, which these rules forbid
  | "waiting-side-in-check"
  // the presets are friendly, free, points, traditional, modern, casual, association and kakao
  | "unknown-preset"
  // this is not a game as the library saves it
  | "malformed-save"
  // this release reads saves of versions 1 and 2
  | "unsupported-version"
  // the text is longer than {number} bytes
  | "text-too-long"
  // a game has at most {number} plies
  | "too-many-plies"
  // perft goes at most {number} plies deep
  | "depth-too-great"
  // a point is a file from a to i and a rank from 1 to 10, such as e2
  | "unknown-square"
  // a side is cho or han
  | "unknown-side"
  // a formation is HEHE, EHEH, HEEH or EHHE, or its Korean name
  | "unknown-formation"
  // the ply must be from 0 to {number}
  | "ply-out-of-range"
  // the repetition setting must be off, or from 2 to {number}
  | "repetition-out-of-range"
  // a limit on plies or points must be off, or from 1 to {number}
  | "limit-out-of-range"
  // a perpetual check is judged when a position repeats, so it needs the repetition setting
  | "perpetual-without-repetition"
  // passes cannot be forced where check is enforced, since a side in check may not pass
  | "forced-pass-with-enforced-check"
  // a search is limited by words such as depth 8, movetime 500 or infinite
  | "malformed-limits"
  // a color is a CSS name, a # with hex digits, or a function such as rgb()
  | "invalid-color"
  // this is not a move such as b1c3, Hc3 or 02마83
  | "unreadable-move"
  // more than one piece of that kind can go to {square}
  | "ambiguous-move"
  // no such piece can go to {square}
  | "no-such-move"
  // the piece on {square} is not the one that the move names
  | "wrong-piece"
  // the piece that the move takes is not on {square}
  | "wrong-capture"
  // the move names the side that is not to move
  | "wrong-side"
  // the file is empty
  | "empty-file"
  // this is a binary file, not a GIB or PGN record; if it is UTF-16 without a byte order mark, name that encoding
  | "binary-file"
  // this is a record of Go (Baduk), which also uses the name .gib
  | "go-record"
  // this is a game of chess, not Janggi
  | "chess-record"
  // this is a game of xiangqi or another variant, not Janggi
  | "other-game"
  // the text has neither the tags nor the moves of a GIB or PGN record
  | "no-records"
  // a tag is written [name "value"]
  | "malformed-tag"
  // each side needs a setup: 마상마상, 상마상마, 마상상마 or 상마마상
  | "malformed-setup"
  // a board is ten rows of up to nine points between slashes, a space, and 초 or 한
  | "malformed-board"
  // the ply is numbered {number}, so a move is missing or repeated
  | "wrong-number"
  // the move after this number is missing
  | "missing-move"
  // moves follow the result, with no tag to begin a new game
  | "moves-after-result"
  // the comment is never closed
  | "unclosed-comment"
  // the variation is never closed
  | "unclosed-variation"
  // the number of plies is {number}
  | "wrong-ply-count"
  // the move is marked as check, and gives none
  | "false-check"
  // the move gives check, and is not marked so
  | "unmarked-check"
  // the result does not plainly name one winner, so it may be read wrong or not at all
  | "doubtful-result"
  // the record states two different results; the first is kept
  | "conflicting-result"
  // the result stands apart from the game's other tags, so it may be another game's
  | "detached-result"
  // an earlier tag of this name has another value, which is kept
  | "conflicting-tags"
  // no tag gives the start, so the setups are guessed from the moves
  | "missing-setup"
  // this tag contradicts the FEN, which is kept
  | "conflicting-start"
  // the game has no closing marker such as 1-0 or *, so it may have been cut short
  | "missing-marker"
  // the game has only {number} comments and times, so it may have been cut short
  | "missing-notes"
  // a ; or % makes a comment of the rest of its line, so these moves are not played
  | "moves-in-comment"
  // the result is not a win for the side that gave checkmate or took the general
  | "result-against-board"
  // this result tag must be 1-0, 0-1, 1/2-1/2 or *, and agree with the record's result
  | "unwritable-result"
  // the moves replay with ranks from 0 or from 1; they are read from {number}
  | "ambiguous-ranks"
  // this text is no tag, move or comment, and is skipped
  | "skipped-text"
  // the text has characters that could not be decoded
  | "undecodable-text"
  // CP949 does not have this character; write UTF-8 to keep it
  | "unencodable"
  // a tag needs a name of 1 to 256 bytes, and a game has one event
  | "unwritable-tag"
  // the note on ply {number} is out of order, or has no move to belong to
  | "misplaced-note"
  // the text of one game is at most {number} bytes
  | "game-too-long"
  // a game has at most {number} tags
  | "too-many-tags"
  // variations nest at most {number} deep
  | "variations-too-deep"
  // a notation is coordinates, san, hangul, hanja or uci
  | "unknown-notation"
  // GIB is written in hangul or hanja, and PGN in san, coordinates or uci
  | "notation-not-in-format"
  // CP949 is not available in this build or host
  | "no-cp949"
  // a language is en or ko
  | "unknown-language"
  // an army has only {number} of the kind of piece on {square}
  | "too-many-pieces"
  // the soldier on {square} is behind the rank that soldiers start on
  | "soldier-behind-start"
  // the node has been removed from the tree
  | "removed-node"
  // the root has no move, so it cannot be removed or given glyphs
  | "root-node"
  // only the first move of a variation has starting comments
  | "not-a-variation"
  // a game has at most {number} comments, glyphs and variations
  | "too-many-notes"
  // this is none of the words for its values
  | "unknown-word"
  // this PGN is not UTF-8, so it is read as CP949; the encoding option names another, such as latin1
  | "not-utf8"
  // the encoding changes here, to or from UTF-16, so this text cannot be read; save each part as UTF-8
  | "mixed-encodings"
  // this is not the name of an encoding, such as utf-8, cp949 or latin1
  | "unknown-encoding"
  // this host has no TextDecoder, so it reads only a string or bytes in UTF-8
  | "no-decoder"
  // only PGN has dialects
  | "dialect-not-in-format"
  // a record can hold only green, red, blue and yellow
  | "unknown-color"
  // a value of the right type is not one of those allowed
  | "out-of-range"
  // an option's name is misspelt, or in C a field is set that this release does not know
  | "unknown-option"
  // two options exclude each other, as a FEN and a formation do
  | "conflicting-options"
  // the result does not fit the caller's buffer
  | "buffer-too-small"
  // a value has the wrong type
  | "wrong-type"
  // the game is frozen and cannot change; play on its clone
  | "frozen-game";

/** A named rule set. Those that begin with `janggi` are Fairy-Stockfish's names. */
export type Preset =
  | "friendly"
  | "free"
  | "points"
  | "traditional"
  | "modern"
  | "casual"
  | "association"
  | "kakao"
  | "janggi"
  | "janggitraditional"
  | "janggimodern"
  | "janggicasual";

/** The settings behind every rule set. A number is off when it is `null`. */
export interface Settings {
  /** Whether check is enforced. Where it is only announced, a general can be taken. */
  check: "announced" | "enforced";
  /** When generals that face each other on an open file are in bikjang. */
  bikjang: "off" | "always" | "association" | "after-capture";
  /** What decides bikjang, two passes, repetition and the limits. */
  tieBreak: "draw" | "points";
  /** Whether two passes in a row end the game. */
  twoPasses: boolean;
  /** Whether the game passes for a side that has no board move, and is drawn when neither has. It cannot be combined with enforced check. */
  forcedPass: boolean;
  /** The occurrence of a position, from 2 to 100, that allows a claim. */
  repetition: number | null;
  /** Whether a perpetual check loses. It needs `repetition`. */
  perpetualCheck: "off" | "loses" | "loses-unless-under-30";
  /** Whether a side loses by shuttling one piece to the same point for the third time. */
  moveRepetition: boolean;
  /** The plies without a capture that allow a claim, counted on from the FEN's clock. */
  quietPlyLimit: number | null;
  /** The length of game that allows a claim, after a ply that neither captures nor checks. */
  totalPlyLimit: number | null;
  /** A side with this many points or fewer, Han's 1.5 counted, allows a claim after such a ply. */
  lowPoints: number | null;
  /** Whether repetitions and limits wait for a claim. */
  claims: "on-claim" | "automatic";
  /** Which repeated moves are illegal. */
  repeatBan: "off" | "shuttle" | "same-move";
}
