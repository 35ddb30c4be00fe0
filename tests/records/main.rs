//! Notation, and records in GIB and PGN.

mod cases;
mod collection;
mod copies;
mod damage;
mod endings;
mod engine;
mod export;
mod gib;
mod headers;
mod lines;
mod notation;
mod other_programs;
mod pgn;
mod results;
mod samples;
mod saving;
mod stream;
mod typing;
mod writing;

use janggi::{Detail, Record, read_records};

/// The tags of a game in which both sides have 마상상마.
const GIB: &str = "[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n\n";
const PGN: &str = "[Variant \"Janggi\"]\n\n";

/// The only game of a file, damaged or not.
#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let mut records = read_records(file).unwrap();
    assert_eq!(records.len(), 1, "{records:?}");
    records.remove(0)
}

/// The only game of a file, which has no fault and no warning.
#[track_caller]
fn sound(file: impl AsRef<[u8]>) -> Record {
    let record = only(file);
    assert_eq!((&record.error, warnings(&record)), (&None, vec![]));
    record
}

fn moves(record: &Record) -> String {
    record.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn warnings(record: &Record) -> Vec<Detail> {
    record.warnings.iter().map(|warning| warning.detail()).collect()
}

/// The cause, line and ply of a game's fault.
#[track_caller]
fn fault(record: &Record) -> (Detail, u32, u32) {
    let error = record.error.as_ref().expect("the game is damaged");
    (error.detail(), error.line(), error.ply())
}

fn comments(record: &Record) -> Vec<(u32, &str)> {
    let notes = record.notes.iter();
    notes.flat_map(|note| note.comments.iter().map(|text| (note.ply, text.as_str()))).collect()
}

fn cp949(text: &str) -> Vec<u8> {
    let (mut encoder, mut bytes) = (encoding_rs::EUC_KR.new_encoder(), vec![0; text.len() + 16]);
    let (_, read, written, lossy) = encoder.encode_from_utf8(text, &mut bytes, true);
    assert_eq!((read, lossy), (text.len(), false));
    bytes[..written].to_vec()
}
