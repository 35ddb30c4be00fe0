//! The wasm behind notation and records.
//!
//! JavaScript fills the inbox and makes a call, which returns the address of its reply. Both are
//! lists of words, laid out in [`wire`]. No game stays here between two of the package's functions.

#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

mod charset;
mod game;
mod memory;
mod notation;
mod read;
mod wire;
mod write;
