//! How a game ends.

use crate::board::{JANGGI_NO_SIDE, JanggiMove, JanggiSide, side_number};
use crate::boundary::{answer_into, guard, required};
use crate::constants::{JANGGI_NO_REASON, JanggiReason};
use crate::error::{JanggiError, JanggiStatus};
use crate::game::JanggiGame;
use janggi::{Move, Outcome};
use std::mem::MaybeUninit;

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
