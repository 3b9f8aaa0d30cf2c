//! Evaluates a position with the value network.
//!
//! The network's inputs are sums over the board's patterns. Most nodes are never evaluated, so the
//! sums catch up with the board only on demand.

use super::weights::{EMBEDDING_UNIT, WIDTH, Weights};
use crate::ai::board::{Board, Cell, CellSet};
use crate::ai::score::{MAX_EVALUATION, SCORE_PER_LOGIT};

/// What is known of a position from the moves that led to it.
#[derive(Clone, Copy, Default)]
struct Accumulator {
    /// The sum of the embeddings of each colour's patterns. An empty board sums to zero.
    sums: [[i16; WIDTH]; 2],
    near_stones: CellSet,
}

/// Evaluates the positions of one board as moves are played and undone on it.
#[derive(Clone)]
pub struct Evaluator {
    pub weights: Weights,
    /// One for the empty board, and one for each later ply that is up to date.
    accumulators: Vec<Accumulator>,
}

impl Evaluator {
    pub fn new(weights: Weights) -> Evaluator {
        Evaluator {
            weights,
            accumulators: vec![Accumulator::default()],
        }
    }

    /// Forgets the moves that were undone. It must follow every undo on the board.
    pub fn rewind(&mut self, board: &Board) {
        self.accumulators.truncate(board.ply() + 1);
    }

    /// The value of the position for the side to move.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        let us = board.to_move() as usize;
        let sums = &self.catch_up(board).sums;

        // The mover's sums come first.
        let mut inputs = [0.0; 2 * WIDTH];
        for (half, sums) in inputs
            .chunks_exact_mut(WIDTH)
            .zip([&sums[us], &sums[1 - us]])
        {
            for (input, &sum) in half.iter_mut().zip(sums) {
                *input = f32::from(sum) / EMBEDDING_UNIT;
            }
        }

        let (_, _, logit) = self.weights.by_color[us].head.forward(&inputs);
        ((logit * SCORE_PER_LOGIT) as i32).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// The empty cells that are close enough to a stone to matter.
    pub fn cells_near_stones(&mut self, board: &Board) -> CellSet {
        &self.catch_up(board).near_stones & board.empty_cells()
    }

    fn catch_up(&mut self, board: &Board) -> &Accumulator {
        for ply in self.accumulators.len() - 1..board.ply() {
            let mut accumulator = self.accumulators[ply];
            let (cell, changes) = board.move_at(ply);

            if cell != Cell::NONE {
                accumulator.near_stones.insert_around(cell);
            }

            for color in 0..2 {
                let embeddings = &*self.weights.by_color[color].embeddings;
                let mut sums = accumulator.sums[color];
                for change in changes {
                    let old = &embeddings[change.before.info[color].pattern()].0;
                    let new = &embeddings[change.after[color].pattern()].0;
                    for lane in 0..WIDTH {
                        sums[lane] = sums[lane].wrapping_add(new[lane]).wrapping_sub(old[lane]);
                    }
                }
                accumulator.sums[color] = sums;
            }

            self.accumulators.push(accumulator);
        }

        &self.accumulators[board.ply()]
    }
}
