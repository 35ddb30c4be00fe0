//! The start position, as tags give it.

use super::tags::{Tag, Tags};
use crate::error::Fault;
use crate::notation::cursor::{is_space, plain};
use crate::notation::lex::{korean_kind, korean_side, latin_kind};
use crate::notation::write::korean_name;
use crate::{Detail, Formation, Kind, Position, Side, Square};
use alloc::{string::String, vec::Vec};

/// A fault, with the tag to blame.
type Found = Result<Option<Position>, (Fault, Tag)>;

/// The start that tags give, if they give one. `FEN` overrides `판`, which overrides the setups.
pub(super) fn from_tags(tags: &Tags<'_>) -> Found {
    if let Some(fen) = tags.get(Tag::Fen) {
        let fen: String = fen.chars().map(|c| if is_space(c) { ' ' } else { plain(c) }).collect();
        let position = Position::read(fen.as_bytes()).map_err(|fault| match fault {
            Fault { detail: Detail::RankCount, number: 8, .. } => Detail::ChessRecord.fault(),
            _ => fault,
        });
        return position.map(Some).map_err(|fault| (fault, Tag::Fen));
    }
    match from_gib_tags(tags)? {
        None => Ok(from_study_tags(tags)?.or_else(|| from_plain_lines(tags))),
        found => Ok(found),
    }
}

