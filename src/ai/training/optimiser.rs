//! Gradient descent, and tables by pattern that share what their patterns have in common.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::board::line::LineClass;
use crate::ai::board::pattern::{PATTERN_LINES, PATTERNS, patterns};

/// Numbers under Adam, with decoupled weight decay.
pub struct Parameters {
    pub values: Vec<f32>,
    pub gradients: Vec<f32>,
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

    /// Gradients are sums over a batch. `calm` keeps a number that is rarely seen from leaping when it is.
    pub fn step(&mut self, rate: f32, decay: f32, calm: f32) {
        for ((value, gradient), [mean, square]) in self
            .values
            .iter_mut()
            .zip(&mut self.gradients)
            .zip(&mut self.moments)
        {
            // The tiny terms keep idle moments clear of subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.99 * *square + 0.01 * *gradient * *gradient + 1e-20;
            *value -= rate * (*mean / (square.sqrt() + calm) + decay * *value);
            *gradient = 0.0;
        }
    }
}

/// `N` numbers for each pattern: the sum of a part for each line, for each pair of lines, and for the whole. A rare
/// pattern thus learns from the common ones. With several sides, they share all but a further part for the whole.
pub struct PatternTable<const N: usize> {
    /// By side and then pattern, as is `gradients`.
    pub rows: Vec<[f32; N]>,
    pub gradients: Vec<[f32; N]>,
    parts: Parameters,
    /// The parts of each row.
    makeup: Vec<Vec<usize>>,
}

impl<const N: usize> PatternTable<N> {
    /// With `skips_ones`, patterns with nothing above a one stay zero. The parts for lines start at `initial`.
    pub fn new(
        sides: usize,
        skips_ones: bool,
        mut initial: impl FnMut() -> f32,
    ) -> PatternTable<N> {
        const PAIRS: usize = PATTERN_LINES;
        const WHOLES: usize = PAIRS + PATTERN_LINES * PATTERN_LINES;
        const PARTS: usize = WHOLES + PATTERNS;
        let parts_of = |side: usize, pattern: usize, lines @ [a, b, c, _]: [usize; 4]| {
            let pairs =
                [(a, b), (a, c), (b, c)].map(|(high, low)| PAIRS + high * PATTERN_LINES + low);
            let counted = |line: &usize| !skips_ones || *line > LineClass::OpenOne as usize;
            let shared = lines
                .into_iter()
                .filter(counted)
                .chain(pairs)
                .chain([WHOLES + pattern])
                .filter(|_| counted(&a));
            shared
                .clone()
                .chain(
                    shared
                        .filter(|_| sides > 1)
                        .map(|part| part + (1 + side) * PARTS),
                )
                .collect()
        };
        let makeup = (0..sides).flat_map(|side| {
            patterns()
                .enumerate()
                .map(move |(pattern, lines)| parts_of(side, pattern, lines))
        });
        let mut values = vec![0.0; PARTS * N * if sides > 1 { 1 + sides } else { 1 }];
        values[..PAIRS * N].fill_with(&mut initial);
        let rows = vec![[0.0; N]; sides * PATTERNS];
        let mut table = PatternTable {
            gradients: rows.clone(),
            rows,
            parts: Parameters::new(values),
            makeup: makeup.collect(),
        };
        table.step(0.0, 0.0, 1.0);
        table
    }

    pub fn step(&mut self, rate: f32, decay: f32, calm: f32) {
        let gradients = self.parts.gradients.as_chunks_mut::<N>().0;
        for (gradient, parts) in self
            .gradients
            .iter_mut()
            .zip(&self.makeup)
            .filter(|(gradient, _)| **gradient != [0.0; N])
        {
            parts
                .iter()
                .for_each(|&part| add_scaled(&mut gradients[part], gradient, 1.0));
            *gradient = [0.0; N];
        }
        self.parts.step(rate, decay, calm);
        let values = self.parts.values.as_chunks::<N>().0;
        for (row, parts) in self.rows.iter_mut().zip(&self.makeup) {
            *row = [0.0; N];
            parts
                .iter()
                .for_each(|&part| add_scaled(row, &values[part], 1.0));
        }
    }
}

#[inline]
pub fn add_scaled<const N: usize>(total: &mut [f32; N], part: &[f32; N], scale: f32) {
    total
        .iter_mut()
        .zip(part)
        .for_each(|(total, part)| *total += scale * part);
}

/// Hands out the samples in shuffled batches, each with a share of the learning rate that warms up and then falls to 0.
pub fn in_batches<T>(samples: &[T], epochs: usize, mut learn: impl FnMut(&[&T], f32)) {
    const BATCH: usize = 1024;
    let (mut order, mut rng) = (
        samples.iter().collect::<Vec<_>>(),
        Xoshiro256PlusPlus::seed_from_u64(1),
    );
    let (mut step, steps) = (0.0f32, (epochs * samples.len().div_ceil(BATCH)) as f32);
    for _ in 0..epochs {
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH) {
            step += 1.0;
            learn(batch, (step / 50.0).min(1.0) * (1.0 - step / steps));
        }
    }
}
