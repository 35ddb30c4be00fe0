//! What a call returns.

use gakgae::ErrorCode;
use std::ffi::{CStr, c_char};

/// GAKGAE_OK, or why a call was refused.
pub type GakgaeStatus = i32;

/// The call succeeded.
pub const GAKGAE_OK: GakgaeStatus = 0;
/// A NULL pointer, or a malformed setup, seat or action.
pub const GAKGAE_INVALID_ARGUMENT: GakgaeStatus = 1;
/// Not a saved game that this release can load.
pub const GAKGAE_INVALID_SAVE: GakgaeStatus = 2;
/// The game has ended.
pub const GAKGAE_GAME_OVER: GakgaeStatus = 3;
/// Another seat is to act.
pub const GAKGAE_NOT_YOUR_TURN: GakgaeStatus = 4;
/// The displaced set must be discarded or taken first, or there is none.
pub const GAKGAE_WRONG_PHASE: GakgaeStatus = 5;
/// An index is outside the hand, or the count is 0.
pub const GAKGAE_OUT_OF_RANGE: GakgaeStatus = 6;
/// The cards are not like dogs.
pub const GAKGAE_NOT_A_SET: GakgaeStatus = 7;
/// The set does not beat the field.
pub const GAKGAE_TOO_WEAK: GakgaeStatus = 8;
/// The card is neither Walk nor Feed.
pub const GAKGAE_NOT_SPECIAL: GakgaeStatus = 9;
/// Nobody may pass on an empty field.
pub const GAKGAE_MUST_LEAD: GakgaeStatus = 10;
/// A pass names a face-up card that the seat does not have, or none when it has one.
pub const GAKGAE_BAD_RESERVE_CHOICE: GakgaeStatus = 11;
/// The output does not fit, and `needed` says what would.
pub const GAKGAE_BUFFER_TOO_SMALL: GakgaeStatus = 100;
/// A bug in this library. Free the game.
pub const GAKGAE_INTERNAL_ERROR: GakgaeStatus = 101;

const CODES: [(GakgaeStatus, Option<ErrorCode>, &CStr); 14] = [
    (GAKGAE_OK, None, c"ok"),
    (GAKGAE_INVALID_ARGUMENT, Some(ErrorCode::InvalidArgument), c"invalid-argument"),
    (GAKGAE_INVALID_SAVE, Some(ErrorCode::InvalidSave), c"invalid-save"),
    (GAKGAE_GAME_OVER, Some(ErrorCode::GameOver), c"game-over"),
    (GAKGAE_NOT_YOUR_TURN, Some(ErrorCode::NotYourTurn), c"not-your-turn"),
    (GAKGAE_WRONG_PHASE, Some(ErrorCode::WrongPhase), c"wrong-phase"),
    (GAKGAE_OUT_OF_RANGE, Some(ErrorCode::OutOfRange), c"out-of-range"),
    (GAKGAE_NOT_A_SET, Some(ErrorCode::NotASet), c"not-a-set"),
    (GAKGAE_TOO_WEAK, Some(ErrorCode::TooWeak), c"too-weak"),
    (GAKGAE_NOT_SPECIAL, Some(ErrorCode::NotSpecial), c"not-special"),
    (GAKGAE_MUST_LEAD, Some(ErrorCode::MustLead), c"must-lead"),
    (GAKGAE_BAD_RESERVE_CHOICE, Some(ErrorCode::BadReserveChoice), c"bad-reserve-choice"),
    (GAKGAE_BUFFER_TOO_SMALL, None, c"buffer-too-small"),
    (GAKGAE_INTERNAL_ERROR, None, c"internal-error"),
];

/// The room for an error's message.
pub const GAKGAE_MESSAGE_CAPACITY: usize = 256;

/// The cause of a refusal. A call that succeeds leaves it alone.
#[repr(C)]
pub struct GakgaeError {
    /// What the call returned.
    pub status: GakgaeStatus,
    pub reserved: [u32; 3],
    /// English in UTF-8, for developers. It ends with a NUL.
    pub message: [c_char; GAKGAE_MESSAGE_CAPACITY],
}

impl GakgaeError {
    pub(crate) fn new(status: GakgaeStatus, text: &str) -> Self {
        let ends = (0..GAKGAE_MESSAGE_CAPACITY).rev();
        let kept = ends.filter_map(|end| text.get(..end)).next().unwrap_or_default();
        let message =
            std::array::from_fn(|i| kept.as_bytes().get(i).map_or(0, |&byte| byte as c_char));
        GakgaeError { status, reserved: [0; 3], message }
    }
}

pub(crate) fn status_of(code: ErrorCode) -> GakgaeStatus {
    CODES.iter().find(|row| row.1 == Some(code)).map_or(GAKGAE_INTERNAL_ERROR, |row| row.0)
}

/// The word that every language uses, such as "too-weak"; or NULL if this is no status.
#[unsafe(no_mangle)]
pub extern "C" fn gakgae_status_name(status: GakgaeStatus) -> *const c_char {
    CODES.iter().find(|row| row.0 == status).map_or(std::ptr::null(), |row| row.2.as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn gakgae_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
