//! Parses the enums that are written as words. Those that accept other spellings too, such as a
//! formation's Korean name, have their own `FromStr`.

#[cfg(feature = "diagram")]
use crate::Coordinates;
use crate::word::trim;
use crate::{BikjangRule, CheckRule, Claims, PerpetualCheck, Reason, RepeatBan, TieBreak};
use crate::{Detail, Encoding, Error, ErrorCode, Format, GameResult, Kind, PgnDialect};
use core::str::FromStr;

macro_rules! from_word {
    ($($name:ident: $what:literal,)*) => {$(
        /// Reads the word that `as_str` gives, in upper or lower case.
        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                let is_named = |value: &Self| value.as_str().eq_ignore_ascii_case(trim(text));
                let unknown = || Error::reading(Detail::UnknownWord.fault(), $what, text);
                Self::ALL.iter().copied().find(is_named).ok_or_else(unknown)
            }
        }
    )*};
}

from_word! {
    Kind: "kind of piece",
    Reason: "reason",
    CheckRule: "check rule",
    BikjangRule: "bikjang rule",
    TieBreak: "tie-break",
    PerpetualCheck: "perpetual-check rule",
    Claims: "rule for claims",
    RepeatBan: "ban on repeats",
    ErrorCode: "error code",
    Detail: "error detail",
    Format: "format",
    Encoding: "encoding",
    PgnDialect: "dialect",
    GameResult: "result",
}

#[cfg(feature = "diagram")]
from_word! {
    Coordinates: "coordinates",
}
