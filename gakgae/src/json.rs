//! The JSON shapes that a derive would not give, or would read too loosely.

use crate::{Action, Card, Rank};
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, Expected, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A `T` that is read only from an object. A derived struct would take an array of its fields too.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Object<T>(pub T);

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Object<T>, D::Error> {
        input.deserialize_map(ObjectVisitor(PhantomData)).map(Object)
    }
}

/// A number that may be written as `3.0`: JavaScript reads that as 3, and some engines write it.
#[derive(Serialize)]
pub(crate) struct Whole(pub usize);

fn whole<E: Error>(number: f64, expected: &dyn Expected) -> Result<u64, E> {
    let exact = Some(number as u64).filter(|&whole| whole as f64 == number);
    exact.ok_or_else(|| E::invalid_value(Unexpected::Float(number), expected))
}

struct WholeVisitor;

impl Visitor<'_> for WholeVisitor {
    type Value = Whole;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, 0 or more")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Whole, E> {
        Ok(Whole(number.try_into().unwrap_or(usize::MAX)))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Whole, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Whole, E> {
        whole(number, &self).and_then(|number| self.visit_u64(number))
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Whole, D::Error> {
        input.deserialize_any(WholeVisitor)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self {
            Card::Dog(rank) => output.serialize_u8(rank.get()),
            special => output.collect_str(special),
        }
    }
}

struct CardVisitor;

impl Visitor<'_> for CardVisitor {
    type Value = Card;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a card: 1 to 7, "walk" or "feed""#)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Card, E> {
        let rank = u8::try_from(number).ok().and_then(Rank::new);
        rank.map(Card::Dog).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Card, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Card, E> {
        whole(number, &self).and_then(|number| self.visit_u64(number))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Card, E> {
        match name {
            "walk" => Ok(Card::Walk),
            "feed" => Ok(Card::Feed),
            _ => Err(E::invalid_value(Unexpected::Other("string"), &self)),
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Card, D::Error> {
        input.deserialize_any(CardVisitor)
    }
}

#[derive(Deserialize)]
struct ActionFields {
    r#type: String,
    start: Option<Whole>,
    count: Option<Whole>,
    at: Option<Whole>,
    index: Option<Whole>,
    reserve: Option<Whole>,
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Action, D::Error> {
        let ActionFields { r#type, start, count, at, index, reserve } =
            Object::deserialize(input)?.0;
        let need = |field: Option<Whole>, name| {
            field.map(|whole| whole.0).ok_or_else(|| D::Error::missing_field(name))
        };
        Ok(match r#type.as_str() {
            "play" => Action::Play { start: need(start, "start")?, count: need(count, "count")? },
            "discard" => Action::Discard,
            "take" => Action::Take { at: need(at, "at")? },
            "special" => Action::Special { index: need(index, "index")? },
            "pass" => Action::Pass { reserve: reserve.map(|whole| whole.0) },
            _ => {
                return Err(Error::custom(
                    "an action's type is play, discard, take, special or pass",
                ));
            }
        })
    }
}
