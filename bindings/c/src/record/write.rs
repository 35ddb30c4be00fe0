//! Writing a file, whole or one game at a time.

use super::JanggiRecord;
use crate::boundary::{Buffer, choice, guard, hand_out, items, required, sized};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::notation::{JanggiNotation, notation_of};
use crate::rules::JanggiRules;
use janggi::{Encoding, Format, PgnDialect, RecordWriter, WriteOptions};
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::null;

/// What Korean programs use.
pub const JANGGI_FORMAT_GIB: u32 = 0;
/// What pychess and Fairy-Stockfish use.
pub const JANGGI_FORMAT_PGN: u32 = 1;
/// UTF-8, with lines that end in LF.
pub const JANGGI_ENCODING_UTF8: u32 = 0;
/// CP949, with lines that end in CRLF, for older Korean programs.
pub const JANGGI_ENCODING_CP949: u32 = 1;
/// PGN for pychess, ffish and most others: ranks from 1 to 10.
pub const JANGGI_DIALECT_PYCHESS: u32 = 0;
/// PGN for XBoard 4.9.1 with Fairy-Stockfish 11.1: ranks from 0 to 9, with N and B.
pub const JANGGI_DIALECT_XBOARD: u32 = 1;
/// PGN for the later WinBoard and XBoard, which know Janggi: ranks from 0 to 9, with H and E.
pub const JANGGI_DIALECT_WINBOARD: u32 = 2;

/// How to write records. Begin with JANGGI_WRITE_OPTIONS_INIT.
#[repr(C)]
pub struct JanggiWriteOptions {
    /// sizeof(JanggiWriteOptions), which lets later releases add fields.
    pub size: usize,
    /// JANGGI_FORMAT_...
    pub format: u32,
    /// JANGGI_ENCODING_...
    pub encoding: u32,
    /// GIB takes Hangul or Hanja, and PGN takes SAN, coordinates or UCI.
    pub notation: JanggiNotation,
    /// JANGGI_DIALECT_..., for PGN.
    pub dialect: u32,
    /// The rules whose Fairy-Stockfish variant a PGN names. With NULL, each game gets a variant
    /// that allows its moves.
    pub rules: *const JanggiRules,
}

impl JanggiWriteOptions {
    /// # Safety
    /// As for [`sized`].
    unsafe fn given(options: *const Self) -> Result<Self, Failure> {
        let format = JANGGI_FORMAT_PGN;
        let defaults =
            Self { size: 0, format, encoding: 0, notation: 0, dialect: 0, rules: null() };
        unsafe { sized(options, defaults, "JANGGI_WRITE_OPTIONS_INIT") }
    }

    /// # Safety
    /// `rules` is null or valid.
    unsafe fn read(&self) -> Result<WriteOptions, Failure> {
        let mut options = WriteOptions::new(choice("format", self.format, Format::ALL)?);
        options.encoding = choice("encoding", self.encoding, Encoding::ALL)?;
        options.notation = notation_of(self.notation, options.notation)?;
        options.dialect = choice("dialect", self.dialect, PgnDialect::ALL)?;
        options.rules = unsafe { self.rules.as_ref() }.map(JanggiRules::read).transpose()?;
        Ok(options)
    }
}

/// Writes the games of one file, one at a time.
pub struct JanggiRecordWriter(RecordWriter);

/// A file that holds `count` records. NULL options give PGN in UTF-8. As with all text, `needed`
/// counts a NUL, which is no part of the file. A character that the encoding lacks is refused, and
/// so is a game that is not Janggi. A damaged game gets no result, and a comment on why it stops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_write_records(
    records: *const Option<&JanggiRecord>,
    count: usize,
    options: *const JanggiWriteOptions,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || unsafe { write(records, count, &JanggiWriteOptions::given(options)?, text) })
}

/// The same, with `rules` and `dialect` in place of those of the options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_write_records_for(
    records: *const Option<&JanggiRecord>,
    count: usize,
    options: *const JanggiWriteOptions,
    rules: *const JanggiRules,
    dialect: u32,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || {
        let options = unsafe { JanggiWriteOptions::given(options) }?;
        unsafe { write(records, count, &JanggiWriteOptions { rules, dialect, ..options }, text) }
    })
}

/// # Safety
/// As for [`items`] and [`JanggiWriteOptions::read`].
unsafe fn write(
    records: *const Option<&JanggiRecord>,
    count: usize,
    options: &JanggiWriteOptions,
    text: Buffer<c_char>,
) -> Result<(), Failure> {
    let records = unsafe { items(records, count, "records") }?.iter();
    let records = records.map(|&record| Ok(&required(record, "a record")?.0));
    let records = records.collect::<Result<Vec<_>, Failure>>()?;
    text.fill_text(janggi::write_records(records, unsafe { options.read() }?)?)
}

/// A new writer. NULL options give PGN in UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_writer_new(
    options: *const JanggiWriteOptions,
    writer: Option<&mut MaybeUninit<*mut JanggiRecordWriter>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    hand_out(writer, error, || {
        let options = unsafe { JanggiWriteOptions::given(options)?.read() }?;
        Ok(JanggiRecordWriter(RecordWriter::new(options)?))
    })
}

/// The text that adds one game to the file. JANGGI_MAX_RECORD_BYTES is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_writer_write(
    writer: Option<&mut JanggiRecordWriter>,
    record: Option<&JanggiRecord>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || {
        let (writer, record) = (required(writer, "writer")?, required(record, "record")?);
        // A game counts as written only once it has reached the caller.
        let (mut next, mut bytes) = (writer.0.clone(), Vec::new());
        next.write(&record.0, &mut bytes)?;
        text.fill_text(bytes)?;
        writer.0 = next;
        Ok(())
    })
}

/// Frees a writer. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_writer_free(writer: Option<Box<JanggiRecordWriter>>) {
    drop(writer);
}
