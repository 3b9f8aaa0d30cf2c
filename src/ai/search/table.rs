//! The hash table of positions already searched. An entry is one word, so threads share it with no lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::ai::board::cell::Cell;
use crate::ai::score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
        }
    }
}

// From an entry's low end: 16 bits of score, 10 of move, 10 of depth, 2 of bound, 2 of age, and 24 of the hash.
const MOVE: u32 = 16;
const DEPTH: u32 = 26;
const BOUND: u32 = 36;
const AGE: u32 = 38;
const CHECK: u32 = 40;
const MAX_DEPTH: i32 = (1 << (BOUND - DEPTH)) - 1;

#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        let count = 1 << (bytes / size_of::<Bucket>()).max(64).ilog2();
        TranspositionTable {
            buckets: std::iter::repeat_with(Bucket::default)
                .take(count)
                .collect(),
            age: 0,
        }
    }

    /// Makes the entries so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    pub fn find(&self, hash: u64, ply: usize) -> Option<TableEntry> {
        let entry = self
            .bucket(hash)
            .iter()
            .map(|slot| slot.load(Relaxed))
            .find(|entry| (entry ^ hash) >> CHECK == 0)?;
        Some(TableEntry {
            best: Cell::from_index((entry >> MOVE) as usize),
            score: score::nearer((entry as i16).into(), -(ply as i32)),
            depth: (entry >> DEPTH) as i32 & MAX_DEPTH,
            bound: [
                None,
                Some(Bound::Upper),
                Some(Bound::Lower),
                Some(Bound::Exact),
            ][(entry >> BOUND) as usize % 4]?,
        })
    }

    pub fn store(
        &self,
        hash: u64,
        ply: usize,
        TableEntry {
            best,
            score,
            depth,
            bound,
        }: TableEntry,
    ) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            entry if (entry ^ hash) >> CHECK == 0 => -1,
            entry => {
                ((entry >> DEPTH) as i32 & MAX_DEPTH)
                    >> (2 * (self.age.wrapping_sub(entry >> AGE) % 4))
            }
        };
        // Wins are kept by their distance from the position, which may be met again at another ply.
        let entry = u64::from(score::nearer(score, ply as i32) as u16)
            | (best.index() as u64) << MOVE
            | (depth.clamp(0, MAX_DEPTH) as u64) << DEPTH
            | (bound as u64) << BOUND
            | self.age << AGE
            | hash >> CHECK << CHECK;
        if let Some(slot) = self.bucket(hash).iter().min_by_key(worth) {
            slot.store(entry, Relaxed);
        }
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)].0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_comes_back_at_its_distance_from_the_new_ply() {
        let (table, hash) = (TranspositionTable::new(0), 0xdead_beef_1234_5678);
        let entry = TableEntry {
            best: Cell::from_index(870),
            score: -score::win_at(9),
            depth: 700,
            bound: Bound::Upper,
        };
        table.store(hash, 4, entry);
        assert_eq!(
            table.find(hash, 6),
            Some(TableEntry {
                score: -score::win_at(11),
                ..entry
            })
        );
        assert_eq!([table.find(hash ^ 1 << 50, 6), table.find(0, 0)], [None; 2]);
    }
}
