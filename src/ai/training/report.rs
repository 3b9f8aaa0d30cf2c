//! Describes how well the network predicts games that it has not learned from.

use super::network::Network;
use super::samples::Samples;

/// The report groups positions into so many ranges of predicted chances.
const BINS: usize = 5;

#[derive(Clone, Copy, Default)]
struct Mean {
    total: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.total += f64::from(value);
        self.count += 1;
    }

    fn get(self) -> f64 {
        self.total / f64::from(self.count.max(1))
    }
}

/// Gives the losses, how often the played move is ranked first, and what the mover scored in each
/// range of the predicted chances.
pub fn assess(network: &mut Network, samples: &Samples) -> String {
    if samples.list.is_empty() {
        return "no game was held back".to_owned();
    }

    let mut value_loss = Mean::default();
    let mut policy_loss = Mean::default();
    let mut ranked_first = Mean::default();
    let mut predicted = [Mean::default(); BINS];
    let mut scored = [Mean::default(); BINS];

    for sample in &samples.list {
        let prediction = network.predict(sample, samples.cells_of(sample));

        // Even a perfect prediction has the entropy of the target, so that is taken off.
        let loss = cross_entropy(prediction.chances, sample.target);
        value_loss.add(loss - cross_entropy(sample.target, sample.target));

        let bin = ((prediction.chances * BINS as f32) as usize).min(BINS - 1);
        predicted[bin].add(100.0 * prediction.chances);
        scored[bin].add(100.0 * sample.result);

        if let Some((probability, is_first)) = prediction.played {
            policy_loss.add(-probability.ln());
            ranked_first.add(if is_first { 100.0 } else { 0.0 });
        }
    }

    let bins: Vec<String> = (0..BINS)
        .map(|bin| format!("{:.0}% -> {:.0}%", predicted[bin].get(), scored[bin].get()))
        .collect();
    format!(
        "value loss {:.4}, policy loss {:.3}, the played move ranked first in {:.1}%, \
         predicted -> scored: {}",
        value_loss.get(),
        policy_loss.get(),
        ranked_first.get(),
        bins.join(", ")
    )
}

fn cross_entropy(chances: f32, target: f32) -> f32 {
    let chances = chances.clamp(1e-6, 1.0 - 1e-6);
    -(target * chances.ln() + (1.0 - target) * (1.0 - chances).ln())
}
