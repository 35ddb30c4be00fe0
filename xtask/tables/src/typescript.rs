//! `bindings/wasm/types/tables.d.ts`: the package's unions of words.

use crate::text::{BANNER, joined, prose, quoted};
use janggi::host::tables::{self, Bindings, Words};
use janggi::{ErrorCode, Kind, Language, Reason, Side};

pub fn tables() -> String {
    let in_javascript = tables::misuses().filter(|row| row.bindings != Bindings::C);
    let details = tables::details().map(|row| (row.detail.as_str(), row.english.to_owned()));
    let misuses = in_javascript.map(|row| (row.misuse.as_str(), row.english.to_owned()));
    let types = [
        words::<Side>("One of the two players. Cho is green and moves first, and Han is red."),
        words::<Kind>("What a piece is."),
        words::<Reason>("Why a game ended. Later releases may add reasons."),
        words::<Language>("A language in which an error can be described."),
        words::<ErrorCode>("The broad kind of an error. Later releases may add codes."),
        union(
            "ErrorDetail",
            "The cause of an error, as a stable word. Later releases may add causes.",
            details.chain(misuses),
        ),
    ];
    format!("{BANNER}\n{}", types.join("\n"))
}

fn words<T: Words>(doc: &str) -> String {
    union(T::NAME, doc, T::WORDS.iter().map(|value| (value.word, prose(value.doc))))
}

fn union(name: &str, doc: &str, words: impl Iterator<Item = (&'static str, String)>) -> String {
    let choices = words.map(|(word, doc)| format!("  // {doc}\n  | {}", quoted(word)));
    format!("/** {doc} */\nexport type {name} =\n{};\n", joined(choices, "\n"))
}
