//! Fits the network that values a position, by the cross-entropy of its chances.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::optimiser::{Parameters, PatternTable, add_scaled, in_batches};
use super::samples::ValueSample;
use crate::ai::board::pattern::PATTERNS;
use crate::ai::eval::weights::{EMBEDDING_UNIT, HEAD_UNIT, HIDDEN, Head, WIDTH, dot};

const EPOCHS: usize = 12;

struct Model {
    embeddings: PatternTable<WIDTH>,
    /// By side.
    heads: Vec<Parameters>,
}

/// The words of each side, and a report.
pub fn fit(
    learned: &[ValueSample],
    held_back: &[ValueSample],
    sides: usize,
) -> (Vec<Vec<f32>>, String) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let head = Head {
        input_bias: [0.4; 2 * WIDTH],
        ..Head::read(|| rng.random_range(-0.3..0.3))
    };
    let mut model = Model {
        embeddings: PatternTable::new(sides, true, || rng.random_range(-0.01..0.01)),
        heads: (0..sides)
            .map(|_| Parameters::new(flattened(&head).collect()))
            .collect(),
    };
    in_batches(learned, EPOCHS, |batch, rate| model.learn(batch, rate));
    let words = model
        .embeddings
        .rows
        .chunks(PATTERNS)
        .zip(&model.heads)
        .map(|(rows, head)| {
            let embeddings = rows
                .as_flattened()
                .iter()
                .map(|value| value * EMBEDDING_UNIT);
            embeddings
                .chain(head.values.iter().map(|value| value * HEAD_UNIT))
                .collect()
        });
    (
        words.collect(),
        format!(
            "{} positions; held back: {}",
            learned.len(),
            model.assess(held_back)
        ),
    )
}

/// In the order of `Head::read`.
fn flattened(head: &Head) -> impl Iterator<Item = f32> {
    let parts = [
        &head.input_bias[..],
        &head.direct,
        head.hidden.as_flattened(),
        &head.hidden_bias,
        &head.output,
    ];
    parts
        .into_iter()
        .flatten()
        .copied()
        .chain([head.output_bias])
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Model {
    fn heads(&self) -> Vec<Head> {
        let head = |parameters: &Parameters| {
            let mut values = parameters.values.iter().copied();
            Head::read(|| values.next().unwrap_or(0.0))
        };
        self.heads.iter().map(head).collect()
    }

    fn sums(&self, sample: &ValueSample) -> [f32; 2 * WIDTH] {
        let mut sums = [0.0; 2 * WIDTH];
        for ((sum, patterns), side) in sums
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(&sample.patterns)
            .zip(sample.sides)
        {
            for &(pattern, count) in patterns {
                add_scaled(
                    sum,
                    &self.embeddings.rows[side * PATTERNS + usize::from(pattern)],
                    count.into(),
                );
            }
        }
        sums
    }

    fn learn(&mut self, batch: &[&ValueSample], rate: f32) {
        let heads = self.heads();
        let mut gradients = vec![Head::read(|| 0.0); heads.len()];
        for sample in batch {
            let side = sample.sides[0];
            let by_sums = backward(
                &heads[side],
                &self.sums(sample),
                sample.target,
                &mut gradients[side],
            );
            for ((by_sum, patterns), side) in by_sums
                .as_chunks()
                .0
                .iter()
                .zip(&sample.patterns)
                .zip(sample.sides)
            {
                for &(pattern, count) in patterns {
                    add_scaled(
                        &mut self.embeddings.gradients[side * PATTERNS + usize::from(pattern)],
                        by_sum,
                        count.into(),
                    );
                }
            }
        }
        self.embeddings.step(0.001 * rate, 0.1, 0.3);
        for (head, gradient) in self.heads.iter_mut().zip(&gradients) {
            head.gradients = flattened(gradient).collect();
            head.step(0.006 * rate, 0.01, 1e-3);
        }
    }

    /// The loss, and what the mover scored in each fifth of the predicted chances.
    fn assess(&self, samples: &[ValueSample]) -> String {
        let (heads, mut loss, mut bins) = (self.heads(), 0.0, [[0.0; 3]; 5]);
        for sample in samples {
            let chances = sigmoid(heads[sample.sides[0]].forward(&self.sums(sample)).2)
                .clamp(1e-6, 1.0 - 1e-6);
            loss -= f64::from(
                sample.target * chances.ln() + (1.0 - sample.target) * (1.0 - chances).ln(),
            ) / samples.len() as f64;
            add_scaled(
                &mut bins[(chances * 5.0) as usize],
                &[1.0, chances, sample.result],
                1.0,
            );
        }
        let bins = bins.map(|[count, said, scored]| {
            format!(
                "{:.0}% -> {:.0}%",
                100.0 * said / count,
                100.0 * scored / count
            )
        });
        format!("loss {loss:.4}, predicted -> scored: {}", bins.join(", "))
    }
}

/// Adds to the head's gradient, and returns that of the sums.
fn backward(
    head: &Head,
    sums: &[f32; 2 * WIDTH],
    target: f32,
    gradient: &mut Head,
) -> [f32; 2 * WIDTH] {
    let (inputs, hidden, logit) = head.forward(sums);
    let error = sigmoid(logit) - target;
    let by_hidden: [f32; HIDDEN] = std::array::from_fn(|unit| {
        if hidden[unit] > 0.0 {
            error * head.output[unit]
        } else {
            0.0
        }
    });
    gradient.output_bias += error;
    add_scaled(&mut gradient.output, &hidden, error);
    add_scaled(&mut gradient.hidden_bias, &by_hidden, 1.0);
    add_scaled(&mut gradient.direct, sums, error);
    std::array::from_fn(|lane| {
        add_scaled(&mut gradient.hidden[lane], &by_hidden, inputs[lane]);
        let by_input = if inputs[lane] > 0.0 && inputs[lane] < 1.0 {
            dot(&head.hidden[lane], &by_hidden)
        } else {
            0.0
        };
        gradient.input_bias[lane] += by_input;
        by_input + error * head.direct[lane]
    })
}
