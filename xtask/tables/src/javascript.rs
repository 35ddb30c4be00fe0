//! `bindings/wasm/js/tables.js` and `korean.js`. A bundler keeps only the exports that an app reaches.

use crate::text::{BANNER, camel, joined, lines, quoted};
use janggi::host::tables::{self, Field, KOREAN_LINE, KOREAN_PLY, Part, SETTINGS, Values, Words};
use janggi::host::{Declaration, Entry, List, OutcomeWord};
use janggi::{Game, Move, MoveList, Piece, Square};
use janggi::{Language, Notation, Reason, Side};
use serde_json::json;

pub fn tables() -> String {
    let sections = [
        constants(),
        words::<Side>("SIDES"),
        pieces(),
        words::<Reason>("REASONS"),
        words::<Language>("LANGUAGES"),
        words::<Notation>("NOTATIONS"),
        words::<tables::Misuse>("MISUSES"),
        words::<janggi::Coordinates>("COORDINATES"),
        presets(),
        settings(),
        save(),
        readers("entry", Entry::FIELDS),
        readers("outcome", OutcomeWord::FIELDS),
        details(),
    ];
    format!("{BANNER}\n{}", sections.join("\n"))
}

fn constants() -> String {
    let constants = [
        ("FILES", Square::all().filter(|square| square.rank() == 0).count()),
        ("SQUARES", Square::COUNT),
        ("PASS", Move::PASS.number().into()),
        ("MAX_MOVES", MoveList::CAPACITY),
        ("ACTION_COUNT", janggi::ACTION_COUNT),
        ("PLANE_COUNT", janggi::PLANE_COUNT),
        ("HISTORY_LIST", List::History as usize),
        ("MAX_PLIES", Game::MAX_PLIES as usize),
        ("MAX_SAVE_BYTES", Game::MAX_SAVE_BYTES),
    ];
    lines(constants, |(name, value)| format!("export const {name} = {value};"))
}

/// An enum's words, each at the index by which a wasm names it.
fn words<T: Words>(name: &str) -> String {
    let words = joined(T::WORDS.iter().map(|value| quoted(value.word)), ", ");
    format!("export const {name} = /** @type {{const}} */ ([{words}]);\n")
}

fn presets() -> String {
    let names = joined(janggi::Rules::PRESETS.iter().map(|(name, _)| quoted(name)), ", ");
    format!("export const PRESETS = /** @type {{const}} */ ([{names}]);\n")
}

fn pieces() -> String {
    let mut pieces: Vec<_> = (0..=u8::MAX).map(Piece::from_code).collect();
    pieces.truncate(pieces.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    let of_cho = pieces.iter().take_while(|piece| piece.is_none_or(|it| it.side == Side::Cho));
    let kinds: Vec<_> = of_cho.map(|piece| piece.map(|piece| piece.kind)).collect();
    format!(
        "/** Each piece, and each kind, at the index of its code. */\n\
         export const PIECES = /** @type {{const}} */ ({});\n\
         export const KINDS = /** @type {{const}} */ ({});\n",
        json!(pieces),
        json!(kinds)
    )
}

fn settings() -> String {
    let names: Vec<String> = SETTINGS.iter().map(|setting| camel(setting.name)).collect();
    let values = SETTINGS.iter().map(|setting| match setting.values {
        Values::Words(_, words) => words.iter().map(|value| value.word).collect(),
        Values::Flag => json!([false, true]),
        Values::Limit => json!(null),
    });
    format!(
        "export const SETTING_NAMES = /** @type {{const}} */ ({});\n\
         /** Each setting's values, or null for a whole number that may be off. */\n\
         export const SETTING_VALUES = {};\n",
        json!(names),
        json!(values.collect::<Vec<_>>())
    )
}

/// What serde writes is the definition of the format.
fn save() -> String {
    let save = json!(Game::new());
    let fields: Vec<&String> = save.as_object().into_iter().flat_map(|map| map.keys()).collect();
    format!(
        "export const SAVE_FORMAT = {};\n\
         export const SAVE_VERSION = {};\n\
         export const SAVE_FIELDS = {};\n\
         /** @type {{(import(\"../types/game.js\").SavedGame[\"end\"] & {{ side?: string }})[]}} */\n\
         export const DECLARATIONS = {};\n",
        save["format"],
        save["version"],
        json!(fields),
        json!(Declaration::ALL)
    )
}

/// A function for each field of a packed word.
fn readers(word: &str, fields: &[(&str, Field)]) -> String {
    lines(fields, |(name, Field { shift, max })| {
        let name = camel(&format!("{word}_{name}"));
        format!(
            "export const {name} = (/** @type {{number}} */ word) => (word >>> {shift}) & {max};"
        )
    })
}

fn details() -> String {
    let rows = lines(tables::details().filter(|row| row.part == Part::Game), |row| {
        let [detail, code, sentence] =
            [row.detail.as_str(), row.code.as_str(), row.english].map(quoted);
        format!("  [{}, {detail}, {code}, {sentence}],", row.detail as u32)
    });
    format!(
        "/** Each cause's number, word, code and sentence. The other wasm has its own. */\n\
         export const GAME_DETAILS = /** @type {{const}} */ ([\n{rows}]);\n"
    )
}

/// A file of its own, so that a route which never describes an error does not download it.
pub fn korean() -> String {
    let sentences = lines(tables::korean_sentences(), |(word, sentence)| {
        format!("  [{}, {}],", quoted(word), quoted(sentence))
    });
    let points = joined(Square::all().map(|square| quoted(&tables::korean_point(square))), ", ");
    let [ply, line] = [KOREAN_PLY, KOREAN_LINE].map(quoted);
    format!(
        "{BANNER}\nexport const KOREAN_SENTENCES = [\n{sentences}];\n\
         export const KOREAN_POINTS = [{points}];\n\
         export const KOREAN_PLY = {ply};\n\
         export const KOREAN_LINE = {line};\n"
    )
}
