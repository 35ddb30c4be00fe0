//! The C library. It converts and checks arguments, and holds no rule.
//!
//! cbindgen copies the documentation of each public item into `include/janggi.h`, so it is written
//! for C programmers. What makes a call safe is stated once, at the top of that header.

// Many constants exist only for the header. The C tests hold their values.
#![allow(dead_code)]

mod board;
mod boundary;
mod builder;
#[rustfmt::skip]
mod constants;
mod describe;
mod error;
mod game;
mod history;
mod names;
mod notation;
mod opaque;
mod outcome;
mod pieces;
mod position;
mod questions;
mod record;
mod rules;
mod search;
mod search_position;
mod snapshot;
mod square;
mod symmetry;
mod training;
mod tree;
mod uci;
