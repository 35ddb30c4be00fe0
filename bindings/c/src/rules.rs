//! A rule set as a struct that the caller can change.

pub(crate) use crate::constants::JanggiRules;

use crate::boundary::{guard, out_of_range, parse, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use janggi::host::tables::{Misuse, SETTINGS, Values};
use janggi::{Rules, host};
use std::ffi::c_char;
use std::mem::MaybeUninit;

impl From<Rules> for JanggiRules {
    fn from(rules: Rules) -> Self {
        Self::new(host::settings_of(&rules))
    }
}

impl JanggiRules {
    pub(crate) fn read(&self) -> Result<Rules, Failure> {
        if self.reserved.iter().any(|&word| word != 0) {
            let message =
                "JanggiRules.reserved must be 0: fill the struct with janggi_rules_preset";
            return Err(Failure::misuse(Misuse::UnknownOption, message));
        }
        let numbers = self.settings();
        host::rules_of(&numbers).map_err(|at| {
            // Every number stands for some limit, so this is a choice of words or a flag.
            let count =
                if let Values::Words(_, words) = SETTINGS[at].values { words.len() } else { 2 };
            out_of_range(SETTINGS[at].name, numbers[at].into(), count)
        })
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
