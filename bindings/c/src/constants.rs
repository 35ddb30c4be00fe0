// Generated from the tables in src/ by `cargo xtask generate`. Do not edit.

/// JANGGI_OK, or the broad kind of error. `janggi_status_name` gives its stable word.
pub type JanggiStatus = i32;
/// The call succeeded.
pub const JANGGI_OK: JanggiStatus = 0;
/// A move that the rules do not allow here.
pub const JANGGI_ILLEGAL_MOVE: JanggiStatus = 1;
/// Not a move at all.
pub const JANGGI_INVALID_MOVE: JanggiStatus = 2;
/// The game has ended.
pub const JANGGI_GAME_OVER: JanggiStatus = 3;
/// No action has been taken yet.
pub const JANGGI_NOTHING_TO_UNDO: JanggiStatus = 4;
/// No ending can be claimed here.
pub const JANGGI_NOTHING_TO_CLAIM: JanggiStatus = 5;
/// A FEN that is malformed, or whose position cannot be played.
pub const JANGGI_INVALID_FEN: JanggiStatus = 6;
/// No preset has this name.
pub const JANGGI_UNKNOWN_RULES: JanggiStatus = 7;
/// A saved game that is malformed, or does not replay.
pub const JANGGI_INVALID_SAVE: JanggiStatus = 8;
/// A game record that is malformed, or does not replay.
pub const JANGGI_INVALID_RECORD: JanggiStatus = 9;
/// Input past a stated limit.
pub const JANGGI_LIMIT_EXCEEDED: JanggiStatus = 10;
/// Any other bad argument, settings included.
pub const JANGGI_INVALID_ARGUMENT: JanggiStatus = 11;

/// Why a game ended: JANGGI_REASON_... `janggi_reason_name` gives its stable word.
pub type JanggiReason = i32;
/// In a snapshot, the game has not ended, or nothing can be claimed.
pub const JANGGI_NO_REASON: JanggiReason = 0;
/// A general was taken, where check is only announced.
pub const JANGGI_REASON_GENERAL_CAPTURED: JanggiReason = 1;
/// The reply to a bikjang left the generals facing.
pub const JANGGI_REASON_BIKJANG: JanggiReason = 2;
/// Neither side has a board move, where passes are forced.
pub const JANGGI_REASON_NO_MOVES: JanggiReason = 3;
/// A side resigned.
pub const JANGGI_REASON_RESIGNATION: JanggiReason = 4;
/// The side to move has no answer to check.
pub const JANGGI_REASON_CHECKMATE: JanggiReason = 5;
/// Two passes in a row.
pub const JANGGI_REASON_TWO_PASSES: JanggiReason = 6;
/// A position came up too often.
pub const JANGGI_REASON_REPETITION: JanggiReason = 7;
/// It did so because the loser gave check on every move.
pub const JANGGI_REASON_PERPETUAL_CHECK: JanggiReason = 8;
/// The loser shuttled one piece between two points.
pub const JANGGI_REASON_MOVE_REPETITION: JanggiReason = 9;
/// Too many plies, in all or since a capture.
pub const JANGGI_REASON_PLY_LIMIT: JanggiReason = 10;
/// A side has too few points left.
pub const JANGGI_REASON_LOW_POINTS: JanggiReason = 11;
/// The players agreed to a draw.
pub const JANGGI_REASON_AGREEMENT: JanggiReason = 12;
/// A side ran out of time.
pub const JANGGI_REASON_TIMEOUT: JanggiReason = 13;

/// From this many plies on, a move is refused.
pub const JANGGI_MAX_PLIES: u32 = 100000;
/// The deepest perft that is run.
pub const JANGGI_MAX_PERFT_DEPTH: u32 = 12;
/// The longest FEN that is read.
pub const JANGGI_MAX_FEN_BYTES: usize = 4096;
/// The longest saved game that is read.
pub const JANGGI_MAX_SAVE_BYTES: usize = 4194304;
/// How many actions can ever be legal.
pub const JANGGI_ACTION_COUNT: usize = 2451;
/// How many planes a network's input has.
pub const JANGGI_PLANE_COUNT: usize = 32;

