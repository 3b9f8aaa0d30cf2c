//! The value of a position. Most nodes never ask for it, so its sums catch up with the board only on demand.

use crate::ai::board::Board;
use crate::ai::board::cell::{Cell, CellSet};
use crate::ai::eval::weights::{EMBEDDING_UNIT, WIDTH, Weights};
use crate::ai::score::{MAX_EVALUATION, PER_LOGIT};

#[derive(Clone, Copy, Default)]
struct Accumulator {
    /// Of the embeddings of each colour's patterns. Those of an empty board are all zero.
    sums: [[i16; WIDTH]; 2],
    near_stones: CellSet,
}

#[derive(Clone)]
pub struct Evaluator {
    pub weights: Weights,
    /// One for the empty board, and one for each ply since that is up to date.
    accumulators: Vec<Accumulator>,
}

impl Evaluator {
    pub fn new(weights: Weights) -> Evaluator {
        Evaluator {
            weights,
            accumulators: vec![Accumulator::default()],
        }
    }

    /// Must follow every undo on the board.
    pub fn rewind(&mut self, board: &Board) {
        self.accumulators.truncate(board.ply() + 1);
    }

    /// From the view of the side to move.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        let me = board.to_move() as usize;
        let sums = &self.catch_up(board).sums;
        let mut inputs = [0.0; 2 * WIDTH];
        for (inputs, sums) in inputs
            .chunks_exact_mut(WIDTH)
            .zip([&sums[me], &sums[1 - me]])
        {
            inputs
                .iter_mut()
                .zip(sums)
                .for_each(|(input, &sum)| *input = f32::from(sum) / EMBEDDING_UNIT);
        }
        let (_, _, logit) = self.weights.0[me].head.forward(&inputs);
        ((logit * PER_LOGIT) as i32).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// The empty cells close enough to a stone to matter.
    pub fn candidates(&mut self, board: &Board) -> CellSet {
        &self.catch_up(board).near_stones & board.empty()
    }

    fn catch_up(&mut self, board: &Board) -> &Accumulator {
        for ply in self.accumulators.len() - 1..board.ply() {
            let (mut accumulator, (cell, changes)) = (self.accumulators[ply], board.history(ply));
            if cell != Cell::NONE {
                accumulator.near_stones.insert_around(cell);
            }
            for color in 0..2 {
                let (embeddings, mut sums) =
                    (&*self.weights.0[color].embeddings, accumulator.sums[color]);
                for change in changes {
                    let (old, new) = (
                        &embeddings[change.before.kinds[color].pattern()].0,
                        &embeddings[change.after[color].pattern()].0,
                    );
                    (0..WIDTH).for_each(|lane| {
                        sums[lane] = sums[lane].wrapping_add(new[lane]).wrapping_sub(old[lane])
                    });
                }
                accumulator.sums[color] = sums;
            }
            self.accumulators.push(accumulator);
        }
        &self.accumulators[board.ply()]
    }
}
