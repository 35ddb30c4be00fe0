//! NumPy arrays as rows of planes and masks, and actions as indexes.

use crate::error::{Failure, Result};
use janggi::host::tables::Misuse;
use janggi::{ACTION_COUNT, Move, PLANE_COUNT, Side, Square, Viewpoint};
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub type Planes = [[u8; Square::COUNT]; PLANE_COUNT];

/// NumPy's bools come as bytes, since Python can put any value in one.
pub type Mask = [u8; ACTION_COUNT];

pub type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// An array that is borrowed to be written.
pub struct Output<'py, T: Element>(PyReadwriteArrayDyn<'py, T>);

impl<'py, T: Element> FromPyObject<'_, 'py> for Output<'py, T> {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(given.cast::<PyArrayDyn<T>>()?.try_readwrite()?))
    }
}

impl<T: Element> Output<'_, T> {
    /// Its items, which must be exactly so many.
    pub fn items(&mut self, count: usize) -> PyResult<&mut [T]> {
        let items = self.0.as_slice_mut().ok().filter(|items| items.len() == count);
        items.ok_or_else(|| PyValueError::new_err("an array to fill has been resized"))
    }
}

impl Output<'_, u8> {
    pub fn planes(&mut self, rows: usize) -> PyResult<&mut [Planes]> {
        Ok(self.items(rows * size_of::<Planes>())?.as_chunks_mut().0.as_chunks_mut().0)
    }

    pub fn masks(&mut self, rows: usize) -> PyResult<&mut [Mask]> {
        Ok(self.items(rows * size_of::<Mask>())?.as_chunks_mut().0)
    }
}

/// The move that is seen at `index`.
pub fn action_at(viewpoint: Viewpoint, index: i64) -> Result<Move> {
    index.try_into().ok().and_then(|index| viewpoint.action_move(index)).ok_or_else(|| {
        let message = format!("an action is an index from 0 to {}, not {index}", ACTION_COUNT - 1);
        Failure::misuse(Misuse::OutOfRange, message)
    })
}

/// The index of a move that is known to be legal.
pub fn index_of(viewpoint: Viewpoint, mv: Move) -> i64 {
    viewpoint.action_index(mv).expect("every legal move is an action") as i64
}

/// What a game's winner, or its having none, is worth to `side`.
pub fn reward(winner: Option<Side>, side: Side) -> f32 {
    winner.map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 })
}

pub fn unplayable(mv: Move) -> Failure {
    Failure::misuse(Misuse::OutOfRange, format!("no piece can ever play {mv}, so it is no action"))
}