/// Check is only announced, so a general left exposed can be taken.
pub const JANGGI_CHECK_ANNOUNCED: u32 = 0;
/// No move may leave the mover in check, and checkmate ends the game.
pub const JANGGI_CHECK_ENFORCED: u32 = 1;
/// Facing generals are never bikjang.
pub const JANGGI_BIKJANG_OFF: u32 = 0;
/// Facing generals are always bikjang.
pub const JANGGI_BIKJANG_ALWAYS: u32 = 1;
/// Bikjang while each side has under 30 points, or when a general made the facing by a capture.
pub const JANGGI_BIKJANG_ASSOCIATION: u32 = 2;
/// Bikjang once a piece has been captured in this game.
pub const JANGGI_BIKJANG_AFTER_CAPTURE: u32 = 3;
/// An ending that names no loser is a draw.
pub const JANGGI_TIE_BREAK_DRAW: u32 = 0;
/// The side with more points wins such an ending, and Han adds 1.5.
pub const JANGGI_TIE_BREAK_POINTS: u32 = 1;
/// A perpetual check is a repetition like any other.
pub const JANGGI_PERPETUAL_CHECK_OFF: u32 = 0;
/// The side that gives a perpetual check loses.
pub const JANGGI_PERPETUAL_CHECK_LOSES: u32 = 1;
/// That side loses, unless each side has under 30 points.
pub const JANGGI_PERPETUAL_CHECK_LOSES_UNLESS_UNDER_30: u32 = 2;
/// A repetition or a limit ends the game when a player claims it.
pub const JANGGI_CLAIMS_ON_CLAIM: u32 = 0;
/// A repetition or a limit ends the game at once.
pub const JANGGI_CLAIMS_AUTOMATIC: u32 = 1;
/// No move is refused as a repeat.
pub const JANGGI_REPEAT_BAN_OFF: u32 = 0;
/// The move that would shuttle one piece to the same point for the third time is refused.
pub const JANGGI_REPEAT_BAN_SHUTTLE: u32 = 1;
/// While either side has 30 points or more, a move that has been played twice from the same
/// position is refused, and a repeated position allows no claim.
pub const JANGGI_REPEAT_BAN_SAME_MOVE: u32 = 2;

/// A rule set. Fill it with `janggi_rules_preset`, then change any setting.
#[repr(C)]
pub struct JanggiRules {
    /// Whether check is enforced. Where it is only announced, a general can be taken. One of
    /// JANGGI_CHECK_...
    pub check: u32,
    /// When generals that face each other on an open file are in bikjang. One of JANGGI_BIKJANG_...
    pub bikjang: u32,
    /// What decides bikjang, two passes, repetition and the limits. One of JANGGI_TIE_BREAK_...
    pub tie_break: u32,
    /// Whether two passes in a row end the game. 1 for yes, 0 for no.
    pub two_passes: u32,
    /// Whether the game passes for a side that has no board move, and is drawn when neither has. It
    /// cannot be combined with enforced check. 1 for yes, 0 for no.
    pub forced_pass: u32,
    /// The occurrence of a position, from 2 to 100, that allows a claim. 0 for off.
    pub repetition: u32,
    /// Whether a perpetual check loses. It needs `repetition`. One of JANGGI_PERPETUAL_CHECK_...
    pub perpetual_check: u32,
    /// Whether a side loses by shuttling one piece to the same point for the third time. 1 for yes,
    /// 0 for no.
    pub move_repetition: u32,
    /// The plies without a capture that allow a claim, counted on from the FEN's clock. 0 for off.
    pub quiet_ply_limit: u32,
    /// The length of game that allows a claim, after a ply that neither captures nor checks. 0 for
    /// off.
    pub total_ply_limit: u32,
    /// A side with this many points or fewer, Han's 1.5 counted, allows a claim after such a ply. 0
    /// for off.
    pub low_points: u32,
    /// Whether repetitions and limits wait for a claim. One of JANGGI_CLAIMS_...
    pub claims: u32,
    /// Which repeated moves are illegal. One of JANGGI_REPEAT_BAN_...
    pub repeat_ban: u32,
    /// Must be 0.
    pub reserved: [u32; 11],
}

impl JanggiRules {
    pub(crate) fn new(settings: janggi::host::Settings) -> Self {
        let [check, bikjang, tie_break, two_passes, forced_pass, repetition, perpetual_check, move_repetition, quiet_ply_limit, total_ply_limit, low_points, claims, repeat_ban] = settings;
        Self { check, bikjang, tie_break, two_passes, forced_pass, repetition, perpetual_check, move_repetition, quiet_ply_limit, total_ply_limit, low_points, claims, repeat_ban, reserved: [0; 11] }
    }

    pub(crate) fn settings(&self) -> janggi::host::Settings {
        let Self { check, bikjang, tie_break, two_passes, forced_pass, repetition, perpetual_check, move_repetition, quiet_ply_limit, total_ply_limit, low_points, claims, repeat_ban, .. } = *self;
        [check, bikjang, tie_break, two_passes, forced_pass, repetition, perpetual_check, move_repetition, quiet_ply_limit, total_ply_limit, low_points, claims, repeat_ban]
    }
}
