//! The nodes of a `janggi.Pool`, which owns the arrays.

use crate::arrays::{Column, Output, action_at, reward};
use crate::batch::Games;
use crate::error::{Failure, Result};
use crate::game::Game;
use janggi::host::tables::Misuse;
use janggi::{Viewpoint, host};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

/// Ids, turns, done, truncated and rewards.
type Columns<'py> =
    (Column<'py, i64>, Column<'py, i8>, Column<'py, bool>, Column<'py, bool>, Column<'py, f32>);

#[pyclass(module = "janggi._native")]
pub struct Forest {
    pool: host::Pool,
    /// How many nodes have been cleared away. No id is used twice, so an old one is never misread.
    first_id: i64,
    max_plies: u32,
}

impl Forest {
    fn node(&self, id: i64) -> Result<usize> {
        let node = id.checked_sub(self.first_id).and_then(|node| usize::try_from(node).ok());
        node.filter(|&node| node < self.pool.count()).ok_or_else(|| {
            let was_cleared = (0..self.first_id).contains(&id);
            let cause = if was_cleared { "has been cleared" } else { "is not in this pool" };
            Failure::misuse(Misuse::OutOfRange, format!("the node {id} {cause}"))
        })
    }

    fn is_truncated(&self, node: usize) -> bool {
        let state = self.pool.state(node);
        state.ending.is_none() && state.ply() >= self.max_plies
    }

    fn child(&mut self, parent: usize, action: i64) -> Result<()> {
        if self.is_truncated(parent) {
            return Err(Failure::limit(janggi::Detail::TooManyPlies, self.max_plies as usize));
        }
        let viewpoint = Viewpoint::of(self.pool.state(parent).position().turn());
        Ok(self.pool.expand(parent, action_at(viewpoint, action)?)?)
    }
}

#[pymethods]
impl Forest {
    #[new]
    fn new(max_plies: u32) -> Self {
        Self { pool: host::Pool::default(), first_id: 0, max_plies }
    }

    fn __len__(&self) -> usize {
        self.pool.count()
    }

    fn clear(&mut self) {
        self.first_id += self.pool.count() as i64;
        self.pool.truncate(0);
    }

    fn game(&self, id: i64) -> Result<Game> {
        Ok(self.pool.game(self.node(id)?).into())
    }

    fn add(&mut self, games: Vec<Bound<'_, Game>>) {
        games.iter().for_each(|game| self.pool.add(&game.get().lock()));
    }

    fn add_batch(&mut self, games: &Games) {
        games.in_play().for_each(|game| self.pool.add(game));
    }

    fn expand(
        &mut self,
        py: Python<'_>,
        ids: PyReadonlyArray1<'_, i64>,
        actions: PyReadonlyArray1<'_, i64>,
    ) -> Result<()> {
        let (ids, actions, before) = (ids.as_array(), actions.as_array(), self.pool.count());
        let expanded = py.detach(|| {
            // Every id is looked up first, so that none can name a child of this very call.
            let parents =
                ids.iter().enumerate().map(|(row, &id)| self.node(id).map_err(|e| (row, e)));
            let parents = parents.collect::<std::result::Result<Vec<_>, _>>()?;
            let mut rows = parents.into_iter().zip(actions).enumerate();
            rows.try_for_each(|(row, (node, &action))| {
                self.child(node, action).map_err(|e| (row, e))
            })
        });
        expanded.map_err(|(row, failure)| {
            self.pool.truncate(before);
            failure.at(py, "row", row)
        })
    }

    /// Fills the arrays for the last `count` nodes, and returns their other columns.
    fn write<'py>(
        &self,
        py: Python<'py>,
        count: usize,
        mut planes: Output<'py, u8>,
        mut masks: Output<'py, u8>,
    ) -> PyResult<Columns<'py>> {
        let nodes = || self.pool.count() - count..self.pool.count();
        let rows = planes.planes(count)?.iter_mut().zip(masks.masks(count)?);
        py.detach(|| {
            for (node, (planes, mask)) in nodes().zip(rows) {
                self.pool.write(node, planes, mask);
                if self.is_truncated(node) {
                    mask.fill(0);
                }
            }
        });
        let is_done = |node| self.pool.state(node).ending.is_some() || self.is_truncated(node);
        let reward = |node| {
            let (winner, mover) = self.pool.winner_and_mover(node);
            reward(winner, mover)
        };
        Ok((
            PyArray1::from_iter(py, nodes().map(|node| self.first_id + node as i64)),
            PyArray1::from_iter(
                py,
                nodes().map(|node| self.pool.state(node).position().turn() as i8),
            ),
            PyArray1::from_iter(py, nodes().map(is_done)),
            PyArray1::from_iter(py, nodes().map(|node| self.is_truncated(node))),
            PyArray1::from_iter(py, nodes().map(reward)),
        ))
    }
}
