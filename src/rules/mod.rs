//! Rule sets as plain data, and what they make of a position.

pub(crate) mod outcome;
mod perft;
pub(crate) mod presets;
mod search;
pub(crate) mod settings;
pub(crate) mod situation;
#[cfg(feature = "unstable-host")]
pub(crate) mod table;

pub use outcome::{Outcome, Reason};
pub use search::SearchPosition;
pub use settings::{BikjangRule, CheckRule, Claims, PerpetualCheck, RepeatBan, Rules, TieBreak};
