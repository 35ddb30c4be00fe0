//! How a game ends.

use crate::board::{JANGGI_NO_SIDE, JanggiMove, JanggiSide, side_number};
use crate::boundary::{answer_into, guard, required};
use crate::error::{JanggiError, JanggiStatus};
use crate::game::JanggiGame;
use janggi::{Move, Outcome};
use std::mem::MaybeUninit;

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

/// The result of a game.
#[repr(C)]
pub struct JanggiOutcome {
    /// JANGGI_NO_SIDE for a draw.
    pub winner: JanggiSide,
    pub reason: JanggiReason,
    /// Where `has_points`, each side's total, with Han's 1.5.
    pub points: [f64; 2],
    /// Whether points decided.
    pub has_points: bool,
    pub reserved: [u8; 15],
}

impl From<Option<Outcome>> for JanggiOutcome {
    fn from(outcome: Option<Outcome>) -> Self {
        let points = outcome.and_then(|outcome| outcome.points);
        Self {
            winner: outcome.and_then(|outcome| outcome.winner).map_or(JANGGI_NO_SIDE, side_number),
            reason: outcome.map_or(JANGGI_NO_REASON, |outcome| outcome.reason as JanggiReason + 1),
            points: points.map_or([0.0; 2], |points| [points.cho, points.han]),
            has_points: points.is_some(),
            reserved: [0; 15],
        }
    }
}

/// Whether the game is over. If so, `outcome`, which may be NULL, receives the result.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_outcome(
    game: Option<&JanggiGame>,
    outcome: Option<&mut MaybeUninit<JanggiOutcome>>,
) -> bool {
    answer_into(outcome, || Some(Some(game?.0.outcome()?).into()))
}

/// Whether `janggi_game_claim` would end the game now. If so, `outcome`, which may be NULL,
/// receives the result that it would give. A claim lapses when play goes on.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_claimable(
    game: Option<&JanggiGame>,
    outcome: Option<&mut MaybeUninit<JanggiOutcome>>,
) -> bool {
    answer_into(outcome, || Some(Some(game?.0.claimable()?).into()))
}

/// Whether this legal move would lose by a repetition rule, at once or on a claim.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_would_lose(
    game: Option<&JanggiGame>,
    r#move: JanggiMove,
    loses: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        let (game, loses) = (required(game, "game")?, required(loses, "loses")?);
        loses.write(game.0.would_lose(Move::from_number(r#move)?)?);
        Ok(())
    })
}
