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
    ($($code:ident { $($variant:ident = $word:literal, $sentence:literal;)* })*) => {
        word_enum! {
            /// The cause of an [`Error`](crate::Error), as a word that an app can translate.
            #[non_exhaustive]
            pub enum Detail {
                $($(#[doc = concat!("`", $word, "`: ", $sentence, ".")] $variant = $word,)*)*
            }
        }

        impl Detail {
            /// A line for each value: its code's name, its word and its sentence, between bars.
            pub(crate) const TABLE: &'static str =
                concat!($($(stringify!($code), "|", $word, "|", $sentence, "\n",)*)*);

            /// The code of an error with this cause, unless it arises in a save or a record.
            pub(crate) const fn code(self) -> ErrorCode {
                match self {
                    $($(Self::$variant)|* => ErrorCode::$code,)*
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
}

impl Detail {
    pub(crate) fn sentence(self) -> &'static str {
        let line = Self::TABLE.lines().nth(self as usize).unwrap_or_default();
        line.rsplit('|').next().unwrap_or_default()
    }
}
