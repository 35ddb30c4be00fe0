//! Writing a file, whole or one game at a time.

use super::JanggiRecord;
use crate::boundary::{Buffer, choice, guard, hand_out, items, required, sized};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::notation::{JanggiNotation, notation_of};
use janggi::{Encoding, Format, RecordWriter, WriteOptions};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// What Korean programs use.
pub const JANGGI_FORMAT_GIB: u32 = 0;
/// What pychess and Fairy-Stockfish use.
pub const JANGGI_FORMAT_PGN: u32 = 1;
/// UTF-8, with lines that end in LF.
pub const JANGGI_ENCODING_UTF8: u32 = 0;
/// CP949, with lines that end in CRLF, for older Korean programs.
pub const JANGGI_ENCODING_CP949: u32 = 1;

/// How to write records. Begin with JANGGI_WRITE_OPTIONS_INIT.
#[repr(C)]
pub struct JanggiWriteOptions {
    /// sizeof(JanggiWriteOptions), which lets later releases add fields.
    pub size: usize,
    /// JANGGI_FORMAT_...
    pub format: u32,
    /// JANGGI_ENCODING_...
    pub encoding: u32,
    /// GIB takes Hangul or Hanja, and PGN takes SAN or coordinates.
    pub notation: JanggiNotation,
    /// Must be 0.
    pub reserved: u32,
}

/// Writes the games of one file, one at a time.
pub struct JanggiRecordWriter(RecordWriter);

unsafe fn options_of(options: *const JanggiWriteOptions) -> Result<WriteOptions, Failure> {
    if options.is_null() {
        return Ok(Format::Pgn.into());
    }
    let given = unsafe { sized(options, "JANGGI_WRITE_OPTIONS_INIT") }?;
    let mut options = WriteOptions::new(choice("format", given.format, Format::ALL)?);
    options.encoding = choice("encoding", given.encoding, Encoding::ALL)?;
    options.notation = notation_of(given.notation, options.notation)?;
    choice("reserved", given.reserved, &[options])
}

/// A file that holds `count` records. NULL options give PGN in UTF-8. As with all text, `needed`
/// counts a NUL, which is no part of the file. A character that the encoding lacks is refused.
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
    guard(error, || {
        let records = unsafe { items(records, count, "records") }?.iter();
        let records = records.map(|&record| Ok(&required(record, "a record")?.0));
        let records = records.collect::<Result<Vec<_>, Failure>>()?;
        text.fill_text(janggi::write_records(records, unsafe { options_of(options) }?)?)
    })
}

/// A new writer. NULL options give PGN in UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_writer_new(
    options: *const JanggiWriteOptions,
    writer: Option<&mut MaybeUninit<*mut JanggiRecordWriter>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    hand_out(writer, error, || {
        Ok(JanggiRecordWriter(RecordWriter::new(unsafe { options_of(options) }?)?))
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
