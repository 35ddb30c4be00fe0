//! Reading a file, whole or one game at a time.

use super::JanggiRecord;
use crate::boundary::{answer, exact_text, guard, hand_out, items, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use janggi::{Record, RecordError, RecordReader, RecordText};
use std::ffi::{c_char, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

/// The longest text of one game that is read or written, in bytes. A file may be of any length.
pub const JANGGI_MAX_RECORD_BYTES: usize = 4194304;

const _: () = assert!(JANGGI_MAX_RECORD_BYTES == Record::MAX_BYTES);

/// The games of one file.
pub struct JanggiRecords(Vec<JanggiRecord>);

/// Reads a file one game at a time, holding no more than that game.
pub struct JanggiRecordReader(RecordReader<Source>);

/// One game cut from its file and not yet read, so that it can be skipped, or read on any thread.
pub struct JanggiRecordText(RecordText);

/// Puts up to `capacity` bytes in `buffer` and returns how many: 0 at the end, or -1 on failure.
/// It must return: no exception or longjmp may leave it.
pub type JanggiRead = Option<
    unsafe extern "C" fn(context: *mut c_void, buffer: *mut c_void, capacity: usize) -> isize,
>;

struct Source {
    read: unsafe extern "C" fn(*mut c_void, *mut c_void, usize) -> isize,
    context: *mut c_void,
}

impl io::Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the caller gave this callback for this context.
        let count = unsafe { (self.read)(self.context, buffer.as_mut_ptr().cast(), buffer.len()) };
        let count = usize::try_from(count).ok().filter(|&count| count <= buffer.len());
        count.ok_or(io::ErrorKind::Other.into())
    }
}

/// Every game of a GIB or PGN file. The format and the encoding come from the content.
///
/// It fails only for a file that holds no games, and names what the file is. A damaged game comes
/// with its `janggi_record_error`, and costs none of the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_read_records(
    bytes: *const c_void,
    length: usize,
    records: Option<&mut MaybeUninit<*mut JanggiRecords>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    unsafe { janggi_read_records_with_encoding(bytes, length, null(), records, error) }
}

/// The same, for a file in a known encoding: "cp949", or any label that browsers know, such as
/// "latin1". A byte order mark overrules it. A NULL encoding comes from the content.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_read_records_with_encoding(
    bytes: *const c_void,
    length: usize,
    encoding: *const c_char,
    records: Option<&mut MaybeUninit<*mut JanggiRecords>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    hand_out(records, error, || {
        let bytes = unsafe { items(bytes.cast::<u8>(), length, "bytes") }?;
        let read = if encoding.is_null() {
            janggi::read_records(bytes)
        } else {
            janggi::read_records_with_encoding(bytes, unsafe { exact_text(encoding, "encoding") }?)
        };
        Ok(JanggiRecords(read?.into_iter().map(JanggiRecord::new).collect()))
    })
}

/// How many games there are.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_records_count(records: Option<&JanggiRecords>) -> usize {
    answer(0, || Some(records?.0.len()))
}

/// The game at `index`, from 0, which belongs to the list. NULL after the last.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_records_get(
    records: Option<&JanggiRecords>,
    index: usize,
) -> Option<&JanggiRecord> {
    answer(None, || Some(records?.0.get(index)))
}

/// Frees a list and its games. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_records_free(records: Option<Box<JanggiRecords>>) {
    drop(records);
}

/// A new reader, which calls `read` with `context` from within `janggi_record_reader_next`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_reader_new(
    read: JanggiRead,
    context: *mut c_void,
    reader: Option<&mut MaybeUninit<*mut JanggiRecordReader>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    unsafe { janggi_record_reader_with_encoding(read, context, null(), reader, error) }
}

/// The same, with an encoding as for `janggi_read_records_with_encoding`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_reader_with_encoding(
    read: JanggiRead,
    context: *mut c_void,
    encoding: *const c_char,
    reader: Option<&mut MaybeUninit<*mut JanggiRecordReader>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    hand_out(reader, error, || {
        let source = Source { read: required(read, "read")?, context };
        Ok(JanggiRecordReader(if encoding.is_null() {
            RecordReader::new(source)
        } else {
            RecordReader::with_encoding(source, unsafe { exact_text(encoding, "encoding") }?)?
        }))
    })
}

/// The next game, as a record of your own; or NULL, with JANGGI_OK, after the last. A failure is
/// as for `janggi_read_records`, or JANGGI_READ_FAILED, and ends the file.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_reader_next(
    reader: Option<&mut JanggiRecordReader>,
    record: Option<&mut MaybeUninit<*mut JanggiRecord>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    advance(reader, record, error, |text| JanggiRecord::new(text.parse()))
}

/// The same, without reading the game: a text of your own, or NULL after the last.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_reader_next_text(
    reader: Option<&mut JanggiRecordReader>,
    text: Option<&mut MaybeUninit<*mut JanggiRecordText>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    advance(reader, text, error, JanggiRecordText)
}

fn advance<T>(
    reader: Option<&mut JanggiRecordReader>,
    output: Option<&mut MaybeUninit<*mut T>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
    make: impl FnOnce(RecordText) -> T,
) -> JanggiStatus {
    guard(error, || {
        let reader = required(reader, "reader")?;
        let output = required(output, "the place for the result")?;
        let next = reader.0.next_text().transpose().map_err(|error| {
            error.downcast::<RecordError>().map_or(Failure::ReadFailed, Failure::from)
        })?;
        output.write(next.map_or(null_mut(), |text| Box::into_raw(Box::new(make(text)))));
        Ok(())
    })
}

/// Frees a reader. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_reader_free(reader: Option<Box<JanggiRecordReader>>) {
    drop(reader);
}

/// Reads the game, as a record of your own.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_text_parse(
    text: Option<&JanggiRecordText>,
    record: Option<&mut MaybeUninit<*mut JanggiRecord>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    hand_out(record, error, || Ok(JanggiRecord::new(required(text, "text")?.0.parse())))
}

/// The line of the file on which the game begins, from 1.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_text_line(text: Option<&JanggiRecordText>) -> u32 {
    answer(0, || Some(text?.0.line()))
}

/// Frees a text. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_text_free(text: Option<Box<JanggiRecordText>>) {
    drop(text);
}
