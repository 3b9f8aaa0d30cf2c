//! Which moves are worth trying, and how urgent each looks.

use std::sync::LazyLock;

use crate::ai::board::Board;
use crate::ai::board::cell::{CELLS, Cell, CellSet, STRIDE};
use crate::ai::board::pattern::{PATTERN_SLOTS, Threat, patterns};
use crate::ai::eval::value::Evaluator;
use crate::ai::eval::weights::{PAIRINGS, PolicyWeights};

/// How hard the opponent presses. Each has urgencies of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThreatLevel {
    None,
    /// It could make a four-three or two threes.
    Fork,
    /// It could make a winning four.
    Three,
}

/// What a move is ranked by: indices into the tables of `Urgencies`.
pub struct Features {
    pub patterns: [usize; 2],
    pub pairs: [[usize; 2]; PAIRINGS],
}

struct PolicyTables {
    /// By pattern.
    best_lines: [u8; PATTERN_SLOTS],
    /// By the difference of two cells' indices, plus `CELLS`.
    bearings: [u8; 2 * CELLS],
}

static TABLES: LazyLock<PolicyTables> = LazyLock::new(|| {
    let mut tables = PolicyTables {
        best_lines: [0; PATTERN_SLOTS],
        bearings: [0; 2 * CELLS],
    };
    tables
        .best_lines
        .iter_mut()
        .zip(patterns())
        .for_each(|(best, lines)| *best = lines[0] as u8);
    for (right, up) in (-5..=5isize).flat_map(|right| (-5..=5isize).map(move |up| (right, up))) {
        let index = CELLS.wrapping_add_signed(up * STRIDE as isize + right);
        tables.bearings[index] = bearing(right.unsigned_abs(), up.unsigned_abs());
    }
    tables
});

/// How one cell lies from another, with 0 for far away.
fn bearing(across: usize, along: usize) -> u8 {
    (match (across.max(along), across.min(along)) {
        (far @ 0..=4, 0) => far,
        (far @ 0..=4, near) if far == near => 4 + far,
        (2, _) => 9,
        (3, near) => 9 + near,
        (4, _) => 12,
        _ => 13,
    }) as u8
}

/// The moves that do not lose on the spot, fouls not yet taken out. The side to move must not face a five.
pub fn choices(board: &mut Board, evaluator: &mut Evaluator) -> (CellSet, ThreatLevel) {
    let them = board.to_move().opponent();
    if let Some(threat) = board.winning_four(them) {
        return (board.defences(threat), ThreatLevel::Three);
    }
    let can_fork = board.count(them, Threat::FourThree) > 0
        || !board.rule.has_fouls(them) && board.count(them, Threat::DoubleThree) > 0;
    (
        evaluator.candidates(board),
        if can_fork {
            ThreatLevel::Fork
        } else {
            ThreatLevel::None
        },
    )
}

/// Reads off the features of moves in this position.
pub fn describer(board: &Board) -> impl Fn(Cell) -> Features {
    let (me, tables, recent) = (
        board.to_move() as usize,
        &*TABLES,
        [board.recent(0), board.recent(1)],
    );
    move |cell| {
        let kinds = board.patterns(cell).kinds;
        let (made, blocked) = (kinds[me].pattern(), kinds[1 - me].pattern());
        let (best_made, best_blocked) = (
            usize::from(tables.best_lines[made]),
            usize::from(tables.best_lines[blocked]),
        );
        let from = |other: Cell| usize::from(tables.bearings[CELLS + cell.index() - other.index()]);
        Features {
            patterns: [made, blocked],
            pairs: [
                [best_made, best_blocked],
                [from(recent[0]), best_blocked],
                [from(recent[1]), best_made],
            ],
        }
    }
}

impl PolicyWeights {
    #[inline]
    pub fn score(&self, Features { patterns, pairs }: &Features) -> i32 {
        let pair =
            |table: usize| i32::from(self.pairs[table][pairs[table][0] % 16][pairs[table][1] % 16]);
        i32::from(self.patterns[0][patterns[0]])
            + i32::from(self.patterns[1][patterns[1]])
            + pair(0)
            + pair(1)
            + pair(2)
    }
}

/// Moves with their urgencies, each packed into a word that sorts by urgency.
#[derive(Clone, Default)]
pub struct MoveList(Vec<i32>);

impl MoveList {
    /// `bonus` is added to each urgency.
    pub fn fill(
        &mut self,
        board: &mut Board,
        evaluator: &mut Evaluator,
        bonus: impl Fn(Cell) -> i32,
    ) {
        let (cells, threat_level) = choices(board, evaluator);
        let policy = &evaluator.weights.0[board.to_move() as usize].policy[threat_level as usize];
        let describe = describer(board);
        self.0.clear();
        for cell in cells.iter() {
            self.0.push(
                (policy.score(&describe(cell)) + bonus(cell)) * CELLS as i32 + cell.index() as i32,
            );
        }
    }

    /// Removes the most urgent move. Most nodes need only a few, so this beats sorting.
    pub fn take_best(&mut self) -> Option<(Cell, i32)> {
        let best = self.0.iter().copied().max()?;
        let index = self.0.iter().position(|&packed| packed == best)?;
        self.0.swap_remove(index);
        Some((Cell::from_index(best as usize), best >> CELLS.ilog2()))
    }
}
