//! Reads a caller's value as any type that serde can, and names the part of it that is wrong.
//!
//! `serde_json`'s reader would add a quarter to the download, and could not say what went wrong in
//! JavaScript's terms.

use crate::reply::Thrown;
use crate::value::Value;
use alloc::{format, string::String};
use core::{cell::Cell, fmt};
use janggi::host::{self, Fault, tables::Misuse};
use janggi::{Detail, Move, Position, Record, Square};
use serde::de::value::U32Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};

/// Each variation lies four values deeper than the last. This also stops a value that holds itself.
const MAX_DEPTH: usize = 4 * (Record::MAX_DEPTH + 2);

/// The items and characters that one value may have. No record with more fits in a file.
const MAX_SIZE: usize = 2 * Record::MAX_BYTES;

/// `name` is what a message calls the value.
pub fn read<T: DeserializeOwned>(value: Value, name: &'static str) -> Result<T, Thrown> {
    let room = &Cell::new(MAX_SIZE);
    let reader = Reader { value, parent: None, name, index: None, depth: 0, room };
    T::deserialize(&reader).map_err(|stop| reader.explain(stop))
}

/// A value, and its place in the whole.
struct Reader<'a> {
    value: Value,
    parent: Option<&'a Reader<'a>>,
    /// The field that it is, or that it is an item of.
    name: &'static str,
    index: Option<usize>,
    depth: usize,
    room: &'a Cell<usize>,
}

impl Reader<'_> {
    fn part<'de, S: DeserializeSeed<'de>>(
        &self,
        seed: S,
        (value, name, index): (Value, &'static str, Option<usize>),
    ) -> Result<S::Value, Stop> {
        if self.depth == MAX_DEPTH {
            return Err(limit(Detail::VariationsTooDeep, Record::MAX_DEPTH));
        }
        let part =
            Reader { value, parent: Some(self), name, index, depth: self.depth + 1, ..*self };
        seed.deserialize(&part).map_err(|stop| part.explain(stop).into())
    }

    /// The length of a string or an array, which takes that much of the room.
    fn sized(&self, length: Option<usize>, wanted: &str) -> Result<usize, Stop> {
        let length = length.ok_or_else(|| self.wrong(Misuse::WrongType, wanted))?;
        let left = self.room.get().checked_sub(length);
        self.room.set(left.ok_or_else(|| limit(Detail::GameTooLong, Record::MAX_BYTES))?);
        Ok(length)
    }

    fn text(&self) -> Result<String, Stop> {
        Ok(self.value.text(0, self.sized(self.value.text_length(), "a string")?).0)
    }

    fn count(&self, max: u32, wanted: &str) -> Result<u32, Stop> {
        self.value.count().filter(|&count| count <= max).ok_or_else(|| {
            let is_number = self.value.is_number();
            self.wrong(if is_number { Misuse::OutOfRange } else { Misuse::WrongType }, wanted)
                .into()
        })
    }

    /// The index of the word that the value is.
    fn word(&self, words: &[&str]) -> Result<U32Deserializer<Stop>, Stop> {
        let text = self.text()?;
        let index = words.iter().position(|&word| word == text).ok_or_else(|| {
            self.wrong(Misuse::OutOfRange, &format!("one of {}", words.join(", ")))
        })?;
        Ok(U32Deserializer::new(index as u32))
    }

    fn wrong(&self, misuse: Misuse, wanted: &str) -> Thrown {
        Thrown::misuse(misuse, format!("{self} must be {wanted}, not {}", self.value.quote()))
    }

    fn explain(&self, stop: Stop) -> Thrown {
        match stop {
            Stop::Thrown(thrown) => thrown,
            Stop::Missing(name) => {
                Thrown::misuse(Misuse::WrongType, format!("{self} must have {name}"))
            }
            // Serde drops the cause of a text that does not parse, so it is parsed again.
            Stop::Unparsed => {
                let text = self.text().unwrap_or_default();
                let in_record = |error| host::record_error(&error, &text).into();
                let cause = match self.name {
                    "startFen" => text.parse::<Position>().err().map(in_record),
                    "moves" => text.parse::<Move>().err().map(in_record),
                    _ => text.parse::<Square>().err().map(Thrown::from),
                };
                cause.unwrap_or_else(|| self.wrong(Misuse::OutOfRange, "valid"))
            }
        }
    }
}

