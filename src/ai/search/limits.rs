//! How far a search may go.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// The clock and the stop flags are read once in so many nodes.
const POLL_INTERVAL: u64 = 128;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of the main thread. With no deadline and one thread, a search repeats exactly.
    pub nodes: u64,
    /// In plies, forced replies not counted.
    pub depth: i32,
    pub deadline: Option<Instant>,
    pub threads: usize,
    /// How many best moves to find, each with its score.
    pub lines: usize,
    /// The longest run of fours that it sees at a leaf.
    pub fours: u32,
    /// The most by which it misjudges a position. Each seed misjudges differently, so games vary.
    pub noise: i32,
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            nodes: u64::MAX,
            depth: 60,
            deadline: None,
            threads: 1,
            lines: 1,
            fours: 16,
            noise: 0,
            seed: 0,
        }
    }
}

/// Counts nodes, and says when to stop.
pub struct Budget<'a> {
    pub nodes: u64,
    pub is_spent: bool,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl Budget<'_> {
    pub fn new(max_nodes: u64, deadline: Option<Instant>, stop: &AtomicBool) -> Budget<'_> {
        Budget {
            nodes: 0,
            is_spent: false,
            max_nodes,
            deadline,
            stop,
        }
    }

    /// Removes the limits, for work that is known to be short.
    pub fn lift(&mut self) {
        static NEVER: AtomicBool = AtomicBool::new(false);
        *self = Budget::new(u64::MAX, None, &NEVER);
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            let is_late = self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline);
            self.is_spent |=
                is_late || self.nodes >= self.max_nodes || self.stop.load(Ordering::Relaxed);
        }
    }
}
