//! Gradient descent by AdamW, and tables by pattern that share what their patterns have in common.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::board::LineClass;
use crate::ai::board::pattern::{PATTERN_CLASSES, PATTERNS, all_patterns};

const BATCH_SIZE: usize = 1024;
/// The learning rate rises to its full value over so many batches.
const WARM_UP_STEPS: f32 = 50.0;

/// Numbers that are learned by Adam with decoupled weight decay.
pub struct Parameters {
    pub values: Vec<f32>,
    /// These are sums over the current batch.
    pub gradients: Vec<f32>,
    /// The running means of each gradient and of its square.
    moments: Vec<[f32; 2]>,
}

impl Parameters {
    pub fn new(values: Vec<f32>) -> Parameters {
        Parameters {
            gradients: vec![0.0; values.len()],
            moments: vec![[0.0; 2]; values.len()],
            values,
        }
    }

    /// Applies the gradients and clears them. A large `epsilon` keeps a number that is rarely seen
    /// from leaping when it is.
    pub fn step(&mut self, rate: f32, decay: f32, epsilon: f32) {
        let parameters = self.values.iter_mut().zip(&mut self.gradients);
        for ((value, gradient), [mean, square]) in parameters.zip(&mut self.moments) {
            // The tiny terms keep idle moments clear of subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.99 * *square + 0.01 * *gradient * *gradient + 1e-20;

            *value -= rate * (*mean / (square.sqrt() + epsilon) + decay * *value);
            *gradient = 0.0;
        }
    }
}

// The parts for single lines come first, then those for pairs of lines, and then those for wholes.
const FIRST_PAIR_PART: usize = PATTERN_CLASSES;
const FIRST_WHOLE_PART: usize = FIRST_PAIR_PART + PATTERN_CLASSES * PATTERN_CLASSES;
const PARTS: usize = FIRST_WHOLE_PART + PATTERNS;

/// A row of `N` numbers for each pattern.
///
/// A row is the sum of a part for each line, for each pair of lines, and for the whole, so a rare
/// pattern learns from the common ones. Several weight sets share those parts, and each adds
/// further parts of its own.
pub struct PatternTable<const N: usize> {
    /// The rows by weight set and then by pattern, which is also the order of `gradients`.
    pub rows: Vec<[f32; N]>,
    pub gradients: Vec<[f32; N]>,
    parts: Parameters,
    /// The indices of the parts that make up each row.
    row_parts: Vec<Vec<usize>>,
}

impl<const N: usize> PatternTable<N> {
    /// With `skips_ones`, patterns with nothing above a one stay zero. The parts for single lines
    /// start with values from `initial`.
    pub fn new(sets: usize, skips_ones: bool, initial: impl FnMut() -> f32) -> PatternTable<N> {
        let mut row_parts = Vec::new();
        for set in 0..sets {
            for (pattern, lines) in all_patterns().enumerate() {
                let shared = shared_parts(pattern, lines, skips_ones);
                let mut parts = shared.clone();
                if sets > 1 {
                    parts.extend(shared.iter().map(|part| part + (1 + set) * PARTS));
                }
                row_parts.push(parts);
            }
        }

        let copies = if sets > 1 { 1 + sets } else { 1 };
        let mut values = vec![0.0; copies * PARTS * N];
        values[..FIRST_PAIR_PART * N].fill_with(initial);

        let mut table = PatternTable {
            rows: vec![[0.0; N]; sets * PATTERNS],
            gradients: vec![[0.0; N]; sets * PATTERNS],
            parts: Parameters::new(values),
            row_parts,
        };

        // A step that learns nothing sums the initial parts into the rows.
        table.step(0.0, 0.0, 1.0);
        table
    }

    /// Passes the rows' gradients on to their parts, updates those, and sums the rows anew.
    pub fn step(&mut self, rate: f32, decay: f32, epsilon: f32) {
        let (part_gradients, _) = self.parts.gradients.as_chunks_mut::<N>();
        for (gradient, parts) in self.gradients.iter_mut().zip(&self.row_parts) {
            if *gradient == [0.0; N] {
                continue;
            }

            for &part in parts {
                add_scaled(&mut part_gradients[part], gradient, 1.0);
            }
            *gradient = [0.0; N];
        }

        self.parts.step(rate, decay, epsilon);

        let (part_values, _) = self.parts.values.as_chunks::<N>();
        for (row, parts) in self.rows.iter_mut().zip(&self.row_parts) {
            *row = [0.0; N];
            for &part in parts {
                add_scaled(row, &part_values[part], 1.0);
            }
        }
    }
}

/// The parts of a pattern's row that all weight sets share.
fn shared_parts(pattern: usize, lines: [usize; 4], skips_ones: bool) -> Vec<usize> {
    let is_counted = |line: usize| !skips_ones || line > LineClass::OpenOne as usize;
    let [first, second, third, _] = lines;
    if !is_counted(first) {
        return Vec::new();
    }

    let mut parts: Vec<usize> = lines.into_iter().filter(|&line| is_counted(line)).collect();
    for (high, low) in [(first, second), (first, third), (second, third)] {
        parts.push(FIRST_PAIR_PART + high * PATTERN_CLASSES + low);
    }
    parts.push(FIRST_WHOLE_PART + pattern);
    parts
}

#[inline]
pub fn add_scaled<const N: usize>(total: &mut [f32; N], part: &[f32; N], scale: f32) {
    for (total, part) in total.iter_mut().zip(part) {
        *total += scale * part;
    }
}

/// Hands out the samples in shuffled batches. With each comes a factor for the learning rate, which
/// warms up and then falls to zero.
pub fn for_each_batch<T>(samples: &[T], epochs: usize, mut learn: impl FnMut(&[&T], f32)) {
    let mut order: Vec<&T> = samples.iter().collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let steps = (epochs * samples.len().div_ceil(BATCH_SIZE)) as f32;
    let mut step: f32 = 0.0;

    for _ in 0..epochs {
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH_SIZE) {
            step += 1.0;
            let warm_up = (step / WARM_UP_STEPS).min(1.0);
            learn(batch, warm_up * (1.0 - step / steps));
        }
    }
}
