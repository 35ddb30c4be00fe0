//! Opens a record as a game, and exports a game as a record.

use super::{GameResult, Record, RecordError};
use crate::game::{state::State, storage::Storage};
use crate::{Game, Rules};

/// The game that a record's moves make under `rules`. Every sound record opens under
/// [`Rules::FREE`]; other rules judge it, and the error names the first ply that they refuse.
///
/// Only moves are played: a result that the board does not show, such as a resignation, stays in
/// the record. A damaged record gives the game before its fault.
///
/// ```
/// use janggi::{Rules, read_records, record_to_game};
///
/// let record = &read_records("1. pass pass 2. Hc3 *")?[0];
/// assert_eq!(record_to_game(record, Rules::FREE)?.ply(), 3);
/// assert_eq!(record_to_game(record, Rules::CASUAL).unwrap_err().ply(), 3);
/// # Ok::<(), janggi::RecordError>(())
/// ```
pub fn record_to_game(record: &Record, rules: Rules) -> Result<Game, RecordError> {
    let mut game = Game::from_position(record.start, rules).map_err(|error| error.fault)?;
    let mut plies = 0;
    for (ply, &mv) in (1..).zip(&record.moves) {
        let played = game.state.play_recorded(mv, plies, &mut game.storage);
        plies = played.map_err(|fault| RecordError::playing(fault, mv, ply))?;
    }
    Ok(game)
}

/// A record of `game`, with forced passes written as passes. It has no tags: add the players' own.
///
/// ```
/// # use janggi::{Game, GameResult, Side, game_to_record};
/// let mut game = Game::new();
/// game.resign(Side::Han)?;
/// assert_eq!(game_to_record(&game).result, Some(GameResult::Cho));
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn game_to_record(game: &Game) -> Record {
    game.state.to_record(&game.storage)
}

impl State {
    /// [`game_to_record`].
    pub fn to_record(&self, storage: &impl Storage) -> Record {
        let mut record = Record::new(self.start(storage));
        record.moves =
            (1..=self.ply()).map(|ply| self.history.entry_at(ply, storage).mv()).collect();
        if let Some(ending) = self.ending {
            let result = GameResult::of(ending.winner);
            record.result = Some(result);
            record.raw_result = Some(result.korean(Some(ending.reason), ending.on_points));
        }
        record
    }
}
