//! Adding to a record before it is written.

use super::milestones::play;
use super::{JanggiRecord, JanggiResult, result_of};
use crate::board::JanggiMove;
use crate::boundary::{exact_text, guard, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::notation::line_of;
use janggi::host::tables::Misuse;
use janggi::{Detail, Note, Record, Variation};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The main line's note on `ply`, made if need be. The plies before `first` may have none.
fn note_on(record: &mut Record, ply: u32, first: u32) -> Result<&mut Note, Failure> {
    let last = record.moves.len();
    if ply < first || ply as usize > last {
        let message = format!("the ply is {ply}, and must be from {first} to {last}");
        return Err(Failure::argument(Detail::PlyOutOfRange, Some(last as u32), message));
    }
    let index = record.notes.binary_search_by_key(&ply, |note| note.ply).unwrap_or_else(|index| {
        record.notes.insert(index, Note::new(ply));
        index
    });
    Ok(&mut record.notes[index])
}

/// Sets the first tag with exactly this name, or adds it. A NULL value removes all such tags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_set_tag(
    record: Option<&mut JanggiRecord>,
    name: *const c_char,
    value: *const c_char,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || unsafe { set_tag(&mut required(record, "record")?.0.tags, name, value) })
}

/// # Safety
/// `name` and `value` are null or end with a NUL.
pub(crate) unsafe fn set_tag(
    tags: &mut Vec<(String, String)>,
    name: *const c_char,
    value: *const c_char,
) -> Result<(), Failure> {
    let name = unsafe { exact_text(name, "name") }?;
    if value.is_null() {
        tags.retain(|tag| tag.0 != name);
        return Ok(());
    }
    let value = unsafe { exact_text(value, "value") }?.to_owned();
    match tags.iter_mut().find(|tag| tag.0 == name) {
        Some(tag) => tag.1 = value,
        None => tags.push((name.to_owned(), value)),
    }
    Ok(())
}

/// Sets the result, which the writer then spells in its format's own words. If it is another
/// than before, the tags that gave the old one go.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_set_result(
    record: Option<&mut JanggiRecord>,
    result: JanggiResult,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        janggi::host::restate(&mut required(record, "record")?.0, result_of(result)?);
        Ok(())
    })
}

/// Adds a comment after a ply of the main line, from 1; or before the first, with 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_add_comment(
    record: Option<&mut JanggiRecord>,
    ply: u32,
    text: *const c_char,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        let (record, text) = (required(record, "record")?, unsafe { exact_text(text, "text") }?);
        note_on(&mut record.0, ply, 0)?.comments.push(text.to_owned());
        Ok(())
    })
}

/// Adds one of PGN's numeric annotation glyphs to a ply of the main line, from 1.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_add_glyph(
    record: Option<&mut JanggiRecord>,
    ply: u32,
    glyph: u8,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        note_on(&mut required(record, "record")?.0, ply, 1)?.glyphs.push(glyph);
        Ok(())
    })
}

/// Adds a line that could have been played instead of a ply of the main line, from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_add_variation(
    record: Option<&mut JanggiRecord>,
    ply: u32,
    moves: *const JanggiMove,
    count: usize,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        let (record, line) = (required(record, "record")?, unsafe { line_of(moves, count) }?);
        if line.is_empty() {
            return Err(Failure::misuse(Misuse::OutOfRange, "a variation needs at least one move"));
        }
        // Nothing can remove a variation, so one that the writer would refuse is refused here.
        let JanggiRecord(record, milestones) = record;
        if (1..=record.moves.len()).contains(&(ply as usize)) {
            play(milestones.position_after(record, ply as usize - 1)?, &line)?;
        }
        note_on(record, ply, 1)?.variations.push(Variation::new(line));
        Ok(())
    })
}
