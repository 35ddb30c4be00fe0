//! Cuts a file's text into games, holding no more than one at a time.

use super::decode::Origin;
use super::footer;
use super::game_text::{Part, Quote, RecordText, Source};
use super::lexer::{Lexer, Span, TagToken, Token, begins_line, count_lines};
use super::title::{self, Line};
use super::words::{Word, words};
use crate::Detail;
use crate::notation::cursor::{Cursor, push_composed, trim};
use crate::record::result::take_marker;
use crate::record::tag_syntax::{MAX_NAME, is_event};
use crate::record::tags::Tag;
use crate::record::{Record, RecordError};
use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// A game's end is trusted only this far from the end of the text so far, since a tag that is cut
/// short may read otherwise once it is whole.
const MARGIN: usize = 16 << 10;

/// The most text that is looked at for one game. CP949 grows by half when it is decoded.
const WINDOW: usize = Record::MAX_BYTES * 3 / 2 + MARGIN;

/// No game within [`Record::MAX_NOTES`] needs more parts than this.
const MAX_PARTS: usize = 3 * Record::MAX_NOTES;

pub(super) struct Splitter {
    buffer: String,
    /// Where the text that has not been given out begins.
    start: usize,
    /// The parts of the buffer that were not UTF-8, in order.
    origins: Vec<(Range<usize>, Origin)>,
    line: u32,
    pub(super) has_all: bool,
    stage: Stage,
    /// These two are for the next game.
    title: String,
    warnings: Vec<RecordError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Before the first game, where a title may stand.
    Opening,
    Games,
    /// In the rest of a game that was too long.
    Skipping,
}

impl Splitter {
    pub(super) fn new() -> Self {
        let (buffer, origins, title, warnings) = Default::default();
        Self {
            buffer,
            start: 0,
            origins,
            line: 1,
            has_all: false,
            stage: Stage::Opening,
            title,
            warnings,
        }
    }

    /// How many bytes of text it holds.
    pub(super) fn held(&self) -> usize {
        self.buffer.len() - self.start
    }

    pub(super) fn push(&mut self, text: &str, origin: Option<Origin>) {
        if self.start > 0 {
            let gone = core::mem::take(&mut self.start);
            self.buffer = self.buffer.get(gone..).unwrap_or_default().into();
            self.origins.retain_mut(|(range, _)| {
                *range = range.start.saturating_sub(gone)..range.end.saturating_sub(gone);
                range.end > 0
            });
        }
        let start = self.buffer.len();
        push_composed(&mut self.buffer, text);
        match (self.origins.last_mut(), origin) {
            (Some((range, last)), Some(origin)) if range.end == start && *last == origin => {
                range.end = self.buffer.len();
            }
            (_, Some(origin)) => self.origins.push((start..self.buffer.len(), origin)),
            (_, None) => {}
        }
    }

    /// The next game; or `None` if there is no more, or if it takes more text to tell.
    pub(super) fn next(&mut self) -> Result<Option<RecordText>, Detail> {
        loop {
            let rest = self.buffer.get(self.start..).unwrap_or_default();
            let window = prefix(rest, WINDOW);
            let is_all = self.has_all || window.len() < rest.len();
            match self.stage {
                Stage::Opening => {
                    let source = Source { text: window, line: 1 };
                    let Some(start) = first_game(source, is_all, &mut self.warnings)? else {
                        return Ok(None);
                    };
                    self.title = window.get(..start).unwrap_or_default().into();
                    self.advance(start);
                }
                Stage::Skipping => {
                    let mut lexer = Lexer::new(rest, true);
                    let mut tokens = core::iter::from_fn(|| lexer.next(false));
                    let Some(Token::Tag(tag)) = tokens.find(|token| matches!(token, Token::Tag(_)))
                    else {
                        // The end of the text may hold half the opening of a tag.
                        self.advance(prefix(rest, rest.len().saturating_sub(MAX_NAME + 8)).len());
                        return Ok(None);
                    };
                    self.advance(tag.whole.start());
                }
                Stage::Games => {
                    let game = Cut::of(window, is_all);
                    let is_sure = is_all || game.len + MARGIN < window.len();
                    return if is_sure && game.len > 0 {
                        self.give(game).map(Some)
                    } else {
                        Ok(None)
                    };
                }
            }
            self.stage = Stage::Games;
        }
    }

