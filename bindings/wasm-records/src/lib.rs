//! The wasm behind notation and records.
//!
//! JavaScript fills the inbox and makes a call, which returns the address of its reply. Both are
//! lists of words, laid out in [`wire`]. No game stays here between two of the package's functions.

#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

mod memory;
mod wire;

use alloc::{boxed::Box, vec, vec::Vec};
use janggi::record_host::{self as host, Cp949, Framer, Step};
use janggi::{Encoding, Format, GameResult, Notation, RecordError, WriteOptions};
use memory::{CP949, FRAMER, INBOX, OUTBOX, WRITER};
use wasm_bindgen::prelude::wasm_bindgen;
use wire::{Incoming, Outgoing};

#[wasm_bindgen(raw_module = "../js/records/engine.js")]
extern "C" {
    /// Fills the table at this address, if the host can.
    #[wasm_bindgen(js_name = fillCp949)]
    fn fill_cp949(address: usize) -> bool;
}

fn cp949() -> Option<&'static Cp949> {
    CP949.with(|known| {
        if known.is_none() {
            let mut table: Box<Cp949> = vec![0; size_of::<Cp949>() / 2].try_into().ok()?;
            *known = fill_cp949(table.as_mut_ptr() as usize).then(|| &*Box::leak(table));
        }
        *known
    })
}

/// Runs one call. Its reply opens with 0; or with 1 and an error, whose code is a record's only
/// if `in_record`.
fn reply(
    in_record: bool,
    call: &mut dyn FnMut(&mut Incoming<'_>, &mut Outgoing) -> Result<(), RecordError>,
) -> usize {
    let mut out = Outgoing(vec![0]);
    if let Err(error) = INBOX.with(|words| call(&mut Incoming(words), &mut out)) {
        out = Outgoing(vec![1]);
        out.error(&error, in_record);
    }
    OUTBOX.with(|words| {
        *words = out.0;
        words.as_ptr() as usize
    })
}

/// Makes room for this many words, and returns their address.
#[wasm_bindgen]
pub fn inbox(words: usize) -> usize {
    INBOX.with(|inbox| {
        *inbox = vec![0; words];
        inbox.as_mut_ptr() as usize
    })
}

/// Drops whatever a file being read or written has left.
#[wasm_bindgen]
pub fn reset() {
    FRAMER.with(|framer| *framer = None);
    WRITER.with(|writer| *writer = None);
}

/// Takes `len` bytes of a file from the inbox, unless it is 0 and more follow. Replies with the
/// games that are now whole, each after a 1; then with 0, and how many bytes it wants next.
#[wasm_bindgen]
pub fn read(len: usize, is_last: bool) -> usize {
    reply(true, &mut |inbox, out| {
        FRAMER.with(|framer| {
            let framer = framer.get_or_insert_with(|| Framer::new(cp949));
            if len > 0 || is_last {
                framer.push(&inbox.bytes(len), is_last);
            }
            let wanted = loop {
                match framer.step()? {
                    Step::Game(text) => out.word(1).record(&text.parse()),
                    Step::Feed(wanted) => break wanted,
                    Step::End => break 0,
                }
            };
            out.word(0).word(wanted as u32);
            Ok(())
        })
    })
}

/// Begins a file. Each argument is an index among its type's values.
#[wasm_bindgen]
pub fn begin_file(format: usize, encoding: usize, notation: usize) -> usize {
    reply(true, &mut |_, _| {
        let mut options = WriteOptions::new(Format::ALL[format]);
        options.encoding = Encoding::ALL[encoding];
        options.notation = Notation::ALL.get(notation).copied().unwrap_or(options.notation);
        let writer = host::writer(options, cp949)?;
        WRITER.with(|place| *place = Some(writer));
        Ok(())
    })
}

/// Takes the record of the file's `game`th game, and replies with its bytes.
#[wasm_bindgen]
pub fn write(game: u32) -> usize {
    reply(true, &mut |inbox, out| {
        let mut bytes = Vec::new();
        let written = inbox.record().and_then(|record| {
            WRITER.with(|writer| writer.as_mut().map_or(Ok(()), |w| w.write(&record, &mut bytes)))
        });
        written.map_err(|error| host::in_game(error, game))?;
        out.bytes(&bytes);
        Ok(())
    })
}

/// Takes a FEN and a text, and replies with a move.
#[wasm_bindgen]
pub fn parse_move() -> usize {
    reply(false, &mut |inbox, out| {
        let position = host::read_fen(&inbox.text())?;
        out.word(host::parse_move(&position, &inbox.text())?.number().into());
        Ok(())
    })
}

/// Takes a FEN, and replies with the text of a legal move.
#[wasm_bindgen]
pub fn format_move(number: u32, notation: usize, bikjang: bool) -> usize {
    reply(false, &mut |inbox, out| {
        let (position, mv) = (host::read_fen(&inbox.text())?, host::numbered(number));
        out.text(&host::format_move(&position, mv, Notation::ALL[notation], bikjang));
        Ok(())
    })
}

/// Takes a reason, and replies with the result as a record spells it.
#[wasm_bindgen]
pub fn result_text(result: usize, on_points: bool) -> usize {
    reply(false, &mut |inbox, out| {
        out.text(&host::result_text(GameResult::ALL[result], &inbox.text(), on_points));
        Ok(())
    })
}
