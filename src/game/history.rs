//! The plies of a game, of which all but the newest are in a [`Storage`].

use super::entry::Entry;
use super::storage::{List, Storage};

#[derive(Clone, Copy)]
pub(crate) struct History {
    pub(super) plies: u32,
    /// Plies since the last capture, or since loading.
    pub(super) quiet_plies: u32,
    /// The flags of the loaded position, as though a ply had led to it.
    start: Entry,
    /// How many plies are in the storage.
    stored: u32,
    /// A move, and the pass that it may force, wait here until they are stored. So a copy of a game
    /// can look ahead without writing to the storage.
    unstored: [Entry; 2],
}

impl History {
    pub(super) fn new(start: Entry) -> Self {
        Self { plies: 0, quiet_plies: 0, start, stored: 0, unstored: [start; 2] }
    }

    /// The entry that led to the position after `ply` plies.
    pub(crate) fn entry_at(&self, ply: u32, storage: &impl Storage) -> Entry {
        match ply.checked_sub(1) {
            None => self.start,
            Some(index) if index < self.stored => Entry(storage.get(List::History, index)),
            Some(index) => self.unstored[(index - self.stored) as usize % 2],
        }
    }

    /// The entry this many plies before the last one.
    pub(crate) fn entry_ago(&self, plies: u32, storage: &impl Storage) -> Entry {
        self.entry_at(self.plies - plies, storage)
    }

    /// Whether anything has been captured since loading.
    pub(super) fn has_capture(&self) -> bool {
        self.quiet_plies < self.plies
    }

    /// Adds the entry that `entry` makes from the new count of quiet plies.
    pub(super) fn push(&mut self, captures: bool, entry: impl FnOnce(u32) -> Entry) -> Entry {
        self.quiet_plies = if captures { 0 } else { self.quiet_plies + 1 };
        let entry = entry(self.quiet_plies);
        self.unstored[(self.plies - self.stored) as usize % 2] = entry;
        self.plies += 1;
        entry
    }

    pub(super) fn store(&mut self, storage: &mut impl Storage) {
        for (index, entry) in (self.stored..self.plies).zip(self.unstored) {
            storage.set(List::History, index, entry.0);
        }
        self.stored = self.plies;
    }

    /// Removes the last ply, which has been stored.
    pub(super) fn pop(&mut self, storage: &impl Storage) -> Entry {
        let entry = self.entry_ago(0, storage);
        self.plies -= 1;
        self.stored = self.plies;
        self.quiet_plies = match entry.taken() {
            Some(_) => self.count_quiet_plies(storage),
            None => self.quiet_plies - 1,
        };
        entry
    }

    /// Reads the count from the entries, hopping back where it is too great for one to hold.
    fn count_quiet_plies(&self, storage: &impl Storage) -> u32 {
        let mut count = 0;
        loop {
            let part = self.entry_ago(count, storage).quiet_plies();
            count += part;
            if part < Entry::MAX_QUIET_PLIES {
                return count;
            }
        }
    }
}
