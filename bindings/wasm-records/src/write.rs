//! Writes a file, one game at a time.

use crate::charset::encode_cp949;
use crate::deserialize::read;
use crate::game::open;
use crate::reply::reply;
use crate::value::Value;
use alloc::{collections::BinaryHeap, string::String, vec::Vec};
use core::mem::take;
use janggi::{Encoding, Format, Note, PgnDialect, Record, WriteOptions, host};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
struct Options {
    format: Format,
    encoding: Option<Encoding>,
    notation: Option<String>,
    dialect: Option<PgnDialect>,
}

/// Adds each game's text, or its bytes in CP949, to the array `parts`. `rules` is a game that has
/// them, or null.
#[wasm_bindgen]
pub fn write_records(records: u32, options: u32, rules: u32, parts: u32) -> i32 {
    reply(|| {
        let given: Options = read(Value(options), "options")?;
        let mut options = WriteOptions::new(given.format);
        options.encoding = given.encoding.unwrap_or_default();
        options.notation = given.notation.map_or(Ok(options.notation), |name| name.parse())?;
        options.dialect = given.dialect.unwrap_or_default();
        options.rules = (!Value(rules).is_absent()).then(|| open(rules).0.rules);

        let (records, parts) = (Value(records), Value(parts));
        let mut writer = host::writer(options, encode_cp949)?;
        for index in 0..records.array_length().unwrap_or(0) {
            let (given, mut bytes) = (records.item(index), Vec::new());
            let mut record: Record = read(given, "record")?;
            sort(&mut record.notes);
            writer.write(&record, &mut bytes).map_err(|it| host::in_game(it, index as u32 + 1))?;
            parts.push(match options.encoding {
                Encoding::Utf8 => Value::of_text(str::from_utf8(&bytes).unwrap_or_default()),
                _ => Value::of_bytes(&bytes),
            });
            given.release();
        }
        Ok(parts)
    })
}

/// A caller's notes may come in any order. A heap takes a tenth of the code of `sort_by_key`.
fn sort(notes: &mut Vec<Note>) {
    let order: BinaryHeap<_> = notes.iter().zip(0..).map(|(note, at)| (note.ply, at)).collect();
    *notes =
        order.into_sorted_vec().iter().map(|&(_, at): &(_, usize)| take(&mut notes[at])).collect();
    notes.iter_mut().flat_map(|note| &mut note.variations).for_each(|line| sort(&mut line.notes));
}
