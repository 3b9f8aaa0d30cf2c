//! Rows of integers, and the arithmetic of the network on them.
//!
//! `S` is the set of vector instructions, which is chosen at run time. The arithmetic is exact, or
//! wraps, so every set gives the same result. The functions must be inlined into the caller's
//! `dispatch!`, because only there may the compiler use those instructions.

use std::ops::{Add, AddAssign, Mul, Shr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::layout::{GATE_BITS, HEAD_BITS, HIDDEN_BITS, LANES, Layer, MAX_ACTIVATION, VIEWS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; LANES]);

pub type Vector = [Row; VIEWS];

impl Row {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn new<S: Simd>(lanes: i16x32<S>) -> Row {
        Row(lanes.to_array())
    }
}

/// A `Vector` in registers.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(pub [i16x32<S>; VIEWS]);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Lanes<S> {
        Lanes([i16x32::splat(simd, 0); VIEWS])
    }

    #[inline(always)]
    pub fn load(simd: S, vector: &Vector) -> Lanes<S> {
        Lanes([vector[0].load(simd), vector[1].load(simd)])
    }

    #[inline(always)]
    pub fn store(self) -> Vector {
        [Row::new(self.0[0]), Row::new(self.0[1])]
    }

    /// Holds each lane between zero and `MAX_ACTIVATION`, or else makes it zero.
    #[inline(always)]
    pub fn activate_if(self, is_active: bool) -> Lanes<S> {
        let ceiling = i16::from(is_active) * MAX_ACTIVATION;
        Lanes([self.0[0].max(0).min(ceiling), self.0[1].max(0).min(ceiling)])
    }

    /// Puts an activation on the scale of its product with a gate. It adds a half, so that shifting
    /// a sum of products back rounds it.
    #[inline(always)]
    pub fn before_rounding(self) -> Lanes<S> {
        const HALF: i16 = 1 << (GATE_BITS - 1);
        Lanes([
            (self.0[0] << GATE_BITS) + HALF,
            (self.0[1] << GATE_BITS) + HALF,
        ])
    }
}

macro_rules! by_view {
    ($Trait:ident, $method:ident) => {
        impl<S: Simd> $Trait for Lanes<S> {
            type Output = Lanes<S>;

            #[inline(always)]
            fn $method(self, other: Lanes<S>) -> Lanes<S> {
                Lanes([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    };
}

by_view!(Add, add);
by_view!(Sub, sub);
by_view!(Mul, mul);

impl<S: Simd> AddAssign for Lanes<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Lanes<S>) {
        *self = *self + other;
    }
}

impl<S: Simd> Shr<u32> for Lanes<S> {
    type Output = Lanes<S>;

    #[inline(always)]
    fn shr(self, bits: u32) -> Lanes<S> {
        Lanes([self.0[0] >> bits, self.0[1] >> bits])
    }
}

/// The weights of a `Layer`, in the order that the instructions need.
pub struct DenseLayer {
    /// For each pair of inputs, the two weights of every output side by side.
    pairs: Vec<[Row; 2]>,
    biases: [i32; LANES],
}

impl DenseLayer {
    pub fn new(head: &[Row], layer: Layer) -> DenseLayer {
        let (input_pairs, _) = head[layer.first_row..layer.bias_row()].as_chunks::<2>();
        let interleave = |pair: &[Row; 2], first_output: usize| {
            Row(std::array::from_fn(|lane| {
                pair[lane % 2].0[first_output + lane / 2]
            }))
        };
        let pairs = input_pairs
            .iter()
            .map(|pair| [interleave(pair, 0), interleave(pair, LANES / 2)])
            .collect();

        // The half makes the final shift round.
        let scale = |bias| (i32::from(bias) << HIDDEN_BITS) + (1 << (HEAD_BITS - 1));
        let biases = head[layer.bias_row()].0.map(scale);

        DenseLayer { pairs, biases }
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[Row]) -> i16x32<S> {
        let mut low = i32x16::from_slice(simd, &self.biases[..LANES / 2]);
        let mut high = i32x16::from_slice(simd, &self.biases[LANES / 2..]);

        let (weights_by_row, _) = self.pairs.as_chunks::<{ LANES / 2 }>();
        for (row, weights) in inputs.iter().zip(weights_by_row) {
            let input_pairs: i32x16<S> = row.load(simd).bitcast();

            for (&pair, weights) in input_pairs.as_array().iter().zip(weights) {
                let repeated: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                low += repeated.pairwise_dot_product(weights[0].load(simd));
                high += repeated.pairwise_dot_product(weights[1].load(simd));
            }
        }

        (low >> HEAD_BITS).saturating_narrow(high >> HEAD_BITS)
    }
}
