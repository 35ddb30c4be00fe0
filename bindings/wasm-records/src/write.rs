//! Writes a file, one game at a time.

use crate::charset::encode_cp949;
use crate::game::rules;
use crate::memory::Global;
use crate::wire::reply;
use alloc::{string::String, vec::Vec};
use janggi::record_host as host;
use janggi::{Detail, Encoding, Format, Notation, PgnDialect, RecordWriter, WriteOptions};
use wasm_bindgen::prelude::wasm_bindgen;

static WRITER: Global<Option<RecordWriter>> = Global::new(None);

/// Begins a file. Each argument is an index among its type's values. It takes rules, or none.
#[wasm_bindgen]
pub fn begin_file(format: usize, encoding: usize, notation: usize, dialect: usize) -> usize {
    reply(true, &mut |inbox, _| {
        let mut options = WriteOptions::new(Format::ALL[format]);
        options.encoding = Encoding::ALL[encoding];
        options.notation = Notation::ALL.get(notation).copied().unwrap_or(options.notation);
        options.dialect = PgnDialect::ALL[dialect];
        options.rules = inbox.list(rules).pop();
        let writer = host::writer(options, encode_cp949)?;
        WRITER.with(|place| *place = Some(writer));
        Ok(())
    })
}

/// Takes the record of the file's `game`th game, and its error or none. Replies with its text or
/// its bytes.
#[wasm_bindgen]
pub fn write(game: u32, as_text: bool) -> usize {
    reply(true, &mut |inbox, out| {
        let mut bytes = Vec::new();
        let written = inbox.record().and_then(|record| {
            let damage =
                inbox.list(|inbox| (Detail::ALL[inbox.word() as usize], inbox.text())).pop();
            WRITER.with(|writer| {
                writer.as_mut().map_or(Ok(()), |it| host::write(it, record, damage, &mut bytes))
            })
        });
        written.map_err(|error| host::in_game(error, game))?;
        if as_text {
            out.text(&String::from_utf8_lossy(&bytes));
        } else {
            out.bytes(&bytes);
        }
        Ok(())
    })
}
