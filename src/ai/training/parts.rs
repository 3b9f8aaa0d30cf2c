//! What the rows of weights have in common.
//!
//! Each row is a sum of parts. A shape has a part of its own and one for its line class, so a rare
//! shape learns from the common ones. Parts know the colours only as "own" and "other", so Black
//! and White learn together.

use strum::EnumCount;

use super::float_row::FloatRow;
use crate::ai::board::pattern::all_patterns;
use crate::ai::board::{LineClass, LineReader};
use crate::ai::eval::layout::{
    self, ACTIVATION_BITS, DIRECTION_KINDS, FAR_FROM_EDGE, GATE_BITS, HEAD_BITS, LANES, Layer,
    MAX_GATE, OUTPUT_ROW, POOLED_ROWS, ROWS, VECTORS, VIEWS,
};

/// A row of numbers that several rows of weights include.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Part {
    pub kind: PartKind,
    /// These tell the parts of one kind apart.
    numbers: [usize; 3],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PartKind {
    LineClass,
    Shape,
    ShapeInDirection,
    /// The two strongest line classes of a pattern.
    StrongestLines,
    Pattern,
    Place,
    LineBias,
    LineGate,
    PolicyGate,
    Summary,
    Value,
    PolicyBias,
    PolicyWeights,
    LayerBias,
    Output,
}

/// How a kind of part starts, and how fast it learns.
pub struct PartSettings {
    pub mean: f32,
    /// The first values lie within this distance of `mean`.
    pub spread: f32,
    pub rate: f32,
}

impl PartKind {
    pub fn settings(self) -> PartSettings {
        let (mean, spread, rate) = match self {
            PartKind::LineClass => (0.0, 0.2, 1.0),
            PartKind::Shape => (0.0, 0.02, 1.0),
            PartKind::ShapeInDirection | PartKind::Pattern => (0.0, 0.0, 0.3),
            PartKind::StrongestLines | PartKind::Place => (0.0, 0.0, 0.5),
            PartKind::LineBias => (-0.3, 0.15, 1.0),
            PartKind::LineGate => (0.15, 0.15, 1.0),
            PartKind::PolicyGate => (0.05, 0.1, 1.0),
            PartKind::Summary => (0.0, 0.1, 0.4),
            PartKind::Value => (0.0, 0.25, 0.5),
            PartKind::PolicyBias => (0.0, 0.0, 0.5),
            PartKind::PolicyWeights => (0.0, 0.1, 0.5),
            PartKind::LayerBias => (0.05, 0.1, 1.0),
            PartKind::Output => (0.0, 0.3, 1.0),
        };
        PartSettings { mean, spread, rate }
    }

    fn part(self, numbers: [usize; 3]) -> Part {
        Part {
            kind: self,
            numbers,
        }
    }
}

/// What one row of weights is made of.
#[derive(Clone, Default)]
pub struct Recipe {
    pub parts: Vec<Part>,
    /// The colour that the parts take as their own.
    pub color: usize,
}

/// The recipes of all the rows, in the order of `layout`.
pub fn recipes() -> Vec<Recipe> {
    let mut recipes = vec![Recipe::default(); ROWS];

    for color in 0..2 {
        let mut set = |row: usize, parts: &[Part]| {
            recipes[row] = Recipe {
                parts: parts.to_vec(),
                color,
            };
        };

        for view in 0..VIEWS {
            stone_recipes(color, view, &mut |vector, parts| {
                set(VIEWS * vector + view, parts);
            });
        }
        board_recipes(color, &mut |vector, parts| {
            set(VIEWS * vector + color, parts);
        });
        head_recipes(color, &mut |row, parts| {
            set(layout::first_head_row(color) + row, parts);
        });
    }

    recipes
}

type SetRecipe<'a> = &'a mut dyn FnMut(usize, &[Part]);

/// One view of the vectors that belong to a colour.
fn stone_recipes(color: usize, view: usize, set: SetRecipe) {
    let is_own = usize::from(view == color);

    for (shape, class) in LineReader::shape_classes().into_iter().enumerate() {
        for kind in 0..DIRECTION_KINDS {
            let parts = [
                PartKind::LineClass.part([is_own, class as usize, 0]),
                PartKind::Shape.part([is_own, shape, 0]),
                PartKind::ShapeInDirection.part([is_own, shape, kind]),
            ];
            set(layout::shape(color, kind, shape), &parts);
        }
    }

    for (pattern, lines) in all_patterns().enumerate() {
        let parts = [
            PartKind::StrongestLines.part([is_own, lines[0], lines[1]]),
            PartKind::Pattern.part([is_own, pattern, 0]),
        ];
        set(layout::pattern(color, pattern), &parts);
    }

    for (pair, own_class, other_class) in class_pairs(color) {
        let parts = [
            PartKind::PolicyGate.part([is_own, 0, own_class]),
            PartKind::PolicyGate.part([is_own, 1, other_class]),
        ];
        set(layout::policy_gate(color, pair), &parts);
    }
}

