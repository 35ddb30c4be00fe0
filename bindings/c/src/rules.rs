//! A rule set as a struct that the caller can change.

use crate::boundary::{choice, guard, parse, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use janggi::{BikjangRule, CheckRule, Claims, PerpetualCheck, Rules, TieBreak};
use std::ffi::c_char;
use std::mem::MaybeUninit;

// Each setting's number is its place in the crate's list of that setting's values.

/// A general left exposed can be taken.
pub const JANGGI_CHECK_ANNOUNCED: u32 = 0;
/// No move may leave the mover in check, and checkmate ends the game.
pub const JANGGI_CHECK_ENFORCED: u32 = 1;
/// Facing generals mean nothing.
pub const JANGGI_BIKJANG_OFF: u32 = 0;
/// Facing generals are always bikjang.
pub const JANGGI_BIKJANG_ALWAYS: u32 = 1;
/// Bikjang while each side has under 30 points, or when a general made the facing by capturing.
pub const JANGGI_BIKJANG_ASSOCIATION: u32 = 2;
/// Bikjang once a piece has been captured in this game.
pub const JANGGI_BIKJANG_AFTER_CAPTURE: u32 = 3;
/// An ending that names no loser is a draw.
pub const JANGGI_TIE_BREAK_DRAW: u32 = 0;
/// The side with more points wins such an ending, and Han adds 1.5.
pub const JANGGI_TIE_BREAK_POINTS: u32 = 1;
/// A perpetual check is a repetition like any other.
pub const JANGGI_PERPETUAL_CHECK_OFF: u32 = 0;
/// The side that gives it loses.
pub const JANGGI_PERPETUAL_CHECK_LOSES: u32 = 1;
/// That side loses, unless each side has under 30 points.
pub const JANGGI_PERPETUAL_CHECK_LOSES_UNLESS_UNDER_30: u32 = 2;
/// Repetitions and limits end a game when `janggi_game_claim` is called.
pub const JANGGI_CLAIMS_ON_CLAIM: u32 = 0;
/// They end it at once.
pub const JANGGI_CLAIMS_AUTOMATIC: u32 = 1;

/// A rule set. Fill it with `janggi_rules_preset`, then change any setting. 0 turns a rule off.
#[repr(C)]
pub struct JanggiRules {
    /// JANGGI_CHECK_...
    pub check: u32,
    /// JANGGI_BIKJANG_...
    pub bikjang: u32,
    /// JANGGI_TIE_BREAK_...: what decides bikjang, two passes, repetition and the limits.
    pub tie_break: u32,
    /// 1 if two passes in a row end the game.
    pub two_passes: u32,
    /// 1 if the game passes for a side that has no board move, and is drawn when neither has.
    pub forced_pass: u32,
    /// The occurrence of a position, from 2 to 100, that allows a claim.
    pub repetition: u32,
    /// JANGGI_PERPETUAL_CHECK_...; it needs `repetition`.
    pub perpetual_check: u32,
    /// 1 if a side loses by shuttling one piece to the same point for the third time.
    pub move_repetition: u32,
    /// The plies without a capture that allow a claim, counted on from the FEN's clock.
    pub quiet_ply_limit: u32,
    /// The length of game that allows a claim, after a ply that neither captures nor checks.
    pub total_ply_limit: u32,
    /// A side with this many points or fewer, Han's 1.5 counted, allows a claim after such a ply.
    pub low_points: u32,
    /// JANGGI_CLAIMS_...
    pub claims: u32,
    /// Must be 0.
    pub reserved: [u32; 12],
}

impl From<Rules> for JanggiRules {
    fn from(rules: Rules) -> Self {
        Self {
            check: rules.check as u32,
            bikjang: rules.bikjang as u32,
            tie_break: rules.tie_break as u32,
            two_passes: rules.two_passes.into(),
            forced_pass: rules.forced_pass.into(),
            repetition: rules.repetition.unwrap_or(0),
            perpetual_check: rules.perpetual_check as u32,
            move_repetition: rules.move_repetition.into(),
            quiet_ply_limit: rules.quiet_ply_limit.unwrap_or(0),
            total_ply_limit: rules.total_ply_limit.unwrap_or(0),
            low_points: rules.low_points.unwrap_or(0),
            claims: rules.claims as u32,
            reserved: [0; 12],
        }
    }
}

impl JanggiRules {
    pub(crate) fn read(&self) -> Result<Rules, Failure> {
        if self.reserved != [0; 12] {
            let message =
                "JanggiRules.reserved must be 0: fill the struct with janggi_rules_preset";
            return Err(Failure::argument("unknown-option", message));
        }
        let flag = |name, number: u32| choice(name, number, &[false, true]);
        let limit = |number: u32| (number != 0).then_some(number);
        let mut rules = Rules::FREE;
        rules.check = choice("check", self.check, CheckRule::ALL)?;
        rules.bikjang = choice("bikjang", self.bikjang, BikjangRule::ALL)?;
        rules.tie_break = choice("tie_break", self.tie_break, TieBreak::ALL)?;
        rules.two_passes = flag("two_passes", self.two_passes)?;
        rules.forced_pass = flag("forced_pass", self.forced_pass)?;
        rules.repetition = limit(self.repetition);
        rules.perpetual_check =
            choice("perpetual_check", self.perpetual_check, PerpetualCheck::ALL)?;
        rules.move_repetition = flag("move_repetition", self.move_repetition)?;
        rules.quiet_ply_limit = limit(self.quiet_ply_limit);
        rules.total_ply_limit = limit(self.total_ply_limit);
        rules.low_points = limit(self.low_points);
        rules.claims = choice("claims", self.claims, Claims::ALL)?;
        Ok(rules)
    }
}

/// The settings of a preset: "friendly", "free", "points", "traditional", "modern", "casual",
/// "association" or "kakao", or Fairy-Stockfish's name for one of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_rules_preset(
    name: *const c_char,
    rules: Option<&mut MaybeUninit<JanggiRules>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(rules, "rules")?.write(unsafe { parse::<Rules>(name, "name") }?.into());
        Ok(())
    })
}

/// Refuses numbers out of range and settings that contradict each other, as a new game does.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_rules_validate(
    rules: Option<&JanggiRules>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || Ok(required(rules, "rules")?.read()?.validate()?))
}
