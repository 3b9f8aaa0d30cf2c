//! Generates the moves of a node and hands them out, most promising first.

use crate::ai::board::{Board, CELLS, Cell};
use crate::ai::eval::Evaluator;
use crate::ai::eval::policy::{self, FeatureReader};

/// Moves with their ordering scores.
#[derive(Clone, Default)]
pub struct MoveList {
    /// Each word is a score above the bits of a cell, so that comparing words compares scores.
    packed: Vec<i32>,
}

impl MoveList {
    /// Replaces the contents with the candidate moves, fouls included. Each is scored by the policy
    /// plus its `bonus`.
    pub fn generate(
        &mut self,
        board: &mut Board,
        evaluator: &mut Evaluator,
        bonus: impl Fn(Cell) -> i32,
    ) {
        let (cells, threat_level) = policy::candidate_moves(board, evaluator);
        let weights = evaluator.weights.by_color[board.to_move() as usize];
        let policy = &weights.policy[threat_level as usize];
        let features = FeatureReader::new(board);

        self.packed.clear();
        for cell in cells.iter() {
            let move_score = policy.score(&features.read(cell)) + bonus(cell);
            self.packed
                .push(move_score * CELLS as i32 + cell.index() as i32);
        }
    }

    /// Removes the best move and returns it with its score.
    ///
    /// Most nodes need only a few moves, so this is faster than sorting.
    pub fn pop_best(&mut self) -> Option<(Cell, i32)> {
        let best = self.packed.iter().copied().max()?;
        let index = self.packed.iter().position(|&word| word == best)?;
        self.packed.swap_remove(index);

        Some((Cell::from_index(best as usize), best >> CELLS.ilog2()))
    }
}
