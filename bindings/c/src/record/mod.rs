//! Game records: one game as a file holds it.

mod edit;
mod milestones;
mod notes;
mod read;
mod write;

pub(crate) use edit::set_tag;
pub(crate) use notes::{JANGGI_NO_SECONDS, JanggiSeconds, seconds_number};

use crate::board::{JanggiMove, fill_moves};
use crate::boundary::{Buffer, answer, answer_into, choice, exact_text, guard, hand_out, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::game::{JanggiGame, create};
use crate::position::JanggiPosition;
use crate::rules::JanggiRules;
use janggi::{GameResult, Record, RecordError, Rules};
use milestones::Milestones;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// One game of a GIB or PGN file: tags, start, moves, notes and result.
pub struct JanggiRecord(pub(crate) Record, Milestones);

impl JanggiRecord {
    pub(crate) fn new(record: Record) -> Self {
        Self(record, Milestones::default())
    }
}

/// The result that a record states: JANGGI_RESULT_... A win has the number of the side that won.
pub type JanggiResult = i32;
/// It states none that can be understood.
pub const JANGGI_NO_RESULT: JanggiResult = -1;
pub const JANGGI_RESULT_CHO: JanggiResult = 0;
pub const JANGGI_RESULT_HAN: JanggiResult = 1;
pub const JANGGI_RESULT_DRAW: JanggiResult = 2;

pub(crate) fn result_of(number: JanggiResult) -> Result<Option<GameResult>, Failure> {
    (number != JANGGI_NO_RESULT).then(|| choice("result", number, GameResult::ALL)).transpose()
}

/// Runs a call that copies out a text which the record may lack.
fn copy_text<'a>(
    record: Option<&'a JanggiRecord>,
    buffer: Buffer<c_char>,
    find: impl FnOnce(&'a Record) -> Result<Option<&'a str>, Failure>,
) -> JanggiStatus {
    guard(None, || {
        buffer.fill_text(find(&required(record, "record")?.0)?.ok_or(Failure::NotFound)?)
    })
}

fn described(error: &RecordError) -> JanggiError {
    JanggiError::of(&error.clone().into())
}

/// A new record of a game, with forced passes written as passes. It has no tags.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_to_record(
    game: Option<&JanggiGame>,
    record: Option<&mut MaybeUninit<*mut JanggiRecord>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    hand_out(record, error, || {
        Ok(JanggiRecord::new(janggi::game_to_record(&required(game, "game")?.0)))
    })
}

/// A new game that has played a record's moves. NULL rules are "free"; other rules judge the
/// record, and the error names the first ply that they refuse. A damaged record gives the game
/// before its fault.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_to_game(
    record: Option<&JanggiRecord>,
    rules: Option<&JanggiRules>,
    game: Option<&mut MaybeUninit<*mut JanggiGame>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    create(game, error, || {
        let rules = rules.map_or(Ok(Rules::FREE), JanggiRules::read)?;
        Ok(janggi::record_to_game(&required(record, "record")?.0, rules)?)
    })
}

/// A new record that is equal to this one: yours to change, and to keep after a list is freed.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_clone(
    record: Option<&JanggiRecord>,
    copy: Option<&mut MaybeUninit<*mut JanggiRecord>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    hand_out(copy, error, || Ok(JanggiRecord::new(required(record, "record")?.0.clone())))
}

/// Frees a record of your own, never one from `janggi_records_get`. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_free(record: Option<Box<JanggiRecord>>) {
    drop(record);
}

/// Whether the game is damaged. If so, `error`, which may be NULL, receives line, ply and cause.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_error(
    record: Option<&JanggiRecord>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> bool {
    answer_into(error, || record?.0.error.as_ref().map(described))
}

/// Whether there is a warning at `index`, from 0, such as a wrong ply count or check mark.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_warning(
    record: Option<&JanggiRecord>,
    index: usize,
    warning: Option<&mut MaybeUninit<JanggiError>>,
) -> bool {
    answer_into(warning, || record?.0.warnings.get(index).map(described))
}

/// The position before the first ply.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_start(
    record: Option<&JanggiRecord>,
    position: Option<&mut MaybeUninit<JanggiPosition>>,
) -> JanggiStatus {
    guard(None, || {
        required(position, "position")?.write(required(record, "record")?.0.start.into());
        Ok(())
    })
}

/// Every ply, forced passes included. In a damaged game, those before the fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_moves(
    record: Option<&JanggiRecord>,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || fill_moves(moves, &required(record, "record")?.0.moves))
}

/// The result that the record states.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_result(record: Option<&JanggiRecord>) -> JanggiResult {
    answer(JANGGI_NO_RESULT, || Some(record?.0.result? as JanggiResult))
}

/// The result as the record spells it, or JANGGI_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_raw_result(
    record: Option<&JanggiRecord>,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    copy_text(record, text, |record| Ok(record.raw_result.as_deref()))
}

/// The value of the first tag with this name, or JANGGI_NOT_FOUND. PGN's name for a tag also finds
/// GIB's, and the reverse: "White" finds Cho's player in either.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_tag(
    record: Option<&JanggiRecord>,
    name: *const c_char,
    value: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let value = unsafe { Buffer::new(value, capacity, needed) };
    copy_text(record, value, |record| Ok(record.tag(unsafe { exact_text(name, "name") }?)))
}

/// The name of the tag at `index`, from 0 in the file's order. JANGGI_NOT_FOUND after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_tag_name(
    record: Option<&JanggiRecord>,
    index: usize,
    name: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let name = unsafe { Buffer::new(name, capacity, needed) };
    copy_text(record, name, |record| Ok(record.tags.get(index).map(|tag| tag.0.as_str())))
}

/// The value of that tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_tag_value(
    record: Option<&JanggiRecord>,
    index: usize,
    value: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let value = unsafe { Buffer::new(value, capacity, needed) };
    copy_text(record, value, |record| Ok(record.tags.get(index).map(|tag| tag.1.as_str())))
}

/// The whole record as the JSON object that JavaScript's `readRecords` gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_record_to_json(
    record: Option<&JanggiRecord>,
    json: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let json = unsafe { Buffer::new(json, capacity, needed) };
    guard(None, || {
        let text = serde_json::to_string(&required(record, "record")?.0);
        json.fill_text(text.expect("a record holds only strings, whole numbers and lists"))
    })
}
