//! The causes of errors: each has a code, a stable word and an English sentence.

use crate::word::word_enum;

word_enum! {
    /// The broad kind of an [`Error`](crate::Error).
    #[non_exhaustive]
    pub enum ErrorCode {
        /// A move that the rules do not allow here.
        IllegalMove = "illegal-move",
        /// Not a move at all.
        InvalidMove = "invalid-move",
        /// The game has ended.
        GameOver = "game-over",
        /// No action has been taken yet.
        NothingToUndo = "nothing-to-undo",
        /// No ending can be claimed here.
        NothingToClaim = "nothing-to-claim",
        /// A FEN that is malformed, or whose position cannot be played.
        InvalidFen = "invalid-fen",
        /// No preset has this name.
        UnknownRules = "unknown-rules",
        /// A saved game that is malformed, or does not replay.
        InvalidSave = "invalid-save",
        /// A game record that is malformed, or does not replay.
        InvalidRecord = "invalid-record",
        /// Input past a stated limit.
        LimitExceeded = "limit-exceeded",
        /// Any other bad argument, settings included.
        InvalidArgument = "invalid-argument",
    }
}

macro_rules! details {
    (
        $($code:ident { $($variant:ident = $word:literal, $sentence:literal;)* })*
        ; $($r_code:ident { $($r_variant:ident = $r_word:literal, $r_sentence:literal;)* })*
    ) => {
        word_enum! {
            /// The cause of an [`Error`](crate::Error), as a word that an app can translate.
            #[non_exhaustive]
            pub enum Detail {
                $($(#[doc = concat!("`", $word, "`: ", $sentence, ".")] $variant = $word,)*)*
                $($(#[doc = concat!("`", $r_word, "`: ", $r_sentence, ".")] $r_variant = $r_word,)*)*
            }
        }

        impl Detail {
            /// A line for each value: its code's name, its word and its sentence, between bars.
            pub(crate) const TABLE: &'static str =
                concat!($($(stringify!($code), "|", $word, "|", $sentence, "\n",)*)*);

            /// The same for the causes that follow, which only notation and records have. It stands
            /// apart so that `Game`'s wasm does not carry it.
            pub(crate) const RECORD_TABLE: &'static str =
                concat!($($(stringify!($r_code), "|", $r_word, "|", $r_sentence, "\n",)*)*);

            /// The code of an error with this cause, unless it arises in a save or a record.
            pub(crate) const fn code(self) -> ErrorCode {
                match self {
                    $($(Self::$variant)|* => ErrorCode::$code,)*
                    $($(Self::$r_variant)|* => ErrorCode::$r_code,)*
                }
            }
        }
    };
}

// In a sentence, {square} and {number} stand for the fields of the `Fault`.
details! {
    IllegalMove {
        NoPiece = "no-piece", "there is no piece on {square}";
        WrongTurn = "wrong-turn", "the piece on {square} belongs to the side that is not to move";
        SameSquare = "same-square", "the piece on {square} must go to another point";
        OwnPiece = "own-piece", "{square} holds a piece of the same side";
        WrongShape = "wrong-shape", "the piece on {square} does not move that way";
        OutsidePalace = "outside-palace", "{square} is outside the palace, which a general or guard never leaves";
        SoldierBackward = "soldier-backward", "a soldier never moves backward";
        LegBlocked = "leg-blocked", "the leg is blocked on {square}";
        PathBlocked = "path-blocked", "the way is blocked on {square}";
        NoScreen = "no-screen", "a cannon must jump over one piece";
        TooManyScreens = "too-many-screens", "a cannon jumps only one piece, and a second stands on {square}";
        CannonScreen = "cannon-screen", "a cannon cannot jump the cannon on {square}";
        CannonTakesCannon = "cannon-takes-cannon", "a cannon cannot take the cannon on {square}";
        LeavesCheck = "leaves-check", "it leaves the general in check from {square}";
        KeepsBikjang = "keeps-bikjang", "in bikjang a move must end the facing of the generals; only a pass accepts it";
        PassInCheck = "pass-in-check", "the general is in check from {square}";
    }
    InvalidMove {
        MalformedMove = "malformed-move", "a move is two points from a1 to i10, such as b1c3, or pass";
        MoveNumber = "move-number", "a move's number is from 0 to 8100";
    }
    GameOver {
        GameOver = "game-over", "the game is over";
    }
    NothingToUndo {
        NothingToUndo = "nothing-to-undo", "there is nothing to undo";
    }
    NothingToClaim {
        NothingToClaim = "nothing-to-claim", "no ending can be claimed in this position";
    }
    InvalidFen {
        RankCount = "rank-count", "the board needs 10 ranks between slashes, and has {number}";
        RankLength = "rank-length", "rank {number} does not have 9 points";
        UnknownPiece = "unknown-piece", "rank {number} holds something other than the letters KARCNBPHE and single digits from 1 to 9";
        MalformedTurn = "malformed-turn", "w (Cho) or b (Han) must follow the board";
        MalformedCounters = "malformed-counters", "only \"- -\" and two whole numbers of up to 9 digits may follow the side to move";
        MissingGeneral = "missing-general", "each side needs a general";
        ExtraGeneral = "extra-general", "the general on {square} is its side's second";
        PieceOutsidePalace = "piece-outside-palace", "the general or guard on {square} is outside its own palace";
        WaitingSideInCheck = "waiting-side-in-check", "the side that is not to move is in check from {square}, which these rules forbid";
    }
    UnknownRules {
        UnknownPreset = "unknown-preset", "the presets are friendly, free, points, traditional, modern, casual, association and kakao";
    }
    InvalidSave {
        MalformedSave = "malformed-save", "this is not a game as the library saves it";
        UnsupportedVersion = "unsupported-version", "this release reads saves of version 1";
    }
    LimitExceeded {
        TextTooLong = "text-too-long", "the text is longer than {number} bytes";
        TooManyPlies = "too-many-plies", "a game has at most {number} plies";
        DepthTooGreat = "depth-too-great", "perft goes at most {number} plies deep";
    }
    InvalidArgument {
        UnknownSquare = "unknown-square", "a point is a file from a to i and a rank from 1 to 10, such as e2";
        UnknownSide = "unknown-side", "a side is cho or han";
        UnknownFormation = "unknown-formation", "a formation is HEHE, EHEH, HEEH or EHHE, or its Korean name";
        PlyOutOfRange = "ply-out-of-range", "the ply must be from 0 to {number}";
        RepetitionOutOfRange = "repetition-out-of-range", "the repetition setting must be off, or from 2 to {number}";
        LimitOutOfRange = "limit-out-of-range", "a limit on plies or points must be off, or from 1 to {number}";
        PerpetualWithoutRepetition = "perpetual-without-repetition", "a perpetual check is judged when a position repeats, so it needs the repetition setting";
        ForcedPassWithEnforcedCheck = "forced-pass-with-enforced-check", "passes cannot be forced where check is enforced, since a side in check may not pass";
    }
    ;
    InvalidMove {
        UnreadableMove = "unreadable-move", "this is not a move such as b1c3, Hc3 or 02마83";
        AmbiguousMove = "ambiguous-move", "more than one piece of that kind can go to {square}";
    }
    IllegalMove {
        NoSuchMove = "no-such-move", "no such piece can go to {square}";
        WrongPiece = "wrong-piece", "the piece on {square} is not the one that the move names";
        WrongCapture = "wrong-capture", "the piece that the move takes is not on {square}";
        WrongSide = "wrong-side", "the move names the side that is not to move";
    }
    InvalidRecord {
        EmptyFile = "empty-file", "the file is empty";
        BinaryFile = "binary-file", "this is a binary file, not a GIB or PGN record";
        GoRecord = "go-record", "this is a record of Go (Baduk), which also uses the name .gib";
        ChessRecord = "chess-record", "this is a game of chess, not Janggi";
        OtherGame = "other-game", "this is a game of another variant, not Janggi";
        NoRecords = "no-records", "the text has neither the tags nor the moves of a GIB or PGN record";
        MalformedTag = "malformed-tag", "a tag is written [name \"value\"]";
        MalformedSetup = "malformed-setup", "each side needs a setup: 마상마상, 상마상마, 마상상마 or 상마마상";
        MalformedBoard = "malformed-board", "a board is ten rows of up to nine points between slashes, a space, and 초 or 한";
        WrongNumber = "wrong-number", "the ply is numbered {number}, so a move is missing or repeated";
        MissingMove = "missing-move", "the move after this number is missing";
        MovesAfterResult = "moves-after-result", "moves follow the result, with no tag to begin a new game";
        UnclosedComment = "unclosed-comment", "the comment is never closed";
        UnclosedVariation = "unclosed-variation", "the variation is never closed";
        WrongPlyCount = "wrong-ply-count", "the number of plies is {number}";
        FalseCheck = "false-check", "the move is marked as check, and gives none";
        UnmarkedCheck = "unmarked-check", "the move gives check, and is not marked so";
        DoubtfulResult = "doubtful-result", "the result does not plainly name a winner; the side that it starts with is taken";
        ConflictingResult = "conflicting-result", "the record states two different results; the first is kept";
        DetachedResult = "detached-result", "a blank line parts the result from the tags after it, so it may be another game's";
        ConflictingTags = "conflicting-tags", "an earlier tag of this name has another value, which is kept";
        MissingSetup = "missing-setup", "no tag gives the setups, so 마상상마 is assumed for both sides";
        AmbiguousRanks = "ambiguous-ranks", "the moves replay with ranks from 0 or from 1; they are read from {number}";
        SkippedText = "skipped-text", "this text after the moves is skipped";
        UndecodableText = "undecodable-text", "the text has characters that could not be decoded";
        Unencodable = "unencodable", "CP949 does not have this character; write UTF-8 to keep it";
        UnwritableTag = "unwritable-tag", "a tag needs a name of 1 to 256 bytes, and a game has one event";
        MisplacedNote = "misplaced-note", "the note on ply {number} is out of order, or has no move to belong to";
    }
    LimitExceeded {
        GameTooLong = "game-too-long", "the text of one game is at most {number} bytes";
        TooManyTags = "too-many-tags", "a game has at most {number} tags";
        VariationsTooDeep = "variations-too-deep", "variations nest at most {number} deep";
    }
    InvalidArgument {
        UnknownNotation = "unknown-notation", "a notation is coordinates, san, hangul or hanja";
        NotationNotInFormat = "notation-not-in-format", "GIB is written in hangul or hanja, and PGN in san or coordinates";
        NoCp949 = "no-cp949", "CP949 is not available in this build or host";
    }
}

impl Detail {
    pub(crate) fn sentence(self) -> &'static str {
        let line = Self::TABLE
            .lines()
            .chain(Self::RECORD_TABLE.lines())
            .nth(self as usize)
            .unwrap_or_default();
        line.rsplit('|').next().unwrap_or_default()
    }
}
