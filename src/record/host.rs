//! Notation and records without `core::fmt`, for a host that brings its own decoders.
//!
//! This is what the npm package is built on. It is not covered by the stability promise.

pub use super::charset::{Decode, EncodeCp949, standard_label};
pub use super::read::{Framer, Step, push_utf16};
pub use crate::notation::host::{Standing, format_history};

use super::{GameResult, Record, RecordError, RecordText, RecordWriter, WriteOptions};
use crate::notation::{cursor::trim, read_move};
use crate::{Detail, ErrorCode, Move, Position, Reason};
use alloc::{string::String, vec::Vec};

/// What a host needs beside an error's public parts: the opening of its message, the number in its
/// sentence, and the code that it would have outside a record.
pub fn error_parts(error: &RecordError) -> (String, u32, ErrorCode) {
    (error.subject(), error.fault.number, error.fault.detail.code())
}

/// [`RecordText::parse`] and [`Record::final_position`], without a second replay.
pub fn parse(text: &RecordText) -> (Record, Position) {
    text.replay()
}

/// The move with this number; the pass for any other number.
pub fn numbered(number: u32) -> Move {
    Move::numbered(number).unwrap_or(Move::PASS)
}

/// [`Position::from_fen`].
pub fn read_fen(fen: &str) -> Result<Position, RecordError> {
    Position::read(trim(fen).as_bytes()).map_err(|fault| RecordError::from(fault).quoting(fen))
}

/// [`Position::fen`].
pub fn write_fen(position: &Position) -> String {
    super::start::write_fen(position)
}

/// The move that `text` names, whatever a rule set says of it.
pub fn parse_move(position: &Position, text: &str) -> Result<Move, RecordError> {
    Ok(read_move(position, text)?)
}

/// The `raw_result` of a game that ended so.
pub fn result_text(result: GameResult, reason: &str, on_points: bool) -> String {
    result.korean(Reason::ALL.iter().copied().find(|known| known.as_str() == reason), on_points)
}

/// [`RecordWriter::new`].
pub fn writer(options: WriteOptions, encode: EncodeCp949) -> Result<RecordWriter, RecordError> {
    RecordWriter::with_encoder(options, encode)
}

/// [`RecordWriter::write`]. A damaged game comes with the cause and the message of its error.
pub fn write(
    writer: &mut RecordWriter,
    mut record: Record,
    damage: Option<(Detail, String)>,
    out: &mut Vec<u8>,
) -> Result<(), RecordError> {
    record.error = damage.as_ref().map(|(detail, _)| detail.fault().into());
    writer.write_told(&record, damage.as_ref().map(|(_, message)| message.as_str()), out)
}

/// Names the game, from 1, that could not be written.
pub fn in_game(error: RecordError, game: u32) -> RecordError {
    RecordError { game, ..error }
}
