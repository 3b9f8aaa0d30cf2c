//! How much work the coach may spend on a position, and the search and solver runs that obey it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::ai::{self, Engine, Limits, SolveMethod, SolveResult, SolverLimits, Variation};
use crate::game::{Color, Position};

const MAX_TABLE_BYTES: usize = 16 << 20;
/// With fewer nodes than this, a search means nothing.
const MIN_NODES: u64 = 1_000;
/// A node of the search costs about twice as much as one of the solver, so it gets half as many.
const SEARCH_NODE_COST: u64 = 2;
/// A win that is to be shown gets this share of the nodes, on top, to be made shorter.
const SHORTENING_SHARE: f64 = 0.25;

/// Without a time or a deadline, the same limits give the same answer on any machine.
#[derive(Clone, Copy)]
pub struct AnalysisLimits<'a> {
    /// Each run of the search or the solver gets a share of this many nodes.
    pub nodes: u64,
    /// The time is shared out in the same way as the nodes.
    pub time: Option<Duration>,
    /// Nothing runs past the deadline.
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl<'a> AnalysisLimits<'a> {
    /// The nodes for work on the window's own thread, where the solver gets only a moment.
    pub(super) const INSTANT_NODES: u64 = 2_000;
    /// The nodes for an answer that the player is waiting for.
    pub const INTERACTIVE_NODES: u64 = 260_000;
    /// The nodes for each position of a review. Most positions get fewer, and a blamed move more.
    pub const REVIEW_NODES: u64 = 600_000;

    pub fn new(nodes: u64, stop: &'a AtomicBool) -> AnalysisLimits<'a> {
        AnalysisLimits {
            nodes,
            time: None,
            deadline: None,
            stop,
        }
    }

    /// Multiplies the nodes and the time by `share`. The deadline stays.
    pub fn scaled(self, share: f64) -> AnalysisLimits<'a> {
        AnalysisLimits {
            nodes: (self.nodes as f64 * share) as u64,
            time: self.time.map(|time| time.mul_f64(share)),
            ..self
        }
    }

    pub fn is_stopped(self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Returns up to `lines` best moves, best first. There are none only if no move is legal.
    pub(super) fn search(self, position: &Position, lines: usize) -> Vec<Variation> {
        let limits = Limits {
            nodes: self.nodes / SEARCH_NODE_COST,
            deadline: self.deadline_from_now(),
            lines,
            ..Limits::default()
        };
        let table_bytes = Engine::table_bytes_for(limits.nodes).min(MAX_TABLE_BYTES);
        let analysis = Engine::new(table_bytes).analyse(position, limits, self.stop);
        analysis.variations
    }

    /// Tries to prove a win for `attacker`, whichever side is to move. It may be a roundabout one.
    pub(super) fn solve(
        self,
        position: &Position,
        attacker: Color,
        method: SolveMethod,
    ) -> SolveResult {
        self.run_solver(position, attacker, method, 0)
    }

    /// Tries to prove a win by threats for `attacker`, and makes it short enough to be shown.
    pub(super) fn solve_and_shorten(self, position: &Position, attacker: Color) -> SolveResult {
        let shortening_nodes = self.scaled(SHORTENING_SHARE).nodes;
        self.run_solver(position, attacker, SolveMethod::Threats, shortening_nodes)
    }

    pub(super) fn run_solver(
        self,
        position: &Position,
        attacker: Color,
        method: SolveMethod,
        shortening_nodes: u64,
    ) -> SolveResult {
        let limits = SolverLimits {
            nodes: self.nodes,
            shortening_nodes,
            deadline: self.deadline_from_now(),
            stop: self.stop,
        };

        if attacker == position.to_move {
            ai::solve(position, method, limits)
        } else {
            ai::solve_defence(position, limits)
        }
    }

    /// Says whether a search under these limits would be too short to mean anything.
    pub(super) fn is_exhausted(self) -> bool {
        let is_late = self.deadline.is_some_and(|end| Instant::now() >= end);
        self.nodes < MIN_NODES || self.is_stopped() || is_late
    }

    /// Returns when a run that starts at this moment has to end.
    fn deadline_from_now(self) -> Option<Instant> {
        let end_of_time = self.time.and_then(|time| Instant::now().checked_add(time));
        [end_of_time, self.deadline].into_iter().flatten().min()
    }
}
