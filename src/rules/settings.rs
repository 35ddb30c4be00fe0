//! The settings behind every rule set.

#[cfg(feature = "unstable-host")]
use super::table::{Setting, SettingValue};
use crate::error::Fault;
use crate::limits::MAX_PLIES;
use crate::word::word_enum;
use crate::{Detail, Error};

word_enum! {
    /// What check obliges a player to do.
    #[non_exhaustive]
    pub enum CheckRule {
        /// Check is only announced, so a general left exposed can be taken.
        Announced = "announced",
        /// No move may leave the mover in check, and checkmate ends the game.
        Enforced = "enforced",
    }
}

word_enum! {
    /// When generals that face each other on an open file are in bikjang.
    #[non_exhaustive]
    pub enum BikjangRule {
        /// Facing generals are never bikjang.
        Off = "off",
        /// Facing generals are always bikjang.
        Always = "always",
        /// Bikjang while each side has under 30 points, or when a general made the facing by a
        /// capture.
        Association = "association",
        /// Bikjang once a piece has been captured in this game.
        AfterCapture = "after-capture",
    }
}

word_enum! {
    /// The result of an ending that names no loser.
    #[non_exhaustive]
    pub enum TieBreak {
        /// An ending that names no loser is a draw.
        Draw = "draw",
        /// The side with more points wins such an ending, and Han adds 1.5.
        Points = "points",
    }
}

word_enum! {
    /// What happens to a side that repeats a position by giving check on every move.
    #[non_exhaustive]
    pub enum PerpetualCheck {
        /// A perpetual check is a repetition like any other.
        Off = "off",
        /// The side that gives a perpetual check loses.
        Loses = "loses",
        /// That side loses, unless each side has under 30 points.
        LosesUnlessUnder30 = "loses-unless-under-30",
    }
}

word_enum! {
    /// When repetitions and limits end a game.
    #[non_exhaustive]
    pub enum Claims {
        /// A repetition or a limit ends the game when a player claims it.
        OnClaim = "on-claim",
        /// A repetition or a limit ends the game at once.
        Automatic = "automatic",
    }
}

word_enum! {
    /// Which repeated moves are illegal. No ban touches a pass, or a side that is in check.
    #[non_exhaustive]
    #[derive(Default)]
    pub enum RepeatBan {
        /// No move is refused as a repeat.
        #[default]
        Off = "off",
        /// The move that would shuttle one piece to the same point for the third time is refused.
        Shuttle = "shuttle",
        /// While either side has 30 points or more, a move that has been played twice from the same
        /// position is refused, and a repeated position allows no claim.
        SameMove = "same-move",
    }
}

/// Defines the struct and, for the bindings, the table of its fields and its row of numbers.
macro_rules! settings {
    (
        $(#[$meta:meta])*
        pub struct Rules { $($(#[$($attribute:tt)*])* pub $name:ident: $kind:ty,)* }
    ) => {
        $(#[$meta])*
        pub struct Rules {
            $($(#[$($attribute)*])* pub $name: $kind,)*
        }

        /// The fields of [`Rules`], in their order.
        #[cfg(feature = "unstable-host")]
        pub const SETTINGS: &[Setting] = &[$(Setting {
            name: stringify!($name),
            doc: crate::word::table_doc(concat!($(crate::word::doc_line!($($attribute)*)),*)),
            values: <$kind>::VALUES,
        }),*];

        #[cfg(feature = "unstable-host")]
        impl Rules {
            pub(crate) fn to_numbers(self) -> [u32; SETTINGS.len()] {
                [$(self.$name.to_number()),*]
            }

            /// Fails with the index of a number that stands for no value.
            pub(crate) fn from_numbers(numbers: &[u32; SETTINGS.len()]) -> Result<Self, usize> {
                let mut next = 0;
                Ok(Self {$($name: {
                    next += 1;
                    <$kind>::from_number(numbers[next - 1]).ok_or(next - 1)?
                }),*})
            }
        }
    };
}

// A new setting goes last, because the C struct keeps this order.
settings! {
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
        /// Whether check is enforced. Where it is only announced, a general can be taken.
        pub check: CheckRule,
        /// When generals that face each other on an open file are in bikjang.
        pub bikjang: BikjangRule,
        /// What decides bikjang, two passes, repetition and the limits.
        pub tie_break: TieBreak,
        /// Whether two passes in a row end the game.
        pub two_passes: bool,
        /// Whether the game passes for a side that has no board move, and is drawn when neither has.
        /// It cannot be combined with enforced check.
        pub forced_pass: bool,
        /// The occurrence of a position, from 2 to 100, that allows a claim.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::whole_number::or_null"))]
        pub repetition: Option<u32>,
        /// Whether a perpetual check loses. It needs [`repetition`](Self::repetition).
        pub perpetual_check: PerpetualCheck,
        /// Whether a side loses by shuttling one piece to the same point for the third time.
        pub move_repetition: bool,
        /// The plies without a capture that allow a claim, counted on from the FEN's clock.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::whole_number::or_null"))]
        pub quiet_ply_limit: Option<u32>,
        /// The length of game that allows a claim, after a ply that neither captures nor checks.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::whole_number::or_null"))]
        pub total_ply_limit: Option<u32>,
        /// A side with this many points or fewer, Han's 1.5 counted, allows a claim after such a ply.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::whole_number::or_null"))]
        pub low_points: Option<u32>,
        /// Whether repetitions and limits wait for a claim.
        pub claims: Claims,
        /// Which repeated moves are illegal.
        #[cfg_attr(feature = "serde", serde(default))]
        pub repeat_ban: RepeatBan,
    }
}

const MAX_REPETITION: u32 = 100;

impl Rules {
    /// Refuses numbers out of range and settings that contradict each other, as a new game does.
    ///
    /// ```
    /// # use janggi::{Detail, Rules};
    /// let mut rules = Rules::POINTS;
    /// rules.repetition = Some(1);
    /// assert_eq!(rules.validate().unwrap_err().detail(), Detail::RepetitionOutOfRange);
    /// ```
    pub fn validate(&self) -> Result<(), Error> {
        Ok(self.check_settings()?)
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
