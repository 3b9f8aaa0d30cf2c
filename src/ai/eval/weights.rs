//! The fitted weights of the value network and the move policy, and the format of their files.
//!
//! `lab fit` writes those files.

use std::sync::LazyLock;

use crate::ai::board::pattern::{PATTERN_SLOTS, PATTERNS};
use crate::game::Rule;

/// How many numbers sum up a colour's patterns.
pub const WIDTH: usize = 16;
/// How many units the hidden layer has.
pub const HIDDEN: usize = 16;
/// The integer that stands for 1 in an embedding.
pub const EMBEDDING_UNIT: f32 = 512.0;
/// The integer that stands for 1 in a stored head.
pub const HEAD_UNIT: f32 = 2048.0;

/// How many variants `ThreatLevel` has.
pub const THREAT_LEVELS: usize = 3;
/// How many tables `PolicyWeights::pairs` has.
pub const PAIR_TABLES: usize = 3;
/// How many values each feature of a pair can take.
pub const PAIR_VALUES: usize = 16;
pub const PAIR_TABLE_SIZE: usize = PAIR_VALUES * PAIR_VALUES;

/// What one pattern adds to its colour's sums.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Embedding(pub [i16; WIDTH]);

/// The layers that turn the sums of the mover and the opponent into the mover's log odds.
#[derive(Clone, Copy)]
pub struct Head {
    pub input_bias: [f32; 2 * WIDTH],
    /// These lead straight from the sums to the result, past the hidden layer.
    pub direct: [f32; 2 * WIDTH],
    pub hidden: [[f32; HIDDEN]; 2 * WIDTH],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub output_bias: f32,
}

impl Head {
    /// How many numbers a head has.
    pub const LENGTH: usize = 4 * WIDTH + (2 * WIDTH + 2) * HIDDEN + 1;

    /// Fills the fields in order with the numbers that `next` returns.
    pub fn from_fn(mut next: impl FnMut() -> f32) -> Head {
        Head {
            input_bias: std::array::from_fn(|_| next()),
            direct: std::array::from_fn(|_| next()),
            hidden: std::array::from_fn(|_| std::array::from_fn(|_| next())),
            hidden_bias: std::array::from_fn(|_| next()),
            output: std::array::from_fn(|_| next()),
            output_bias: next(),
        }
    }

    /// Returns the clamped inputs, the hidden units and the log odds.
    ///
    /// It uses only operations that round alike on every machine.
    #[inline]
    pub fn forward(&self, sums: &[f32; 2 * WIDTH]) -> ([f32; 2 * WIDTH], [f32; HIDDEN], f32) {
        let inputs: [f32; 2 * WIDTH] =
            std::array::from_fn(|lane| (sums[lane] + self.input_bias[lane]).clamp(0.0, 1.0));

        let mut hidden = self.hidden_bias;
        for (input, weights) in inputs.iter().zip(&self.hidden) {
            for (unit, weight) in hidden.iter_mut().zip(weights) {
                *unit += input * weight;
            }
        }
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }

        let logit = self.output_bias + dot(&hidden, &self.output) + dot(sums, &self.direct);
        (inputs, hidden, logit)
    }
}

/// The dot product, summed in four lanes. The compiler may not reorder float additions by itself.
#[inline]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let (left_chunks, _) = left.as_chunks::<4>();
    let (right_chunks, _) = right.as_chunks::<4>();

    let mut lanes = [0.0; 4];
    for (left, right) in left_chunks.iter().zip(right_chunks) {
        for lane in 0..4 {
            lanes[lane] += left[lane] * right[lane];
        }
    }

    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// The terms of a move's score, which is the logarithm of its odds of being best, times 64.
pub struct PolicyWeights {
    /// One table is indexed by the pattern that the move makes, the other by the one it blocks.
    pub patterns: [[i16; PATTERN_SLOTS]; 2],
    /// Each table is indexed by two small features together.
    pub pairs: [[[i16; PAIR_VALUES]; PAIR_VALUES]; PAIR_TABLES],
}

impl PolicyWeights {
    /// How many numbers are stored for one threat level.
    const LENGTH: usize = 2 * PATTERNS + PAIR_TABLES * PAIR_TABLE_SIZE;

    fn from_fn(mut next: impl FnMut() -> i16) -> PolicyWeights {
        let mut weights = PolicyWeights {
            patterns: [[0; PATTERN_SLOTS]; 2],
            pairs: [[[0; PAIR_VALUES]; PAIR_VALUES]; PAIR_TABLES],
        };

        for table in &mut weights.patterns {
            table[..PATTERNS].fill_with(&mut next);
        }
        for table in &mut weights.pairs {
            table.as_flattened_mut().fill_with(&mut next);
        }
        weights
    }
}

/// The weights of one colour. The head and the policy apply when that colour is to move.
pub struct ColorWeights {
    pub embeddings: Box<[Embedding; PATTERN_SLOTS]>,
    pub head: Head,
    pub policy: Box<[PolicyWeights; THREAT_LEVELS]>,
}

impl ColorWeights {
    /// The stored size. The format is little-endian 16-bit words: the embeddings, the head, and for
    /// each threat level the patterns and then the pairs.
    pub const BYTES: usize =
        2 * (PATTERNS * WIDTH + Head::LENGTH + THREAT_LEVELS * PolicyWeights::LENGTH);

    /// Words beyond the end of `bytes` read as zero.
    fn read(bytes: &[u8]) -> ColorWeights {
        let (words, _) = bytes.as_chunks();
        let mut words = words.iter().map(|&word| i16::from_le_bytes(word));
        let mut next = || words.next().unwrap_or(0);

        let mut embeddings = Box::new([Embedding([0; WIDTH]); PATTERN_SLOTS]);
        embeddings[..PATTERNS].fill_with(|| Embedding(std::array::from_fn(|_| next())));
        let head = Head::from_fn(|| f32::from(next()) / HEAD_UNIT);
        let policy = Box::new(std::array::from_fn(|_| PolicyWeights::from_fn(&mut next)));

        ColorWeights {
            embeddings,
            head,
            policy,
        }
    }
}

/// The weights of both colours. They differ only in renju.
#[derive(Clone, Copy)]
pub struct Weights {
    pub by_color: [&'static ColorWeights; 2],
}

impl Weights {
    /// The built-in weights. The standard rule shares freestyle's, because its line classes already
    /// know that an overline is worthless.
    pub fn for_rule(rule: Rule) -> Weights {
        const FREESTYLE_BYTES: &[u8] = include_bytes!("../../../assets/weights/freestyle.bin");
        const RENJU_BYTES: &[u8] = include_bytes!("../../../assets/weights/renju.bin");
        static FREESTYLE: LazyLock<Weights> = LazyLock::new(|| Weights::read(FREESTYLE_BYTES));
        static RENJU: LazyLock<Weights> = LazyLock::new(|| Weights::read(RENJU_BYTES));

        match rule {
            Rule::Freestyle | Rule::Standard => *FREESTYLE,
            Rule::Renju => *RENJU,
        }
    }

    /// Reads Black's weights and then White's, or one set for both. They are never freed.
    pub fn read(bytes: &[u8]) -> Weights {
        let read_color = |bytes| &*Box::leak(Box::new(ColorWeights::read(bytes)));

        let black = read_color(bytes);
        let white = if bytes.len() > ColorWeights::BYTES {
            read_color(&bytes[ColorWeights::BYTES..])
        } else {
            black
        };

        Weights {
            by_color: [black, white],
        }
    }
}
