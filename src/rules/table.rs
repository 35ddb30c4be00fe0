//! The settings of a rule set as a table and as a row of numbers, for the bindings.

use crate::word::{Word, Words};

/// One field of [`Rules`](super::Rules).
pub struct Setting {
    /// Its name in Rust.
    pub name: &'static str,
    /// Its documentation.
    pub doc: &'static str,
    /// What it can be.
    pub values: Values,
}

/// What a setting can be, and how that is written as a number.
#[derive(Clone, Copy)]
pub enum Values {
    /// A value of the enum with this name, written as its index.
    Words(&'static str, &'static [Word]),
    /// No or yes, written as 0 or 1.
    Flag,
    /// A number from 1, or 0 for off.
    Limit,
}

/// The type of a setting.
pub(super) trait SettingValue: Sized {
    const VALUES: Values;
    fn to_number(self) -> u32;
    fn from_number(number: u32) -> Option<Self>;
}

impl<T: Words> SettingValue for T {
    const VALUES: Values = Values::Words(T::NAME, T::WORDS);

    fn to_number(self) -> u32 {
        self.number()
    }

    fn from_number(number: u32) -> Option<Self> {
        T::numbered(number)
    }
}

impl SettingValue for bool {
    const VALUES: Values = Values::Flag;

    fn to_number(self) -> u32 {
        self.into()
    }

    fn from_number(number: u32) -> Option<Self> {
        (number <= 1).then_some(number == 1)
    }
}

impl SettingValue for Option<u32> {
    const VALUES: Values = Values::Limit;

    fn to_number(self) -> u32 {
        self.unwrap_or(0)
    }

    fn from_number(number: u32) -> Option<Self> {
        Some((number != 0).then_some(number))
    }
}
