//! Moves and results as text.

use crate::wire::reply;
use janggi::record_host as host;
use janggi::{GameResult, Notation};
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
