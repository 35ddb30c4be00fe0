//! `bindings/python/python/janggi/_words.py`: the package's types of words.

use crate::text::{BANNER, lines, quoted};
use janggi::host::tables::Words;
use janggi::{Coordinates, Encoding, Format, GameResult, Kind, Notation, PgnDialect, Reason, Side};

pub fn words() -> String {
    let banner = BANNER.replacen("//", "#", 1);
    let types = [
        literal::<Side>(),
        literal::<Kind>(),
        literal::<Reason>(),
        literal::<GameResult>(),
        literal::<janggi::GameEnding>(),
        literal::<Notation>(),
        literal::<Format>(),
        literal::<Encoding>(),
        literal::<PgnDialect>(),
        literal::<Coordinates>(),
    ];
    format!("{banner}\nfrom typing import Literal, TypeAlias\n\n{}", types.join("\n"))
}

fn literal<T: Words>() -> String {
    let words = lines(T::WORDS, |value| format!("    {},", quoted(value.word)));
    format!("{}: TypeAlias = Literal[\n{words}]\n", T::NAME)
}
