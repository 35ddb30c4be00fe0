//! A game's moves as text, for people and for engines.
//!
//! `bindings/wasm/js/records/standing.js` packs what these calls take of a game.

use crate::wire::{Incoming, reply};
use alloc::vec::Vec;
use janggi::record_host::{self as host, Standing};
use janggi::{Move, Notation, Position, Reason, RecordError, Rules, Square};
use wasm_bindgen::prelude::wasm_bindgen;

/// JavaScript has them from a game, so they are valid.
pub fn rules(inbox: &mut Incoming<'_>) -> Rules {
    janggi::host::rules_of(&core::array::from_fn(|_| inbox.word())).unwrap_or_default()
}

fn standing(inbox: &mut Incoming<'_>) -> Result<Standing, RecordError> {
    Ok(Standing {
        position: host::read_fen(&inbox.text())?,
        rules: rules(inbox),
        bikjang: inbox.word() != 0,
        passed: inbox.word() != 0,
        any_captured: inbox.word() != 0,
        ended: Reason::ALL.get(inbox.word() as usize).copied(),
    })
}

fn history(inbox: &mut Incoming<'_>) -> Result<(Position, Vec<(Move, bool)>), RecordError> {
    let start = host::read_fen(&inbox.text())?;
    Ok((start, inbox.list(|inbox| (host::numbered(inbox.word()), inbox.word() != 0))))
}

/// Takes a standing and moves. Replies with their texts up to the first that is refused, and then
/// with its error, if there is one.
#[wasm_bindgen]
pub fn format_line(notation: usize) -> usize {
    reply(false, &mut |inbox, out| {
        let (game, moves) = (standing(inbox)?, inbox.list(|inbox| host::numbered(inbox.word())));
        let (texts, fault) = game.format_line(&moves, Notation::ALL[notation]);
        out.list(&texts, |out, text| out.text(text));
        out.list(fault.as_slice(), |out, &fault| out.error(&fault.into(), false));
        Ok(())
    })
}

/// Takes a history, and replies with a text for each ply.
#[wasm_bindgen]
pub fn format_history(notation: usize) -> usize {
    reply(false, &mut |inbox, out| {
        let (start, plies) = history(inbox)?;
        let texts = host::format_history(start, &plies, Notation::ALL[notation]);
        out.list(&texts, |out, text| out.text(text));
        Ok(())
    })
}

/// Replies with the text of the point that has this index.
#[wasm_bindgen]
pub fn format_square(index: usize, notation: usize) -> usize {
    reply(false, &mut |_, out| {
        if let Some(square) = Square::all().nth(index) {
            out.text(&janggi::format_square(square, Notation::ALL[notation]));
        }
        Ok(())
    })
}

/// Takes a standing, and replies with a variant's name.
#[wasm_bindgen]
pub fn uci_variant() -> usize {
    reply(false, &mut |inbox, out| {
        out.text(standing(inbox)?.uci_variant());
        Ok(())
    })
}

/// Takes a standing and a history, and replies with the command.
#[wasm_bindgen]
pub fn uci_position() -> usize {
    reply(false, &mut |inbox, out| {
        let (game, (start, plies)) = (standing(inbox)?, history(inbox)?);
        out.text(&game.uci_position(start, &plies));
        Ok(())
    })
}
