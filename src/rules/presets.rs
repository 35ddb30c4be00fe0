//! The named rule sets.

use super::{BikjangRule, CheckRule, Claims, PerpetualCheck, RepeatBan, Rules, TieBreak};
use crate::word::trim;
use crate::{Detail, Error};
use core::str::FromStr;

/// Fairy-Stockfish's names for `points`, `traditional`, `modern` and `casual`, which follow `free`
/// in [`Rules::PRESETS`].
pub const VARIANT_NAMES: [&str; 4] =
    ["janggi", "janggitraditional", "janggimodern", "janggicasual"];

impl Rules {
    /// Nothing but how pieces move: only a taken general ends the game. Records open under it.
    pub const FREE: Self = Self {
        check: CheckRule::Announced,
        bikjang: BikjangRule::Off,
        tie_break: TieBreak::Draw,
        two_passes: false,
        forced_pass: false,
        repetition: None,
        perpetual_check: PerpetualCheck::Off,
        move_repetition: false,
        quiet_ply_limit: None,
        total_ply_limit: None,
        low_points: None,
        claims: Claims::OnClaim,
        repeat_ban: RepeatBan::Off,
    };

    /// The default: check is announced but never enforced, and an unanswered bikjang draws.
    pub const FRIENDLY: Self =
        Self { bikjang: BikjangRule::Always, forced_pass: true, ..Self::FREE };

    /// Enforced check, no bikjang and no points. Fairy-Stockfish's `janggicasual`.
    pub const CASUAL: Self = Self {
        check: CheckRule::Enforced,
        two_passes: true,
        repetition: Some(3),
        perpetual_check: PerpetualCheck::Loses,
        quiet_ply_limit: Some(100),
        ..Self::FREE
    };

    /// Enforced check, and bikjang draws. Fairy-Stockfish's `janggitraditional`.
    pub const TRADITIONAL: Self = Self { bikjang: BikjangRule::Always, ..Self::CASUAL };

    /// Enforced check, and points decide bikjang and every other tie. Fairy-Stockfish's `janggi`.
    pub const POINTS: Self = Self { tie_break: TieBreak::Points, ..Self::TRADITIONAL };

    /// Points, no bikjang, and the move-repetition rule. Fairy-Stockfish's `janggimodern`.
    pub const MODERN: Self = Self {
        tie_break: TieBreak::Points,
        repetition: Some(4),
        move_repetition: true,
        quiet_ply_limit: Some(200),
        ..Self::CASUAL
    };

    /// After the Korea Janggi Association's points format. Unofficial.
    pub const ASSOCIATION: Self = Self {
        bikjang: BikjangRule::Association,
        perpetual_check: PerpetualCheck::LosesUnlessUnder30,
        quiet_ply_limit: None,
        repeat_ban: RepeatBan::SameMove,
        ..Self::POINTS
    };

    /// Kakao-style: `MODERN` with automatic endings, also at 200 plies or 10 points. A shuttle's
    /// fifth move is refused, and no repetition ends the game. Unofficial.
    pub const KAKAO: Self = Self {
        repetition: None,
        perpetual_check: PerpetualCheck::Off,
        move_repetition: false,
        total_ply_limit: Some(200),
        low_points: Some(10),
        claims: Claims::Automatic,
        repeat_ban: RepeatBan::Shuttle,
        ..Self::MODERN
    };

    /// Each preset with its name.
    pub const PRESETS: &'static [(&'static str, Self)] = &[
        ("friendly", Self::FRIENDLY),
        ("free", Self::FREE),
        ("points", Self::POINTS),
        ("traditional", Self::TRADITIONAL),
        ("modern", Self::MODERN),
        ("casual", Self::CASUAL),
        ("association", Self::ASSOCIATION),
        ("kakao", Self::KAKAO),
    ];

    pub(crate) fn read(name: &[u8]) -> Option<Self> {
        let is_named = |known: &str| known.as_bytes().eq_ignore_ascii_case(name);
        let aliased = VARIANT_NAMES.into_iter().position(is_named).map(|index| index + 2);
        let index =
            aliased.or_else(|| Self::PRESETS.iter().position(|(known, _)| is_named(known)))?;
        Some(Self::PRESETS.get(index)?.1)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::FRIENDLY
    }
}

/// Reads the name of a preset, or of the Fairy-Stockfish variant that it matches.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::read(trim(name).as_bytes())
            .ok_or_else(|| Error::reading(Detail::UnknownPreset.fault(), "rules", name))
    }
}
