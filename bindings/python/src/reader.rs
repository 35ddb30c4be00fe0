//! The games of one file, whose bytes come from a Python iterator.

use crate::error::Result;
use crate::replay::Replay;
use crate::rules::GivenRules;
use crate::values::Plain;
use janggi::{Record, RecordReader, RecordText};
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

/// A game that is not parsed yet, so that passing over it costs little.
#[pyclass(module = "janggi._native", frozen)]
pub struct Text(RecordText);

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
    fn next_text(&mut self) -> Result<Option<Text>> {
        let reader = self.0.get_mut().unwrap_or_else(|poisoned| poisoned.into_inner());
        Ok(reader.next_text().transpose()?.map(Text))
    }
}

#[pymethods]
impl Text {
    fn record(&self) -> Plain<Record> {
        Plain(self.0.parse())
    }

    /// The same as a replay, with no Python object for any move.
    fn replay(&self, rules: GivenRules) -> Result<Replay> {
        Replay::of(&self.0.parse(), rules.0)
    }
}
