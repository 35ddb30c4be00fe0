//! Tells a result that follows a game's moves from one that opens the next game.

use super::lexer::{Lexer, TagToken, Token, follows_blank_line};
use super::title::{self, Line};
use crate::record::tag_syntax::is_event;
use crate::record::tags::Tag;

/// Tags that close the game before them.
pub(super) struct Footer {
    pub(super) len: usize,
    /// Whether the layout leaves open that they are the next game's.
    pub(super) is_doubtful: bool,
}

/// The footer that `ahead` opens with, if any. The game is `above` it, and has the tags `own`.
pub(super) fn read(above: &str, own: &[TagToken], ahead: &str) -> Option<Footer> {
    let kind = |tag: &TagToken, text| Tag::named(tag.name.text(text));
    let mut lexer = Lexer::new(ahead, true);
    let (mut len, mut has_result) = (0, false);
    let next = loop {
        match lexer.next(true) {
            Some(Token::Tag(tag)) => match kind(&tag, ahead).filter(|&kind| may_close(kind)) {
                Some(kind) if len == 0 || !follows_blank_line(ahead, tag.whole.start()) => {
                    (len, has_result) = (tag.whole.end(), has_result || kind.is_result());
                }
                _ => break Some(tag),
            },
            Some(Token::Words(span)) if title::classify(span.text(ahead)) == Line::Prose => {}
            Some(Token::Comment(_)) => {}
            // They are the tags of these moves.
            Some(_) => return None,
            None => break None,
        }
    };
    let footer = |is_doubtful: bool| has_result.then_some(Footer { len, is_doubtful });
    let Some(next) = next else { return footer(false) };
    let parted =
        (follows_blank_line(above, above.len()), follows_blank_line(ahead, next.whole.start()));
    match parted {
        (false, true) => footer(false),
        (true, false) => None,
        _ if own.iter().any(|tag| kind(tag, above).is_some_and(Tag::is_result)) => None,
        _ => {
            let name = next.name.text(ahead);
            let is_opening =
                is_event(name) || own.first().is_some_and(|tag| tag.name.text(above) == name);
            footer(!is_opening)
        }
    }
}

/// Whether it says what is known only when a game is over.
pub(super) fn may_close(tag: Tag) -> bool {
    tag.is_result()
        || matches!(tag, Tag::PlyCount | Tag::ChoTimeUsed | Tag::HanTimeUsed | Tag::Termination)
}
