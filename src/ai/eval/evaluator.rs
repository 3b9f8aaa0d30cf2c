//! Reads the value of a position and the scores of its moves from the accumulator.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16, u16x32};

use super::Weights;
use super::accumulator::Accumulator;
use super::layout::{self, ACTIVATION_BITS, GATE_BITS, HEAD_BITS, HIDDEN_BITS, POOL_BITS, VIEWS};
use super::rows::{Lanes, Row};
use crate::ai::board::{Board, Cell, CellSet, DIRECTIONS};
use crate::ai::score::{MAX_EVALUATION, SCORE_PER_LOGIT};

/// A move's score is the logarithm of its odds of being best, times two to this power.
const MOVE_SCORE_BITS: u32 = 6;

/// Evaluates the positions of one board as moves are played and undone on it.
#[derive(Clone)]
pub struct Evaluator {
    /// The vector instructions to use.
    level: Level,
    weights: Arc<Weights>,
    accumulator: Accumulator,
    /// The output of the head's first layer, which the value and the policy share.
    summary: Row,
    /// The hash of the position that `summary` and `accumulator` are up to date with.
    summary_hash: Option<u64>,
}

impl Evaluator {
    /// The board may be played on from here, but not taken back any further.
    pub fn new(weights: Arc<Weights>, board: &Board) -> Evaluator {
        Evaluator::with_level(Level::new(), weights, board)
    }

    pub(super) fn with_level(level: Level, weights: Arc<Weights>, board: &Board) -> Evaluator {
        Evaluator {
            level,
            accumulator: dispatch!(level, simd => Accumulator::new(simd, &weights, board)),
            weights,
            summary: Row::default(),
            summary_hash: None,
        }
    }

    /// The value of the position for the side to move.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        self.catch_up(board);
        let logit = dispatch!(self.level, simd => self.logit(simd, board));

        let score = (i64::from(logit) * SCORE_PER_LOGIT as i64) >> (HIDDEN_BITS + HEAD_BITS);
        (score as i32).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Calls `visit` with the policy's score for each of these empty cells.
    pub fn score_moves(
        &mut self,
        board: &Board,
        cells: impl Iterator<Item = Cell>,
        visit: impl FnMut(Cell, i32),
    ) {
        self.catch_up(board);
        dispatch!(self.level, simd => self.policy(simd, board, cells, visit));
    }

    /// The cells that are close enough to a stone to matter, be they empty or not.
    pub fn near_stones(&mut self, board: &Board) -> &CellSet {
        self.catch_up(board);
        &self.accumulator.frame().near_stones
    }

    fn catch_up(&mut self, board: &Board) {
        if self.summary_hash != Some(board.hash()) {
            self.summary_hash = Some(board.hash());
            dispatch!(self.level, simd => self.summarise(simd, board));
        }
    }

    #[inline(always)]
    fn summarise<S: Simd>(&mut self, simd: S, board: &Board) {
        self.accumulator.catch_up(simd, &self.weights, board);

        let frame = self.accumulator.frame();
        let mut pooled = [Row::default(); 2 * VIEWS];
        for view in 0..VIEWS {
            const SHIFT: u32 = ACTIVATION_BITS + POOL_BITS - HIDDEN_BITS;

            let cell_sum: u16x32<S> = frame.cell_sum[view].load(simd).bitcast();
            pooled[view] = Row::new((cell_sum >> SHIFT).cast_signed());
            pooled[VIEWS + view] = Row::new(frame.line_sum[view].load(simd) >> SHIFT);
        }

        let head = &self.weights.heads[board.to_move() as usize];
        self.summary = Row::new(head.summary.apply(simd, &pooled).max(0));
    }

    #[inline(always)]
    fn logit<S: Simd>(&self, simd: S, board: &Board) -> i32 {
        let head = &self.weights.heads[board.to_move() as usize];
        let hidden = head.value.apply(simd, &[self.summary]).max(0);

        let products = hidden.pairwise_dot_product(head.output.load(simd));
        products.reduce_sum()
    }

    #[inline(always)]
    fn policy<S: Simd>(
        &self,
        simd: S,
        board: &Board,
        cells: impl Iterator<Item = Cell>,
        mut visit: impl FnMut(Cell, i32),
    ) {
        let mover = board.to_move() as usize;
        let head = &self.weights.heads[mover];

        // What makes a good move depends on the position, so the summary supplies the weights.
        let mut biases = Lanes::zero(simd);
        let mut weights = Lanes::zero(simd);
        for view in 0..VIEWS {
            let bias = head.policy_bias[view].apply(simd, &[self.summary]);
            biases.0[view] = bias >> (HIDDEN_BITS - ACTIVATION_BITS);
            weights.0[view] = head.policy_weights[view].apply(simd, &[self.summary]);
        }

        for cell in cells {
            let sum = self.cell_with_lines(simd, cell, mover) + biases;

            let mut products = i32x16::splat(simd, 0);
            for view in 0..VIEWS {
                products += sum.0[view].max(0).pairwise_dot_product(weights.0[view]);
            }

            let logit = products.reduce_sum();
            visit(
                cell,
                logit >> (ACTIVATION_BITS + HIDDEN_BITS - MOVE_SCORE_BITS),
            );
        }
    }

    /// A cell's vector plus what its four lines pass back to it.
    #[inline(always)]
    fn cell_with_lines<S: Simd>(&self, simd: S, cell: Cell, mover: usize) -> Lanes<S> {
        let state = self.accumulator.cell(cell);
        let mut from_lines = Lanes::zero(simd).before_rounding();

        for direction in 0..DIRECTIONS {
            let line = state.features.lines[direction];
            let class_pair = state.features.class_pairs[direction].into();

            let gate = layout::policy_gate(mover, class_pair);
            let activation = self.accumulator.line_activation(simd, line);
            from_lines += activation * self.weights.lanes(simd, gate);
        }

        Lanes::load(simd, &state.vector) + (from_lines >> GATE_BITS)
    }
}
