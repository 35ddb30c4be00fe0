//! `bindings/wasm/types/tables.d.ts`: the package's unions of words, and its settings.

use crate::text::{BANNER, camel, joined, lines, prose, quoted};
use janggi::host::tables::{self, Bindings, SETTINGS, VARIANT_NAMES, Values, Words};
use janggi::{ErrorCode, Kind, Language, Reason, Rules, Side};

pub fn tables() -> String {
    let in_javascript = tables::misuses().filter(|row| row.bindings != Bindings::C);
    let details = tables::details().map(|row| (row.detail.as_str(), row.english.to_owned()));
    let misuses = in_javascript.map(|row| (row.misuse.as_str(), row.english.to_owned()));
    let types = [
        words::<Side>("One of the two players. Cho is green and moves first, and Han is red."),
        words::<Kind>("What a piece is."),
        words::<janggi::GameEnding>("How a recorded game ended. Later releases may add endings."),
        words::<Reason>("Why a game ended. Later releases may add reasons."),
        words::<Language>("A language in which an error can be described."),
        words::<janggi::Coordinates>("How a diagram names the points along its edges."),
        words::<ErrorCode>("The broad kind of an error. Later releases may add codes."),
        union(
            "ErrorDetail",
            "The cause of an error, as a stable word. Later releases may add causes.",
            details.chain(misuses),
        ),
        presets(),
        settings(),
    ];
    format!("{BANNER}\n{}", types.join("\n"))
}

fn presets() -> String {
    let names = Rules::PRESETS.iter().map(|&(name, _)| name).chain(VARIANT_NAMES);
    format!(
        "/** A named rule set. Those that begin with `janggi` are Fairy-Stockfish's names. */\n\
         export type Preset =\n{};\n",
        joined(names.map(|name| format!("  | {}", quoted(name))), "\n")
    )
}

fn settings() -> String {
    let fields = lines(SETTINGS, |setting| {
        let values = match setting.values {
            Values::Words(_, words) => joined(words.iter().map(|value| quoted(value.word)), " | "),
            Values::Flag => "boolean".to_owned(),
            Values::Limit => "number | null".to_owned(),
        };
        format!("  /** {} */\n  {}: {values};", prose(setting.doc), camel(setting.name))
    });
    format!(
        "/** The settings behind every rule set. A number is off when it is `null`. */\n\
         export interface Settings {{\n{fields}}}\n"
    )
}

fn words<T: Words>(doc: &str) -> String {
    union(T::NAME, doc, T::WORDS.iter().map(|value| (value.word, prose(value.doc))))
}

fn union(name: &str, doc: &str, words: impl Iterator<Item = (&'static str, String)>) -> String {
    let choices = words.map(|(word, doc)| format!("  // {doc}\n  | {}", quoted(word)));
    format!("/** {doc} */\nexport type {name} =\n{};\n", joined(choices, "\n"))
}
