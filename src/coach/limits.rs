//! How hard to look at one position.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::ai::{self, Engine, Limits, Method, SolveResult, Variation};
use crate::game::{Color, Position};

const MAX_TABLE_BYTES: usize = 16 << 20;

/// With no `time`, the same work gives the same answer on any machine.
#[derive(Clone, Copy)]
pub struct AnalysisLimits<'a> {
    /// For the main search. The solver's runs each get a share of as many.
    pub nodes: u64,
    /// Is shared out in the same way.
    pub time: Option<Duration>,
    /// Nothing runs past it.
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl<'a> AnalysisLimits<'a> {
    /// For an answer that the player is waiting for.
    pub const USUAL_NODES: u64 = 260_000;
    /// For each position of a review.
    pub const REVIEW_NODES: u64 = 750_000;

    pub fn new(nodes: u64, stop: &'a AtomicBool) -> AnalysisLimits<'a> {
        AnalysisLimits {
            nodes,
            time: None,
            deadline: None,
            stop,
        }
    }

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

    /// The best moves, best first. None only if no move is legal.
    pub(super) fn search(self, position: &Position, lines: usize) -> Vec<Variation> {
        let limits = Limits {
            nodes: self.nodes,
            deadline: self.end(),
            lines,
            ..Limits::default()
        };
        let analysis = Engine::new(Engine::table_bytes_for(self.nodes).min(MAX_TABLE_BYTES))
            .analyse(position, limits, self.stop);
        match &analysis.variations[..] {
            // The engine plays an only move without looking, so its worth is that of the position after it.
            [only] if analysis.depth <= 1 && !ai::is_decisive(only.score) && !self.is_spent() => {
                let reply = self
                    .scaled(0.9)
                    .search(&position.after(only.moves[0]), 1)
                    .into_iter()
                    .next();
                let (score, rest) =
                    reply.map_or((0, Vec::new()), |reply| (-reply.score, reply.moves));
                vec![Variation {
                    score,
                    moves: [&only.moves[..1], &rest].concat(),
                }]
            }
            _ => analysis.variations,
        }
    }

    /// Whichever side is to move.
    pub(super) fn solve(self, position: &Position, attacker: Color, method: Method) -> SolveResult {
        if attacker == position.to_move {
            ai::solve(position, method, self.nodes, self.end(), self.stop)
        } else {
            ai::solve_defence(position, self.nodes, self.end(), self.stop)
        }
    }

    fn is_spent(self) -> bool {
        self.nodes < 1_000
            || self.is_stopped()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn end(self) -> Option<Instant> {
        self.time
            .and_then(|time| Instant::now().checked_add(time))
            .into_iter()
            .chain(self.deadline)
            .min()
    }
}
