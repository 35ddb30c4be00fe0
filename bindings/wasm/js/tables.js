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
export const MAX_RECORD_BYTES = 4194304;
export const MAX_NOTES = 200000;
export const MAX_VARIATION_DEPTH = 128;

export const SIDES = /** @type {const} */ (["cho", "han"]);

/** Each piece, and each kind, at the index of its code. */
export const PIECES = /** @type {const} */ ([null,{"kind":"general","side":"cho"},{"kind":"guard","side":"cho"},{"kind":"chariot","side":"cho"},{"kind":"cannon","side":"cho"},{"kind":"horse","side":"cho"},{"kind":"elephant","side":"cho"},{"kind":"soldier","side":"cho"},null,{"kind":"general","side":"han"},{"kind":"guard","side":"han"},{"kind":"chariot","side":"han"},{"kind":"cannon","side":"han"},{"kind":"horse","side":"han"},{"kind":"elephant","side":"han"},{"kind":"soldier","side":"han"}]);
export const KINDS = /** @type {const} */ ([null,"general","guard","chariot","cannon","horse","elephant","soldier",null]);

export const REASONS = /** @type {const} */ (["general-captured", "bikjang", "no-moves", "resignation", "checkmate", "two-passes", "repetition", "perpetual-check", "move-repetition", "ply-limit", "low-points", "agreement", "timeout"]);

export const LANGUAGES = /** @type {const} */ (["en", "ko"]);

export const NOTATIONS = /** @type {const} */ (["coordinates", "san", "hangul", "hanja", "uci"]);

export const FORMATS = /** @type {const} */ (["gib", "pgn"]);

export const PGN_DIALECTS = /** @type {const} */ (["pychess", "xboard", "winboard"]);

export const ENCODINGS = /** @type {const} */ (["utf-8", "cp949"]);

export const GAME_RESULTS = /** @type {const} */ (["cho", "han", "draw"]);

export const MISUSES = /** @type {const} */ (["out-of-range", "unknown-option", "conflicting-options", "buffer-too-small", "wrong-type", "frozen-game", "null-pointer", "struct-size", "not-utf-8", "unset-position", "not-found", "read-failed", "panic"]);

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

/** Each cause's number, word, code and sentence. */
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
  [88, "too-many-pieces", "invalid-fen", "an army has only {number} of the kind of piece on {square}"],
  [89, "soldier-behind-start", "invalid-fen", "the soldier on {square} is behind the rank that soldiers start on"],
]);

