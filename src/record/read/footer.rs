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
    let has = |wanted| own.iter().any(|tag| kind(tag, above) == Some(wanted));
    let mut lexer = Lexer::new(ahead, true);
    let (mut len, mut has_result, mut is_plain, mut has_more) = (0, false, true, false);
    let next = loop {
        match lexer.next(true) {
            Some(Token::Tag(tag)) => {
                let kind = kind(&tag, ahead);
                let closes = kind.is_some_and(may_close);
                // People also type the date or a remark down there.
                let adds = tag.is_plain && kind.is_none_or(|kind| !kind.is_start() && !has(kind));
                if !(closes || adds) || follows_blank_line(ahead, tag.whole.start()) {
                    break Some(tag);
                }
                has_result |= kind.is_some_and(Tag::is_result);
                (len, is_plain, has_more) =
                    (tag.whole.end(), is_plain && tag.is_plain, has_more || !closes);
            }
            Some(Token::Words(span)) if title::classify(span.text(ahead)) == Line::Prose => {}
            Some(Token::Comment(_)) => {}
            // They are the tags of these moves.
            Some(_) => return None,
            None => break None,
        }
    };
    let footer =
        |is_doubtful| (len > 0 && (has_result || is_plain)).then_some(Footer { len, is_doubtful });
    let Some(next) = next else { return footer(false) };
    let name = next.name.text(ahead);
    let is_opening = is_event(name) || own.first().is_some_and(|tag| tag.name.text(above) == name);
    match (follows_blank_line(above, above.len()), follows_blank_line(ahead, next.whole.start())) {
        (false, true) => footer(false),
        _ if !has_result || has(Tag::Result) || has(Tag::ResultText) => None,
        (true, false) => footer(true).filter(|_| is_plain && is_opening),
        (_, is_parted) => footer(!is_opening || (has_more && !is_parted)),
    }
}

/// Whether it says what is known only when a game is over.
pub(super) fn may_close(tag: Tag) -> bool {
    tag.is_result()
        || matches!(tag, Tag::PlyCount | Tag::ChoTimeUsed | Tag::HanTimeUsed | Tag::Termination)
}
