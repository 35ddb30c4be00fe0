//! The core's words as Godot's enums, such as `Janggi.Side` and its `Janggi.SIDE_CHO`.

use crate::statics::Janggi;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::private::constant::{ConstantKind, ExportConstant, IntegerConstant};
use godot::register::property::SimpleVar;
use janggi::host::tables::Words;
use janggi::{Formation, GameEnding, GameResult, Kind, Reason, Side};
use std::marker::PhantomData;

/// An enum that scripts see.
pub trait Enum: Words + Copy {
    /// Its name in the class `Janggi`.
    const GODOT_NAME: &str;
    /// The number of its first value. The one before stands for none.
    const FIRST: i64;

    /// The value that a script means by a number.
    fn of(number: i64) -> Option<Self> {
        Self::numbered(number.checked_sub(Self::FIRST)?.try_into().ok()?)
    }

    fn word(self) -> &'static str {
        Self::WORDS[self.number() as usize].word
    }
}

macro_rules! enums {
    ($($type:ty as $name:literal from $first:literal,)*) => {
        $(impl Enum for $type {
            const GODOT_NAME: &str = $name;
            const FIRST: i64 = $first;
        })*

        /// Adds every enum to the class `Janggi`.
        pub fn register() {
            $(register_one::<$type>();)*
        }
    };
}

// A kind's number is that of a Cho piece on a board of bytes.
enums! {
    Side as "Side" from 0,
    Kind as "Kind" from 1,
    Formation as "Formation" from 0,
    Reason as "Reason" from 0,
    GameResult as "Result" from 0,
    GameEnding as "Ending" from 0,
}

fn register_one<T: Enum>() {
    let words = ["none"].into_iter().chain(T::WORDS.iter().map(|word| word.word));
    let constant = |(word, number): (&str, i64)| {
        let name = format!("{}_{word}", T::GODOT_NAME).replace('-', "_").to_uppercase();
        IntegerConstant::new(&name, number)
    };
    let enumerators = words.zip(T::FIRST - 1..).map(constant).collect();
    let kind = ConstantKind::Enum { name: T::GODOT_NAME.into(), enumerators };
    ExportConstant::new(Janggi::class_id(), kind).register();
}

/// A value of an enum, or none, which has that enum's type in a script.
#[derive(Clone, Copy, Debug)]
pub struct Value<T>(i64, PhantomData<T>);

impl<T: Enum> Value<T> {
    pub fn new(value: impl Into<Option<T>>) -> Self {
        Self(T::FIRST + value.into().map_or(-1, |value| i64::from(value.number())), PhantomData)
    }

    pub fn get(self) -> Option<T> {
        T::of(self.0)
    }
}

impl<T: Enum> Default for Value<T> {
    fn default() -> Self {
        Self::new(None)
    }
}

impl<T: Enum> GodotConvert for Value<T> {
    type Via = i64;

    fn godot_shape() -> GodotShape {
        GodotShape::Enum {
            variant_type: VariantType::INT,
            enumerators: Vec::new().into(),
            godot_name: Some(format!("Janggi.{}", T::GODOT_NAME).into()),
            is_bitfield: false,
        }
    }
}

impl<T: Enum> ToGodot for Value<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> i64 {
        self.0
    }
}

impl<T: Enum> FromGodot for Value<T> {
    fn try_from_godot(number: i64) -> Result<Self, ConvertError> {
        Ok(Self(number, PhantomData))
    }
}

impl<T: Enum> SimpleVar for Value<T> {}