/** Each cause's number, word, code and sentence. */
export const RECORD_DETAILS = /** @type {const} */ ([
  [45, "malformed-limits", "invalid-argument", "a search is limited by words such as depth 8, movetime 500 or infinite"],
  [46, "invalid-color", "invalid-argument", "a color is a CSS name, a # with hex digits, or a function such as rgb()"],
  [47, "unreadable-move", "invalid-move", "this is not a move such as b1c3, Hc3 or 02마83"],
  [48, "ambiguous-move", "invalid-move", "more than one piece of that kind can go to {square}"],
  [49, "no-such-move", "illegal-move", "no such piece can go to {square}"],
  [50, "wrong-piece", "illegal-move", "the piece on {square} is not the one that the move names"],
  [51, "wrong-capture", "illegal-move", "the piece that the move takes is not on {square}"],
  [52, "wrong-side", "illegal-move", "the move names the side that is not to move"],
  [53, "empty-file", "invalid-record", "the file is empty"],
  [54, "binary-file", "invalid-record", "this is a binary file, not a GIB or PGN record"],
  [55, "go-record", "invalid-record", "this is a record of Go (Baduk), which also uses the name .gib"],
  [56, "chess-record", "invalid-record", "this is a game of chess, not Janggi"],
  [57, "other-game", "invalid-record", "this is a game of xiangqi or another variant, not Janggi"],
  [58, "no-records", "invalid-record", "the text has neither the tags nor the moves of a GIB or PGN record"],
  [59, "malformed-tag", "invalid-record", "a tag is written [name \"value\"]"],
  [60, "malformed-setup", "invalid-record", "each side needs a setup: 마상마상, 상마상마, 마상상마 or 상마마상"],
  [61, "malformed-board", "invalid-record", "a board is ten rows of up to nine points between slashes, a space, and 초 or 한"],
  [62, "wrong-number", "invalid-record", "the ply is numbered {number}, so a move is missing or repeated"],
  [63, "missing-move", "invalid-record", "the move after this number is missing"],
  [64, "moves-after-result", "invalid-record", "moves follow the result, with no tag to begin a new game"],
  [65, "unclosed-comment", "invalid-record", "the comment is never closed"],
  [66, "unclosed-variation", "invalid-record", "the variation is never closed"],
  [67, "wrong-ply-count", "invalid-record", "the number of plies is {number}"],
  [68, "false-check", "invalid-record", "the move is marked as check, and gives none"],
  [69, "unmarked-check", "invalid-record", "the move gives check, and is not marked so"],
  [70, "doubtful-result", "invalid-record", "the result does not plainly name one winner, so it may be read wrong or not at all"],
  [71, "conflicting-result", "invalid-record", "the record states two different results; the first is kept"],
  [72, "detached-result", "invalid-record", "a blank line parts the result from the tags after it, so it may be another game's"],
  [73, "conflicting-tags", "invalid-record", "an earlier tag of this name has another value, which is kept"],
  [74, "missing-setup", "invalid-record", "no tag gives the setups, so 마상상마 is assumed for both sides"],
  [75, "ambiguous-ranks", "invalid-record", "the moves replay with ranks from 0 or from 1; they are read from {number}"],
  [76, "skipped-text", "invalid-record", "this text is no tag, move or comment, and is skipped"],
  [77, "undecodable-text", "invalid-record", "the text has characters that could not be decoded"],
  [78, "unencodable", "invalid-record", "CP949 does not have this character; write UTF-8 to keep it"],
  [79, "unwritable-tag", "invalid-record", "a tag needs a name of 1 to 256 bytes, and a game has one event"],
  [80, "misplaced-note", "invalid-record", "the note on ply {number} is out of order, or has no move to belong to"],
  [81, "game-too-long", "limit-exceeded", "the text of one game is at most {number} bytes"],
  [82, "too-many-tags", "limit-exceeded", "a game has at most {number} tags"],
  [83, "variations-too-deep", "limit-exceeded", "variations nest at most {number} deep"],
  [84, "unknown-notation", "invalid-argument", "a notation is coordinates, san, hangul, hanja or uci"],
  [85, "notation-not-in-format", "invalid-argument", "GIB is written in hangul or hanja, and PGN in san, coordinates or uci"],
  [86, "no-cp949", "invalid-argument", "CP949 is not available in this build or host"],
  [87, "unknown-language", "invalid-argument", "a language is en or ko"],
  [90, "removed-node", "invalid-argument", "the node has been removed from the tree"],
  [91, "root-node", "invalid-argument", "the root has no move, so it cannot be removed or given glyphs"],
  [92, "not-a-variation", "invalid-argument", "only the first move of a variation has starting comments"],
  [93, "too-many-notes", "limit-exceeded", "a game has at most {number} comments, glyphs and variations"],
  [94, "unknown-word", "invalid-argument", "this is none of the words for its values"],
  [95, "not-utf8", "invalid-record", "this PGN is not UTF-8, so it is read as CP949; the encoding option names another, such as latin1"],
  [96, "mixed-encodings", "invalid-record", "the encoding changes here, to or from UTF-16, so this text cannot be read; save each part as UTF-8"],
  [97, "unknown-encoding", "invalid-argument", "this is not the name of an encoding, such as utf-8, cp949 or latin1"],
  [98, "no-decoder", "invalid-argument", "this host has no TextDecoder, so it reads only a string or bytes in UTF-8 or UTF-16"],
  [99, "dialect-not-in-format", "invalid-argument", "only PGN has dialects"],
]);