/// The way to the value, such as `record.notes[2].ply`.
impl fmt::Display for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.parent, self.index) {
            (Some(parent), Some(index)) => write!(f, "{parent}[{index}]"),
            (Some(parent), None) => write!(f, "{parent}.{}", self.name),
            (None, _) => f.write_str(self.name),
        }
    }
}

impl<'de> de::Deserializer<'de> for &Reader<'_> {
    type Error = Stop;

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map identifier ignored_any
    }

    /// Of these, the core's types have only strings.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_u8(self.count(u8::MAX.into(), "a whole number from 0 to 255")? as u8)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_u32(self.count(u32::MAX, "a whole number from 0")?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        if self.value.is_absent() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let length = self.sized(self.value.array_length(), "an array")?;
        visitor.visit_seq(Items { array: self, left: 0..length })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Stop> {
        self.sized(self.value.array_length(), "an array")?;
        visitor.visit_seq(Items { array: self, left: 0..len })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let keys = self.value.keys();
        let left = 0..self.sized(keys.array_length(), "an object")?;
        // An app may add its own fields to a record. In a note, a misspelt name would lose a text.
        let is_strict = name == "Note";
        visitor.visit_map(Fields { object: self, keys, left, names, is_strict, next: (keys, "") })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_enum(self.word(words)?)
    }
}

struct Items<'a> {
    array: &'a Reader<'a>,
    left: core::ops::Range<usize>,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        let Some(index) = self.left.next() else { return Ok(None) };
        let Reader { value, name, .. } = *self.array;
        self.array.part(seed, (value.item(index), name, Some(index))).map(Some)
    }
}

struct Fields<'a> {
    object: &'a Reader<'a>,
    keys: Value,
    left: core::ops::Range<usize>,
    names: &'static [&'static str],
    is_strict: bool,
    next: (Value, &'static str),
}

impl Fields<'_> {
    /// The index of the next known field that has a value.
    fn advance(&mut self) -> Result<Option<u32>, Stop> {
        for key in self.left.by_ref().map(|index| self.keys.item(index)) {
            let name = Reader { value: key, ..*self.object }.text()?;
            if let Some(index) = self.names.iter().position(|&known| known == name) {
                self.next = (self.object.value.field(key), self.names[index]);
                if !self.next.0.is_absent() {
                    return Ok(Some(index as u32));
                }
            } else if self.is_strict {
                let (name, place, names) = (key.quote(), self.object, self.names.join(", "));
                let message = format!("unknown name {name} in {place}; the names are {names}");
                return Err(Thrown::misuse(Misuse::UnknownOption, message).into());
            }
        }
        Ok(None)
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        self.advance()?.map(|index| seed.deserialize(U32Deserializer::new(index))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        self.object.part(seed, (self.next.0, self.next.1, None))
    }
}

/// Why reading stopped. Serde makes the last two, without knowing which value is at fault.
enum Stop {
    Thrown(Thrown),
    Missing(&'static str),
    Unparsed,
}

fn limit(detail: Detail, number: usize) -> Stop {
    Thrown::from(Fault { detail, square: None, number: number as u32 }).into()
}

impl From<Thrown> for Stop {
    fn from(thrown: Thrown) -> Self {
        Self::Thrown(thrown)
    }
}

impl de::Error for Stop {
    /// Dropping the message spares the download serde's sentences, and the printing of floats.
    #[inline(always)]
    fn custom<T>(_: T) -> Self {
        Self::Unparsed
    }

    fn missing_field(name: &'static str) -> Self {
        Self::Missing(name)
    }
}

impl core::error::Error for Stop {}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value cannot be read")
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
