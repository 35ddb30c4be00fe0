//! How a game ends.

use super::{Rules, TieBreak};
use crate::word::word_enum;
use crate::{BySide, Position, Side};

word_enum! {
    /// Why a game ended.
    #[non_exhaustive]
    pub enum Reason {
        /// A general was taken, where check is only announced.
        GeneralCaptured = "general-captured",
        /// The reply to a bikjang left the generals facing.
        Bikjang = "bikjang",
        /// Neither side has a board move, where passes are forced.
        NoMoves = "no-moves",
        /// A side resigned.
        Resignation = "resignation",
        /// The side to move has no answer to check.
        Checkmate = "checkmate",
        /// Two passes in a row.
        TwoPasses = "two-passes",
        /// A position came up too often.
        Repetition = "repetition",
        /// It did so because the loser gave check on every move.
        PerpetualCheck = "perpetual-check",
        /// The loser shuttled one piece between two points.
        MoveRepetition = "move-repetition",
        /// Too many plies, in all or since a capture.
        PlyLimit = "ply-limit",
        /// A side has too few points left.
        LowPoints = "low-points",
        /// The players agreed to a draw.
        Agreement = "agreement",
        /// A side ran out of time.
        Timeout = "timeout",
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: Reason,
    /// Both totals with Han's 1.5, where points decided.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub points: Option<BySide<f64>>,
}

/// An outcome without the totals, which the final position gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub(crate) reason: Reason,
    pub(crate) winner: Option<Side>,
    pub(crate) on_points: bool,
}

impl Ending {
    pub(crate) const fn draw(reason: Reason) -> Self {
        Self { reason, winner: None, on_points: false }
    }

    pub(crate) const fn loss(loser: Side, reason: Reason) -> Self {
        Self { reason, winner: Some(loser.opponent()), on_points: false }
    }

    pub(crate) fn tie_break(rules: &Rules, position: &Position, reason: Reason) -> Self {
        if rules.tie_break == TieBreak::Draw {
            return Self::draw(reason);
        }
        let cho_leads = half_points(position, Side::Cho) > half_points(position, Side::Han);
        Self {
            reason,
            winner: Some(if cho_leads { Side::Cho } else { Side::Han }),
            on_points: true,
        }
    }

    pub(crate) fn outcome(self, position: &Position) -> Outcome {
        let totals = || BySide::from_fn(|side| f64::from(half_points(position, side)) / 2.0);
        Outcome { winner: self.winner, reason: self.reason, points: self.on_points.then(totals) }
    }
}

/// Twice `side`'s total, so that Han's bonus of 1.5 is a whole number.
pub(crate) fn half_points(position: &Position, side: Side) -> u32 {
    2 * position.score(side) + if side == Side::Han { 3 } else { 0 }
}

/// The association's threshold. Han's bonus is not counted.
pub(crate) fn both_under_30(position: &Position) -> bool {
    Side::ALL.iter().all(|&side| position.score(side) < 30)
}
