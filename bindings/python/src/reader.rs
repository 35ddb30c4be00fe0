//! The games of one file, whose bytes come from a Python iterator.

use crate::error::{Failure, Result};
use crate::replay::Replay;
use crate::rules::GivenRules;
use crate::values::ToPython;
use janggi::{Record, RecordReader};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use std::io::{self, BufRead, Cursor, Read};
use std::sync::Mutex;

struct Blocks {
    blocks: Py<PyIterator>,
    block: Cursor<Vec<u8>>,
}

impl Read for Blocks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.block.fill_buf()?.is_empty() {
            let next = Python::attach(|py| {
                let block = self.blocks.bind(py).clone().next().transpose()?;
                block.map_or(Ok(Vec::new()), |block| block.extract())
            });
            // Not by `into`, which may choose a kind that makes the reader try again.
            self.block = Cursor::new(next.map_err(io::Error::other::<PyErr>)?);
        }
        self.block.read(buffer)
    }
}

/// The mutex only makes it `Sync`, as every Python class must be.
#[pyclass(module = "janggi._native")]
pub struct Reader(Mutex<RecordReader<Blocks>>);

impl Reader {
    fn next(&mut self) -> Result<Option<Record>> {
        let reader = self.0.get_mut().unwrap_or_else(|poisoned| poisoned.into_inner());
        Ok(reader.next().transpose()?)
    }
}

#[pymethods]
impl Reader {
    #[new]
    fn new(blocks: Py<PyIterator>, encoding: Option<&str>) -> Result<Self> {
        let source = Blocks { blocks, block: Cursor::default() };
        Ok(Self(Mutex::new(match encoding {
            Some(encoding) => RecordReader::with_encoding(source, encoding)?,
            None => RecordReader::new(source),
        })))
    }

    /// The next game, or None. It raises only for a file that holds no games.
    fn record<'py>(&mut self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        Ok(self.next()?.to_python(py)?)
    }

    /// The same as a replay, with no Python object for any move; or the game's error.
    fn replay<'py>(&mut self, py: Python<'py>, rules: GivenRules) -> Result<Bound<'py, PyAny>> {
        let Some(record) = self.next()? else { return Ok(py.None().into_bound(py)) };
        let damage = record.error.clone().map(Failure::from);
        Ok(match damage.map_or_else(|| Replay::of(&record, rules.0), Err) {
            Ok(replay) => replay.into_bound_py_any(py)?,
            Err(failure) => failure.into_value(py),
        })
    }
}
