//! The games of a `janggi.Batch`, which owns the arrays and draws the random numbers.

use crate::arrays::{Column, Mask, Output, Planes, action_at, index_of, reward};
use crate::error::{Failure, Result};
use crate::game;
use crate::threads::Threads;
use janggi::{Game, Side, Viewpoint};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

/// How many games a thread takes at a time.
const SHARE: usize = 16;

/// Waking a thread takes as long as stepping this many games, so fewer get none of their own.
const GAMES_A_THREAD: usize = 128;

struct Slot {
    game: Game,
    /// The last game that ended here.
    ended: Option<Game>,
}

/// What one step does with one game. Apart from the slots, so that reading it back is quick.
#[derive(Clone, Copy)]
struct Step {
    action: i64,
    /// The side that played the action, unless it was refused.
    mover: Option<Side>,
    done: bool,
    reward: f32,
    truncated: bool,
    turn: Side,
}

impl Step {
    fn new(action: i64) -> Self {
        Self { action, mover: None, done: false, reward: 0.0, truncated: false, turn: Side::Cho }
    }
}

/// Rewards, done, truncated and turns.
type Columns<'py> = (Column<'py, f32>, Column<'py, bool>, Column<'py, bool>, Column<'py, i8>);

#[pyclass(module = "janggi._native")]
pub struct Games {
    slots: Vec<Slot>,
    starts: Vec<Game>,
    max_plies: u32,
    threads: Threads,
}

impl Slot {
    fn viewpoint(&self) -> Viewpoint {
        Viewpoint::of(self.game.turn())
    }

    fn write(&self, planes: &mut Planes, mask: &mut Mask) {
        self.game.write_planes(self.viewpoint(), planes);
        self.game.write_mask(self.viewpoint(), mask);
    }

    /// Plays the action, if it is legal. One `undo` takes it back.
    fn play(&mut self, step: &mut Step, max_plies: u32) {
        let mv = step.action.try_into().ok().and_then(|index| self.viewpoint().action_move(index));
        let game = &mut self.game;
        step.mover = mv.and_then(|mv| game.play(mv).ok()).map(|entry| entry.side);
        step.done =
            game.outcome().is_some() || game.claimable().is_some() || game.ply() >= max_plies;
        step.turn = game.turn();
    }

    /// Why the action is not legal.
    fn refusal(&self, action: i64) -> Option<Failure> {
        let played = |mv| Ok(self.game.clone().play(mv)?);
        action_at(self.viewpoint(), action).and_then(played).err()
    }

    /// Settles a game that is done, and begins the next.
    fn restart(&mut self, step: &mut Step, start: &Game) {
        let outcome = self.game.outcome().or_else(|| self.game.claim().ok());
        let winner = outcome.and_then(|outcome| outcome.winner);
        step.reward = step.mover.map_or(0.0, |mover| reward(winner, mover));
        (step.truncated, step.turn) = (outcome.is_none(), start.turn());
        self.ended = Some(std::mem::replace(&mut self.game, start.clone()));
    }
}

impl Games {
    pub fn in_play(&self) -> impl Iterator<Item = &Game> {
        self.slots.iter().map(|slot| &slot.game)
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        starts: Vec<Bound<'_, game::Game>>,
        games: Vec<(Bound<'_, game::Game>, Option<Bound<'_, game::Game>>)>,
        max_plies: u32,
        threads: usize,
    ) -> Self {
        let slots = games.iter().map(|(game, ended)| Slot {
            game: game.get().lock().clone(),
            ended: ended.as_ref().map(|ended| ended.get().lock().clone()),
        });
        let starts = starts.iter().map(|start| start.get().lock().clone()).collect();
        let threads = Threads::new(threads.min(games.len().div_ceil(GAMES_A_THREAD)));
        Self { slots: slots.collect(), starts, max_plies, threads }
    }

    fn game(&self, index: usize) -> game::Game {
        self.slots[index].game.clone().into()
    }

    fn set_game(&mut self, index: usize, game: &game::Game) {
        self.slots[index].game.clone_from(&game.lock());
    }

    fn ended_game(&self, index: usize) -> Option<game::Game> {
        self.slots[index].ended.clone().map(game::Game::from)
    }

    /// Fills the arrays, and returns the turns.
    fn write<'py>(
        &self,
        py: Python<'py>,
        mut planes: Output<'py, u8>,
        mut masks: Output<'py, u8>,
    ) -> PyResult<Column<'py, i8>> {
        let size = self.slots.len();
        let rows = planes.planes(size)?.iter_mut().zip(masks.masks(size)?);
        self.slots.iter().zip(rows).for_each(|(slot, (planes, mask))| slot.write(planes, mask));
        Ok(PyArray1::from_iter(py, self.slots.iter().map(|slot| slot.game.turn() as i8)))
    }

    /// A legal action for each game, picked by its fraction from 0 to 1.
    fn pick<'py>(
        &mut self,
        py: Python<'py>,
        fractions: PyReadonlyArray1<'py, f64>,
    ) -> Column<'py, i64> {
        let fractions = fractions.as_array();
        let mut picked = vec![0; self.slots.len()];
        let shares = self.slots.chunks(SHARE).zip(picked.chunks_mut(SHARE)).enumerate();
        py.detach(|| {
            self.threads.share_out(shares, |(share, (slots, picked))| {
                for (row, slot) in slots.iter().enumerate() {
                    let actions = slot.game.legal_actions();
                    let place = fractions[share * SHARE + row] * actions.len() as f64;
                    picked[row] = index_of(slot.viewpoint(), actions[place as usize]);
                }
            });
        });
        PyArray1::from_vec(py, picked)
    }

    /// If an action is refused, no game changes and the arrays hold nothing of use.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        next_starts: PyReadonlyArray1<'py, i64>,
        mut planes: Output<'py, u8>,
        mut masks: Output<'py, u8>,
    ) -> Result<Columns<'py>> {
        let Self { slots, starts, max_plies, threads } = self;
        let (planes, masks) = (planes.planes(slots.len())?, masks.masks(slots.len())?);
        let mut steps: Vec<Step> = actions.as_array().iter().copied().map(Step::new).collect();
        let next_starts = next_starts.as_array();
        // Every game plays at once, and all go back if one refuses. Asking each first would be a
        // pass that no second thread could share.
        let refused = py.detach(|| {
            let games = slots.chunks_mut(SHARE).zip(steps.chunks_mut(SHARE));
            let shares = games.zip(planes.chunks_mut(SHARE).zip(masks.chunks_mut(SHARE)));
            threads.share_out(shares, |((slots, steps), (planes, masks))| {
                for (row, slot) in slots.iter_mut().enumerate() {
                    slot.play(&mut steps[row], *max_plies);
                    slot.write(&mut planes[row], &mut masks[row]);
                }
            });
            let refused = steps.iter().position(|step| step.mover.is_none());
            for (row, (slot, step)) in slots.iter_mut().zip(&mut steps).enumerate() {
                match refused {
                    None if step.done => {
                        slot.restart(step, &starts[next_starts[row] as usize]);
                        slot.write(&mut planes[row], &mut masks[row]);
                    }
                    Some(_) if step.mover.is_some() => slot.game.undo().expect("it has just moved"),
                    _ => {}
                }
            }
            refused
        });
        if let Some(row) = refused {
            let failure = slots[row].refusal(steps[row].action).expect("it has just been refused");
            return Err(failure.at(py, "game", row));
        }
        Ok((
            PyArray1::from_iter(py, steps.iter().map(|step| step.reward)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.done)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.truncated)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.turn as i8)),
        ))
    }
}
