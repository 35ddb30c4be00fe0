//! The causes that only a binding can have, because Rust's types rule them out.
//!
//! The binding writes the English message, since it names the argument at fault.

use crate::word::word_enum;

/// Which bindings can report a cause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bindings {
    /// JavaScript and C.
    Both,
    /// JavaScript alone.
    JavaScript,
    /// C alone.
    C,
}

macro_rules! misuses {
    ($($variant:ident = $word:literal in $bindings:ident, $meaning:literal, $korean:literal;)*) => {
        word_enum! {
            /// A wrong use of a binding. Its word is the error's detail.
            pub enum Misuse {
                $(#[doc = $meaning] $variant = $word,)*
            }
        }

        impl Misuse {
            pub(crate) const fn row(self) -> (Bindings, &'static str, &'static str) {
                match self {
                    $(Self::$variant => (Bindings::$bindings, $meaning, $korean),)*
                }
            }
        }
    };
}

misuses! {
    OutOfRange = "out-of-range" in Both,
        "a value of the right type is not one of those allowed",
        "쓸 수 있는 범위를 벗어난 값이에요";
    UnknownOption = "unknown-option" in Both,
        "an option's name is misspelt, or in C a field is set that this release does not know",
        "알 수 없는 옵션이 있어요";
    ConflictingOptions = "conflicting-options" in Both,
        "two options exclude each other, as a FEN and a formation do",
        "함께 쓸 수 없는 옵션이 있어요";
    BufferTooSmall = "buffer-too-small" in Both,
        "the result does not fit the caller's buffer",
        "버퍼가 작아서 결과를 담을 수 없어요";
    WrongType = "wrong-type" in JavaScript,
        "a value has the wrong type",
        "값의 자료형이 맞지 않아요";
    FrozenGame = "frozen-game" in JavaScript,
        "the game is frozen and cannot change; play on its clone",
        "동결된 대국은 바꿀 수 없어요. 복제한 대국에서 두어 주세요";
    NullPointer = "null-pointer" in C,
        "a pointer that is needed is NULL",
        "꼭 필요한 포인터가 NULL이에요";
    StructSize = "struct-size" in C,
        "a struct's size is too small or too large",
        "구조체의 size 값이 너무 작거나 너무 커요";
    NotUtf8 = "not-utf-8" in C,
        "a text is not UTF-8",
        "UTF-8로 된 글이 아니에요";
    UnsetPosition = "unset-position" in C,
        "a position was never filled in",
        "값을 채우지 않은 국면이에요";
    NotFound = "not-found" in C,
        "the record has no such item",
        "기보에 그런 항목이 없어요";
    ReadFailed = "read-failed" in C,
        "the read callback failed",
        "기보를 읽어 오지 못했어요";
    Panic = "panic" in C,
        "a bug in the janggi library was caught",
        "장기 라이브러리 안에서 오류가 났어요";
}
