//! The fitted weights of the network, as they are read from a file that `lab fit` wrote.

use std::sync::{Arc, LazyLock};

use fearless_simd::Simd;

use super::layout::{self, HEAD_ROWS, LANES, Layer, OUTPUT_ROW, ROWS, VECTORS, VIEWS};
use super::rows::{DenseLayer, Lanes, Row, Vector};
use crate::game::Rule;

const BYTES_PER_ROW: usize = 2 * LANES;
/// The table of vectors is this long, so that no index needs a bounds check.
const VECTOR_SLOTS: usize = VECTORS.next_power_of_two();

/// The layers that read the sums over the board when one colour is to move.
pub struct Head {
    pub summary: DenseLayer,
    pub value: DenseLayer,
    pub output: Row,
    pub policy_bias: [DenseLayer; VIEWS],
    pub policy_weights: [DenseLayer; VIEWS],
}

impl Head {
    fn new(rows: &[Row]) -> Head {
        let dense = |layer| DenseLayer::new(rows, layer);
        Head {
            summary: dense(Layer::SUMMARY),
            value: dense(Layer::VALUE),
            output: rows[OUTPUT_ROW],
            policy_bias: Layer::POLICY_BIAS.map(dense),
            policy_weights: Layer::POLICY_WEIGHTS.map(dense),
        }
    }
}

/// The weights for one rule.
pub struct Weights {
    vectors: Box<[Vector; VECTOR_SLOTS]>,
    /// These are indexed by the side to move.
    pub(super) heads: [Head; 2],
}

impl Weights {
    /// The rules that have weights of their own.
    #[cfg(feature = "lab")]
    pub const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

    /// The built-in weights, which are unpacked on first use.
    pub fn for_rule(rule: Rule) -> Arc<Weights> {
        fn built_in(bytes: &[u8]) -> Arc<Weights> {
            Arc::new(Weights::read(bytes).expect("the built-in weights fit the layout"))
        }

        static FREESTYLE: LazyLock<Arc<Weights>> =
            LazyLock::new(|| built_in(include_bytes!("../../../assets/weights/freestyle.bin")));
        static STANDARD: LazyLock<Arc<Weights>> =
            LazyLock::new(|| built_in(include_bytes!("../../../assets/weights/standard.bin")));
        static RENJU: LazyLock<Arc<Weights>> =
            LazyLock::new(|| built_in(include_bytes!("../../../assets/weights/renju.bin")));

        Arc::clone(match rule {
            Rule::Freestyle => &FREESTYLE,
            Rule::Standard | Rule::Caro => &STANDARD,
            Rule::Renju => &RENJU,
        })
    }

    /// Returns `None` unless `bytes` has the length that `layout` gives a file.
    pub fn read(bytes: &[u8]) -> Option<Weights> {
        if bytes.len() != ROWS * BYTES_PER_ROW {
            return None;
        }

        let rows: Vec<Row> = bytes.chunks(BYTES_PER_ROW).map(read_row).collect();
        let heads = [0, 1].map(|mover| {
            let first = layout::first_head_row(mover);
            Head::new(&rows[first..first + HEAD_ROWS])
        });

        let (vectors, _) = rows[..VIEWS * VECTORS].as_chunks();
        let mut slots = vectors.to_vec();
        slots.resize(VECTOR_SLOTS, Vector::default());

        Some(Weights {
            vectors: slots.try_into().ok()?,
            heads,
        })
    }

    #[inline(always)]
    pub(super) fn lanes<S: Simd>(&self, simd: S, vector: usize) -> Lanes<S> {
        Lanes::load(simd, &self.vectors[vector % VECTOR_SLOTS])
    }
}

fn read_row(bytes: &[u8]) -> Row {
    let (words, _) = bytes.as_chunks();
    Row(std::array::from_fn(|lane| i16::from_le_bytes(words[lane])))
}
