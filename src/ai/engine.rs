//! The way into the search: a position and limits go in, and the best lines come out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

use super::board::{Board, Cell, CellSet};
use super::eval::Weights;
use super::search::{Claims, Iteration, Limits, Params, RootMove, Search, TranspositionTable};
use crate::game::{Point, Position};

/// Each ply and each four of a search puts a few frames on the stack.
const HELPER_STACK_BYTES: usize = 4 << 20;

/// Runs searches, and remembers what they found from one move to the next.
pub struct Engine {
    table: TranspositionTable,
    /// Weights to use instead of the built-in ones.
    pub weights: Option<Arc<Weights>>,
    pub params: Params,
}

/// Empty points that a search must keep off.
#[derive(Clone, Copy, Default)]
pub struct Restrictions<'a> {
    /// No line starts with one of these.
    pub excluded: &'a [Point],
    /// Neither side may ever use these.
    pub walls: &'a [Point],
}

impl Restrictions<'_> {
    /// Whether a line may start with this point.
    pub fn allow(self, point: Point) -> bool {
        !self.excluded.contains(&point) && !self.walls.contains(&point)
    }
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
            params: Params::default(),
        }
    }

    /// The size of a table that a search of so many nodes does not outgrow.
    pub fn table_bytes_for(nodes: u64) -> usize {
        const MAX_NODES: u64 = 1 << 24;
        const BYTES_PER_NODE: u64 = 16;

        (nodes.min(MAX_NODES).next_power_of_two() * BYTES_PER_NODE) as usize
    }

    /// Searches until a limit is reached or `stop` is set, and returns the best lines so far.
    pub fn analyse(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> Analysis {
        self.analyse_restricted(position, Restrictions::default(), limits, stop, None)
    }

    /// Is like `analyse`, within `restrictions`. `progress` is given the best lines after each
    /// iteration.
    pub fn analyse_restricted(
        &mut self,
        position: &Position,
        restrictions: Restrictions,
        limits: Limits,
        stop: &AtomicBool,
        mut progress: Option<&mut dyn FnMut(Analysis)>,
    ) -> Analysis {
        if position.placed_points().is_empty() {
            return first_move(position, restrictions);
        }

        let board = Board::with_walls(position, restrictions.walls);
        let mut excluded_cells = CellSet::default();
        for &point in restrictions.excluded {
            excluded_cells.insert(Cell::from_point(point));
        }

        self.table.start_new_search();
        let helpers = Helpers::default();

        thread::scope(|scope| {
            for id in 1..limits.threads {
                let work = || self.help(&board, &excluded_cells, limits, &helpers);
                let thread = thread::Builder::new().stack_size(HELPER_STACK_BYTES);

                if let Err(error) = thread.spawn_scoped(scope, work) {
                    log::warn!("cannot start search thread {id}: {error}");
                }
            }

            // The helpers must end even if this thread panics, because the scope waits for them.
            let _dismissal = Dismissal(&helpers.stop);

            let mut search = self.new_search(&board, limits, stop);
            if limits.threads > 1 {
                search.share_work(&helpers.claims);
            }

            let result = search.iterative_deepening(&excluded_cells, |search, iteration| {
                if let Some(progress) = &mut progress {
                    progress(describe(search, iteration, limits.lines, &helpers));
                }
            });
            describe(&mut search, &result, limits.lines, &helpers)
        })
    }

    /// Searches the same position, and helps only by what it leaves in the table.
    fn help(&self, board: &Board, excluded: &CellSet, limits: Limits, helpers: &Helpers) {
        let limits = Limits {
            nodes: u64::MAX,
            usual_time: None,
            ..limits
        };

        let mut search = self.new_search(board, limits, &helpers.stop);
        search.share_work(&helpers.claims);
        search.count_nodes_in(&helpers.nodes);
        search.iterative_deepening(excluded, |_, _| {});
    }

    fn new_search<'a>(&'a self, board: &Board, limits: Limits, stop: &'a AtomicBool) -> Search<'a> {
        let weights = self
            .weights
            .clone()
            .unwrap_or_else(|| Weights::for_rule(board.rule));
        Search::new(
            board.clone(),
            weights,
            self.params,
            &self.table,
            limits,
            stop,
        )
    }
}

/// What the helper threads of one search share with its main thread.
#[derive(Default)]
struct Helpers {
    stop: AtomicBool,
    nodes: AtomicU64,
    claims: Claims,
}

/// Sets the flag when it is dropped.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// An empty board is not searched. Its move is the point nearest the centre.
fn first_move(position: &Position, restrictions: Restrictions) -> Analysis {
    let centre = position.size.centre();
    let allowed = position
        .empty_points()
        .filter(|&point| restrictions.allow(point));
    let nearest = allowed.min_by_key(|point| point.distance(centre));

    let variation = nearest.map(|point| Variation {
        score: 0,
        moves: vec![point],
    });
    Analysis {
        variations: variation.into_iter().collect(),
        ..Analysis::default()
    }
}

fn describe(search: &mut Search, result: &Iteration, lines: usize, helpers: &Helpers) -> Analysis {
    let variation = |root_move: &RootMove| {
        let line = search.principal_variation(root_move.cell);
        Variation {
            score: root_move.score,
            moves: line.into_iter().map(Cell::point).collect(),
        }
    };

    Analysis {
        variations: result.moves.iter().take(lines).map(variation).collect(),
        depth: result.depth,
        nodes: search.nodes() + helpers.nodes.load(Ordering::Relaxed),
    }
}
