//! The transposition table, which remembers the positions that have been searched.
//!
//! It also caches evaluations, which cost far more than a look at the same bucket. An entry is a
//! single atomic word, so threads share the table without a lock.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::ai::board::Cell;
use crate::ai::score;

// From its low end, a word holds 16 bits of score, 10 of move, 10 of depth, 2 of bound, 2 of age,
// and the top 24 bits of the hash.
const MOVE_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 26;
const BOUND_SHIFT: u32 = 36;
const AGE_SHIFT: u32 = 38;
const KEY_SHIFT: u32 = 40;

// From its low end, an evaluation's word holds 13 bits of score, a bit that marks it as used, and
// 18 bits of the hash.
const EVALUATION_BITS: u32 = 13;
const EVALUATION_IS_USED: u32 = 1 << EVALUATION_BITS;
const EVALUATION_MASK: u32 = EVALUATION_IS_USED - 1;
const EVALUATIONS_PER_BUCKET: usize = 4;

const MAX_DEPTH: i32 = (1 << (BOUND_SHIFT - DEPTH_SHIFT)) - 1;
const AGES: u64 = 1 << (KEY_SHIFT - AGE_SHIFT);
const MIN_BUCKETS: usize = 64;

/// How a stored score relates to the true one. The code 0 is left to mark an unused slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The search failed low, so the true score is at most this.
    Upper = 1,
    /// The search failed high, so the true score is at least this.
    Lower = 2,
    Exact = 3,
}

impl Bound {
    const BY_CODE: [Option<Bound>; 4] = [
        None,
        Some(Bound::Upper),
        Some(Bound::Lower),
        Some(Bound::Exact),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub best_move: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether the score is exact, or is a bound that puts the true score outside the window.
    pub fn is_conclusive(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    slots: [AtomicU64; 2],
    evaluations: [AtomicU32; EVALUATIONS_PER_BUCKET],
}

pub struct TranspositionTable {
    /// Their number is a power of two, so that the low bits of a hash pick one.
    buckets: Vec<Bucket>,
    /// Counts the searches, modulo `AGES`.
    age: u64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        let fitting = (bytes / size_of::<Bucket>()).max(MIN_BUCKETS);
        let count = 1 << fitting.ilog2();
        let buckets = std::iter::repeat_with(Bucket::default)
            .take(count)
            .collect();

        TranspositionTable { buckets, age: 0 }
    }

    /// Ages the entries stored so far, which makes them the first to be replaced.
    pub fn start_new_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// The entry for a position that is `ply` moves from the root.
    pub fn probe(&self, hash: u64, ply: usize) -> Option<TableEntry> {
        let slots = &self.bucket(hash).slots;
        let mut words = slots.iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| has_key(word, hash))?;

        Some(TableEntry {
            best_move: Cell::from_index((word >> MOVE_SHIFT) as usize),
            score: score::shorten(i32::from(word as i16), -(ply as i32)),
            depth: stored_depth(word),
            bound: Bound::BY_CODE[(word >> BOUND_SHIFT) as usize % Bound::BY_CODE.len()]?,
        })
    }

    pub fn store(&self, hash: u64, ply: usize, entry: TableEntry) {
        // A win is stored by its distance from the position, which may be met again at another ply.
        let score = score::shorten(entry.score, ply as i32);
        let depth = entry.depth.clamp(0, MAX_DEPTH);
        let word = u64::from(score as u16)
            | ((entry.best_move.index() as u64) << MOVE_SHIFT)
            | ((depth as u64) << DEPTH_SHIFT)
            | ((entry.bound as u64) << BOUND_SHIFT)
            | (self.age << AGE_SHIFT)
            | ((hash >> KEY_SHIFT) << KEY_SHIFT);

        let [first, second] = &self.bucket(hash).slots;
        let worth = |slot: &AtomicU64| self.worth(slot.load(Relaxed), hash);
        let replaced = if worth(first) <= worth(second) {
            first
        } else {
            second
        };
        replaced.store(word, Relaxed);
    }

    /// How much a stored word deserves to stay when the position `hash` needs a slot.
    fn worth(&self, word: u64, hash: u64) -> i32 {
        // A position always replaces its own earlier entry.
        if has_key(word, hash) {
            return -1;
        }

        // Each search since the word was stored divides its worth by four.
        let searches_since = self.age.wrapping_sub(word >> AGE_SHIFT) % AGES;
        stored_depth(word) >> (2 * searches_since)
    }

    /// The position's evaluation, which `evaluate` supplies unless it is cached.
    #[inline]
    pub fn evaluation(&self, hash: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let high_bits = (hash >> u32::BITS) as u32;
        let slot = &self.bucket(hash).evaluations[high_bits as usize % EVALUATIONS_PER_BUCKET];
        let key = (high_bits & !EVALUATION_MASK) | EVALUATION_IS_USED;

        let word = slot.load(Relaxed);
        if word & !EVALUATION_MASK == key {
            return (word & EVALUATION_MASK) as i32 - score::MAX_EVALUATION;
        }

        let evaluation = evaluate();
        slot.store(key | (evaluation + score::MAX_EVALUATION) as u32, Relaxed);
        evaluation
    }

    /// Starts to fetch a position's bucket, so that it arrives while the move is being made.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        let bucket: *const Bucket = self.bucket(hash);

        #[cfg(target_arch = "x86_64")]
        // SAFETY: Every x86-64 processor has the instruction, and it changes no memory.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(bucket.cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = bucket;
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }
}

fn has_key(word: u64, hash: u64) -> bool {
    (word ^ hash) >> KEY_SHIFT == 0
}

fn stored_depth(word: u64) -> i32 {
    (word >> DEPTH_SHIFT) as i32 & MAX_DEPTH
}

#[cfg(test)]
mod tests {
    use super::*;

    const HASH: u64 = 0xdead_beef_1234_5678;

    fn losing_entry(five_ply: usize) -> TableEntry {
        TableEntry {
            best_move: Cell::from_index(870),
            score: score::loss_at(five_ply),
            depth: 700,
            bound: Bound::Upper,
        }
    }

    #[test]
    fn a_decisive_score_comes_back_at_its_distance_from_the_new_ply() {
        let table = TranspositionTable::new(0);
        table.store(HASH, 4, losing_entry(9));

        assert_eq!(table.probe(HASH, 6), Some(losing_entry(11)));
    }

    #[test]
    fn an_evaluation_is_worked_out_once_for_each_position() {
        let table = TranspositionTable::new(0);

        for (hash, score) in [(0, -score::MAX_EVALUATION), (HASH, score::MAX_EVALUATION)] {
            assert_eq!(table.evaluation(hash, || score), score);
            assert_eq!(table.evaluation(hash, || 1), score);
            assert_eq!(table.evaluation(hash ^ (1 << 50), || 2), 2);
        }
    }

    #[test]
    fn other_keys_and_unused_slots_give_no_entry() {
        let table = TranspositionTable::new(0);
        table.store(HASH, 4, losing_entry(9));

        assert_eq!(table.probe(HASH ^ (1 << 50), 6), None);
        assert_eq!(table.probe(0, 0), None);
    }
}
