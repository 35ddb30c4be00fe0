//! The choices that a written file is made by.

use crate::record::{Encoding, Format};
use crate::word::word_enum;
use crate::{Notation, Rules};

word_enum! {
    /// Which programs a PGN is written for.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum PgnDialect {
        /// pychess, ffish and most others: ranks from 1 to 10.
        #[default]
        Pychess = "pychess",
        /// XBoard 4.9.1 with Fairy-Stockfish 11.1, as Debian has them: ranks from 0 to 9, `N` for a
        /// horse and `B` for an elephant.
        Xboard = "xboard",
        /// The later WinBoard and XBoard, which know Janggi themselves: ranks from 0 to 9, `H` for
        /// a horse and `E` for an elephant.
        Winboard = "winboard",
    }
}

/// How to write records. Start from [`new`](Self::new), and change any field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WriteOptions {
    /// GIB or PGN.
    pub format: Format,
    /// UTF-8 by default.
    pub encoding: Encoding,
    /// By default Hangul for GIB, which also takes Hanja; and SAN for PGN, which also takes
    /// coordinates and UCI.
    pub notation: Notation,
    /// The rules whose Fairy-Stockfish variant a PGN names. Without them, each game gets a variant
    /// that allows its moves. GIB names no rules, and ignores this.
    pub rules: Option<Rules>,
    /// Which programs a PGN is for. GIB takes only the default.
    pub dialect: PgnDialect,
}

impl WriteOptions {
    /// The defaults for a format.
    ///
    /// ```
    /// # use janggi::{Format, Notation, WriteOptions, read_records, write_records};
    /// let mut options = WriteOptions::new(Format::Gib);
    /// options.notation = Notation::Hanja;
    /// let gib = write_records(&read_records("1. Hc3 *")?, options)?;
    /// assert!(gib.ends_with("1. 02馬83\n".as_bytes()));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn new(format: Format) -> Self {
        let notation = if matches!(format, Format::Gib) { Notation::Hangul } else { Notation::San };
        let dialect = PgnDialect::Pychess;
        Self { format, encoding: Encoding::Utf8, notation, rules: None, dialect }
    }
}

impl From<Format> for WriteOptions {
    fn from(format: Format) -> Self {
        Self::new(format)
    }
}
