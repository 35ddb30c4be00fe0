//! A record's comments and variations, lent to C as pointers into the record.

use super::JanggiRecord;
use crate::board::{JanggiMove, fill_moves};
use crate::boundary::{Buffer, answer, guard, required};
use crate::error::{Failure, JanggiStatus};
use janggi::{Note, Variation};
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::{from_ref, null};

/// What a record says about one ply. It belongs to its record.
pub struct JanggiNote;

/// A line that could have been played instead of a ply. It belongs to its record.
pub struct JanggiVariation;

/// The time spent on a ply, in seconds.
pub type JanggiSeconds = i32;
/// The record gives no time.
pub const JANGGI_NO_SECONDS: JanggiSeconds = -1;

pub(crate) fn seconds_number(seconds: u32) -> JanggiSeconds {
    seconds.try_into().unwrap_or(JanggiSeconds::MAX)
}

// JanggiNote and JanggiVariation only name the pointers, which are really to a `Note` and a `Variation`.

unsafe fn note_of<'a>(note: *const JanggiNote) -> Option<&'a Note> {
    unsafe { note.cast::<Note>().as_ref() }
}

unsafe fn variation_of<'a>(variation: *const JanggiVariation) -> Option<&'a Variation> {
    unsafe { variation.cast::<Variation>().as_ref() }
}

/// The main line's note at `index`, from 0 in the order of their plies. NULL after the last.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_note(
    record: Option<&JanggiRecord>,
    index: usize,
) -> *const JanggiNote {
    answer(null(), || Some(from_ref(record?.0.notes.get(index)?).cast()))
}

/// The ply, counted from 1 in the line that holds the note. 0 is before its first move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_note_ply(note: *const JanggiNote) -> u32 {
    answer(0, || Some(unsafe { note_of(note) }?.ply))
}

/// The comment at `index`, from 0. JANGGI_NOT_FOUND after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_note_comment(
    note: *const JanggiNote,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let (note, text) = unsafe { (note_of(note), Buffer::new(text, capacity, needed)) };
    guard(None, || {
        text.fill_text(required(note, "note")?.comments.get(index).ok_or(Failure::NotFound)?)
    })
}

/// PGN's numeric annotation glyphs: 1 to 6 are good, poor, brilliant, blunder, bold and dubious.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_note_glyphs(
    note: *const JanggiNote,
    glyphs: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let (note, glyphs) = unsafe { (note_of(note), Buffer::new(glyphs, capacity, count)) };
    guard(None, || glyphs.fill(required(note, "note")?.glyphs.iter().copied()))
}

/// The time spent on the ply.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_note_seconds(note: *const JanggiNote) -> JanggiSeconds {
    answer(JANGGI_NO_SECONDS, || unsafe { note_of(note) }?.seconds.map(seconds_number))
}

/// The variation at `index`, from 0. NULL after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_note_variation(
    note: *const JanggiNote,
    index: usize,
) -> *const JanggiVariation {
    answer(null(), || Some(from_ref(unsafe { note_of(note) }?.variations.get(index)?).cast()))
}

/// A variation's plies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_variation_moves(
    variation: *const JanggiVariation,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let (line, moves) = unsafe { (variation_of(variation), Buffer::new(moves, capacity, count)) };
    guard(None, || fill_moves(moves, &required(line, "variation")?.moves))
}

/// A variation's note at `index`, from 0. NULL after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_variation_note(
    variation: *const JanggiVariation,
    index: usize,
) -> *const JanggiNote {
    answer(null(), || Some(from_ref(unsafe { variation_of(variation) }?.notes.get(index)?).cast()))
}
