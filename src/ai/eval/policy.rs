//! The move policy: which moves are worth trying, and how promising each looks.
//!
//! A move's score depends on the pattern that it makes, the one that it blocks, and where it lies
//! from the last two stones.

use std::sync::LazyLock;

use super::Evaluator;
use super::weights::{PAIR_TABLES, PAIR_VALUES, PolicyWeights};
use crate::ai::board::pattern::{PATTERN_SLOTS, all_patterns};
use crate::ai::board::{Board, CELLS, Cell, CellSet, STRIDE, Threat};

/// How hard the opponent presses. Each level has policy weights of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThreatLevel {
    None,
    /// The opponent could make a four-three or two threes.
    Fork,
    /// The opponent could make a winning four.
    Three,
}

/// What a move is scored by, as indices into the tables of `PolicyWeights`.
pub struct Features {
    /// The pattern that the move makes, and the one that it blocks.
    pub patterns: [usize; 2],
    pub pairs: [[usize; 2]; PAIR_TABLES],
}

struct PolicyTables {
    /// The strongest line class of each pattern.
    best_lines: [u8; PATTERN_SLOTS],
    /// The `bearing` of one cell from another, by the difference of their indices plus `CELLS`.
    bearings: [u8; 2 * CELLS],
}

static TABLES: LazyLock<PolicyTables> = LazyLock::new(PolicyTables::new);

impl PolicyTables {
    fn new() -> PolicyTables {
        const RADIUS: isize = 5;

        let mut best_lines = [0; PATTERN_SLOTS];
        for (best, lines) in best_lines.iter_mut().zip(all_patterns()) {
            *best = lines[0] as u8;
        }

        let mut bearings = [0; 2 * CELLS];
        for dx in -RADIUS..=RADIUS {
            for dy in -RADIUS..=RADIUS {
                let index = CELLS.wrapping_add_signed(dy * STRIDE as isize + dx);
                bearings[index] = bearing(dx.unsigned_abs(), dy.unsigned_abs());
            }
        }

        PolicyTables {
            best_lines,
            bearings,
        }
    }
}

/// Numbers the ways in which one cell can lie from another. Cells that are far apart get 0.
fn bearing(dx: usize, dy: usize) -> u8 {
    let bearing = match (dx.max(dy), dx.min(dy)) {
        (far @ 0..=4, 0) => far,
        (far @ 0..=4, near) if far == near => 4 + far,
        (2, _) => 9,
        (3, near) => 9 + near,
        (4, _) => 12,
        _ => 13,
    };
    bearing as u8
}

/// The moves that do not lose at once, fouls included. The side to move must not face a five.
pub fn candidate_moves(board: &mut Board, evaluator: &mut Evaluator) -> (CellSet, ThreatLevel) {
    let them = board.to_move().opponent();
    if let Some(threat) = board.winning_four(them) {
        return (board.defences(threat), ThreatLevel::Three);
    }

    let can_fork = board.can_make(them, Threat::FourThree)
        || (!board.rule.has_fouls(them) && board.can_make(them, Threat::DoubleThree));
    let threat_level = if can_fork {
        ThreatLevel::Fork
    } else {
        ThreatLevel::None
    };
    (evaluator.cells_near_stones(board), threat_level)
}

/// Reads the features of the moves in one position.
pub struct FeatureReader<'a> {
    board: &'a Board,
    tables: &'static PolicyTables,
    us: usize,
    their_last_move: Cell,
    our_last_move: Cell,
}

impl FeatureReader<'_> {
    pub fn new(board: &Board) -> FeatureReader<'_> {
        FeatureReader {
            board,
            tables: &TABLES,
            us: board.to_move() as usize,
            their_last_move: board.recent_move(0),
            our_last_move: board.recent_move(1),
        }
    }

    #[inline]
    pub fn read(&self, cell: Cell) -> Features {
        let info = self.board.patterns(cell).info;
        let made = info[self.us].pattern();
        let blocked = info[1 - self.us].pattern();

        let best_made = usize::from(self.tables.best_lines[made]);
        let best_blocked = usize::from(self.tables.best_lines[blocked]);
        let bearing_from =
            |other: Cell| usize::from(self.tables.bearings[CELLS + cell.index() - other.index()]);

        Features {
            patterns: [made, blocked],
            pairs: [
                [best_made, best_blocked],
                [bearing_from(self.their_last_move), best_blocked],
                [bearing_from(self.our_last_move), best_made],
            ],
        }
    }
}

impl PolicyWeights {
    #[inline]
    pub fn score(&self, features: &Features) -> i32 {
        let pattern = |table: usize| i32::from(self.patterns[table][features.patterns[table]]);
        let pair = |table: usize| {
            let [row, column] = features.pairs[table];
            i32::from(self.pairs[table][row % PAIR_VALUES][column % PAIR_VALUES])
        };

        pattern(0) + pattern(1) + pair(0) + pair(1) + pair(2)
    }
}
