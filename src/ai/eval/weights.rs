//! The fitted numbers: a small network that values a position, and tables that rank moves. `lab fit` writes them.

use std::sync::LazyLock;

use crate::ai::board::pattern::{PATTERN_SLOTS, PATTERNS};
use crate::game::Rule;

/// How many numbers sum up a colour's patterns, and how many units the hidden layer has.
pub const WIDTH: usize = 16;
pub const HIDDEN: usize = 16;
/// What stands for 1 in an embedding, and in the head as it is stored.
pub const EMBEDDING_UNIT: f32 = 512.0;
pub const HEAD_UNIT: f32 = 2048.0;
/// See `Pressure` in `policy.rs`.
pub const THREAT_LEVELS: usize = 3;
/// The tables of `Urgencies::pairs`.
pub const PAIRINGS: usize = 3;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Embedding(pub [i16; WIDTH]);

/// From the sums of the mover and of the waiter to the logarithm of the mover's odds.
#[derive(Clone, Copy)]
pub struct Head {
    pub input_bias: [f32; 2 * WIDTH],
    /// Straight from the sums to the result.
    pub direct: [f32; 2 * WIDTH],
    pub hidden: [[f32; HIDDEN]; 2 * WIDTH],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub output_bias: f32,
}

/// An urgency is the logarithm of a move's odds of being best, times 64.
pub struct PolicyWeights {
    /// By the pattern that the move makes, and by the one that it blocks.
    pub patterns: [[i16; PATTERN_SLOTS]; 2],
    /// By two small features together.
    pub pairs: [[[i16; 16]; 16]; PAIRINGS],
}

/// All that belongs to one colour.
pub struct ColorWeights {
    pub embeddings: Box<[Embedding; PATTERN_SLOTS]>,
    /// For when it is to move, as is `urgencies`.
    pub head: Head,
    pub policy: Box<[PolicyWeights; THREAT_LEVELS]>,
}

/// Black's side and White's. Only renju tells them apart.
#[derive(Clone, Copy)]
pub struct Weights(pub [&'static ColorWeights; 2]);

impl Head {
    pub const LENGTH: usize = 4 * WIDTH + (2 * WIDTH + 2) * HIDDEN + 1;

    pub fn read(mut next: impl FnMut() -> f32) -> Head {
        Head {
            input_bias: std::array::from_fn(|_| next()),
            direct: std::array::from_fn(|_| next()),
            hidden: std::array::from_fn(|_| std::array::from_fn(|_| next())),
            hidden_bias: std::array::from_fn(|_| next()),
            output: std::array::from_fn(|_| next()),
            output_bias: next(),
        }
    }

    /// The clamped inputs, the hidden units and the result. It uses only operations that round alike on every machine.
    #[inline]
    pub fn forward(&self, sums: &[f32; 2 * WIDTH]) -> ([f32; 2 * WIDTH], [f32; HIDDEN], f32) {
        let inputs: [f32; 2 * WIDTH] =
            std::array::from_fn(|lane| (sums[lane] + self.input_bias[lane]).clamp(0.0, 1.0));
        let mut hidden = self.hidden_bias;
        for (input, weights) in inputs.iter().zip(&self.hidden) {
            hidden
                .iter_mut()
                .zip(weights)
                .for_each(|(unit, weight)| *unit += input * weight);
        }
        hidden
            .iter_mut()
            .for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
        (
            inputs,
            hidden,
            self.output_bias + dot(&hidden, &self.output) + dot(sums, &self.direct),
        )
    }
}

/// In four lanes, which the compiler may not choose for itself with floats.
#[inline]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 4];
    for (one, other) in one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0) {
        (0..4).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

impl ColorWeights {
    /// In little-endian 16-bit words: the embeddings, the head, and for each pressure the patterns and then the pairs.
    pub const BYTES: usize =
        2 * (PATTERNS * WIDTH + Head::LENGTH + THREAT_LEVELS * (2 * PATTERNS + PAIRINGS * 256));

    fn read(bytes: &[u8]) -> ColorWeights {
        let mut words = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&word| i16::from_le_bytes(word));
        let mut next = || words.next().unwrap_or(0);
        let mut embeddings = Box::new([Embedding([0; WIDTH]); PATTERN_SLOTS]);
        embeddings[..PATTERNS].fill_with(|| Embedding(std::array::from_fn(|_| next())));
        let head = Head::read(|| f32::from(next()) / HEAD_UNIT);
        let policy = std::array::from_fn(|_| {
            let mut policy = PolicyWeights {
                patterns: [[0; PATTERN_SLOTS]; 2],
                pairs: [[[0; 16]; 16]; PAIRINGS],
            };
            policy
                .patterns
                .iter_mut()
                .for_each(|table| table[..PATTERNS].fill_with(&mut next));
            policy
                .pairs
                .as_flattened_mut()
                .as_flattened_mut()
                .fill_with(&mut next);
            policy
        });
        ColorWeights {
            embeddings,
            head,
            policy: Box::new(policy),
        }
    }
}

impl Weights {
    /// Standard plays with freestyle's; its line classes already know that an overline is worthless.
    pub fn for_rule(rule: Rule) -> Weights {
        static FREESTYLE: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("../../../assets/weights/freestyle.bin"))
        });
        static RENJU: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../../../assets/weights/renju.bin")));
        if rule == Rule::Renju {
            *RENJU
        } else {
            *FREESTYLE
        }
    }

    /// From one side or two. They stay in memory for good.
    pub fn read(bytes: &[u8]) -> Weights {
        let side = |bytes| &*Box::leak(Box::new(ColorWeights::read(bytes)));
        let black = side(bytes);
        Weights([
            black,
            if bytes.len() > ColorWeights::BYTES {
                side(&bytes[ColorWeights::BYTES..])
            } else {
                black
            },
        ])
    }
}
