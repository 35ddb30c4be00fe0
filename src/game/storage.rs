//! Where the parts of a game that grow are kept: in vectors, or on a JavaScript heap.

use alloc::vec::Vec;

/// One of a game's two lists of words.
#[derive(Clone, Copy)]
pub enum List {
    /// A word for each ply.
    History,
    /// The index of positions in long runs without a capture.
    Index,
}

/// Lists of words that grow on demand. A word is never read before it is written.
pub trait Storage {
    /// The word at `index`.
    fn get(&self, list: List, index: u32) -> u32;
    /// Writes the word at `index`.
    fn set(&mut self, list: List, index: u32, word: u32);
}

/// A clone has no room to spare.
#[derive(Clone)]
pub(crate) struct Vectors([Vec<u32>; 2]);

impl Vectors {
    /// Has room for more plies than real games last, so that playing them allocates nothing.
    pub(crate) fn new() -> Self {
        Self([Vec::with_capacity(512), Vec::new()])
    }

    /// Becomes a copy of `other`, in the room that it already has.
    pub(crate) fn copy(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }
}

impl Storage for Vectors {
    #[inline]
    fn get(&self, list: List, index: u32) -> u32 {
        self.0[list as usize][index as usize]
    }

    #[inline]
    fn set(&mut self, list: List, index: u32, word: u32) {
        let (words, index) = (&mut self.0[list as usize], index as usize);
        if index == words.len() {
            return words.push(word);
        } else if index > words.len() {
            words.resize(index + 1, 0);
        }
        words[index] = word;
    }
}
