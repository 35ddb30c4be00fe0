//! `bindings/wasm/js/tables.js`. A bundler keeps only the exports that an app reaches.

use crate::text::{BANNER, joined, lines, quoted};
use janggi::host::tables::{self, KOREAN_LINE, KOREAN_PLY, Part, Words, korean_point};
use janggi::{Encoding, Format, GameResult, Kind, Language, Notation, Reason, Side};
use janggi::{Game, Move, MoveList, Position, Record, Square};

pub fn tables() -> String {
    let sections = [
        constants(),
        words::<Side>("SIDES"),
        words::<Kind>("KINDS"),
        words::<Reason>("REASONS"),
        words::<Language>("LANGUAGES"),
        words::<Notation>("NOTATIONS"),
        words::<Format>("FORMATS"),
        words::<Encoding>("ENCODINGS"),
        words::<GameResult>("GAME_RESULTS"),
        details("GAME_DETAILS", Part::Game),
        details("RECORD_DETAILS", Part::Records),
        korean(),
    ];
    format!("{BANNER}\n{}", sections.join("\n"))
}

fn constants() -> String {
    let constants = [
        ("FILES", Square::all().filter(|square| square.rank() == 0).count()),
        ("SQUARES", Square::COUNT),
        ("PASS", Move::PASS.number().into()),
        ("MAX_MOVES", MoveList::CAPACITY),
        ("MAX_FEN_BYTES", Position::MAX_FEN_BYTES),
        ("MAX_PLIES", Game::MAX_PLIES as usize),
        ("MAX_SAVE_BYTES", Game::MAX_SAVE_BYTES),
        ("MAX_RECORD_BYTES", Record::MAX_BYTES),
        ("MAX_VARIATION_DEPTH", Record::MAX_DEPTH),
    ];
    lines(constants, |(name, value)| format!("export const {name} = {value};"))
}

/// An enum's words, each at the index by which a wasm names it.
fn words<T: Words>(name: &str) -> String {
    let words = joined(T::WORDS.iter().map(|value| quoted(value.word)), ", ");
    format!("export const {name} = /** @type {{const}} */ ([{words}]);\n")
}

fn details(name: &str, part: Part) -> String {
    let rows = lines(tables::details().filter(|row| row.part == part), |row| {
        let [detail, code, sentence] =
            [row.detail.as_str(), row.code.as_str(), row.english].map(quoted);
        format!("  [{}, {detail}, {code}, {sentence}],", row.detail as u32)
    });
    format!(
        "/** Each cause's number, word, code and sentence. */\n\
         export const {name} = /** @type {{const}} */ ([\n{rows}]);\n"
    )
}

fn korean() -> String {
    let sentences = lines(tables::korean_sentences(), |(word, sentence)| {
        format!("  [{}, {}],", quoted(word), quoted(sentence))
    });
    let points = joined(Square::all().map(|square| quoted(&korean_point(square))), ", ");
    let [ply, line] = [KOREAN_PLY, KOREAN_LINE].map(quoted);
    format!(
        "export const KOREAN_SENTENCES = [\n{sentences}];\n\
         export const KOREAN_POINTS = [{points}];\n\
         export const KOREAN_PLY = {ply};\n\
         export const KOREAN_LINE = {line};\n"
    )
}