/// The tags that give setups or a board from which `start` cannot have come, even as a handicap.
pub(super) fn contradicting(tags: &Tags<'_>, start: &Position) -> &'static [Tag] {
    let differs = |given: Position| {
        let is_new = |at| start.piece_at(at).is_some_and(|it| Some(it) != given.piece_at(at));
        !given.repeats(start) && Square::all().any(is_new)
    };
    match (from_gib_tags(tags), from_study_tags(tags), tags.get(Tag::Setups).and_then(both_setups))
    {
        (Ok(Some(given)), ..) if differs(given) => &GIB_TAGS,
        (Ok(Some(_)), ..) => &[],
        (_, Ok(Some(given)), _) if differs(given) => &[Tag::ChoStudy, Tag::HanStudy],
        (.., Some(given)) if differs(given) => &[Tag::Setups],
        _ => &[],
    }
}

/// The tags that [`from_gib_tags`] reads.
pub(super) const GIB_TAGS: [Tag; 5] =
    [Tag::Board, Tag::ChoSetup, Tag::HanSetup, Tag::ChoPojin, Tag::HanPojin];

/// A study reads each setup from its owner's left. Other files name players in these tags.
fn from_study_tags(tags: &Tags<'_>) -> Found {
    match [Tag::ChoStudy, Tag::HanStudy].map(|tag| formation(tags.get(tag)?)) {
        [Some(cho), Some(han)] => Ok(Some(Position::new(cho, han))),
        [None, None] if !tags.get(Tag::ChoStudy).is_some_and(is_meant_as_setup) => Ok(None),
        [Some(_), None] => Err((Detail::MalformedSetup.fault(), Tag::HanStudy)),
        [None, _] => Err((Detail::MalformedSetup.fault(), Tag::ChoStudy)),
    }
}

/// People put both setups on one line, or each beside its player: `초: 홍길동 (마상마상)`. An engine
/// has a name for its own start.
fn from_plain_lines(tags: &Tags<'_>) -> Option<Position> {
    let beside_players = || {
        let [cho, han] =
            [Tag::ChoPlayer, Tag::HanPlayer].map(|tag| setups_in(tags.get(tag)?).next());
        Some(Position::new(cho?, mirrored(han?)))
    };
    let engines = || (tags.get(Tag::EnginePosition)? == "startpos").then(assumed);
    tags.get(Tag::Setups).and_then(both_setups).or_else(beside_players).or_else(engines)
}

/// `초(마상마상) vs 한(상마상마)`. Cho's comes first, unless the sides are named the other way round.
fn both_setups(text: &str) -> Option<Position> {
    let mut setups = setups_in(text);
    let (first, second) = (setups.next()?, setups.next()?);
    let han_is_first = text.chars().find_map(korean_side) == Some(Side::Han);
    let (cho, han) = if han_is_first { (second, first) } else { (first, second) };
    Some(Position::new(cho, mirrored(han)))
}

fn setups_in(text: &str) -> impl Iterator<Item = Formation> {
    text.split(|letter| !matches!(letter, '마' | '상' | '馬' | '象')).filter_map(formation)
}

fn is_meant_as_setup(text: &str) -> bool {
    text.chars().all(|letter| matches!(letter, '마' | '상'))
}

/// The start as a Korean program sees it.
pub(super) fn from_gib_tags(tags: &Tags<'_>) -> Found {
    if let Some(board) = tags.get(Tag::Board) {
        return read_board(board).map(Some).map_err(|fault| (fault, Tag::Board));
    }
    let setups = [(Tag::ChoSetup, Tag::ChoPojin), (Tag::HanSetup, Tag::HanPojin)]
        .map(|(usual, other)| if tags.get(usual).is_some() { usual } else { other });
    if setups.iter().all(|&tag| tags.get(tag).is_none_or(|value| value == "미상")) {
        return Ok(None);
    }
    // A typed one may come with its nickname: `마상상마 (안상)`.
    let read = |value| {
        formation(value)
            .or_else(|| setups_in(value).next().filter(|_| setups_in(value).count() == 1))
    };
    let [cho, han] =
        setups.map(|tag| tags.get(tag).and_then(read).ok_or((Detail::MalformedSetup.fault(), tag)));
    Ok(Some(Position::new(cho?, mirrored(han?))))
}

/// Fairy-Stockfish's start, for a record that gives none.
pub(super) fn assumed() -> Position {
    Position::new(Formation::Heeh, Formation::Heeh)
}

/// The sixteen ordinary starts. Those that depart least from [`assumed`] on a side come first.
pub(super) fn ordinary() -> impl Iterator<Item = (Formation, Formation)> {
    const ORDER: [Formation; 4] =
        [Formation::Heeh, Formation::Hehe, Formation::Eheh, Formation::Ehhe];
    (0..16).map(|index| (ORDER[index / 4], ORDER[index % 4]))
}

/// GIB reads Han's setup from Cho's left, which is Han's own right.
fn mirrored(formation: Formation) -> Formation {
    match formation {
        Formation::Hehe => Formation::Eheh,
        Formation::Eheh => Formation::Hehe,
        symmetric => symmetric,
    }
}

pub(super) fn formation(text: &str) -> Option<Formation> {
    let mut letters = Vec::new();
    for c in text.chars().map(plain).filter(|&c| !is_space(c) && !matches!(c, ',' | '-')).take(5) {
        letters.push(match korean_kind(c).or(latin_kind(c.to_ascii_uppercase()))? {
            Kind::Horse => b'H',
            Kind::Elephant => b'E',
            _ => return None,
        });
    }
    Formation::read(&letters)
}

/// Ten rows from Cho's edge, without their trailing empty points; then the side to move.
/// Hangul is Cho and Hanja is Han.
fn read_board(text: &str) -> Result<Position, Fault> {
    let malformed = Detail::MalformedBoard.fault();
    let (mut points, mut rank, mut file) = ([[b'1'; 9]; 10], 0, 0);
    let mut rest = text.chars().map(plain);
    for c in rest.by_ref().take_while(|&c| !is_space(c)) {
        match c {
            '/' => (rank, file) = (rank + 1, 0),
            '1'..='9' => file += c as usize - '0' as usize,
            _ => {
                let kind = korean_kind(c).or(korean_side(c).map(|_| Kind::General));
                let letter = b"karcnbp"[kind.ok_or(malformed)? as usize];
                let point = points.get_mut(rank).and_then(|row| row.get_mut(file));
                let is_cho = matches!(c, '가'..='힣');
                *point.ok_or(malformed)? =
                    if is_cho { letter.to_ascii_uppercase() } else { letter };
                file += 1;
            }
        }
        if file > 9 {
            return Err(malformed);
        }
    }
    let side = rest.find(|&c| !is_space(c)).and_then(korean_side).filter(|_| rank == 9);
    let mut fen = Vec::new();
    for row in points.iter().rev() {
        for &point in row {
            match (point, fen.last_mut()) {
                (b'1', Some(digit @ b'1'..=b'8')) => *digit += 1,
                _ => fen.push(point),
            }
        }
        fen.push(b'/');
    }
    fen.pop();
    fen.extend_from_slice(if side.ok_or(malformed)? == Side::Cho { b" w" } else { b" b" });
    Position::read(&fen)
}

/// The values of `초차림` and `한차림`, if `start` is an ordinary one.
pub(super) fn write_setups(start: &Position) -> Option<[&'static str; 2]> {
    let name = |formation| ["마상마상", "상마상마", "마상상마", "상마마상"][formation as usize];
    let (cho, han) = ordinary().find(|&(cho, han)| Position::new(cho, han).repeats(start))?;
    Some([name(cho), name(mirrored(han))])
}

/// The value of `판`.
pub(super) fn write_board(start: &Position) -> String {
    let (mut text, mut empty) = (String::new(), 0);
    for square in Square::all() {
        if square.file() == 0 && square.rank() > 0 {
            text.push('/');
            empty = 0;
        }
        let Some(piece) = start.piece_at(square) else {
            empty += 1;
            continue;
        };
        if empty > 0 {
            text.push((b'0' + core::mem::take(&mut empty)).into());
        }
        text.push(korean_name(piece, piece.side == Side::Han));
    }
    text.push_str(if start.turn() == Side::Cho { " 초 접장기" } else { " 한 접장기" });
    text
}

pub(super) fn write_fen(position: &Position) -> String {
    position.write().iter().map(|&byte| char::from(byte)).collect()
}