    fn give(&mut self, cut: Cut) -> Result<RecordText, Detail> {
        let Cut { len, mut tags, mut parts, opening_tags, doubtful_footer } = cut;
        let range = self.start..self.start + len;
        let first = self.origins.partition_point(|(other, _)| other.end <= range.start);
        let origin = self.origins.get(first).filter(|(other, _)| other.start < range.end);
        let origin = origin.map(|&(_, origin)| origin);
        if origin == Some(Origin::Undecodable) {
            return Err(Detail::NoCp949);
        }
        let mut text = self.buffer.get(range).unwrap_or_default();
        let has_next = len < self.held();
        let mut limit = None;
        if len > Record::MAX_BYTES {
            let grown = text.bytes().filter(|&byte| origin.is_some() && byte >= 0xe0).count();
            if len - grown > Record::MAX_BYTES {
                limit = Some(Detail::GameTooLong.with(Record::MAX_BYTES as u32));
                (text, tags, parts) = Default::default();
            }
            if len + MARGIN > WINDOW {
                self.stage = Stage::Skipping;
            }
        }
        if parts.len() >= MAX_PARTS {
            limit = Some(Detail::TooManyNotes.with(Record::MAX_NOTES as u32));
            parts = Vec::new();
        }
        if let Some(tag) = doubtful_footer {
            let (source, fault) =
                (Source { text, line: self.line }, Detail::DetachedResult.fault());
            source.warn(&mut self.warnings, fault, tag.text(text), Quote::Line);
        }
        let next_title = mark_closing_title(text, &mut parts, has_next).filter(|_| has_next);
        let game = RecordText {
            text: text.into(),
            line: self.line,
            opening_tags: opening_tags.unwrap_or(usize::MAX).min(tags.len()),
            tags,
            title: core::mem::replace(&mut self.title, next_title.unwrap_or_default().into()),
            parts,
            has_next,
            origin,
            limit,
            warnings: core::mem::take(&mut self.warnings),
        };
        self.advance(len);
        Ok(game)
    }

    fn advance(&mut self, len: usize) {
        let lines = count_lines(self.buffer.get(self.start..self.start + len).unwrap_or_default());
        (self.line, self.start) = (self.line.saturating_add(lines), self.start + len);
    }
}

/// At most `len` bytes of `text`, without half a character or half a CRLF.
fn prefix(text: &str, len: usize) -> &str {
    let is_whole = |part: &&str| !part.ends_with('\r');
    let shorter = || (len.saturating_sub(4)..=len).rev().filter_map(|len| text.get(..len));
    if len >= text.len() {
        text
    } else {
        shorter().find(is_whole).or(shorter().next()).unwrap_or("")
    }
}

/// Where a file's first game begins, below any title; or `None` if it takes more text to tell.
fn first_game(
    source: Source<'_>,
    is_all: bool,
    warnings: &mut Vec<RecordError>,
) -> Result<Option<usize>, Detail> {
    let text = source.text;
    let mut lexer = Lexer::new(text, is_all);
    // Comments belong to a game without tags, and to the title of any other.
    let (mut comments, mut mention) = (None, None);
    let mut skipped = Vec::new();
    let start = loop {
        let at = lexer.next_start();
        let title = match lexer.next(true) {
            None => break None,
            Some(Token::Tag(tag)) => break Some(tag.whole.start()),
            Some(Token::Comment(_)) => {
                comments = comments.or(Some(at));
                continue;
            }
            Some(Token::UnclosedComment(span)) => span.text(text),
            Some(Token::Words(span)) => {
                let line = span.text(text);
                match title::classify(line) {
                    Line::Play if !words(line).any(|(word, _)| word.is_like_move()) => {}
                    Line::Play | Line::LeadIn(_) => {
                        // With no tags to begin it, a game may have begun at the last line like a ply.
                        if let Some(line) = mention {
                            source.warn(
                                &mut skipped,
                                Detail::SkippedText.fault(),
                                line,
                                Quote::Line,
                            );
                        }
                        break comments.or(Some(at));
                    }
                    Line::Mention | Line::Numbered if !title::may_matter(line) => {
                        mention = Some(line)
                    }
                    _ => {}
                }
                line
            }
        };
        if title::may_matter(title) {
            source.warn(&mut skipped, Detail::SkippedText.fault(), title, Quote::Line);
        }
    };
    let above = text.get(..start.unwrap_or(text.len())).unwrap_or_default();
    // A bracket that is only half of a UTF-16 unit begins no game.
    name_other_file(prefix(text, above.len() + 2))?;
    match start {
        _ if above.len() > Record::MAX_BYTES => Err(Detail::NoRecords),
        Some(_) if is_all || lexer.next_start() + MARGIN < text.len() => {
            *warnings = skipped;
            Ok(start)
        }
        _ if !is_all => Ok(None),
        _ => Err(if trim(text).is_empty() { Detail::EmptyFile } else { Detail::NoRecords }),
    }
}

