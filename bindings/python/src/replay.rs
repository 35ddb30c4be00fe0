//! One record, replayed into the rows of `janggi.records_to_arrays`.

use crate::arrays::{Output, index_of, reward};
use crate::error::Result;
use crate::record::GivenRecord;
use crate::rules::GivenRules;
use crate::values::Plain;
use janggi::host::Lesson;
use janggi::{Game, GameResult, Move, Record, RecordError, Rules, Viewpoint};
use pyo3::prelude::*;

/// Planes, masks, actions, results, has_result, plies and mirrored.
type Columns<'py> = (
    Output<'py, u8>,
    Output<'py, u8>,
    Output<'py, i64>,
    Output<'py, f32>,
    Output<'py, u8>,
    Output<'py, i32>,
    Output<'py, u8>,
);

#[pyclass(module = "janggi._native")]
pub struct Replay {
    /// It stands before the move of the next row.
    game: Game,
    /// The players' own moves.
    moves: Vec<Move>,
    result: Option<GameResult>,
    damage: Vec<(RecordError, Option<&'static str>)>,
    #[pyo3(get)]
    game_id: u64,
    #[pyo3(get)]
    ending: &'static str,
    rows_written: usize,
}

impl Replay {
    pub fn of(record: &Record, rules: Rules) -> Result<Self> {
        let Lesson { game, refusal, result, doubt } = Lesson::of(record, rules)?;
        let warnings = record.warnings.iter().cloned().chain(doubt).map(|warning| {
            let lost = Lesson::doubts_result(&warning).then_some("result");
            (warning, lost)
        });
        Ok(Self {
            game: Game::from_position(record.start, rules)?,
            moves: game.moves().collect(),
            result,
            damage: warnings.chain(refusal.map(|error| (error, Some("plies")))).collect(),
            game_id: record.game_id(),
            ending: record.ending().as_str(),
            rows_written: 0,
        })
    }
}

#[pymethods]
impl Replay {
    #[new]
    fn new(record: GivenRecord, rules: GivenRules) -> Result<Self> {
        Self::of(&record.0, rules.0)
    }

    /// What is amiss with the game, each with the `Damage.lost` that it costs.
    fn damage(&self) -> Vec<(Plain<RecordError>, Option<&'static str>)> {
        self.damage.iter().map(|(error, lost)| (Plain(error.clone()), *lost)).collect()
    }

    /// Fills the columns' `size` rows from `first` on, until they or the game end. Returns the row
    /// after the last that it wrote.
    fn write(
        &mut self,
        py: Python<'_>,
        mut columns: Columns<'_>,
        first: usize,
        size: usize,
        mirror: bool,
    ) -> PyResult<usize> {
        let (planes, masks) = (columns.0.planes(size)?, columns.1.masks(size)?);
        let (actions, results) = (columns.2.items(size)?, columns.3.items(size)?);
        let (has_result, plies) = (columns.4.items(size)?, columns.5.items(size)?);
        let mirrored = columns.6.items(size)?;
        let rows_a_move = 1 + usize::from(mirror);
        let end = size.min(first + self.moves.len() * rows_a_move - self.rows_written);
        py.detach(|| {
            for row in first..end {
                let (mv, turn) = (self.moves[self.rows_written / rows_a_move], self.game.turn());
                let is_mirrored = self.rows_written % rows_a_move == 1;
                let seat = Viewpoint::of(turn);
                let viewpoint = if is_mirrored { seat.mirrored() } else { seat };
                self.game.write_planes(viewpoint, &mut planes[row]);
                self.game.write_mask(viewpoint, &mut masks[row]);
                actions[row] = index_of(viewpoint, mv);
                results[row] = reward(self.result.and_then(GameResult::winner), turn);
                has_result[row] = self.result.is_some().into();
                (plies[row], mirrored[row]) = (self.game.ply() as i32, is_mirrored.into());
                self.rows_written += 1;
                if is_mirrored == mirror {
                    self.game.play(mv).expect("the game has been replayed once");
                }
            }
        });
        Ok(end)
    }
}
