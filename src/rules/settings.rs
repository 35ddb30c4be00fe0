//! The settings behind every rule set.

use crate::error::Fault;
use crate::limits::MAX_PLIES;
use crate::word::word_enum;
use crate::{Detail, Error};

word_enum! {
    /// What check obliges a player to do.
    #[non_exhaustive]
    pub enum CheckRule {
        /// Nothing: a general left exposed can be taken.
        Announced = "announced",
        /// No move may leave the mover in check, and checkmate ends the game.
        Enforced = "enforced",
    }
}

word_enum! {
    /// When generals that face each other on an open file are in bikjang.
    #[non_exhaustive]
    pub enum BikjangRule {
        /// Never.
        Off = "off",
        /// Whenever they face.
        Always = "always",
        /// While each side has under 30 points, or when a general made the facing by capturing.
        Association = "association",
        /// Once a piece has been captured in this game.
        AfterCapture = "after-capture",
    }
}

word_enum! {
    /// The result of an ending that names no loser.
    #[non_exhaustive]
    pub enum TieBreak {
        /// A draw.
        Draw = "draw",
        /// The side with more points wins, and Han adds 1.5.
        Points = "points",
    }
}

word_enum! {
    /// What happens to a side that repeats a position by giving check on every move.
    #[non_exhaustive]
    pub enum PerpetualCheck {
        /// It is a repetition like any other.
        Off = "off",
        /// It loses.
        Loses = "loses",
        /// It loses, unless each side has under 30 points.
        LosesUnlessUnder30 = "loses-unless-under-30",
    }
}

word_enum! {
    /// When repetitions and limits end a game.
    #[non_exhaustive]
    pub enum Claims {
        /// When a player claims the ending.
        OnClaim = "on-claim",
        /// At once.
        Automatic = "automatic",
    }
}

/// A rule set. Start from a preset and change any setting.
///
/// ```
/// use janggi::{Claims, Rules};
///
/// let mut rules: Rules = "points".parse()?;
/// rules.claims = Claims::Automatic;
/// rules.validate()?;
/// # Ok::<(), janggi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase", deny_unknown_fields))]
#[non_exhaustive]
pub struct Rules {
    /// Whether check is enforced.
    pub check: CheckRule,
    /// When facing generals are bikjang.
    pub bikjang: BikjangRule,
    /// What decides bikjang, two passes, repetition and the limits.
    pub tie_break: TieBreak,
    /// Whether two passes in a row end the game.
    pub two_passes: bool,
    /// Whether the game passes for a side that has no board move, and is drawn when neither has.
    pub forced_pass: bool,
    /// The occurrence of a position, from 2 to 100, that allows a claim.
    // Naming the deserializer stops serde from reading a missing field as `None`.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub repetition: Option<u32>,
    /// Whether a perpetual check loses. It needs [`repetition`](Self::repetition).
    pub perpetual_check: PerpetualCheck,
    /// Whether a side loses by shuttling one piece to the same point for the third time.
    pub move_repetition: bool,
    /// The plies without a capture that allow a claim, counted on from the FEN's clock.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub quiet_ply_limit: Option<u32>,
    /// The length of game that allows a claim, after a ply that neither captures nor checks.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub total_ply_limit: Option<u32>,
    /// A side with this many points or fewer, Han's 1.5 counted, allows a claim after such a ply.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub low_points: Option<u32>,
    /// Whether those endings wait for a claim.
    pub claims: Claims,
}

const MAX_REPETITION: u32 = 100;

impl Rules {
    /// Refuses numbers out of range and settings that contradict each other, as a new game does.
    pub fn validate(&self) -> Result<(), Error> {
        Ok(self.completed().check_settings()?)
    }

    pub(crate) fn check_settings(&self) -> Result<(), Fault> {
        let outside = |value: Option<u32>, min, max| value.is_some_and(|n| n < min || n > max);
        let limits = [self.quiet_ply_limit, self.total_ply_limit, self.low_points];
        if outside(self.repetition, 2, MAX_REPETITION) {
            Err(Detail::RepetitionOutOfRange.with(MAX_REPETITION))
        } else if limits.iter().any(|&limit| outside(limit, 1, MAX_PLIES)) {
            Err(Detail::LimitOutOfRange.with(MAX_PLIES))
        } else if self.perpetual_check != PerpetualCheck::Off && self.repetition.is_none() {
            Err(Detail::PerpetualWithoutRepetition.fault())
        } else if self.forced_pass && self.enforces_check() {
            Err(Detail::ForcedPassWithEnforcedCheck.fault())
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(crate) fn enforces_check(&self) -> bool {
        self.check == CheckRule::Enforced
    }
}
