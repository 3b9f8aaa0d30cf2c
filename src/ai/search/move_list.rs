//! Generates the moves of a node and hands them out, most promising first.

use fearless_simd::{Level, dispatch};

use crate::ai::board::{Board, CELLS, Cell};
use crate::ai::eval::{Evaluator, candidate_moves};

/// Only a position that no game reaches gives a score beyond this.
const MAX_MOVE_SCORE: i32 = 10_000;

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
        let near_stones = evaluator.near_stones(board);
        let cells = candidate_moves(board, near_stones);

        self.packed.clear();
        evaluator.score_moves(board, cells.iter(), |cell, policy_score| {
            let move_score = (policy_score + bonus(cell)).clamp(-MAX_MOVE_SCORE, MAX_MOVE_SCORE);
            self.packed
                .push(move_score * CELLS as i32 + cell.index() as i32);
        });
    }

    /// Removes the best move and returns it with its score.
    ///
    /// Most nodes need only a few moves, so this is faster than sorting.
    pub fn pop_best(&mut self) -> Option<(Cell, i32)> {
        let best = dispatch!(Level::new(), _ => highest(&self.packed));
        let index = self.packed.iter().position(|&word| word == best)?;
        self.packed.swap_remove(index);

        Some((Cell::from_index(best as usize), best >> CELLS.ilog2()))
    }
}

/// The compiler turns this loop into whichever vector instructions the caller has.
#[inline(always)]
fn highest(words: &[i32]) -> i32 {
    let mut highest = i32::MIN;
    for &word in words {
        highest = highest.max(word);
    }
    highest
}
