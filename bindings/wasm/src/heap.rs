//! A game's growing lists, which stay on the JavaScript heap.

use janggi::host::{List, Storage};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "../js/storage.js")]
extern "C" {
    /// One import does both jobs: with two, wasm-bindgen writes glue that bundlers warn about.
    fn access(list: i32, index: i32, write: bool, word: i32) -> i32;
}

pub struct Heap;

impl Storage for Heap {
    fn get(&self, list: List, index: u32) -> u32 {
        access(list as i32, index as i32, false, 0) as u32
    }

    fn set(&mut self, list: List, index: u32, word: u32) {
        access(list as i32, index as i32, true, word as i32);
    }
}
