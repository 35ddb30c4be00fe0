//! The JSON shapes that a derive would not give, or would read too loosely.

use crate::{Action, Card, Rank};
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Reads `T` from an object. A derived struct would take an array of its fields too.
pub(crate) fn object<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<T, D::Error> {
    struct Object<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Object<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
            T::deserialize(MapAccessDeserializer::new(fields))
        }
    }

    input.deserialize_map(Object(PhantomData))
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
    start: Option<usize>,
    count: Option<usize>,
    at: Option<usize>,
    index: Option<usize>,
    reserve: Option<usize>,
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Action, D::Error> {
        let ActionFields { r#type, start, count, at, index, reserve } = object(input)?;
        let need = |field: Option<usize>, name| field.ok_or_else(|| D::Error::missing_field(name));
        Ok(match r#type.as_str() {
            "play" => Action::Play { start: need(start, "start")?, count: need(count, "count")? },
            "discard" => Action::Discard,
            "take" => Action::Take { at: need(at, "at")? },
            "special" => Action::Special { index: need(index, "index")? },
            "pass" => Action::Pass { reserve },
            _ => {
                return Err(Error::custom(
                    "an action's type is play, discard, take, special or pass",
                ));
            }
        })
    }
}
