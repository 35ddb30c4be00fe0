//! The causes of errors. Each is one row: its name, its stable word, and its sentence in English
//! and in Korean.
//!
//! To add one, put a row at the end, in a group that names its [`ErrorCode`] and its [`Part`], and
//! run `cargo xtask generate`. In a sentence, `{square}` and `{number}` stand for the fields of the
//! `Fault`. In Korean, follow them with a noun (`{square} 자리로`, `{number}수가`), so that no
//! particle depends on how a number is spoken.

use super::ErrorCode;
use crate::word::word_enum;

/// Which of the npm package's two parts can report a cause. An app that imports only `Game`
/// downloads only the sentences of that part.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg(feature = "unstable-host")]
pub enum Part {
    /// The `Game` class.
    Game,
    /// Everything else: notation, records and the game tree.
    Records,
}

macro_rules! details {
    ($($code:ident in $part:ident {
        $($variant:ident = $word:literal, $english:literal, $korean:literal;)*
    })*) => {
        word_enum! {
            /// The cause of an [`Error`](crate::Error), as a stable word.
            #[non_exhaustive]
            pub enum Detail {
                $($(#[doc = concat!("`", $word, "`: ", $english, ".")] $variant = $word,)*)*
            }
        }

        impl Detail {
            /// The code of an error with this cause, unless it arises in a save or a record.
            pub(crate) const fn code(self) -> ErrorCode {
                match self {
                    $($(Self::$variant)|* => ErrorCode::$code,)*
                }
            }

            #[cfg(feature = "unstable-host")]
            pub(crate) const fn part(self) -> Part {
                match self {
                    $($(Self::$variant)|* => Part::$part,)*
                }
            }

            pub(crate) const fn english(self) -> &'static str {
                match self {
                    $($(Self::$variant => $english,)*)*
                }
            }

            pub(crate) const fn korean(self) -> &'static str {
                match self {
                    $($(Self::$variant => $korean,)*)*
                }
            }
        }
    };
}

