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
        // A study reads each setup from its owner's left. Other files name players in these tags.
        None => match [Tag::ChoStudy, Tag::HanStudy].map(|tag| formation(tags.get(tag)?)) {
            [Some(cho), Some(han)] => Ok(Some(Position::new(cho, han))),
            [None, None] if !tags.get(Tag::ChoStudy).is_some_and(is_meant_as_setup) => Ok(None),
            [Some(_), None] => Err((Detail::MalformedSetup.fault(), Tag::HanStudy)),
            [None, _] => Err((Detail::MalformedSetup.fault(), Tag::ChoStudy)),
        },
        found => Ok(found),
    }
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
    if setups.iter().all(|&tag| tags.get(tag).is_none()) {
        return Ok(None);
    }
    let [cho, han] = setups
        .map(|tag| tags.get(tag).and_then(formation).ok_or((Detail::MalformedSetup.fault(), tag)));
    Ok(Some(Position::new(cho?, mirrored(han?))))
}

/// Fairy-Stockfish's start, for a record that gives none.
pub(super) fn assumed() -> Position {
    Position::new(Formation::Heeh, Formation::Heeh)
}

/// GIB reads Han's setup from Cho's left, which is Han's own right.
fn mirrored(formation: Formation) -> Formation {
    match formation {
        Formation::Hehe => Formation::Eheh,
        Formation::Eheh => Formation::Hehe,
        symmetric => symmetric,
    }
}

fn formation(text: &str) -> Option<Formation> {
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
    let pairs =
        Formation::ALL.iter().flat_map(|&cho| Formation::ALL.iter().map(move |&han| (cho, han)));
    let (cho, han) = { pairs }.find(|&(cho, han)| Position::new(cho, han).repeats(start))?;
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
