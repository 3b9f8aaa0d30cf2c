//! Fits the move policy, as a softmax over each position's moves, to the search's choices.

use super::FittedModel;
use super::optimiser::{Parameters, PatternTable, for_each_batch};
use super::samples::{PackedFeatures, PolicySample};
use crate::ai::board::pattern::PATTERNS;
use crate::ai::eval::weights::{PAIR_TABLE_SIZE, PAIR_TABLES, THREAT_LEVELS};

/// A move's score is its logit times this.
const MOVE_SCORE_UNIT: f32 = 64.0;
const EPOCHS: usize = 5;
/// How many weights the pair tables of one threat level have.
const PAIR_WEIGHTS: usize = PAIR_TABLES * PAIR_TABLE_SIZE;
/// A pattern's row has a column for each threat level, and then this one, which all levels share.
const SHARED_COLUMN: usize = THREAT_LEVELS;

struct Model {
    /// One table is for the pattern that a move makes, and the other for the one that it blocks.
    patterns: [PatternTable<{ THREAT_LEVELS + 1 }>; 2],
    /// These are ordered by weight set, threat level, table and pair.
    pairs: Parameters,
}

pub fn fit(training: &[PolicySample], held_back: &[PolicySample], sets: usize) -> FittedModel {
    let mut model = Model {
        patterns: std::array::from_fn(|_| PatternTable::new(sets, false, || 0.0)),
        pairs: Parameters::new(vec![0.0; sets * THREAT_LEVELS * PAIR_WEIGHTS]),
    };
    for_each_batch(training, EPOCHS, |batch, rate| model.learn(batch, rate));

    let assessment = model.assess(held_back);
    FittedModel {
        words: (0..sets).map(|set| model.words(set)).collect(),
        report: format!("{} choices; held back: {assessment}", training.len()),
    }
}

impl Model {
    /// The words of one weight set, in the order in which they are stored.
    fn words(&self, set: usize) -> Vec<f32> {
        let mut logits = Vec::new();
        for threat_level in 0..THREAT_LEVELS {
            for table in &self.patterns {
                let rows = &table.rows[set * PATTERNS..][..PATTERNS];
                logits.extend(
                    rows.iter()
                        .map(|row| row[threat_level] + row[SHARED_COLUMN]),
                );
            }
            logits.extend(&self.pairs.values[first_pair(set, threat_level)..][..PAIR_WEIGHTS]);
        }

        logits.iter().map(|logit| logit * MOVE_SCORE_UNIT).collect()
    }

    fn logit(&self, sample: &PolicySample, features: &PackedFeatures) -> f32 {
        let mut logit = 0.0;
        for (table, &pattern) in self.patterns.iter().zip(&features.patterns) {
            let row = &table.rows[sample.set * PATTERNS + usize::from(pattern)];
            logit += row[sample.threat_level] + row[SHARED_COLUMN];
        }
        for index in pair_indices(sample, features) {
            logit += self.pairs.values[index];
        }
        logit
    }

    /// For each move of the sample, the probability that it is the best.
    fn probabilities(&self, sample: &PolicySample) -> Vec<f32> {
        let mut odds: Vec<f32> = sample
            .moves
            .iter()
            .map(|features| self.logit(sample, features).clamp(-40.0, 40.0).exp())
            .collect();

        let total: f32 = odds.iter().sum();
        for share in &mut odds {
            *share /= total;
        }
        odds
    }

    fn learn(&mut self, batch: &[&PolicySample], rate: f32) {
        for sample in batch {
            self.add_gradients(sample);
        }

        for table in &mut self.patterns {
            table.step(0.02 * rate, 0.01, 0.5);
        }
        self.pairs.step(0.02 * rate, 0.01, 0.5);
    }

    fn add_gradients(&mut self, sample: &PolicySample) {
        let mut errors = self.probabilities(sample);
        errors[0] -= 1.0;

        for (features, error) in sample.moves.iter().zip(errors) {
            for (table, &pattern) in self.patterns.iter_mut().zip(&features.patterns) {
                let row = &mut table.gradients[sample.set * PATTERNS + usize::from(pattern)];
                row[sample.threat_level] += error;
                row[SHARED_COLUMN] += error;
            }
            for index in pair_indices(sample, features) {
                self.pairs.gradients[index] += error;
            }
        }
    }

    /// Describes the loss, and how often the played move is ranked first.
    fn assess(&self, samples: &[PolicySample]) -> String {
        let mut loss = 0.0;
        let mut ranked_first = 0.0;

        for sample in samples {
            let probabilities = self.probabilities(sample);
            let played = probabilities[0];

            loss -= f64::from(played.ln());
            if probabilities[1..].iter().all(|&other| other < played) {
                ranked_first += 1.0;
            }
        }

        let count = samples.len() as f64;
        format!(
            "loss {:.4}, the chosen move ranked first in {:.1}%",
            loss / count,
            100.0 * ranked_first / count
        )
    }
}

/// Where the pair tables of this weight set and threat level start in `Model::pairs`.
fn first_pair(set: usize, threat_level: usize) -> usize {
    (set * THREAT_LEVELS + threat_level) * PAIR_WEIGHTS
}

/// Where a move's weight in each pair table lies in `Model::pairs`.
fn pair_indices(sample: &PolicySample, features: &PackedFeatures) -> [usize; PAIR_TABLES] {
    let first = first_pair(sample.set, sample.threat_level);
    std::array::from_fn(|table| {
        first + table * PAIR_TABLE_SIZE + usize::from(features.pairs[table])
    })
}