/// One colour's view of the vectors that belong to neither.
fn board_recipes(color: usize, set: SetRecipe) {
    for across in 0..=FAR_FROM_EDGE {
        for down in 0..=FAR_FROM_EDGE {
            let part = PartKind::Place.part([across.min(down), across.max(down), 0]);
            set(layout::place([across, down]), &[part]);
        }
    }

    for kind in 0..DIRECTION_KINDS {
        let part = PartKind::LineBias.part([kind, 0, 0]);
        set(layout::line_bias(kind), &[part]);
    }

    for (pair, own_class, other_class) in class_pairs(color) {
        let parts = [
            PartKind::LineGate.part([0, own_class, 0]),
            PartKind::LineGate.part([1, other_class, 0]),
        ];
        set(layout::line_gate(pair), &parts);
    }
}

/// The rows of the head for this side to move.
fn head_recipes(mover: usize, set: SetRecipe) {
    let mut set_layer = |layer: Layer, kind: PartKind, variant: usize| {
        for input in 0..layer.inputs {
            // The pooled rows come in pairs of views, and the mover's is to count as the first.
            let is_pooled = layer.inputs == POOLED_ROWS * LANES;
            let relative_input = if is_pooled {
                input ^ (mover * LANES)
            } else {
                input
            };
            set(
                layer.first_row + input,
                &[kind.part([variant, relative_input, 0])],
            );
        }

        let bias = PartKind::LayerBias.part([kind as usize, variant, 0]);
        set(layer.bias_row(), &[bias]);
    };

    set_layer(Layer::SUMMARY, PartKind::Summary, 0);
    set_layer(Layer::VALUE, PartKind::Value, 0);
    for view in 0..VIEWS {
        let is_own = usize::from(view == mover);
        set_layer(Layer::POLICY_BIAS[view], PartKind::PolicyBias, is_own);
        set_layer(Layer::POLICY_WEIGHTS[view], PartKind::PolicyWeights, is_own);
    }

    set(OUTPUT_ROW, &[PartKind::Output.part([0; 3])]);
}

/// The number of each pair of line classes, with the class of `color` and then the other.
fn class_pairs(color: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    let classes = || 0..LineClass::COUNT;
    let pairs = classes().flat_map(move |black| classes().map(move |white| [black, white]));

    pairs.map(move |pair| {
        let number = layout::class_pair(pair[0], pair[1]);
        (number, pair[color], pair[1 - color])
    })
}

/// How a row is stored as integers.
#[derive(Clone, Copy)]
pub struct Precision {
    /// The integer that stands for 1.
    pub one: f32,
    /// The greatest integer in either direction.
    pub limit: f32,
}

impl Precision {
    #[inline(always)]
    pub fn of_row(row: usize) -> Precision {
        let vector = row / VIEWS;
        let (bits, limit) = if vector >= VECTORS {
            (HEAD_BITS, i16::MAX)
        } else if vector >= layout::line_gate(0) {
            (GATE_BITS, MAX_GATE)
        } else {
            (ACTIVATION_BITS, i16::MAX)
        };

        Precision {
            one: (1 << bits) as f32,
            limit: limit.into(),
        }
    }

    /// The nearest row that can be stored. The network learns with these, so that storing it
    /// changes nothing.
    #[inline(always)]
    pub fn round(self, row: FloatRow) -> FloatRow {
        let integers = row.map(|value| (value * self.one).round_ties_even());
        let allowed = integers.map(|value| value.max(-self.limit).min(self.limit));
        allowed * self.one.recip()
    }
}

/// The file for these rounded weights.
pub fn to_bytes(weights: &[FloatRow]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (index, row) in weights.iter().enumerate() {
        for value in (*row * Precision::of_row(index).one).0 {
            bytes.extend((value as i16).to_le_bytes());
        }
    }
    bytes
}
