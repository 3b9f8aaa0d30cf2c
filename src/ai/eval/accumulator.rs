//! The part of the network that is updated as moves are made: a vector for each cell and each line,
//! and their sums over the board.
//!
//! Most nodes of a search are never evaluated, so it catches up with the board only on demand, and
//! over any number of moves at once.

use fearless_simd::prelude::*;

use super::Weights;
use super::features::{self, CellFeatures, LINES, LineFeatures};
use super::layout::{self, GATE_BITS};
use super::rows::{Lanes, Vector};
use super::versions::Versions;
use crate::ai::board::{Board, CELLS, Cell, CellSet, DIRECTIONS, LINES_PER_DIRECTION};

/// What the network has made of a cell. Where a stone stands, the cell is not active.
#[derive(Clone, Copy, Default)]
pub struct CellState {
    /// The sum of the cell's inputs.
    pub vector: Vector,
    pub features: CellFeatures,
}

/// What is known of the whole board at one ply.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// The sum of the cells' activations, as unsigned numbers.
    pub cell_sum: Vector,
    /// The sum of the lines' activations, less what they are on an empty board.
    pub line_sum: Vector,
    pub near_stones: CellSet,
    ply: usize,
    stones_hash: Option<u64>,
    /// How many versions of the cells and of the lines there were before this frame.
    earlier_versions: [usize; 2],
}

/// What the update under way adds to the lines. It is all zero between updates.
#[derive(Clone)]
struct LineChanges {
    vectors: Box<[Vector; LINES]>,
    /// A bit for each line that has been added to, by direction.
    touched: [u64; DIRECTIONS],
}

#[derive(Clone)]
pub struct Accumulator {
    cells: Versions<CellState, CELLS>,
    /// Each line is its bias plus the activations of its cells times their gates.
    lines: Versions<Vector, LINES>,
    /// The first is for the board that the accumulator was made with.
    frames: Vec<Frame>,
    line_changes: LineChanges,
}

impl Accumulator {
    /// The board may be played on from here, but not taken back any further.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, weights: &Weights, board: &Board) -> Accumulator {
        let mut accumulator = Accumulator {
            cells: Versions::new(),
            lines: Versions::new(),
            frames: Vec::new(),
            line_changes: LineChanges {
                vectors: Box::new([Vector::default(); LINES]),
                touched: [0; DIRECTIONS],
            },
        };
        for line in 0..LINES {
            let bias = weights.lanes(simd, features::line_bias(line));
            accumulator.lines.set(line, bias.before_rounding().store());
        }

        let mut cell_sum = Lanes::zero(simd);
        for cell in board.empty_cells().iter() {
            cell_sum += accumulator.add_cell(simd, weights, cell, CellFeatures::read(board, cell));
        }