/// Refuses a file by what stands above its first game.
fn name_other_file(above: &str) -> Result<(), Detail> {
    let head = prefix(above, 1024).as_bytes();
    if head.iter().any(|byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f)) {
        Err(Detail::BinaryFile)
    } else if head.windows(4).any(|word| matches!(word, b"\\HS\r" | b"\\HS\n" | b"\\[GA")) {
        Err(Detail::GoRecord)
    } else {
        Ok(())
    }
}

/// The tokens of one game, and the length of its text.
struct Cut {
    len: usize,
    tags: Vec<TagToken>,
    parts: Vec<(Part, Span)>,
    /// How many tags stand before the moves, if some follow them.
    opening_tags: Option<usize>,
    /// A tag after the moves that may be the next game's.
    doubtful_footer: Option<Span>,
}

impl Cut {
    /// The game that `text` begins with. It ends at the first tag after its moves and its result,
    /// which need not begin a line, since files get joined.
    fn of(text: &str, is_all: bool) -> Self {
        let (tags, parts) = (Vec::with_capacity(16), Vec::new());
        let mut cut =
            Self { len: text.len(), tags, parts, opening_tags: None, doubtful_footer: None };
        let mut lexer = Lexer::new(text, is_all);
        let (mut has_moves, mut parting, mut tagless) = (false, None, Tagless::default());
        let mut footer_end = 0;
        // Where no bracket marks a game's start, only the start of a line can.
        while let Some(token) =
            lexer.next(!has_moves || cut.tags.first().is_none_or(|tag| tag.is_plain))
        {
            let next_game = match token {
                Token::Tag(tag) if has_moves => cut.add_closing_tag(text, tag, &mut footer_end),
                Token::Tag(tag) => cut.add_tag(text, tag, &mut parting),
                Token::Comment(span) => cut.add(text, Part::Comment, span),
                Token::UnclosedComment(span) => {
                    has_moves = true;
                    cut.add(text, Part::UnclosedComment, span)
                }
                Token::Words(span) if cut.tags.is_empty() && tagless.begins_again(text, span) => {
                    Some(span.start())
                }
                Token::Words(span) if has_moves => cut.add(text, Part::Words, span),
                Token::Words(span) => {
                    // Prose does not end the tags: that would cut one game in two.
                    let start = match title::classify(span.text(text)) {
                        Line::Prose => span.end(),
                        Line::LeadIn(len) => span.start() + len,
                        _ => span.start(),
                    };
                    has_moves = start < span.end();
                    cut.add(text, Part::Title, Span::new(span.start(), start));
                    cut.add(text, Part::Words, Span::new(start, span.end()))
                }
            };
            if let Some(start) = next_game {
                cut.tags.retain(|tag| tag.whole.start() < start);
                cut.parts.retain(|(_, span)| span.start() < start);
                cut.len = start;
                break;
            }
        }
        cut
    }

    /// Joins words to the words before them. It never ends the game.
    fn add(&mut self, text: &str, part: Part, span: Span) -> Option<usize> {
        let is_full = self.parts.len() >= MAX_PARTS;
        match self.parts.last_mut() {
            _ if is_full || (part != Part::Comment && span.start() == span.end()) => {}
            Some((Part::Words, last))
                if part == Part::Words && trim(between(text, *last, span)).is_empty() =>
            {
                *last = Span::new(last.start(), span.end());
            }
            _ => self.parts.push((part, span)),
        }
        None
    }

    /// Adds a tag, or returns where the game after one without moves begins.
    ///
    /// A blank line, a comment or a title between tags proves nothing, since some files have a
    /// blank line after every line. A name that comes again after one does, and so does a second
    /// event. `parting` is the number of tags before the last of them.
    fn add_tag(
        &mut self,
        text: &str,
        tag: TagToken,
        parting: &mut Option<(usize, usize)>,
    ) -> Option<usize> {
        let gap = self.tags.last().map_or("", |last| between(text, last.whole, tag.whole));
        if !matches!(gap, "" | "\n" | "\r\n") && (count_lines(gap) > 1 || !trim(gap).is_empty()) {
            *parting = Some((self.tags.len(), tag.whole.start()));
        }
        let name = tag.name.text(text);
        if !tag.is_plain && self.tags.first().is_some_and(|first| first.is_plain) {
            self.demote_plain_tag(text, name);
        }
        if parting.is_some() || is_event(name) {
            let first = self.tags.iter().position(|other| other.name.text(text) == name);
            match (first, *parting) {
                (Some(first), Some((before, start))) if first < before => return Some(start),
                (Some(_), _) if is_event(name) => return Some(tag.whole.start()),
                _ => {}
            }
        }
        self.push_tag(tag);
        None
    }

