//! Writes records as a file's bytes.

use super::doubts::Doubts;
use super::options::{PgnDialect, WriteOptions};
use super::{gib, pgn, tags, variant};
use crate::Detail;
use crate::notation::write::Style;
use crate::record::charset::{self, Cp949Encoder, EncodeCp949};
use crate::record::escape::{Place, encode};
use crate::record::tags::{Tag, Tags};
use crate::record::{Encoding, Format, Record, RecordError, result, tag_syntax};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// A file that holds `records`, given a [`Format`] or [`WriteOptions`].
///
/// A record's error and warnings are written with it, and come back when the file is read. A damaged
/// game is written up to its fault, with no result, and with a comment that says why it stops.
///
/// A game that is not Janggi is refused. So is a move that does not fit its piece, a character that
/// the encoding lacks, and an added `Result` tag that contradicts the record's result.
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
        Ok(Self { options, encoder, has_written: false })
    }

    /// Adds one game to `out`, which may be emptied between calls. A refused game adds nothing.
    ///
    /// ```
    /// # use janggi::{Format, RecordWriter, read_records};
    /// let (mut writer, mut file) = (RecordWriter::new(Format::Gib)?, Vec::new());
    /// for record in read_records("[Event \"a\"] 1. Hc3 *\n[Event \"b\"] 1. Hg3 *")? {
    ///     writer.write(&record, &mut file)?;
    /// }
    /// assert_eq!(read_records(file)?.len(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn write(&mut self, record: &Record, out: &mut Vec<u8>) -> Result<(), RecordError> {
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
        let stated = super::result::settle(record)?;
        let result = stated.filter(|_| record.error.is_none());
        let variant = (format == Format::Pgn).then(|| variant::choose(record, rules.as_ref()));
        let mut tags = match variant {
            None => tags::for_gib(record, result),
            Some(variant) => tags::for_pgn(record, result, variant, dialect),
        };
        let view = Tags::new(&tags);
        let style = Style {
            notation,
            old_points: view.has_old_points(),
            xboard: dialect != PgnDialect::Pychess,
            fen_letters: dialect == PgnDialect::Xboard,
        };
        let doubts = Doubts::of(record, stated, &view, self.encoder.as_ref());
        let mut moves = String::new();
        if let Some(variant) = variant {
            pgn::push_moves(&mut moves, record, (style, variant), &doubts, result::marker(result))?;
        } else if let Some(count) = gib::push_moves(&mut moves, record, style, &doubts)? {
            tags.push((Tag::NoteCount.name(format).into(), tags::digits(count)));
        }
        if tags.len() > Record::MAX_TAGS {
            return Err(too_many.into());
        }

        let mut text = String::from(if self.has_written { "\n" } else { "" });
        push_tags(&mut text, &tags, format)?;
        if !moves.is_empty() {
            text.extend([&moves, "\n"]);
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
        self.has_written = true;
        Ok(())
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
