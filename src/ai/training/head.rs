//! The fully connected layers in floating point, forwards and backwards.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::float_row::FloatRow;
use crate::ai::eval::layout::{LANES, Layer};

#[inline(always)]
pub fn forward(head: &[FloatRow], layer: Layer, inputs: &[FloatRow]) -> FloatRow {
    let mut outputs = head[layer.bias_row()];

    for (index, row) in inputs.iter().enumerate() {
        let weights = &head[layer.first_row + index * LANES..][..LANES];
        for (&input, &weights) in row.0.iter().zip(weights) {
            outputs += weights * input;
        }
    }

    outputs
}

/// The weights of one head, and the sums of their gradients.
pub struct LearningHead<'a, S> {
    pub simd: S,
    pub weights: &'a [FloatRow],
    pub gradients: &'a mut [FloatRow],
}

impl<S: Simd> LearningHead<'_, S> {
    /// Passes the gradient of a layer's outputs on to its weights, and adds it to
    /// `input_gradients`.
    #[inline(always)]
    pub fn backward(
        &mut self,
        layer: Layer,
        inputs: &[FloatRow],
        output_gradient: FloatRow,
        input_gradients: &mut [FloatRow],
    ) {
        self.gradients[layer.bias_row()] += output_gradient;

        for (index, (row, row_gradient)) in inputs.iter().zip(input_gradients).enumerate() {
            let first = layer.first_row + index * LANES;
            for lane in 0..LANES {
                self.gradients[first + lane] += output_gradient * row.0[lane];
                row_gradient.0[lane] += self.dot(&output_gradient, &self.weights[first + lane]);
            }
        }
    }

    /// Left to itself, the compiler would gather across the rows in the loop above, which is slow.
    #[inline(always)]
    fn dot(&self, first: &FloatRow, second: &FloatRow) -> f32 {
        let (first_low, first_high) = first.0.split_at(LANES / 2);
        let (second_low, second_high) = second.0.split_at(LANES / 2);

        let simd = self.simd;
        let low = f32x16::from_slice(simd, first_low) * f32x16::from_slice(simd, second_low);
        let high = f32x16::from_slice(simd, first_high) * f32x16::from_slice(simd, second_high);
        (low + high).reduce_sum()
    }
}
