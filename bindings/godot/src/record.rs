//! Game records, and the files that hold them.

use crate::arguments::Options;
use crate::error::{JanggiError, LastError};
use crate::facts::{text, text_or_empty, texts};
use godot::prelude::*;
use janggi::{Format, Record, Side, WriteOptions};

/// One game of a GIB or PGN file. `JanggiGame.load_record` plays it.
#[derive(GodotClass)]
#[class(no_init)]
pub struct JanggiRecord {
    pub record: Record,
}

#[godot_api]
impl JanggiRecord {
    /// The value of a tag under either format's name, such as `"White"`, or `""`.
    #[func]
    fn tag(&self, name: String) -> GString {
        text_or_empty(self.record.tag(&name))
    }

    /// Gives the tag with exactly this name a value, and adds it if it is not there.
    #[func]
    fn set_tag(&mut self, name: String, value: String) {
        match self.record.tags.iter_mut().find(|(given, _)| *given == name) {
            Some(tag) => tag.1 = value,
            None => self.record.tags.push((name, value)),
        }
    }

    /// The position that the game starts from.
    #[func]
    fn start_fen(&self) -> GString {
        text(self.record.start.fen())
    }

    /// Every ply of the main line, in coordinates.
    #[func]
    fn moves(&self) -> Array<GString> {
        texts(&self.record.moves)
    }

    /// `"cho"`, `"han"`, `"draw"`, or `""` where the record names no result.
    #[func]
    fn result(&self) -> GString {
        text_or_empty(self.record.result)
    }

    /// How the game ended, as a word such as `"mate"`, `"resignation"` or `"time"`.
    #[func]
    fn ending(&self) -> GString {
        text(self.record.ending())
    }

    /// The formation that `"cho"` or `"han"` started with, read from its owner's left, or `""`.
    #[func]
    fn formation(&self, side: String) -> GString {
        text_or_empty(side.parse::<Side>().ok().and_then(|side| self.record.formation(side)))
    }

    /// The comments after a ply of the main line. Ply 0 is the start.
    #[func]
    fn comments(&self, ply: i64) -> Array<GString> {
        let notes = self.record.notes.iter().filter(|note| i64::from(note.ply) == ply);
        texts(notes.flat_map(|note| &note.comments))
    }

    /// The fault that stopped the reading of this game, or `null`. The moves before it are kept.
    #[func]
    fn error(&self) -> Option<Gd<JanggiError>> {
        self.record.error.clone().map(JanggiError::new)
    }

    /// What looked doubtful, but did not stop the reading.
    #[func]
    fn warnings(&self) -> Array<Gd<JanggiError>> {
        self.record.warnings.iter().cloned().map(JanggiError::new).collect()
    }
}

/// Reads and writes the games of a GIB or PGN file.
#[derive(GodotClass)]
#[class(init)]
pub struct JanggiRecordFile {
    /// The games, which `read` fills in and `write` writes.
    #[var]
    records: Array<Gd<JanggiRecord>>,
    last_error: LastError,
}

#[godot_api]
impl JanggiRecordFile {
    /// Reads the bytes of a file, as `FileAccess.get_file_as_bytes` gives them. It returns false
    /// if they hold no Janggi game. A damaged game is still read, and has an `error()`.
    #[func]
    fn read(&mut self, bytes: PackedByteArray) -> bool {
        let read = self.last_error.of(|| Ok(janggi::read_records(bytes.as_slice())?));
        let Some(records) = read else { return false };
        let wrap = |record| Gd::from_object(JanggiRecord { record });
        self.records = records.into_iter().map(wrap).collect();
        true
    }

    /// The games as the bytes of a file, or none if they cannot be written. The options are
    /// `format` (`"pgn"` unless given, or `"gib"`), `encoding`, `notation`, `rules` and `dialect`.
    #[func]
    fn write(&self, options: AnyDictionary) -> PackedByteArray {
        let written = self.last_error.of(|| {
            let known = ["format", "encoding", "notation", "rules", "dialect"];
            let given = Options::new(&options, &known)?;
            let mut options = WriteOptions::new(given.parsed("format")?.unwrap_or(Format::Pgn));
            options.encoding = given.parsed("encoding")?.unwrap_or(options.encoding);
            options.notation = given.parsed("notation")?.unwrap_or(options.notation);
            options.dialect = given.parsed("dialect")?.unwrap_or(options.dialect);
            options.rules = given.rules()?;
            let records = self.records.iter_shared().map(|record| record.bind().record.clone());
            Ok(janggi::write_records(&records.collect::<Vec<_>>(), options)?)
        });
        written.unwrap_or_default().into()
    }

    /// Why the latest `read` or `write` was refused, or `null` if it was not.
    #[func]
    fn last_error(&self) -> Option<Gd<JanggiError>> {
        self.last_error.get()
    }
}
