//! Writes records as a file's bytes.

use super::options::{PgnDialect, WriteOptions};
use super::{gib, pgn, tags, variant};
use crate::Detail;
use crate::notation::write::Style;
use crate::record::charset::{self, Cp949Encoder, EncodeCp949};
use crate::record::escape::{Place, encode};
use crate::record::tags::Tags;
use crate::record::{Encoding, Format, Record, RecordError, result, tag_syntax};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// A file that holds `records`, given a [`Format`] or [`WriteOptions`].
///
/// A damaged game is written up to its fault, with no result, and with a comment that says why it
/// stops. A game that is not Janggi is refused. So is a move that does not fit its piece, and a
/// character that the encoding lacks.
///
/// ```
/// use janggi::{Format, Game, game_to_record, write_records};
///
/// let mut game = Game::new();
/// game.play_text("b1c3")?;
/// let gib = write_records(&[game_to_record(&game)], Format::Gib)?;
/// assert!(gib.ends_with("\n1. 02마83\n".as_bytes()));
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn write_records<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    options: impl Into<WriteOptions>,
) -> Result<Vec<u8>, RecordError> {
    let (mut writer, mut out) = (RecordWriter::new(options)?, Vec::new());
    for (game, record) in (1..).zip(records) {
        writer.write(record, &mut out).map_err(|error| RecordError { game, ..error })?;
    }
    Ok(out)
}

/// Writes the games of one file, one at a time.
#[derive(Clone)]
pub struct RecordWriter {
    options: WriteOptions,
    encoder: Option<Cp949Encoder>,
    has_written: bool,
    /// The tags of the last game, if it is a GIB game without moves.
    bare_tags: Vec<(String, String)>,
}

impl RecordWriter {
    /// Refuses a notation or a dialect that the format does not take.
    pub fn new(options: impl Into<WriteOptions>) -> Result<Self, RecordError> {
        Self::with_encoder(options.into(), charset::encode_cp949)
    }

    pub(crate) fn with_encoder(
        options: WriteOptions,
        encode: EncodeCp949,
    ) -> Result<Self, RecordError> {
        if options.notation.is_korean() != (options.format == Format::Gib) {
            return Err(Detail::NotationNotInFormat.fault().into());
        } else if options.format == Format::Gib && options.dialect != PgnDialect::default() {
            return Err(Detail::DialectNotInFormat.fault().into());
        }
        let encoder = match options.encoding {
            Encoding::Utf8 => None,
            Encoding::Cp949 => Some(Cp949Encoder::new(encode).map_err(Detail::fault)?),
        };
        Ok(Self { options, encoder, has_written: false, bare_tags: Vec::new() })
    }

    /// Adds one game to `out`, which may be emptied between calls. A refused game adds nothing.
    pub fn write(&mut self, record: &Record, out: &mut Vec<u8>) -> Result<(), RecordError> {
        let damage = record.error.as_ref().map(ToString::to_string);
        self.write_told(record, damage.as_deref(), out)
    }

    /// The same, given the message of the record's error. The wasm holds no sentences of its own.
    pub(crate) fn write_told(
        &mut self,
        record: &Record,
        damage: Option<&str>,
        out: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let WriteOptions { format, notation, rules, dialect, .. } = self.options;
        if let Some(error) = &record.error
            && matches!(error.detail(), Detail::ChessRecord | Detail::OtherGame)
        {
            return Err(error.clone());
        }
        let too_many = Detail::TooManyTags.with(Record::MAX_TAGS as u32);
        if record.tags.len() > Record::MAX_TAGS {
            return Err(too_many.into());
        } else if !record.start.has_both_generals() {
            return Err(Detail::MissingGeneral.fault().into());
        }
        let result = record.result.filter(|_| damage.is_none());
        let variant = (format == Format::Pgn).then(|| variant::choose(record, rules.as_ref()));
        let tags = match variant {
            None => tags::for_gib(record, result),
            Some(variant) => tags::for_pgn(record, result, variant, dialect),
        };
        if tags.len() > Record::MAX_TAGS {
            return Err(too_many.into());
        }

        let mut text = String::new();
        // After a GIB game without moves, only a tag that comes again shows that another has begun.
        let comes_again = |(name, _): &(String, String)| tags.iter().any(|tag| tag.0 == *name);
        if !self.bare_tags.is_empty() && !self.bare_tags.iter().any(comes_again) {
            text.push_str("\n*\n");
        }
        if self.has_written {
            text.push('\n');
        }
        push_tags(&mut text, &tags, format)?;
        let tags_end = text.len();
        let style = Style {
            notation,
            old_points: Tags::new(&tags).has_old_points(),
            xboard: dialect != PgnDialect::Pychess,
            fen_letters: dialect == PgnDialect::Xboard,
        };
        let remark = damage.map(|damage| self.remark(record, damage));
        match (variant, remark.as_deref()) {
            (None, remark) => gib::push_moves(&mut text, record, style, remark)?,
            (Some(variant), remark) => {
                let marker = result::marker(result);
                pgn::push_moves(&mut text, record, (style, variant), remark, marker)?;
            }
        }
        let is_bare = format == Format::Gib && record.moves.is_empty();
        if text.len() > tags_end {
            text.push('\n');
        }

        let bytes = match &self.encoder {
            None => text.into_bytes(),
            Some(encoder) => encoder.encode(&text).map_err(|character| {
                let error = RecordError::from(Detail::Unencodable.with(character as u32));
                error.quoting(character.encode_utf8(&mut [0; 4]))
            })?,
        };
        // The line ends before the next game count as this one's.
        if bytes.len() + 8 > Record::MAX_BYTES {
            return Err(Detail::GameTooLong.with(Record::MAX_BYTES as u32).into());
        }
        out.extend_from_slice(&bytes);
        (self.has_written, self.bare_tags) = (true, if is_bare { tags } else { Vec::new() });
        Ok(())
    }

    /// The comment that ends a damaged game. It keeps the result that the game no longer states.
    fn remark(&self, record: &Record, damage: &str) -> String {
        let mut text = String::from("The record is damaged, and stops here: ") + damage + ".";
        if let Some(raw) = record.raw_result.as_ref().filter(|_| record.result.is_some()) {
            text.extend([" It gave the result as ", raw, "."]);
        }
        // The damage that it quotes must not cost the game.
        let lacks = |c: char| {
            let encoder = self.encoder.as_ref();
            encoder.is_some_and(|encoder| encoder.encode(c.encode_utf8(&mut [0; 4])).is_err())
        };
        text.chars().map(|c| if lacks(c) { '?' } else { c }).collect()
    }
}

fn push_tags(
    out: &mut String,
    tags: &[(String, String)],
    format: Format,
) -> Result<(), RecordError> {
    let place = if format == Format::Gib { Place::GibValue } else { Place::PgnValue };
    for (index, (name, value)) in tags.iter().enumerate() {
        out.push('[');
        let start = out.len();
        encode(out, name, Place::Name);
        let is_second_event =
            tag_syntax::is_event(name) && tags[..index].iter().any(|tag| tag.0 == *name);
        if !(1..=tag_syntax::MAX_NAME).contains(&(out.len() - start)) || is_second_event {
            return Err(RecordError::from(Detail::UnwritableTag.fault()).quoting(name));
        }
        out.push_str(" \"");
        encode(out, value, place);
        out.push_str("\"]\n");
    }
    Ok(())
}

impl fmt::Debug for RecordWriter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordWriter").field("options", &self.options).finish_non_exhaustive()
    }
}