    /// A line such as `Event: Club night` is only a title, if a tag in brackets says the same thing.
    #[cold]
    fn demote_plain_tag(&mut self, text: &str, name: &str) {
        let Some(kind) = Tag::named(name) else { return };
        let is_rival =
            |tag: &TagToken| tag.is_plain && Tag::named(tag.name.text(text)) == Some(kind);
        if let Some(rival) = self.tags.iter().position(is_rival) {
            let line = self.tags.remove(rival).whole;
            let place = self.parts.partition_point(|(_, span)| span.start() < line.start());
            self.parts.insert(place, (Part::Title, line));
        }
    }

    /// Adds a tag that follows the moves, or returns where the next game begins with it.
    fn add_closing_tag(
        &mut self,
        text: &str,
        tag: TagToken,
        footer_end: &mut usize,
    ) -> Option<usize> {
        let start = tag.whole.start();
        if start >= *footer_end {
            let (above, ahead) = text.split_at_checked(start).unwrap_or_default();
            let may_close =
                tag.is_plain || Tag::named(tag.name.text(text)).is_some_and(footer::may_close);
            let footer =
                may_close.then(|| footer::read(above, &self.tags, prefix(ahead, MARGIN / 2)));
            let Some(footer) = footer.flatten() else {
                return Some(start);
            };
            *footer_end = start + footer.len;
            self.doubtful_footer = self.doubtful_footer.or(footer.is_doubtful.then_some(tag.whole));
        }
        self.opening_tags.get_or_insert(self.tags.len());
        self.push_tag(tag);
        None
    }

    /// One more than the limit is kept, to show that it was passed.
    fn push_tag(&mut self, tag: TagToken) {
        if self.tags.len() > Record::MAX_TAGS {
            self.tags.pop();
        }
        self.tags.push(tag);
    }
}

fn between(text: &str, first: Span, second: Span) -> &str {
    Span::new(first.end(), second.start()).text(text)
}

/// Follows the lines of a game that has no tags, to find where the next such game begins.
#[derive(Default)]
struct Tagless {
    open_brackets: usize,
    has_moves: bool,
    /// Whether a result or a later number has come, after which `1.` cannot go on the game.
    is_past_first: bool,
}

impl Tagless {
    fn begins_again(&mut self, text: &str, line: Span) -> bool {
        let mut after_one = Cursor::new(line.text(text));
        let opens_game = after_one.number() == Some(1)
            && !after_one.eat_word(" ..")
            && begins_line(text, line.start())
            && words(line.text(text)).nth(1).is_some_and(|(word, _)| word.is_like_move());
        if opens_game && self.has_moves && self.is_past_first && self.open_brackets == 0 {
            return true;
        }
        for (word, mut at) in words(line.text(text)) {
            self.has_moves |= word.is_like_move();
            match (word, at.peek().0) {
                (Word::Sign, '(') => self.open_brackets += 1,
                (Word::Sign, ')') => self.open_brackets = self.open_brackets.saturating_sub(1),
                (Word::Sign, _) => self.is_past_first |= take_marker(&mut at).is_some(),
                (Word::Number(2..), _) => self.is_past_first |= self.open_brackets == 0,
                _ => {}
            }
        }
        false
    }
}

/// Makes a part of its own of the title that a game's last words end with, and returns it.
fn mark_closing_title<'a>(
    text: &'a str,
    parts: &mut Vec<(Part, Span)>,
    has_next: bool,
) -> Option<&'a str> {
    let index = parts.iter().rposition(|&(part, _)| part != Part::Comment)?;
    let (Part::Words, span) = parts[index] else { return None };
    let start = title::closing(text.get(..span.end())?, span.start(), has_next)?;
    let title = Span::new(start, span.end());
    parts[index].1 = Span::new(span.start(), start);
    parts.insert(index + 1, (if has_next { Part::NextTitle } else { Part::Title }, title));
    Some(title.text(text))
}