        accumulator.push_frame(simd, board, Frame::default(), cell_sum);
        accumulator
    }

    /// The state of the position that was last caught up with.
    #[inline(always)]
    pub fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    #[inline(always)]
    pub fn cell(&self, cell: Cell) -> &CellState {
        self.cells.get(cell.index())
    }

    #[inline(always)]
    pub fn line_activation<S: Simd>(&self, simd: S, line: u8) -> Lanes<S> {
        line_activation(Lanes::load(simd, self.lines.get(line.into())))
    }

    #[inline(always)]
    pub fn catch_up<S: Simd>(&mut self, simd: S, weights: &Weights, board: &Board) {
        // Forget the frames whose moves have been undone.
        while board.stones_hash_at(self.frame().ply) != self.frame().stones_hash {
            let [cells, lines] = self.frame().earlier_versions;
            self.cells.undo_to(cells);
            self.lines.undo_to(lines);
            self.frames.truncate(self.frames.len() - 1);
        }
        if self.frame().ply == board.ply() {
            return;
        }

        let mut frame = *self.frame();
        frame.earlier_versions = [self.cells.count(), self.lines.count()];

        let mut gain = Lanes::zero(simd);
        for (cell, direction) in board.changes_since(frame.ply) {
            let mut line = LineFeatures::read(board, cell, direction);
            line.is_active &= board.empty_cells().contains(cell);

            if line != self.cell(cell).features.line(direction) {
                gain += self.update_cell(simd, weights, cell, direction, line);
            }
        }

        self.push_frame(simd, board, frame, gain);
    }

    /// Returns the cell's activation.
    #[inline(always)]
    fn add_cell<S: Simd>(
        &mut self,
        simd: S,
        weights: &Weights,
        cell: Cell,
        features: CellFeatures,
    ) -> Lanes<S> {
        let mut sum = Lanes::zero(simd);
        for input in features.inputs() {
            sum += weights.lanes(simd, input.into());
        }

        let activation = sum.activate_if(features.is_active);
        self.line_changes.add(simd, weights, &features, activation);

        let vector = sum.store();
        self.cells.set(cell.index(), CellState { vector, features });
        activation
    }

    /// Gives a cell new features in one direction, and returns what its activation gains.
    #[inline(always)]
    fn update_cell<S: Simd>(
        &mut self,
        simd: S,
        weights: &Weights,
        cell: Cell,
        direction: usize,
        new: LineFeatures,
    ) -> Lanes<S> {
        let state = self.cells.get(cell.index());
        let old = state.features.line(direction);
        let old_sum = Lanes::load(simd, &state.vector);

        let mut sum = old_sum;
        for color in 0..2 {
            sum += weights.lanes(simd, new.shapes[color].into())
                + weights.lanes(simd, new.patterns[color].into())
                - weights.lanes(simd, old.shapes[color].into())
                - weights.lanes(simd, old.patterns[color].into());
        }
        let activation = sum.activate_if(new.is_active);
        let gain = activation - old_sum.activate_if(old.is_active);

        // The gain goes through the four old gates, and then one of those gates changes.
        self.line_changes.add(simd, weights, &state.features, gain);
        let old_gate = weights.lanes(simd, layout::line_gate(old.class_pair.into()));
        let new_gate = weights.lanes(simd, layout::line_gate(new.class_pair.into()));
        let line = &mut self.line_changes.vectors[usize::from(state.features.lines[direction])];
        *line = (Lanes::load(simd, line) + activation * (new_gate - old_gate)).store();

        let state = CellState {
            vector: sum.store(),
            features: state.features,
        };
        let stored = self.cells.set(cell.index(), state);
        stored.features.set_line(direction, new);
        gain
    }

    /// Brings an earlier `frame` up to date with `board`, whose cells have been updated.
    #[inline(always)]
    fn push_frame<S: Simd>(&mut self, simd: S, board: &Board, mut frame: Frame, gain: Lanes<S>) {
        for stone in board.stones_since(frame.ply) {
            frame.near_stones.insert_around(stone);
        }

        let line_gain = self.apply_line_changes(simd);
        frame.cell_sum = (Lanes::load(simd, &frame.cell_sum) + gain).store();
        frame.line_sum = (Lanes::load(simd, &frame.line_sum) + line_gain).store();
        frame.ply = board.ply();
        frame.stones_hash = board.stones_hash_at(frame.ply);

        self.frames.push(frame);
    }

    /// Returns what the lines' activations gain.
    #[inline(always)]
    fn apply_line_changes<S: Simd>(&mut self, simd: S) -> Lanes<S> {
        let mut gain = Lanes::zero(simd);

        for direction in 0..DIRECTIONS {
            let mut bits = std::mem::take(&mut self.line_changes.touched[direction]);

            while bits != 0 {
                let line = direction * LINES_PER_DIRECTION + bits.trailing_zeros() as usize;
                bits &= bits - 1;

                let change = std::mem::take(&mut self.line_changes.vectors[line % LINES]);
                let old = Lanes::load(simd, self.lines.get(line));
                let new = old + Lanes::load(simd, &change);

                gain += line_activation(new) - line_activation(old);
                self.lines.set(line, new.store());
            }
        }

        gain
    }
}

impl LineChanges {
    /// Passes `amount` from a cell through its gates to its four lines.
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, weights: &Weights, cell: &CellFeatures, amount: Lanes<S>) {
        let vectors = &mut *self.vectors;

        for direction in 0..DIRECTIONS {
            let line = usize::from(cell.lines[direction]);
            let gate = weights.lanes(simd, layout::line_gate(cell.class_pairs[direction].into()));

            vectors[line] = (Lanes::load(simd, &vectors[line]) + amount * gate).store();
            self.touched[direction] |= 1 << (line % LINES_PER_DIRECTION);
        }
    }
}

#[inline(always)]
fn line_activation<S: Simd>(line: Lanes<S>) -> Lanes<S> {
    (line >> GATE_BITS).activate_if(true)
}
