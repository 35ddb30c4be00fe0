//! A record's error and warnings, as comments that give them back when its copy is read.
//!
//! ```text
//! {[%warning false-check,3,0] "Hc3+": the move is marked as check, and gives none}
//! {[%error leg-blocked,2,0,c10] "Hbd9": the leg is blocked on c10}
//! ```
//!
//! The fields are the detail, the ply, the number in the sentence, and the point if there is one.
//! The sentence is for people, and is not read.

use super::RecordError;
use crate::error::Fault;
use crate::notation::cursor::Cursor;
use crate::notation::write::{Style, push_number};
use crate::{Detail, Notation, Square};
use alloc::string::String;

pub(super) const ERROR: &str = "[%error";
pub(super) const WARNING: &str = "[%warning";

/// The command that opens the comment. `kind` is [`ERROR`] or [`WARNING`].
pub(super) fn command(kind: &str, doubt: &RecordError) -> String {
    let Fault { detail, square, number } = doubt.fault;
    let mut text = [kind, " ", detail.as_str()].concat();
    for number in [doubt.ply, number] {
        text.push(',');
        push_number(&mut text, number);
    }
    if let Some(square) = square {
        text.push(',');
        Style::from(Notation::Coordinates).push_square(&mut text, square);
    }
    text + "] "
}

/// The doubt that a comment holds, given its text after [`ERROR`] or [`WARNING`].
pub(super) fn read(text: &str) -> Option<RecordError> {
    let mut text = Cursor::new(text);
    text.skip_space();
    let word = text.take(|next| next != ',');
    let detail = *Detail::ALL.iter().find(|detail| detail.as_str() == word)?;
    let mut field = || text.eat(',').then(|| text.number())?;
    let (ply, number) = (field()?, field()?);
    let square = text.eat(',').then(|| Square::read(text.rest.as_bytes())).flatten();
    text.take(|next| next != ']');
    text.eat(']');
    text.skip_space();
    let end =
        text.eat('"').then(|| text.rest.as_bytes().windows(2).rposition(|pair| pair == b"\":"));
    let quote = end.flatten().and_then(|end| text.rest.get(..end));
    let fault = Fault { detail, square: square.map(|(square, _)| square), number };
    Some(RecordError::from(fault).at_ply(ply).quoting(quote.unwrap_or_default()))
}
