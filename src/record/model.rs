//! A game as a file holds it: tags, a start, moves, and notes on those moves.

use super::error::RecordError;
use super::result::GameResult;
use super::tags::Tag;
use crate::{Detail, Move, Position};
use alloc::{string::String, vec::Vec};

/// One game as a file holds it.
///
/// ```
/// use janggi::{GameResult, read_records};
///
/// let gib = "[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n[대국결과 \"한 기권패\"]\n\n1. 79졸78 {차길}";
/// let record = &read_records(gib)?[0];
/// assert_eq!(record.moves, ["i4h4".parse()?]);
/// assert_eq!(record.result, Some(GameResult::Cho));
/// assert_eq!((record.notes[0].ply, record.notes[0].comments[0].as_str()), (1, "차길"));
/// # Ok::<(), janggi::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Each tag's name and value, in the file's order.
    pub tags: Vec<(String, String)>,
    /// The position before the first ply.
    pub start: Position,
    /// Every ply, forced passes included. In a damaged game, those before the fault.
    pub moves: Vec<Move>,
    /// The result that the record states, if it can be understood.
    pub result: Option<GameResult>,
    /// The result as the record spells it.
    pub raw_result: Option<String>,
    /// Comments, times and variations, in the order of their plies.
    pub notes: Vec<Note>,
    /// What stopped the reading, if the game is damaged.
    pub error: Option<RecordError>,
    /// What casts doubt on the game without stopping it, such as a wrong ply count or check mark.
    /// These and the error are written with the game, and come back when the copy is read.
    pub warnings: Vec<RecordError>,
}

/// What a record says about one ply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Note {
    /// The ply, counted from 1 in the line that holds the note. 0 is before its first move.
    pub ply: u32,
    /// Each comment, without the white space around it. Lines end with `\n`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub comments: Vec<String>,
    /// PGN's numeric annotation glyphs: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub glyphs: Vec<u8>,
    /// Lines that could have been played instead of this ply.
    #[cfg_attr(feature = "serde", serde(default))]
    pub variations: Vec<Variation>,
    /// The time spent on this ply: GIB's `<12>`, and PGN's `[%emt 0:00:12]`.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub seconds: Option<u32>,
}

/// A line of play that branches from another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Variation {
    /// Its plies.
    pub moves: Vec<Move>,
    /// Notes on those plies.
    #[cfg_attr(feature = "serde", serde(default))]
    pub notes: Vec<Note>,
}

impl Record {
    /// The longest text of one game that is read or written, in bytes. A file may be of any length.
    pub const MAX_BYTES: usize = 4 << 20;

    /// The most tags that a game may have.
    pub const MAX_TAGS: usize = 256;

    /// How deep variations may nest.
    pub const MAX_DEPTH: usize = 128;

    /// The most comments, glyphs and variations that a game may have, all counted together.
    pub const MAX_NOTES: usize = 200_000;

    /// A record with no tags and no moves.
    ///
    /// ```
    /// # use janggi::{Position, Record, Rules, record_to_game};
    /// let mut record = Record::new(Position::default());
    /// record.moves.push("b1c3".parse()?);
    /// assert_eq!(record_to_game(&record, Rules::FREE)?.ply(), 1);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn new(start: Position) -> Self {
        let (tags, moves, notes, warnings) = Default::default();
        Self { tags, start, moves, result: None, raw_result: None, notes, error: None, warnings }
    }

    /// The value of the first tag with this name. GIB's and PGN's names for one thing find each
    /// other: `White` finds `초대국자`.
    ///
    /// ```
    /// # use janggi::read_records;
    /// let records = read_records("[초대국자 \"김\"]\n1. 79졸78")?;
    /// assert_eq!(records[0].tag("White"), Some("김"));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        let known = Tag::named(name);
        let exact = self.tags.iter().find(|(given, _)| given == name);
        exact.map(|(_, value)| value.as_str()).or_else(|| known?.value_in(&self.tags))
    }

    /// The position after the last ply, or before the first that does not fit its piece.
    ///
    /// ```
    /// # use janggi::{Side, read_records};
    /// assert_eq!(read_records("1. Hc3 *")?[0].final_position().turn(), Side::Han);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn final_position(&self) -> Position {
        let mut position = self.start;
        for &mv in &self.moves {
            let Ok(mv) = position.resolve(mv) else { break };
            position.apply(mv);
        }
        position
    }

    /// Whether plies may be missing, so that the count which it states is evidence to keep.
    pub(super) fn doubts_its_length(&self) -> bool {
        self.error.is_some() || self.warns_of(Detail::WrongPlyCount)
    }

    pub(super) fn warns_of(&self, detail: Detail) -> bool {
        self.warnings.iter().any(|warning| warning.detail() == detail)
    }
}

impl Note {
    /// An empty note on a ply.
    ///
    /// ```
    /// # use janggi::{Format, Note, Variation, read_records, write_records};
    /// let mut record = read_records("1. Hc3 *")?.remove(0);
    /// let mut note = Note::new(1);
    /// note.variations.push(Variation::new(vec!["h1g3".parse()?]));
    /// record.notes.push(note);
    /// assert!(write_records(&[record], Format::Pgn)?.ends_with(b"1. Hc3 (1. Hg3) *\n"));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn new(ply: u32) -> Self {
        Self { ply, ..Self::default() }
    }

    /// Whether it says something that only a move can have, and so cannot be on ply 0.
    pub(super) fn needs_move(&self) -> bool {
        !(self.glyphs.is_empty() && self.variations.is_empty() && self.seconds.is_none())
    }
}

impl Variation {
    /// A line with no notes.
    pub fn new(moves: Vec<Move>) -> Self {
        Self { moves, notes: Vec::new() }
    }
}

/// The marks that stand for glyphs 1 to 6.
pub(super) const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
