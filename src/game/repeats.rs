//! Finds earlier occurrences of the current position, at a cost that does not grow with the game.
//!
//! A position can only repeat within a run of plies without a capture. A short run is searched by
//! taking its moves back. A long one gets a chained hash table of its positions, which is kept in
//! the order of play, so that undoing a ply removes the last record.

use super::state::State;
use super::storage::{Shelf, Storage};
use crate::Game;

/// The length from which a run is indexed.
const LONG_RUN: u32 = 48;

/// A record is four words. `HEAD` belongs to the bucket of the same number, not to the position.
const HASH_LOW: u32 = 0;
const HASH_HIGH: u32 = 1;
const NEXT: u32 = 2;
const HEAD: u32 = 3;

/// `HEAD` and `NEXT` hold a record's number in these bits. Above them is a filter of the hashes in
/// its chain, so that looking for a new position seldom reads an old record, which is not in cache.
const NUMBER_BITS: u32 = 17;
const NUMBER: u32 = (1 << NUMBER_BITS) - 1;
// A record for the start, for each ply, and for a pass that the last one forces.
const _: () = assert!(Game::MAX_PLIES + 2 <= NUMBER);

fn filter_bit(hash_high: u32) -> u32 {
    1 << (NUMBER_BITS + hash_high % (u32::BITS - NUMBER_BITS))
}

/// Records are numbered from 1, so that 0 ends a chain and a chain's numbers fall.
#[derive(Clone, Copy, Default)]
pub(super) struct Index {
    records: u32,
    /// How many of the last records are the current run's positions, from its first on.
    in_run: u32,
    /// 0, or a power of two that is at least `records`.
    buckets: u32,
}

fn get(storage: &impl Storage, record: u32, field: u32) -> u32 {
    storage.get(Shelf::Index, (record - 1) * 4 + field)
}

fn set(storage: &mut impl Storage, record: u32, field: u32, word: u32) {
    storage.set(Shelf::Index, (record - 1) * 4 + field, word);
}

impl Index {
    pub(super) fn begin_run(&mut self) {
        self.in_run = 0;
    }

    fn bucket(&self, hash_low: u32) -> u32 {
        (hash_low & (self.buckets - 1)) + 1
    }

    /// Chains the records after `linked`, or all of them when the table has to grow.
    fn link(&mut self, mut linked: u32, storage: &mut impl Storage) {
        if self.records > self.buckets {
            self.buckets = self.records.next_power_of_two();
            (1..=self.buckets).for_each(|bucket| set(storage, bucket, HEAD, 0));
            linked = 0;
        }
        for record in linked + 1..=self.records {
            let bucket = self.bucket(get(storage, record, HASH_LOW));
            let next = get(storage, bucket, HEAD);
            let filter = next & !NUMBER | filter_bit(get(storage, record, HASH_HIGH));
            set(storage, record, NEXT, next);
            set(storage, bucket, HEAD, filter | record);
        }
    }
}

impl State {
    fn wanted_in_index(&self) -> u32 {
        if self.run >= LONG_RUN && self.rules.repetition.is_some() { self.run + 1 } else { 0 }
    }

    pub(super) fn extend_index(&mut self, storage: &mut impl Storage) {
        let missing = self.wanted_in_index() - self.index.in_run;
        if missing == 0 {
            return;
        }
        let linked = self.index.records;
        self.index.records += missing;
        self.index.in_run += missing;
        let mut position = *self.position();
        for back in 0..missing {
            if back > 0 {
                let entry = self.entry_before(self.ply - back + 1, storage);
                position.retract(entry.mv(), None);
            }
            let (record, hash) = (self.index.records - back, position.hash());
            set(storage, record, HASH_LOW, hash as u32);
            set(storage, record, HASH_HIGH, (hash >> 32) as u32);
        }
        self.index.link(linked, storage);
    }

    pub(super) fn trim_index(&mut self, storage: &mut impl Storage) {
        while self.index.in_run > self.wanted_in_index() {
            let last = self.index.records;
            let bucket = self.index.bucket(get(storage, last, HASH_LOW));
            set(storage, bucket, HEAD, get(storage, last, NEXT));
            self.index.records -= 1;
            self.index.in_run -= 1;
        }
    }

    /// After a capture is undone: the run before it left its records in place.
    pub(super) fn resume_indexed_run(&mut self) {
        self.index.in_run = self.wanted_in_index();
    }

    /// How many plies ago the position stood for the `count`th time before now, if it did.
    pub(super) fn plies_since_occurrence(
        &self,
        mut count: u32,
        storage: &impl Storage,
    ) -> Option<u32> {
        let mut is_last_wanted = || {
            count -= 1;
            count == 0
        };
        let mut earlier = *self.position();
        for back in 1..=self.run.saturating_sub(self.index.in_run) {
            let entry = self.entry_before(self.ply - back + 1, storage);
            earlier.retract(entry.mv(), None);
            if earlier.repeats(self.position()) && is_last_wanted() {
                return Some(back);
            }
        }
        if self.index.in_run == 0 {
            return None;
        }
        let hash = self.position().hash();
        let first = self.index.records - self.index.in_run + 1;
        let wanted = filter_bit((hash >> 32) as u32);
        let mut link = get(storage, self.index.bucket(hash as u32), HEAD);
        while link & wanted != 0 && link & NUMBER >= first {
            let record = link & NUMBER;
            let back = self.run - (record - first);
            let same = get(storage, record, HASH_LOW) == hash as u32
                && get(storage, record, HASH_HIGH) == (hash >> 32) as u32;
            if same && back > 0 && is_last_wanted() {
                return Some(back);
            }
            link = get(storage, record, NEXT);
        }
        None
    }
}
