//! Reads what a script passes: points, dictionaries of options, and rules.

use crate::error::Refusal;
use godot::prelude::*;
use janggi::host::options::{Given, RulesDraft, Spelling};
use janggi::host::tables::Misuse;
use janggi::{Error, Rules, Square};
use std::str::FromStr;

fn wrong_type(name: &str, wanted: &str, value: &Variant) -> Refusal {
    Refusal::Misuse(Misuse::WrongType, format!("{name} is {wanted}, not {value}"))
}

fn unknown_option(name: &str, known: &[&str]) -> Refusal {
    let message = format!("unknown option {name:?}: the options are {}", known.join(", "));
    Refusal::Misuse(Misuse::UnknownOption, message)
}

fn string(name: &str, value: &Variant) -> Result<String, Refusal> {
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.to_string()),
        _ => Err(wrong_type(name, "a String", value)),
    }
}

/// A count that a script gives as its only kind of integer.
pub fn count(name: &str, value: i64) -> Result<u32, Refusal> {
    let message = |_| Refusal::Misuse(Misuse::OutOfRange, format!("{name} cannot be {value}"));
    value.try_into().map_err(message)
}

/// A point, given as `"b1"` or as `Vector2i(1, 0)`.
pub fn square(value: &Variant) -> Result<Square, Refusal> {
    let Ok(point) = value.try_to::<Vector2i>() else {
        let text =
            string("", value).map_err(|_| wrong_type("a point", "a String or Vector2i", value));
        return Ok(text?.parse()?);
    };
    let square = || Square::new(point.x.try_into().ok()?, point.y.try_into().ok()?);
    let message = || Refusal::Misuse(Misuse::OutOfRange, format!("{point} is off the board"));
    square().ok_or_else(message)
}

/// A dictionary whose keys are all known, so that a misspelt one is not ignored.
pub struct Options(Vec<(String, Variant)>);

impl Options {
    pub fn new(options: &AnyDictionary, known: &[&str]) -> Result<Self, Refusal> {
        let entry = |(key, value): (Variant, Variant)| {
            let name = string("an option's name", &key)?;
            match known.contains(&name.as_str()) {
                true => Ok((name, value)),
                false => Err(unknown_option(&name, known)),
            }
        };
        options.iter_shared().map(entry).collect::<Result<_, _>>().map(Self)
    }

    fn get(&self, name: &str) -> Option<&Variant> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// An option that is a string.
    pub fn text(&self, name: &str) -> Result<Option<String>, Refusal> {
        self.get(name).map(|value| string(name, value)).transpose()
    }

    /// An option that is given as text.
    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>, Refusal> {
        Ok(self.text(name)?.map(|text| text.parse()).transpose()?)
    }

    /// The option `rules`: a preset's name, or a dictionary of `preset` and any settings.
    pub fn rules(&self) -> Result<Option<Rules>, Refusal> {
        match self.get("rules").map(Variant::try_to::<AnyDictionary>) {
            Some(Ok(settings)) => changed_preset(&settings).map(Some),
            _ => self.parsed("rules"),
        }
    }
}

fn changed_preset(options: &AnyDictionary) -> Result<Rules, Refusal> {
    const SPELLING: Spelling = Spelling { is_camel_case: false, nothing: "null" };
    let mut draft = RulesDraft::NEW;
    for (name, value) in options.iter_shared() {
        let text = value.to_string();
        let given = match value.get_type() {
            VariantType::NIL => Given::Nothing,
            VariantType::BOOL => Given::Flag(value.to()),
            VariantType::INT => Given::Number(value.to::<i64>() as f64),
            VariantType::FLOAT => Given::Number(value.to()),
            VariantType::STRING | VariantType::STRING_NAME => Given::Word(text.as_bytes()),
            _ => Given::Other,
        };
        draft.read(&string("an option's name", &name)?, given, SPELLING, || text.clone())?;
    }
    Ok(draft.finish().map_err(Error::from)?)
}
