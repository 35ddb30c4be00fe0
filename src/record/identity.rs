//! What games are grouped and told apart by.

use super::Record;
use crate::position::hash::mix;
use crate::{Formation, Move, Position, Side, Square};

impl Record {
    /// The formation that `side` started with, read from its owner's left. GIB's own tag reads Han's
    /// from the other end. `None` if the side's horses and elephants stood otherwise.
    ///
    /// ```
    /// use janggi::{Formation, Side, read_records};
    ///
    /// let record = &read_records("[초차림 \"마상마상\"]\n[한차림 \"마상마상\"]\n\n1. 79졸78")?[0];
    /// assert_eq!(record.formation(Side::Cho), Some(Formation::Hehe));
    /// assert_eq!(record.formation(Side::Han), Some(Formation::Eheh));
    /// # Ok::<(), janggi::RecordError>(())
    /// ```
    pub fn formation(&self, side: Side) -> Option<Formation> {
        let back_rank = if side == Side::Cho { 0 } else { 81 };
        let pieces =
            |of: &Position| [1, 2, 6, 7].map(|file| of.piece_at(Square::at(back_rank + file)));
        let given = pieces(&self.start);
        Formation::ALL.iter().copied().find(|&it| pieces(&Position::new(it, it)) == given)
    }

    /// A 64-bit hash of the start and the main line, the same in every file and release. Copies of
    /// one game share it, whatever their tags, notes and results.
    ///
    /// ```
    /// let records = janggi::read_records("1. Hc3 {A good move} 1-0\n\n[White \"Kim\"]\n1. b1c3 *")?;
    /// assert_eq!(records[0].game_id(), records[1].game_id());
    /// # Ok::<(), janggi::RecordError>(())
    /// ```
    pub fn game_id(&self) -> u64 {
        self.moves.iter().fold(self.start.hash(), |id, &mv| {
            // A pass may be spelled as the general's point twice.
            let mv = if mv.from() == mv.to() { Move::PASS } else { mv };
            mix(id ^ u64::from(mv.number()))
        })
    }
}
