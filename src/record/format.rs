//! The formats and encodings that records are written in.

use crate::word::word_enum;

word_enum! {
    /// A format of record files.
    #[non_exhaustive]
    pub enum Format {
        /// What Korean programs use.
        Gib = "gib",
        /// What pychess and Fairy-Stockfish use.
        Pgn = "pgn",
    }
}

word_enum! {
    /// The encoding of a written file.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Encoding {
        /// UTF-8, with lines that end in LF.
        #[default]
        Utf8 = "utf-8",
        /// CP949, with lines that end in CRLF, for older Korean programs.
        Cp949 = "cp949",
    }
}
