//! Fits the value network, by the cross-entropy between its chances and each sample's target.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::FittedModel;
use super::optimiser::{Parameters, PatternTable, add_scaled, for_each_batch};
use super::samples::{PatternCount, ValueSample};
use crate::ai::board::pattern::PATTERNS;
use crate::ai::eval::weights::{EMBEDDING_UNIT, HEAD_UNIT, HIDDEN, Head, WIDTH, dot};

const EPOCHS: usize = 12;
/// The report groups positions into so many ranges of predicted chances.
const BINS: usize = 5;

struct Model {
    embeddings: PatternTable<WIDTH>,
    /// Each weight set has a head of its own.
    heads: Vec<Parameters>,
}

pub fn fit(training: &[ValueSample], held_back: &[ValueSample], sets: usize) -> FittedModel {
    let mut model = Model::new(sets);
    for_each_batch(training, EPOCHS, |batch, rate| model.learn(batch, rate));

    let assessment = model.assess(held_back);
    FittedModel {
        words: (0..sets).map(|set| model.words(set)).collect(),
        report: format!("{} positions; held back: {assessment}", training.len()),
    }
}

impl Model {
    fn new(sets: usize) -> Model {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        let head = Head {
            input_bias: [0.4; 2 * WIDTH],
            ..Head::from_fn(|| rng.random_range(-0.3..0.3))
        };

        Model {
            embeddings: PatternTable::new(sets, true, || rng.random_range(-0.01..0.01)),
            heads: (0..sets).map(|_| Parameters::new(flatten(&head))).collect(),
        }
    }

    /// The words of one weight set, in the order in which they are stored.
    fn words(&self, set: usize) -> Vec<f32> {
        let rows = self.embeddings.rows[set * PATTERNS..][..PATTERNS].as_flattened();
        let embeddings = rows.iter().map(|value| value * EMBEDDING_UNIT);
        let head = self.heads[set].values.iter().map(|value| value * HEAD_UNIT);
        embeddings.chain(head).collect()
    }

    fn current_heads(&self) -> Vec<Head> {
        self.heads
            .iter()
            .map(|head| unflatten(&head.values))
            .collect()
    }

    /// The inputs of the head: the sums of the mover's embeddings, and then of the opponent's.
    fn sums(&self, sample: &ValueSample) -> [f32; 2 * WIDTH] {
        let mut sums = [0.0; 2 * WIDTH];
        let (halves, _) = sums.as_chunks_mut();

        for ((sum, patterns), set) in halves.iter_mut().zip(&sample.patterns).zip(sample.sets) {
            for &PatternCount { pattern, count } in patterns {
                let row = &self.embeddings.rows[set * PATTERNS + usize::from(pattern)];
                add_scaled(sum, row, count.into());
            }
        }

        sums
    }

    fn learn(&mut self, batch: &[&ValueSample], rate: f32) {
        let heads = self.current_heads();
        let mut head_gradients = vec![Head::from_fn(|| 0.0); heads.len()];

        for sample in batch {
            let set = sample.sets[0];
            let sums = self.sums(sample);
            let gradient = backward(&heads[set], &sums, sample.target, &mut head_gradients[set]);
            self.add_embedding_gradients(sample, &gradient);
        }

        self.embeddings.step(0.001 * rate, 0.1, 0.3);
        for (head, gradient) in self.heads.iter_mut().zip(&head_gradients) {
            head.gradients = flatten(gradient);
            head.step(0.006 * rate, 0.01, 1e-3);
        }
    }

    /// Passes the gradient of the sums on to the embeddings that went into them.
    fn add_embedding_gradients(&mut self, sample: &ValueSample, gradient: &[f32; 2 * WIDTH]) {
        let (halves, _) = gradient.as_chunks();

        for ((half, patterns), set) in halves.iter().zip(&sample.patterns).zip(sample.sets) {
            for &PatternCount { pattern, count } in patterns {
                let row = &mut self.embeddings.gradients[set * PATTERNS + usize::from(pattern)];
                add_scaled(row, half, count.into());
            }
        }
    }

    /// Describes the loss, and what the mover scored in each range of the predicted chances.
    fn assess(&self, samples: &[ValueSample]) -> String {
        let heads = self.current_heads();
        let mut loss = 0.0;
        let mut bins = [Bin::default(); BINS];

        for sample in samples {
            let (_, _, logit) = heads[sample.sets[0]].forward(&self.sums(sample));
            let chances = sigmoid(logit).clamp(1e-6, 1.0 - 1e-6);

            let target = sample.target;
            let log_likelihood = target * chances.ln() + (1.0 - target) * (1.0 - chances).ln();
            loss -= f64::from(log_likelihood) / samples.len() as f64;

            let bin = &mut bins[(chances * BINS as f32) as usize];
            bin.count += 1.0;
            bin.predicted += chances;
            bin.scored += sample.result;
        }

        let bins = bins.map(Bin::describe);
        format!("loss {loss:.4}, predicted -> scored: {}", bins.join(", "))
    }
}

/// The totals of the positions in one range of predicted chances.
#[derive(Clone, Copy, Default)]
struct Bin {
    count: f32,
    predicted: f32,
    scored: f32,
}

impl Bin {
    fn describe(self) -> String {
        let predicted = 100.0 * self.predicted / self.count;
        let scored = 100.0 * self.scored / self.count;
        format!("{predicted:.0}% -> {scored:.0}%")
    }
}

/// A head's numbers, in the order of `Head::from_fn`.
fn flatten(head: &Head) -> Vec<f32> {
    let parts = [
        &head.input_bias[..],
        &head.direct,
        head.hidden.as_flattened(),
        &head.hidden_bias,
        &head.output,
        &[head.output_bias],
    ];
    parts.concat()
}

fn unflatten(values: &[f32]) -> Head {
    let mut values = values.iter().copied();
    Head::from_fn(|| values.next().unwrap_or(0.0))
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Backpropagation: adds to the `gradient` of the head, and returns the gradient of the sums.
fn backward(
    head: &Head,
    sums: &[f32; 2 * WIDTH],
    target: f32,
    gradient: &mut Head,
) -> [f32; 2 * WIDTH] {
    let (inputs, hidden, logit) = head.forward(sums);
    let error = sigmoid(logit) - target;

    // The output layer.
    gradient.output_bias += error;
    add_scaled(&mut gradient.output, &hidden, error);
    add_scaled(&mut gradient.direct, sums, error);

    // The hidden layer, where only the active units pass a gradient on.
    let hidden_gradient: [f32; HIDDEN] = std::array::from_fn(|unit| {
        if hidden[unit] > 0.0 {
            error * head.output[unit]
        } else {
            0.0
        }
    });
    add_scaled(&mut gradient.hidden_bias, &hidden_gradient, 1.0);

    // The inputs, where only those that were not clamped pass a gradient on.
    let mut sums_gradient = [0.0; 2 * WIDTH];
    for (lane, input) in inputs.into_iter().enumerate() {
        add_scaled(&mut gradient.hidden[lane], &hidden_gradient, input);

        let input_gradient = if input > 0.0 && input < 1.0 {
            dot(&head.hidden[lane], &hidden_gradient)
        } else {
            0.0
        };
        gradient.input_bias[lane] += input_gradient;
        sums_gradient[lane] = input_gradient + error * head.direct[lane];
    }

    sums_gradient
}