export const KOREAN_SENTENCES = [
  ["no-piece", "{square} 자리에는 기물이 없어요"],
  ["wrong-turn", "{square} 자리의 기물은 지금 둘 차례인 쪽의 것이 아니에요"],
  ["same-square", "{square} 자리의 기물은 다른 자리로 옮겨야 해요"],
  ["own-piece", "{square} 자리에는 같은 편 기물이 있어요"],
  ["wrong-shape", "{square} 자리의 기물은 그렇게 움직일 수 없어요"],
  ["outside-palace", "{square} 자리는 궁성 밖이라 궁과 사가 갈 수 없어요"],
  ["soldier-backward", "졸과 병은 뒤로 물러날 수 없어요"],
  ["leg-blocked", "{square} 자리에서 멱이 막혀 있어요"],
  ["path-blocked", "{square} 자리에서 길이 막혀 있어요"],
  ["no-screen", "포는 기물 하나를 넘어야 움직일 수 있어요"],
  ["too-many-screens", "포는 기물을 하나만 넘을 수 있는데, {square} 자리에 하나가 더 있어요"],
  ["cannon-screen", "포는 {square} 자리의 포를 넘을 수 없어요"],
  ["cannon-takes-cannon", "포는 {square} 자리의 포를 잡을 수 없어요"],
  ["leaves-check", "그렇게 두면 궁이 {square} 자리의 기물에게 잡혀요"],
  ["keeps-bikjang", "빅장에서는 마주 본 궁을 푸는 수를 두거나, 한 수 쉬어 빅장을 받아들여야 해요"],
  ["pass-in-check", "{square} 자리의 기물이 장군을 부르고 있어서 한 수 쉴 수 없어요"],
  ["repeats-move", "같은 수를 더 되풀이할 수 없어요. 다른 수를 두거나 한 수 쉬어야 해요"],
  ["malformed-move", "수는 b1c3처럼 a1부터 i10까지의 두 자리로 적고, 한 수 쉴 때는 pass라고 적어요"],
  ["move-number", "수의 번호는 0부터 8100까지예요"],
  ["game-over", "이미 끝난 대국이에요"],
  ["nothing-to-undo", "아직 무를 것이 없어요"],
  ["nothing-to-claim", "지금은 대국을 끝내 달라고 요청할 수 있는 상황이 아니에요"],
  ["rank-count", "FEN의 판은 빗금으로 나눈 10줄이어야 하는데, {number}줄이에요"],
  ["rank-length", "FEN에서 초 쪽부터 {number}번째 줄의 자리가 9개가 아니에요"],
  ["unknown-piece", "FEN에서 초 쪽부터 {number}번째 줄에 기물 글자(KARCNBPHE)도 1부터 9까지의 숫자도 아닌 것이 있어요"],
  ["malformed-turn", "FEN의 판 뒤에는 둘 차례를 w(초)나 b(한)로 적어야 해요"],
  ["malformed-counters", "FEN의 둘 차례 뒤에는 \"- -\" 표시와 아홉 자리 이하의 정수 두 개만 올 수 있어요"],
  ["missing-general", "양쪽 모두 궁이 있어야 해요"],
  ["extra-general", "궁은 한쪽에 하나뿐인데, {square} 자리에 하나가 더 있어요"],
  ["piece-outside-palace", "{square} 자리의 궁이나 사가 자기 궁성 밖에 있어요"],
  ["waiting-side-in-check", "둘 차례가 아닌 쪽이 {square} 자리의 기물에게 장군을 받고 있어서, 이 규칙으로는 시작할 수 없어요"],
  ["unknown-preset", "규칙은 friendly, free, points, traditional, modern, casual, association, kakao 중 하나여야 해요"],
  ["malformed-save", "저장된 대국의 형식이 아니에요"],
  ["unsupported-version", "이 버전에서는 열 수 없는 형식으로 저장된 대국이에요"],
  ["text-too-long", "글이 {number}바이트보다 길어요"],
  ["too-many-plies", "한 대국은 {number}수까지만 둘 수 있어요"],
  ["depth-too-great", "경우의 수(perft)는 {number}수 앞까지만 셀 수 있어요"],
  ["unknown-square", "자리는 e2처럼 a부터 i까지의 글자와 1부터 10까지의 숫자로 적어요"],
  ["unknown-side", "편은 cho(초)나 han(한)으로 적어요"],
  ["unknown-formation", "마상 배치는 마상마상(HEHE), 상마상마(EHEH), 마상상마(HEEH), 상마마상(EHHE) 중 하나여야 해요"],
  ["ply-out-of-range", "0수부터 {number}수까지만 고를 수 있어요"],
  ["repetition-out-of-range", "반복 횟수(repetition)는 끄거나 2부터 {number}까지로 정해야 해요"],
  ["limit-out-of-range", "수나 점수의 제한은 끄거나 1부터 {number}까지로 정해야 해요"],
  ["perpetual-without-repetition", "반복 장군은 같은 국면이 되풀이될 때 판정하므로, 반복 횟수(repetition)도 정해야 해요"],
  ["forced-pass-with-enforced-check", "장군을 반드시 막아야 하는 규칙에서는 자동으로 한 수 쉬게 할 수 없어요"],
  ["malformed-limits", "탐색 제한은 depth 8, movetime 500, infinite처럼 적어야 해요"],
  ["invalid-color", "색은 CSS 색 이름, #과 16진수, rgb() 같은 함수 중 하나여야 해요"],
  ["unreadable-move", "수를 읽을 수 없어요. 02마83, b1c3, Hc3처럼 적어야 해요"],
  ["ambiguous-move", "{square} 자리로 갈 수 있는 같은 기물이 둘 이상이에요"],
  ["no-such-move", "둘 수 없는 수예요. {square} 자리로 갈 수 있는 그런 기물이 없어요"],
  ["wrong-piece", "{square} 자리의 기물이 수에 적힌 기물과 달라요"],
  ["wrong-capture", "잡는다고 적힌 기물이 {square} 자리에 없어요"],
  ["wrong-side", "둘 차례가 아닌 쪽의 수가 적혀 있어요"],
  ["empty-file", "빈 파일이에요"],
  ["binary-file", "글로 된 파일이 아니어서 GIB나 PGN 기보로 읽을 수 없어요"],
  ["go-record", "장기가 아니라 바둑 기보예요. 바둑도 .gib 파일을 써요"],
  ["chess-record", "장기가 아니라 체스 기보예요"],
  ["other-game", "장기가 아니라 샹치(중국 장기) 같은 다른 게임의 기보예요"],
  ["no-records", "GIB나 PGN 기보의 대국 정보도 수순도 없어요"],
  ["malformed-tag", "대국 정보는 [이름 \"값\"] 형식으로 적어야 해요"],
  ["malformed-setup", "양쪽의 마상 배치는 마상마상, 상마상마, 마상상마, 상마마상 중 하나여야 해요"],
  ["malformed-board", "시작 판은 아홉 자리 이하의 줄 열 개를 빗금으로 나누어 적고, 한 칸 띄운 뒤 초나 한을 적어야 해요"],
  ["wrong-number", "수 번호가 {number}번으로 적혀 있어요. 수가 빠졌거나 겹친 것 같아요"],
  ["missing-move", "번호 뒤에 수가 빠져 있어요"],
  ["moves-after-result", "새 대국을 알리는 대국 정보 없이 결과 뒤에 수가 더 있어요"],
  ["unclosed-comment", "해설이 닫히지 않았어요"],
  ["unclosed-variation", "변화수가 닫히지 않았어요"],
  ["wrong-ply-count", "적힌 총수와 달리 실제로는 {number}수예요"],
  ["false-check", "장군이라고 적혀 있지만 장군이 아니에요"],
  ["unmarked-check", "장군인데 장군이라고 적혀 있지 않아요"],
  ["doubtful-result", "결과에 누가 이겼는지 분명하지 않아서 잘못 읽었을 수 있어요"],
  ["conflicting-result", "서로 다른 결과가 둘 적혀 있어서, 앞의 것을 따랐어요"],
  ["detached-result", "결과와 그 뒤의 대국 정보 사이에 빈 줄이 있어서, 다른 대국의 결과일 수도 있어요"],
  ["conflicting-tags", "같은 이름의 대국 정보가 앞에 다른 값으로 적혀 있어서, 앞의 것을 따랐어요"],
  ["missing-setup", "마상 배치가 적혀 있지 않아서, 양쪽 모두 마상상마로 읽었어요"],
  ["ambiguous-ranks", "가로줄을 0부터 세어도 1부터 세어도 수순이 맞아서, {number}부터 센 것으로 읽었어요"],
  ["skipped-text", "대국 정보도, 수도, 해설도 아닌 글은 건너뛰었어요"],
  ["undecodable-text", "깨져서 읽을 수 없는 글자가 있어요"],
  ["unencodable", "CP949에 없는 글자가 있어요. 그대로 남기려면 UTF-8로 저장해 주세요"],
  ["unwritable-tag", "대국 정보의 이름은 1바이트부터 256바이트까지여야 하고, 대회 이름은 대국마다 하나여야 해요"],
  ["misplaced-note", "{number}번째 수의 해설이 순서에 맞지 않거나, 해설을 붙일 수가 없어요"],
  ["game-too-long", "대국 하나의 기보는 {number}바이트를 넘을 수 없어요"],
  ["too-many-tags", "대국 정보는 한 대국에 {number}개까지만 적을 수 있어요"],
  ["variations-too-deep", "변화수는 {number}겹까지만 넣을 수 있어요"],
  ["unknown-notation", "표기법은 coordinates, san, hangul, hanja, uci 중 하나여야 해요"],
  ["notation-not-in-format", "GIB에는 hangul이나 hanja 표기법을, PGN에는 san, coordinates, uci 표기법 중 하나를 써야 해요"],
  ["no-cp949", "이 환경에서는 CP949 인코딩을 쓸 수 없어요"],
  ["unknown-language", "언어는 en(영어)이나 ko(한국어)로 적어요"],
  ["too-many-pieces", "{square} 자리의 기물은 한쪽에 {number}개까지만 있을 수 있어요"],
  ["soldier-behind-start", "{square} 자리의 졸이나 병이 처음 놓이는 줄보다 뒤에 있어요"],
  ["removed-node", "이미 지운 수예요"],
  ["root-node", "시작 국면은 수가 아니어서 지우거나 평가 기호를 붙일 수 없어요"],
  ["not-a-variation", "수 앞의 해설은 변화수의 첫 수에만 붙일 수 있어요"],
  ["too-many-notes", "해설과 평가 기호, 변화수는 한 대국에 모두 {number}개까지만 넣을 수 있어요"],
  ["unknown-word", "쓸 수 있는 값이 아니에요"],
  ["not-utf8", "UTF-8이 아닌 PGN이어서 CP949로 읽었어요. 다른 인코딩이라면 encoding 옵션으로 알려 주세요"],
  ["mixed-encodings", "UTF-16과 다른 인코딩이 섞여 있어서 여기부터는 읽을 수 없어요. 각각 UTF-8로 저장해 주세요"],
  ["unknown-encoding", "utf-8, cp949, latin1 같은 인코딩 이름이 아니에요"],
  ["no-decoder", "이 환경에는 TextDecoder가 없어서 문자열이나 UTF-8, UTF-16 파일만 읽을 수 있어요"],
  ["dialect-not-in-format", "dialect 옵션은 PGN을 쓸 때만 줄 수 있어요"],
  ["out-of-range", "쓸 수 있는 범위를 벗어난 값이에요"],
  ["unknown-option", "알 수 없는 옵션이 있어요"],
  ["conflicting-options", "함께 쓸 수 없는 옵션이 있어요"],
  ["buffer-too-small", "버퍼가 작아서 결과를 담을 수 없어요"],
  ["wrong-type", "값의 자료형이 맞지 않아요"],
  ["frozen-game", "동결된 대국은 바꿀 수 없어요. 복제한 대국에서 두어 주세요"],
  ["null-pointer", "꼭 필요한 포인터가 NULL이에요"],
  ["struct-size", "구조체의 size 값이 너무 작거나 너무 커요"],
  ["not-utf-8", "UTF-8로 된 글이 아니에요"],
  ["unset-position", "값을 채우지 않은 국면이에요"],
  ["not-found", "기보에 그런 항목이 없어요"],
  ["read-failed", "기보를 읽어 오지 못했어요"],
  ["panic", "장기 라이브러리 안에서 오류가 났어요"],
];
export const KOREAN_POINTS = ["01", "02", "03", "04", "05", "06", "07", "08", "09", "91", "92", "93", "94", "95", "96", "97", "98", "99", "81", "82", "83", "84", "85", "86", "87", "88", "89", "71", "72", "73", "74", "75", "76", "77", "78", "79", "61", "62", "63", "64", "65", "66", "67", "68", "69", "51", "52", "53", "54", "55", "56", "57", "58", "59", "41", "42", "43", "44", "45", "46", "47", "48", "49", "31", "32", "33", "34", "35", "36", "37", "38", "39", "21", "22", "23", "24", "25", "26", "27", "28", "29", "11", "12", "13", "14", "15", "16", "17", "18", "19"];
export const KOREAN_PLY = "{number}번째 수";
export const KOREAN_LINE = "{number}번째 줄";
