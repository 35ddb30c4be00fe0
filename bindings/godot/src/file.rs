//! `JanggiRecordFile`, and the loader that makes GIB and PGN files resources.

use crate::arguments::{Optional, Options};
use crate::error::{JanggiError, LastError};
use crate::facts::text;
use crate::record::JanggiRecord;
use godot::classes::{FileAccess, IResourceFormatLoader};
use godot::prelude::*;
use janggi::{Format, WriteOptions};

/// Reads and writes the games of a GIB or PGN file.
///
/// Such a file is a resource: `load("res://games.gib")` gives one of these, also in an exported game.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct JanggiRecordFile {
    /// The games, which `read` fills in and `write` writes.
    #[var]
    records: Array<Gd<JanggiRecord>>,
    last_error: LastError,
}

#[godot_api]
impl IResource for JanggiRecordFile {
    fn to_string(&self) -> GString {
        text(format_args!("<JanggiRecordFile of {}>", self.records.len()))
    }
}

#[godot_api]
impl JanggiRecordFile {
    /// Reads the bytes of a file, as `FileAccess.get_file_as_bytes` gives them. It returns false
    /// if they hold no Janggi game. A damaged game is still read, and has an `error()`.
    /// UTF-8 and CP949 are told apart, and any other `encoding` must be named.
    #[func]
    fn read(&mut self, bytes: PackedByteArray, #[opt(default = "")] encoding: GString) -> bool {
        let read = self.last_error.of(|| match encoding.is_empty() {
            true => Ok(janggi::read_records(bytes.as_slice())?),
            false => {
                Ok(janggi::read_records_with_encoding(bytes.as_slice(), &encoding.to_string())?)
            }
        });
        let Some(records) = read else { return false };
        let wrap = |record| Gd::from_object(JanggiRecord { record });
        self.records = records.into_iter().map(wrap).collect();
        true
    }

    /// The games as the bytes of a file, or none if they cannot be written. The options are
    /// `format` (`"pgn"` unless given, or `"gib"`), `encoding`, `notation`, `rules` and `dialect`.
    #[func]
    fn write(&self, #[opt(default = Optional::default())] options: Optional) -> PackedByteArray {
        let written = self.last_error.of(|| {
            let known = ["format", "encoding", "notation", "rules", "dialect"];
            let given = Options::new(&options.0, &known)?;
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

/// Godot exports whatever a loader knows. Unlike an import plug-in, a loader needs no switching on,
/// leaves the file itself in the export, and also opens a player's files under `user://`.
#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
pub struct JanggiRecordLoader;

const EXTENSIONS: [&str; 2] = ["gib", "pgn"];

#[godot_api]
impl IResourceFormatLoader for JanggiRecordLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        EXTENSIONS.into_iter().map(text).collect()
    }

    fn handles_type(&self, name: StringName) -> bool {
        name == "JanggiRecordFile" || name == "Resource"
    }

    fn get_resource_type(&self, path: GString) -> GString {
        let is_record = EXTENSIONS.iter().any(|known| path.get_extension().to_lower() == *known);
        if is_record { "JanggiRecordFile".into() } else { GString::new() }
    }

    /// A file that holds no game loads with no records, so that its `last_error()` can say why.
    fn load(&self, path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        let bytes = FileAccess::get_file_as_bytes(&path);
        match FileAccess::get_open_error() {
            godot::global::Error::OK => {}
            error => return error.to_variant(),
        }
        let mut file = JanggiRecordFile::new_gd();
        file.bind_mut().read(bytes, GString::new());
        file.to_variant()
    }
}
