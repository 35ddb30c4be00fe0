//! Reads what a script passes: points, moves, enums, dictionaries of options, and rules.

use crate::enums::Enum;
use crate::error::Refusal;
use godot::meta::shape::GodotShape;
use godot::meta::{GodotImmutable, conv::ByValue};
use godot::prelude::*;
use janggi::host::options::{Given, RulesDraft, Spelling, read_start};
use janggi::host::tables::Misuse;
use janggi::{Error, Formation, Move, Position, Rules, Side, Square};
use std::str::FromStr;

/// An argument of any type that may be left out. The godot crate has no default for a `Variant`.
#[derive(Clone, Debug, Default)]
pub struct Optional(pub Variant);

impl Optional {
    pub fn get(&self) -> Option<&Variant> {
        Some(&self.0).filter(|value| !value.is_nil())
    }
}

impl GodotConvert for Optional {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        GodotShape::Variant
    }
}

impl ToGodot for Optional {
    type Pass = ByValue;

    fn to_godot(&self) -> Variant {
        self.0.clone()
    }
}

impl FromGodot for Optional {
    fn try_from_godot(value: Variant) -> Result<Self, ConvertError> {
        Ok(Self(value))
    }
}

// SAFETY: the only default that is ever given is `null`, which nothing can change.
unsafe impl GodotImmutable for Optional {}

pub fn wrong_type(name: &str, wanted: &str, value: &Variant) -> Refusal {
    Refusal::Misuse(Misuse::WrongType, format!("{name} is {wanted}, not {}", shown(value)))
}

fn shown(value: &Variant) -> String {
    if value.is_nil() { "null".to_owned() } else { value.to_string() }
}

fn out_of_range(name: &str, value: i64) -> Refusal {
    Refusal::Misuse(Misuse::OutOfRange, format!("{name} cannot be {value}"))
}

fn unknown_option(name: &str, known: &[&str]) -> Refusal {
    let message = format!("unknown option {name:?}: the options are {}", known.join(", "));
    Refusal::Misuse(Misuse::UnknownOption, message)
}

pub fn string(name: &str, value: &Variant) -> Result<String, Refusal> {
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.to_string()),
        _ => Err(wrong_type(name, "a String", value)),
    }
}

/// An integer, which Godot's JSON may have turned into a float.
fn whole(value: &Variant) -> Option<i64> {
    match value.get_type() {
        VariantType::INT => Some(value.to()),
        VariantType::FLOAT => {
            Some(value.to::<f64>()).filter(|n| n.fract() == 0.0).map(|n| n as i64)
        }
        _ => None,
    }
}

/// A count that a script gives as its only kind of integer.
pub fn count<T: TryFrom<i64>>(name: &str, value: i64) -> Result<T, Refusal> {
    value.try_into().map_err(|_| out_of_range(name, value))
}

/// The word for a value of an enum, given as that value or as a word.
fn word<T: Enum>(name: &str, value: &Variant) -> Result<String, Refusal> {
    let Some(number) = whole(value) else {
        let wanted = || format!("a Janggi.{} or a String", T::GODOT_NAME);
        return string(name, value).map_err(|_| wrong_type(name, &wanted(), value));
    };
    Ok(T::of(number).ok_or_else(|| out_of_range(name, number))?.word().to_owned())
}

/// A side, given as `Janggi.SIDE_CHO` or as `"cho"`.
pub fn side(value: &Variant) -> Result<Side, Refusal> {
    match whole(value).and_then(Side::of) {
        Some(side) => Ok(side),
        None => Ok(word::<Side>("a side", value)?.parse()?),
    }
}

/// The move with this number.
pub fn numbered(number: i64) -> Result<Move, Refusal> {
    Ok(Move::from_number(number.try_into().unwrap_or(u16::MAX))?)
}

/// A move, given as `"b1c3"` or as its number.
pub fn a_move(value: &Variant) -> Result<Move, Refusal> {
    let Some(number) = whole(value) else {
        let text = string("", value).map_err(|_| wrong_type("a move", "a String or int", value));
        return Ok(text?.parse()?);
    };
    numbered(number)
}

/// A preset's name, or a dictionary of `preset` and any settings.
pub fn rules(value: &Variant) -> Result<Rules, Refusal> {
    match value.try_to::<AnyDictionary>() {
        Ok(settings) => changed_preset(&settings),
        Err(_) => Ok(string("rules", value)?.parse()?),
    }
}

/// The start and the rules that the options of `start` name.
pub fn start(options: &Optional) -> Result<(Position, Option<Rules>), Refusal> {
    let options = Options::new(&options.0, &["rules", "cho", "han", "fen"])?;
    let formation = |name| options.get(name).map(|it| word::<Formation>(name, it)).transpose();
    let [fen, cho, han] = [options.text("fen")?, formation("cho")?, formation("han")?];
    Ok((read_start(fen.as_deref(), cho.as_deref(), han.as_deref())?, options.rules()?))
}

/// Each item of an array, as `read` takes it.
pub fn list<T>(
    name: &str,
    value: &Variant,
    read: impl Fn(&Variant) -> Result<T, Refusal>,
) -> Result<Vec<T>, Refusal> {
    let items = value.try_to::<AnyArray>().map_err(|_| wrong_type(name, "an Array", value))?;
    items.iter_shared().map(|item| read(&item)).collect()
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
    /// `null` is no options.
    pub fn new(options: &Variant, known: &[&str]) -> Result<Self, Refusal> {
        let options = match options.try_to::<AnyDictionary>() {
            Ok(options) => options,
            Err(_) if options.is_nil() => return Ok(Self(Vec::new())),
            Err(_) => return Err(wrong_type("a set of options", "a Dictionary", options)),
        };
        let entry = |(key, value): (Variant, Variant)| {
            let name = string("an option's name", &key)?;
            match known.contains(&name.as_str()) {
                true => Ok((name, value)),
                false => Err(unknown_option(&name, known)),
            }
        };
        options.iter_shared().map(entry).collect::<Result<_, _>>().map(Self)
    }

    /// An option that is given, and is not `null`.
    pub fn get(&self, name: &str) -> Option<&Variant> {
        self.0.iter().find(|(key, value)| key == name && !value.is_nil()).map(|(_, value)| value)
    }

    /// An option that is a string.
    pub fn text(&self, name: &str) -> Result<Option<String>, Refusal> {
        self.get(name).map(|value| string(name, value)).transpose()
    }

    /// An option that is given as text.
    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>, Refusal> {
        Ok(self.text(name)?.map(|text| text.parse()).transpose()?)
    }

    /// The option `rules`.
    pub fn rules(&self) -> Result<Option<Rules>, Refusal> {
        self.get("rules").map(rules).transpose()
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
