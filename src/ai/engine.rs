//! A search from outside: a position and limits in, the best lines out.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::ai::board::Board;
use crate::ai::board::cell::Cell;
use crate::ai::board::pattern::Threat;
use crate::ai::eval::value::Evaluator;
use crate::ai::eval::weights::Weights;
use crate::ai::search::Search;
use crate::ai::search::limits::{Budget, Limits};
use crate::ai::search::table::TranspositionTable;
use crate::game::{Point, Position};

const MAX_LINE: usize = 24;
/// Each ply and each four of a search is a few frames on the stack.
const HELPER_STACK: usize = 4 << 20;

/// Remembers what it has searched, from one move to the next.
pub struct Engine {
    table: TranspositionTable,
    /// Instead of those that ship.
    pub weights: Option<Weights>,
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// Best first. Empty if no move is legal.
    pub variations: Vec<Variation>,
    pub depth: i32,
    /// Of all threads.
    pub nodes: u64,
}

#[derive(Clone, Debug)]
pub struct Variation {
    /// For the side to move.
    pub score: i32,
    /// Never empty.
    pub moves: Vec<Point>,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Point> {
        self.variations.first().map(|best| best.moves[0])
    }
}

impl Engine {
    /// The table takes at most so many bytes.
    pub fn new(table_bytes: usize) -> Engine {
        Engine {
            table: TranspositionTable::new(table_bytes),
            weights: None,
        }
    }

    /// A table that a search of so many nodes does not outgrow.
    pub fn table_bytes_for(nodes: u64) -> usize {
        (nodes.min(1 << 24).next_power_of_two() * 8) as usize
    }

    pub fn analyse(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> Analysis {
        if position.order().is_empty() {
            return Analysis {
                variations: vec![Variation {
                    score: 0,
                    moves: vec![position.size.centre()],
                }],
                depth: 0,
                nodes: 0,
            };
        }
        self.table.grow_older();
        let (weights, done) = (
            self.weights
                .unwrap_or_else(|| Weights::for_rule(position.rule)),
            AtomicBool::new(false),
        );
        let start = |limits: Limits, stop| {
            let budget = Budget::new(limits.nodes, limits.deadline, stop);
            Search::new(
                Board::new(position),
                Evaluator::new(weights),
                &self.table,
                limits,
                budget,
            )
        };
        std::thread::scope(|scope| {
            // Helpers search the same position, and help only by what they leave in the table.
            let helper = |number: usize| {
                let (start, done) = (&start, &done);
                let help = move || {
                    let mut search = start(
                        Limits {
                            seed: limits.seed ^ number as u64,
                            lines: 1,
                            ..limits
                        },
                        done,
                    );
                    search.deepen();
                    search.budget.nodes
                };
                std::thread::Builder::new()
                    .stack_size(HELPER_STACK)
                    .spawn_scoped(scope, help)
                    .ok()
            };
            let helpers: Vec<_> = (1..limits.threads).filter_map(helper).collect();
            let mut search = start(limits, stop);
            let (candidates, depth) = search.deepen();
            done.store(true, Ordering::Relaxed);
            let nodes = search.budget.nodes
                + helpers
                    .into_iter()
                    .filter_map(|helper| helper.join().ok())
                    .sum::<u64>();
            let best = candidates.iter().take(limits.lines);
            let variations = best
                .map(|it| Variation {
                    score: it.score,
                    moves: expected_line(&mut search, it.cell),
                })
                .collect();
            Analysis {
                variations,
                depth,
                nodes,
            }
        })
    }
}

/// The move, and what the table expects after it.
fn expected_line(search: &mut Search, first: Cell) -> Vec<Point> {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(cell) =
        next.filter(|&cell| line.len() < MAX_LINE && search.board.empty().contains(cell))
    {
        let mover = search.board.to_move();
        if search.board.is_foul(cell, mover) {
            break;
        }
        let wins = search.board.makes(cell, mover, Threat::Five);
        search.board.play(cell);
        line.push(cell.point());
        let five = search.board.threats(mover.opponent(), Threat::Five).first();
        let remembered = search
            .table
            .find(search.board.hash(), 0)
            .map(|known| known.best);
        next = five
            .or(search.forced_block())
            .or(search.board.winning_four(mover.opponent()))
            .or(remembered)
            .filter(|_| !wins);
    }
    line.iter().for_each(|_| search.undo());
    line
}
