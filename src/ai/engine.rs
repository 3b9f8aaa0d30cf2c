//! The way into the search: a position and limits go in, and the best lines come out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::board::Cell;
use super::eval::Weights;
use super::search::{Limits, Search, TranspositionTable};
use crate::game::{Point, Position};

/// Each ply and each four of a search puts a few frames on the stack.
const HELPER_STACK_BYTES: usize = 4 << 20;

/// Runs searches, and remembers what they found from one move to the next.
pub struct Engine {
    table: TranspositionTable,
    /// Weights to use instead of the built-in ones.
    pub weights: Option<Weights>,
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// The best line comes first. There is none if no move is legal.
    pub variations: Vec<Variation>,
    /// The depth of the last complete iteration, in plies.
    pub depth: i32,
    /// The nodes of all threads together.
    pub nodes: u64,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Point> {
        self.variations.first().map(|best| best.moves[0])
    }
}

#[derive(Clone, Debug)]
pub struct Variation {
    /// The score for the side to move.
    pub score: i32,
    /// The expected line of play, which is never empty.
    pub moves: Vec<Point>,
}

impl Engine {
    /// The transposition table takes at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Engine {
        Engine {
            table: TranspositionTable::new(table_bytes),
            weights: None,
        }
    }

    /// The size of a table that a search of so many nodes does not outgrow.
    pub fn table_bytes_for(nodes: u64) -> usize {
        const MAX_ENTRIES: u64 = 1 << 24;
        const ENTRY_BYTES: u64 = 8;

        (nodes.min(MAX_ENTRIES).next_power_of_two() * ENTRY_BYTES) as usize
    }

    /// Searches until a limit is reached or `stop` is set, and returns the best lines so far.
    pub fn analyse(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> Analysis {
        if position.placed_points().is_empty() {
            let centre = Variation {
                score: 0,
                moves: vec![position.size.centre()],
            };
            return Analysis {
                variations: vec![centre],
                depth: 0,
                nodes: 0,
            };
        }

        self.table.start_new_search();
        let main_is_done = AtomicBool::new(false);

        thread::scope(|scope| {
            let helpers: Vec<_> = (1..limits.threads)
                .filter_map(|id| self.spawn_helper(scope, id, position, limits, &main_is_done))
                .collect();

            let mut search = self.new_search(position, limits, stop);
            let result = search.iterative_deepening();
            main_is_done.store(true, Ordering::Relaxed);

            let mut nodes = search.nodes();
            for helper in helpers {
                match helper.join() {
                    Ok(helper_nodes) => nodes += helper_nodes,
                    Err(_) => log::warn!("a search thread panicked"),
                }
            }

            let mut variations = Vec::new();
            for root_move in result.moves.iter().take(limits.lines) {
                let line = search.principal_variation(root_move.cell);
                variations.push(Variation {
                    score: root_move.score,
                    moves: line.into_iter().map(Cell::point).collect(),
                });
            }

            Analysis {
                variations,
                depth: result.depth,
                nodes,
            }
        })
    }

    /// Starts a thread for Lazy SMP: it searches the same position, and helps only by what it
    /// leaves in the table. The thread returns its node count.
    fn spawn_helper<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        id: usize,
        position: &'scope Position,
        limits: Limits,
        stop: &'scope AtomicBool,
    ) -> Option<ScopedJoinHandle<'scope, u64>> {
        let limits = Limits {
            seed: limits.seed ^ id as u64,
            lines: 1,
            ..limits
        };
        let work = move || {
            let mut search = self.new_search(position, limits, stop);
            search.iterative_deepening();
            search.nodes()
        };

        thread::Builder::new()
            .stack_size(HELPER_STACK_BYTES)
            .spawn_scoped(scope, work)
            .inspect_err(|error| log::warn!("cannot start a search thread: {error}"))
            .ok()
    }

    fn new_search<'a>(
        &'a self,
        position: &Position,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        let weights = self
            .weights
            .unwrap_or_else(|| Weights::for_rule(position.rule));
        Search::new(position, weights, &self.table, limits, stop)
    }
}
