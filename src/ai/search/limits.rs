//! How far a search may go, and the node counter that enforces it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The limits and the stop flag are checked once in so many nodes.
const POLL_INTERVAL: u64 = 64;

/// What a search is asked for. With no deadline and one thread, it repeats exactly.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most nodes that the main thread may search.
    pub nodes: u64,
    /// The greatest depth in plies. Forced replies do not count.
    pub depth: i32,
    pub deadline: Option<Instant>,
    /// The time that a move usually takes on a clock, where what is saved is there for later moves.
    /// A settled position takes less, and an unsettled one more, up to the deadline.
    pub usual_time: Option<Duration>,
    /// Whether to stop as soon as every move but one is known to lose.
    pub stops_if_forced: bool,
    pub threads: usize,
    /// How many best moves to find, each with its score (multi-PV).
    pub lines: usize,
    /// The longest run of fours that the search sees at a leaf.
    pub max_fours: u32,
    /// The most by which the evaluation misjudges a position.
    pub noise: i32,
    /// Each seed misjudges positions and breaks ties differently, so that games vary.
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            nodes: u64::MAX,
            depth: 60,
            deadline: None,
            usual_time: None,
            stops_if_forced: false,
            threads: 1,
            lines: 1,
            max_fours: 16,
            noise: 0,
            seed: 0,
        }
    }
}

/// Counts nodes, and says when to stop.
pub struct Budget<'a> {
    pub nodes: u64,
    /// A limit has been reached, or the stop flag was set.
    pub is_spent: bool,
    /// The nodes are also added to this, if it is there.
    pub shared_total: Option<&'a AtomicU64>,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl Budget<'_> {
    pub fn new(max_nodes: u64, deadline: Option<Instant>, stop: &AtomicBool) -> Budget<'_> {
        Budget {
            nodes: 0,
            is_spent: false,
            shared_total: None,
            max_nodes,
            deadline,
            stop,
        }
    }

    /// A budget that is never spent, for work that is known to be short.
    #[cfg(feature = "gui")]
    pub fn unlimited() -> Budget<'static> {
        static NEVER_STOP: AtomicBool = AtomicBool::new(false);
        Budget::new(u64::MAX, None, &NEVER_STOP)
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(POLL_INTERVAL) {
            return;
        }

        if let Some(total) = self.shared_total {
            total.fetch_add(POLL_INTERVAL, Ordering::Relaxed);
        }

        let is_late = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        self.is_spent |=
            is_late || self.nodes >= self.max_nodes || self.stop.load(Ordering::Relaxed);
    }
}
