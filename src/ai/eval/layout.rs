//! The dimensions of the network, and the order of its weights.
//!
//! Weights come in rows of `LANES` numbers. A *vector* is two rows: Black's view, and then White's.
//! A file of weights holds all the vectors, and then the head for Black to move and that for White
//! to move, as little-endian 16-bit integers.

use strum::EnumCount;

use crate::ai::board::pattern::PATTERNS;
use crate::ai::board::{LineClass, SHAPES};

pub const LANES: usize = 32;
pub const VIEWS: usize = 2;

// Each kind of number stands for 1 by two to the power of its bits.
pub const ACTIVATION_BITS: u32 = 6;
pub const GATE_BITS: u32 = 4;
/// These are for the weights of the head.
pub const HEAD_BITS: u32 = 10;
/// These are for what the layers of the head read and write.
pub const HIDDEN_BITS: u32 = 8;

/// The most that a cell or a line passes on. The sum over the largest board fits in 16 bits.
pub const MAX_ACTIVATION: i16 = 127;
/// A gate lies within this distance of zero. Four products with an activation fit in 16 bits.
#[cfg(feature = "lab")]
pub const MAX_GATE: i16 = 63;
/// The sums over the board are divided by two to this power before the head reads them.
pub const POOL_BITS: u32 = 3;

/// Rows and columns share their weights, and so do the two diagonals.
pub const DIRECTION_KINDS: usize = 2;
/// An edge that is this far away, or further, makes no difference.
pub const FAR_FROM_EDGE: usize = 5;
/// How many pairs of a black and a white line class there are.
pub const CLASS_PAIRS: usize = LineClass::COUNT * LineClass::COUNT;

const FIRST_PATTERN: usize = 2 * DIRECTION_KINDS * SHAPES;
const FIRST_PLACE: usize = FIRST_PATTERN + 2 * PATTERNS;
const FIRST_LINE_BIAS: usize = FIRST_PLACE + (FAR_FROM_EDGE + 1) * (FAR_FROM_EDGE + 1);
const FIRST_LINE_GATE: usize = FIRST_LINE_BIAS + DIRECTION_KINDS;
const FIRST_POLICY_GATE: usize = FIRST_LINE_GATE + CLASS_PAIRS;
pub const VECTORS: usize = FIRST_POLICY_GATE + 2 * CLASS_PAIRS;

pub const fn direction_kind(direction: usize) -> usize {
    direction / 2
}

/// The vector that one colour's shape along a line adds to a cell.
pub const fn shape(color: usize, direction_kind: usize, shape: usize) -> usize {
    (color * DIRECTION_KINDS + direction_kind) * SHAPES + shape
}

/// The vector that one colour's pattern adds to a cell.
pub const fn pattern(color: usize, pattern: usize) -> usize {
    FIRST_PATTERN + color * PATTERNS + pattern
}

/// The vector that a cell starts from, by its two distances from the edges.
pub const fn place([across, down]: [usize; 2]) -> usize {
    FIRST_PLACE + across * (FAR_FROM_EDGE + 1) + down
}

/// The vector that a line starts from.
pub const fn line_bias(direction_kind: usize) -> usize {
    FIRST_LINE_BIAS + direction_kind
}

/// The number of a black and a white line class together.
pub const fn class_pair(black: usize, white: usize) -> usize {
    black * LineClass::COUNT + white
}

/// The vector that multiplies a cell on its way into a line.
pub const fn line_gate(class_pair: usize) -> usize {
    FIRST_LINE_GATE + class_pair
}

/// The vector that multiplies a line on its way back into a cell, for the policy.
pub const fn policy_gate(mover: usize, class_pair: usize) -> usize {
    FIRST_POLICY_GATE + mover * CLASS_PAIRS + class_pair
}

/// The head reads two vectors: the sum of the cells, and the sum of the lines.
pub const POOLED_ROWS: usize = 2 * VIEWS;

/// A fully connected layer with `LANES` outputs. It has a row of weights for each input, and then a
/// row of biases.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Where it starts among the rows of its head.
    pub first_row: usize,
    pub inputs: usize,
}

impl Layer {
    /// Turns the pooled rows into a summary of the position, which the other layers read.
    pub const SUMMARY: Layer = Layer {
        first_row: 0,
        inputs: POOLED_ROWS * LANES,
    };
    pub const VALUE: Layer = Layer::SUMMARY.next();
    /// Each makes one view of the vector that is added to every move's cell.
    pub const POLICY_BIAS: [Layer; VIEWS] = [Layer::VALUE.next(), Layer::VALUE.next().next()];
    /// Each makes one view of the vector that every move's cell is weighed by.
    pub const POLICY_WEIGHTS: [Layer; VIEWS] = [
        Layer::POLICY_BIAS[1].next(),
        Layer::POLICY_BIAS[1].next().next(),
    ];

    pub const fn bias_row(self) -> usize {
        self.first_row + self.inputs
    }

    const fn next(self) -> Layer {
        Layer {
            first_row: self.bias_row() + 1,
            inputs: LANES,
        }
    }
}

/// The last row of a head weighs the outputs of `Layer::VALUE`, which gives the log odds.
pub const OUTPUT_ROW: usize = Layer::POLICY_WEIGHTS[1].bias_row() + 1;
pub const HEAD_ROWS: usize = OUTPUT_ROW + 1;

/// How many rows a file of weights has.
pub const ROWS: usize = VIEWS * VECTORS + 2 * HEAD_ROWS;

/// Where the head for this side to move starts among all the rows.
pub const fn first_head_row(mover: usize) -> usize {
    VIEWS * VECTORS + mover * HEAD_ROWS
}