details! {
    IllegalMove in Game {
        NoPiece = "no-piece",
            "there is no piece on {square}",
            "{square} 자리에는 기물이 없어요";
        WrongTurn = "wrong-turn",
            "the piece on {square} belongs to the side that is not to move",
            "{square} 자리의 기물은 지금 둘 차례인 쪽의 것이 아니에요";
        SameSquare = "same-square",
            "the piece on {square} must go to another point",
            "{square} 자리의 기물은 다른 자리로 옮겨야 해요";
        OwnPiece = "own-piece",
            "{square} holds a piece of the same side",
            "{square} 자리에는 같은 편 기물이 있어요";
        WrongShape = "wrong-shape",
            "the piece on {square} does not move that way",
            "{square} 자리의 기물은 그렇게 움직일 수 없어요";
        OutsidePalace = "outside-palace",
            "{square} is outside the palace, which a general or guard never leaves",
            "{square} 자리는 궁성 밖이라 궁과 사가 갈 수 없어요";
        SoldierBackward = "soldier-backward",
            "a soldier never moves backward",
            "졸과 병은 뒤로 물러날 수 없어요";
        LegBlocked = "leg-blocked",
            "the leg is blocked on {square}",
            "{square} 자리에서 멱이 막혀 있어요";
        PathBlocked = "path-blocked",
            "the way is blocked on {square}",
            "{square} 자리에서 길이 막혀 있어요";
        NoScreen = "no-screen",
            "a cannon must jump over one piece",
            "포는 기물 하나를 넘어야 움직일 수 있어요";
        TooManyScreens = "too-many-screens",
            "a cannon jumps only one piece, and a second stands on {square}",
            "포는 기물을 하나만 넘을 수 있는데, {square} 자리에 하나가 더 있어요";
        CannonScreen = "cannon-screen",
            "a cannon cannot jump the cannon on {square}",
            "포는 {square} 자리의 포를 넘을 수 없어요";
        CannonTakesCannon = "cannon-takes-cannon",
            "a cannon cannot take the cannon on {square}",
            "포는 {square} 자리의 포를 잡을 수 없어요";
        LeavesCheck = "leaves-check",
            "it leaves the general in check from {square}",
            "그렇게 두면 궁이 {square} 자리의 기물에게 잡혀요";
        KeepsBikjang = "keeps-bikjang",
            "in bikjang a move must end the facing of the generals; only a pass accepts it",
            "빅장에서는 마주 본 궁을 푸는 수를 두거나, 한 수 쉬어 빅장을 받아들여야 해요";
        PassInCheck = "pass-in-check",
            "the general is in check from {square}",
            "{square} 자리의 기물이 장군을 부르고 있어서 한 수 쉴 수 없어요";
        RepeatsMove = "repeats-move",
            "these rules forbid repeating this move again; play another move, or pass",
            "같은 수를 더 되풀이할 수 없어요. 다른 수를 두거나 한 수 쉬어야 해요";
    }
    InvalidMove in Game {
        MalformedMove = "malformed-move",
            "a move is two points from a1 to i10, such as b1c3, or pass",
            "수는 b1c3처럼 a1부터 i10까지의 두 자리로 적고, 한 수 쉴 때는 pass라고 적어요";
        MoveNumber = "move-number",
            "a move's number is from 0 to 8100",
            "수의 번호는 0부터 8100까지예요";
    }
    GameOver in Game {
        GameOver = "game-over",
            "the game is over",
            "이미 끝난 대국이에요";
    }
    NothingToUndo in Game {
        NothingToUndo = "nothing-to-undo",
            "there is nothing to undo",
            "아직 무를 것이 없어요";
    }
    NothingToClaim in Game {
        NothingToClaim = "nothing-to-claim",
            "no ending can be claimed in this position",
            "지금은 대국을 끝내 달라고 요청할 수 있는 상황이 아니에요";
    }
    InvalidFen in Game {
        RankCount = "rank-count",
            "the board needs 10 ranks between slashes, and has {number}",
            "FEN의 판은 빗금으로 나눈 10줄이어야 하는데, {number}줄이에요";
        RankLength = "rank-length",
            "rank {number} does not have 9 points",
            "FEN에서 초 쪽부터 {number}번째 줄의 자리가 9개가 아니에요";
        UnknownPiece = "unknown-piece",
            "rank {number} holds something other than the letters KARCNBPHE and single digits from 1 to 9",
            "FEN에서 초 쪽부터 {number}번째 줄에 기물 글자(KARCNBPHE)도 1부터 9까지의 숫자도 아닌 것이 있어요";
        MalformedTurn = "malformed-turn",
            "w (Cho) or b (Han) must follow the board",
            "FEN의 판 뒤에는 둘 차례를 w(초)나 b(한)로 적어야 해요";
        MalformedCounters = "malformed-counters",
            "only \"- -\" and two whole numbers of up to 9 digits may follow the side to move",
            "FEN의 둘 차례 뒤에는 \"- -\" 표시와 아홉 자리 이하의 정수 두 개만 올 수 있어요";
        MissingGeneral = "missing-general",
            "each side needs a general",
            "양쪽 모두 궁이 있어야 해요";
        ExtraGeneral = "extra-general",
            "the general on {square} is its side's second",
            "궁은 한쪽에 하나뿐인데, {square} 자리에 하나가 더 있어요";
        PieceOutsidePalace = "piece-outside-palace",
            "the general or guard on {square} is outside its own palace",
            "{square} 자리의 궁이나 사가 자기 궁성 밖에 있어요";
        WaitingSideInCheck = "waiting-side-in-check",
            "the side that is not to move is in check from {square}, which these rules forbid",
            "둘 차례가 아닌 쪽이 {square} 자리의 기물에게 장군을 받고 있어서, 이 규칙으로는 시작할 수 없어요";
    }
    UnknownRules in Game {
        UnknownPreset = "unknown-preset",
            "the presets are friendly, free, points, traditional, modern, casual, association and kakao",
            "규칙은 friendly, free, points, traditional, modern, casual, association, kakao 중 하나여야 해요";
    }
    InvalidSave in Game {
        MalformedSave = "malformed-save",
            "this is not a game as the library saves it",
            "저장된 대국의 형식이 아니에요";
        UnsupportedVersion = "unsupported-version",
            "this release reads saves of versions 1 and 2",
            "이 버전에서는 열 수 없는 형식으로 저장된 대국이에요";
    }
    LimitExceeded in Game {
        TextTooLong = "text-too-long",
            "the text is longer than {number} bytes",
            "글이 {number}바이트보다 길어요";
        TooManyPlies = "too-many-plies",
            "a game has at most {number} plies",
            "한 대국은 {number}수까지만 둘 수 있어요";
        DepthTooGreat = "depth-too-great",
            "perft goes at most {number} plies deep",
            "경우의 수(perft)는 {number}수 앞까지만 셀 수 있어요";
    }
    InvalidArgument in Game {
        UnknownSquare = "unknown-square",
            "a point is a file from a to i and a rank from 1 to 10, such as e2",
            "자리는 e2처럼 a부터 i까지의 글자와 1부터 10까지의 숫자로 적어요";
        UnknownSide = "unknown-side",
            "a side is cho or han",
            "편은 cho(초)나 han(한)으로 적어요";
        UnknownFormation = "unknown-formation",
            "a formation is HEHE, EHEH, HEEH or EHHE, or its Korean name",
            "마상 배치는 마상마상(HEHE), 상마상마(EHEH), 마상상마(HEEH), 상마마상(EHHE) 중 하나여야 해요";
        PlyOutOfRange = "ply-out-of-range",
            "the ply must be from 0 to {number}",
            "0수부터 {number}수까지만 고를 수 있어요";
        RepetitionOutOfRange = "repetition-out-of-range",
            "the repetition setting must be off, or from 2 to {number}",
            "반복 횟수(repetition)는 끄거나 2부터 {number}까지로 정해야 해요";
        LimitOutOfRange = "limit-out-of-range",
            "a limit on plies or points must be off, or from 1 to {number}",
            "수나 점수의 제한은 끄거나 1부터 {number}까지로 정해야 해요";
        PerpetualWithoutRepetition = "perpetual-without-repetition",
            "a perpetual check is judged when a position repeats, so it needs the repetition setting",
            "반복 장군은 같은 국면이 되풀이될 때 판정하므로, 반복 횟수(repetition)도 정해야 해요";
        ForcedPassWithEnforcedCheck = "forced-pass-with-enforced-check",
            "passes cannot be forced where check is enforced, since a side in check may not pass",
            "장군을 반드시 막아야 하는 규칙에서는 자동으로 한 수 쉬게 할 수 없어요";
    }
    InvalidArgument in Records {
        MalformedLimits = "malformed-limits",
            "a search is limited by words such as depth 8, movetime 500 or infinite",
            "탐색 제한은 depth 8, movetime 500, infinite처럼 적어야 해요";
        InvalidColor = "invalid-color",
            "a color is a CSS name, a # with hex digits, or a function such as rgb()",
            "색은 CSS 색 이름, #과 16진수, rgb() 같은 함수 중 하나여야 해요";
    }
    InvalidMove in Records {
        UnreadableMove = "unreadable-move",
            "this is not a move such as b1c3, Hc3 or 02마83",
            "수를 읽을 수 없어요. 02마83, b1c3, Hc3처럼 적어야 해요";
        AmbiguousMove = "ambiguous-move",
            "more than one piece of that kind can go to {square}",
            "{square} 자리로 갈 수 있는 같은 기물이 둘 이상이에요";
    }
    IllegalMove in Records {
        NoSuchMove = "no-such-move",
            "no such piece can go to {square}",
            "둘 수 없는 수예요. {square} 자리로 갈 수 있는 그런 기물이 없어요";
        WrongPiece = "wrong-piece",
            "the piece on {square} is not the one that the move names",
            "{square} 자리의 기물이 수에 적힌 기물과 달라요";
        WrongCapture = "wrong-capture",
            "the piece that the move takes is not on {square}",
            "잡는다고 적힌 기물이 {square} 자리에 없어요";
        WrongSide = "wrong-side",
            "the move names the side that is not to move",
            "둘 차례가 아닌 쪽의 수가 적혀 있어요";
    }
    InvalidRecord in Records {
        EmptyFile = "empty-file",
            "the file is empty",
            "빈 파일이에요";
        BinaryFile = "binary-file",
            "this is a binary file, not a GIB or PGN record; if it is UTF-16 without a byte order mark, name that encoding",
            "글로 된 파일이 아니어서 GIB나 PGN 기보로 읽을 수 없어요";
        GoRecord = "go-record",
            "this is a record of Go (Baduk), which also uses the name .gib",
            "장기가 아니라 바둑 기보예요. 바둑도 .gib 파일을 써요";
        ChessRecord = "chess-record",
            "this is a game of chess, not Janggi",
            "장기가 아니라 체스 기보예요";
        OtherGame = "other-game",
            "this is a game of xiangqi or another variant, not Janggi",
            "장기가 아니라 샹치(중국 장기) 같은 다른 게임의 기보예요";
        NoRecords = "no-records",
            "the text has neither the tags nor the moves of a GIB or PGN record",
            "GIB나 PGN 기보의 대국 정보도 수순도 없어요";
        MalformedTag = "malformed-tag",
            "a tag is written [name \"value\"]",
            "대국 정보는 [이름 \"값\"] 형식으로 적어야 해요";
        MalformedSetup = "malformed-setup",
            "each side needs a setup: 마상마상, 상마상마, 마상상마 or 상마마상",
            "양쪽의 마상 배치는 마상마상, 상마상마, 마상상마, 상마마상 중 하나여야 해요";
        MalformedBoard = "malformed-board",
            "a board is ten rows of up to nine points between slashes, a space, and 초 or 한",
            "시작 판은 아홉 자리 이하의 줄 열 개를 빗금으로 나누어 적고, 한 칸 띄운 뒤 초나 한을 적어야 해요";
        WrongNumber = "wrong-number",
            "the ply is numbered {number}, so a move is missing or repeated",
            "수 번호가 {number}번으로 적혀 있어요. 수가 빠졌거나 겹친 것 같아요";
        MissingMove = "missing-move",
            "the move after this number is missing",
            "번호 뒤에 수가 빠져 있어요";
        MovesAfterResult = "moves-after-result",
            "moves follow the result, with no tag to begin a new game",
            "새 대국을 알리는 대국 정보 없이 결과 뒤에 수가 더 있어요";
        UnclosedComment = "unclosed-comment",
            "the comment is never closed",
            "해설이 닫히지 않았어요";
        UnclosedVariation = "unclosed-variation",
            "the variation is never closed",
            "변화수가 닫히지 않았어요";
        WrongPlyCount = "wrong-ply-count",
            "the number of plies is {number}",
            "적힌 총수와 달리 실제로는 {number}수예요";
        FalseCheck = "false-check",
            "the move is marked as check, and gives none",
            "장군이라고 적혀 있지만 장군이 아니에요";
        UnmarkedCheck = "unmarked-check",
            "the move gives check, and is not marked so",
            "장군인데 장군이라고 적혀 있지 않아요";
        DoubtfulResult = "doubtful-result",
            "the result does not plainly name one winner, so it may be read wrong or not at all",
            "결과에 누가 이겼는지 분명하지 않아서 잘못 읽었을 수 있어요";
        ConflictingResult = "conflicting-result",
            "the record states two different results; the first is kept",
            "서로 다른 결과가 둘 적혀 있어서, 앞의 것을 따랐어요";
        DetachedResult = "detached-result",
            "the result stands apart from the game's other tags, so it may be another game's",
            "결과가 나머지 대국 정보와 떨어져 있어서, 다른 대국의 결과일 수도 있어요";
        ConflictingTags = "conflicting-tags",
            "an earlier tag of this name has another value, which is kept",
            "같은 이름의 대국 정보가 앞에 다른 값으로 적혀 있어서, 앞의 것을 따랐어요";
        MissingSetup = "missing-setup",
            "no tag gives the start, so the setups are guessed from the moves",
            "마상 배치가 적혀 있지 않아서, 수순을 보고 짐작했어요";
        ConflictingStart = "conflicting-start",
            "this tag contradicts the FEN, which is kept",
            "마상 배치나 시작 판이 FEN과 달라서, FEN을 따랐어요";
        MissingMarker = "missing-marker",
            "the game has no closing marker such as 1-0 or *, so it may have been cut short",
            "기보 끝에 1-0이나 * 같은 표시가 없어요. 중간에 잘렸을 수 있어요";
        MissingNotes = "missing-notes",
            "the game has only {number} comments and times, so it may have been cut short",
            "적힌 것과 달리 해설과 시간이 {number}개뿐이에요. 중간에 잘렸을 수 있어요";
        MovesInComment = "moves-in-comment",
            "a ; or % makes a comment of the rest of its line, so these moves are not played",
            "; 또는 % 뒤는 해설이어서, 거기 적힌 수는 두지 않았어요";
        ResultAgainstBoard = "result-against-board",
            "the result is not a win for the side that gave checkmate or took the general",
            "외통수를 두거나 궁을 잡은 쪽이 이긴 것으로 적혀 있지 않아요";
        UnwritableResult = "unwritable-result",
            "this result tag must be 1-0, 0-1, 1/2-1/2 or *, and agree with the record's result",
            "결과는 1-0, 0-1, 1/2-1/2, * 중 하나여야 하고, 기보의 결과와 같아야 해요";
        AmbiguousRanks = "ambiguous-ranks",
            "the moves replay with ranks from 0 or from 1; they are read from {number}",
            "가로줄을 0부터 세어도 1부터 세어도 수순이 맞아서, {number}부터 센 것으로 읽었어요";
        SkippedText = "skipped-text",
            "this text is no tag, move or comment, and is skipped",
            "대국 정보도, 수도, 해설도 아닌 글은 건너뛰었어요";
        UndecodableText = "undecodable-text",
            "the text has characters that could not be decoded",
            "깨져서 읽을 수 없는 글자가 있어요";
        Unencodable = "unencodable",
            "CP949 does not have this character; write UTF-8 to keep it",
            "CP949에 없는 글자가 있어요. 그대로 남기려면 UTF-8로 저장해 주세요";
        UnwritableTag = "unwritable-tag",
            "a tag needs a name of 1 to 256 bytes, and a game has one event",
            "대국 정보의 이름은 1바이트부터 256바이트까지여야 하고, 대회 이름은 대국마다 하나여야 해요";
        MisplacedNote = "misplaced-note",
            "the note on ply {number} is out of order, or has no move to belong to",
            "{number}번째 수의 해설이 순서에 맞지 않거나, 해설을 붙일 수가 없어요";
    }
    LimitExceeded in Records {
        GameTooLong = "game-too-long",
            "the text of one game is at most {number} bytes",
            "대국 하나의 기보는 {number}바이트를 넘을 수 없어요";
        TooManyTags = "too-many-tags",
            "a game has at most {number} tags",
            "대국 정보는 한 대국에 {number}개까지만 적을 수 있어요";
        VariationsTooDeep = "variations-too-deep",
            "variations nest at most {number} deep",
            "변화수는 {number}겹까지만 넣을 수 있어요";
    }
    InvalidArgument in Records {
        UnknownNotation = "unknown-notation",
            "a notation is coordinates, san, hangul, hanja or uci",
            "표기법은 coordinates, san, hangul, hanja, uci 중 하나여야 해요";
        NotationNotInFormat = "notation-not-in-format",
            "GIB is written in hangul or hanja, and PGN in san, coordinates or uci",
            "GIB에는 hangul이나 hanja 표기법을, PGN에는 san, coordinates, uci 표기법 중 하나를 써야 해요";
        NoCp949 = "no-cp949",
            "CP949 is not available in this build or host",
            "이 환경에서는 CP949 인코딩을 쓸 수 없어요";
    }
    InvalidArgument in Game {
        UnknownLanguage = "unknown-language",
            "a language is en or ko",
            "언어는 en(영어)이나 ko(한국어)로 적어요";
    }
    InvalidFen in Game {
        TooManyPieces = "too-many-pieces",
            "an army has only {number} of the kind of piece on {square}",
            "{square} 자리의 기물은 한쪽에 {number}개까지만 있을 수 있어요";
        SoldierBehindStart = "soldier-behind-start",
            "the soldier on {square} is behind the rank that soldiers start on",
            "{square} 자리의 졸이나 병이 처음 놓이는 줄보다 뒤에 있어요";
    }
    InvalidArgument in Records {
        RemovedNode = "removed-node",
            "the node has been removed from the tree",
            "이미 지운 수예요";
        RootNode = "root-node",
            "the root has no move, so it cannot be removed or given glyphs",
            "시작 국면은 수가 아니어서 지우거나 평가 기호를 붙일 수 없어요";
        NotAVariation = "not-a-variation",
            "only the first move of a variation has starting comments",
            "수 앞의 해설은 변화수의 첫 수에만 붙일 수 있어요";
    }
    LimitExceeded in Records {
        TooManyNotes = "too-many-notes",
            "a game has at most {number} comments, glyphs and variations",
            "해설과 평가 기호, 변화수는 한 대국에 모두 {number}개까지만 넣을 수 있어요";
    }
    InvalidArgument in Records {
        UnknownWord = "unknown-word",
            "this is none of the words for its values",
            "쓸 수 있는 값이 아니에요";
    }
    InvalidRecord in Records {
        NotUtf8 = "not-utf8",
            "this PGN is not UTF-8, so it is read as CP949; the encoding option names another, such as latin1",
            "UTF-8이 아닌 PGN이어서 CP949로 읽었어요. 다른 인코딩이라면 encoding 옵션으로 알려 주세요";
        MixedEncodings = "mixed-encodings",
            "the encoding changes here, to or from UTF-16, so this text cannot be read; save each part as UTF-8",
            "UTF-16과 다른 인코딩이 섞여 있어서 여기부터는 읽을 수 없어요. 각각 UTF-8로 저장해 주세요";
    }
    InvalidArgument in Records {
        UnknownEncoding = "unknown-encoding",
            "this is not the name of an encoding, such as utf-8, cp949 or latin1",
            "utf-8, cp949, latin1 같은 인코딩 이름이 아니에요";
        NoDecoder = "no-decoder",
            "this host has no TextDecoder, so it reads only a string or bytes in UTF-8",
            "이 환경에는 TextDecoder가 없어서 문자열이나 UTF-8 파일만 읽을 수 있어요";
    }
    InvalidArgument in Records {
        DialectNotInFormat = "dialect-not-in-format",
            "only PGN has dialects",
            "dialect 옵션은 PGN을 쓸 때만 줄 수 있어요";
        UnknownColor = "unknown-color",
            "a record can hold only green, red, blue and yellow",
            "기보에는 green, red, blue, yellow 색만 적을 수 있어요";
    }
}
