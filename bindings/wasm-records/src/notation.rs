//! A move, a tag and a result from their texts.

use crate::wire::reply;
use janggi::record_host as host;
use janggi::{GameResult, Record};
use wasm_bindgen::prelude::wasm_bindgen;

/// Takes a FEN and a text, and replies with a move.
#[wasm_bindgen]
pub fn parse_move() -> usize {
    reply(false, &mut |inbox, out| {
        let position = host::read_fen(&inbox.text())?;
        out.word(host::parse_move(&position, &inbox.text())?.number().into());
        Ok(())
    })
}

/// Takes tags and a name, and replies with that tag's value, if there is one.
#[wasm_bindgen]
pub fn record_tag() -> usize {
    reply(false, &mut |inbox, out| {
        let mut record = Record::default();
        record.tags = inbox.list(|inbox| (inbox.text(), inbox.text()));
        out.list(record.tag(&inbox.text()).as_slice(), |out, value| out.text(value));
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
