//! Rule sets as plain data, and what they make of a position.

pub(crate) mod outcome;
mod perft;
mod presets;
mod search;
mod settings;
pub(crate) mod situation;

pub use outcome::{Outcome, Reason};
pub use search::SearchPosition;
pub use settings::{BikjangRule, CheckRule, Claims, PerpetualCheck, Rules, TieBreak};
