//! Notation, and records in GIB and PGN.

mod collection;
