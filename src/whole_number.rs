//! Reads a whole number however JSON spells it.
//!
//! JavaScript cannot tell `3` from `3.0`, and Godot's JSON turns the one into the other.

use core::fmt;
use serde::de::{Deserialize, Deserializer, Error, Unexpected, Visitor};

/// A whole number from 0. One too great for a `u32` becomes the greatest, which is past every limit.
pub(crate) struct WholeNumber(pub(crate) u32);

/// For a field that is a number.
pub(crate) fn required<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    Ok(WholeNumber::deserialize(deserializer)?.0)
}

/// For a field that is a number or null. Unlike a plain `Option`, it may not be left out.
pub(crate) fn or_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    Ok(Option::<WholeNumber>::deserialize(deserializer)?.map(|number| number.0))
}

impl<'de> Deserialize<'de> for WholeNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format must be told what to expect.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(AnySpelling).map(Self)
        } else {
            u32::deserialize(deserializer).map(Self)
        }
    }
}

struct AnySpelling;

impl Visitor<'_> for AnySpelling {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<u32, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<u32, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<u32, E> {
        if number >= 0.0 && number % 1.0 == 0.0 {
            Ok(number as u32)
        } else {
            Err(E::invalid_value(Unexpected::Float(number), &self))
        }
    }
}
