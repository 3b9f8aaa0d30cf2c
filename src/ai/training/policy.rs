//! Fits the urgencies, as a softmax over the moves of each position, to the move that the search chose.

use super::optimiser::{Parameters, PatternTable, in_batches};
use super::samples::ChoiceSample;
use crate::ai::board::pattern::PATTERNS;
use crate::ai::eval::weights::{PAIRINGS, THREAT_LEVELS};

const MOVE_SCORE_UNIT: f32 = 64.0;
const EPOCHS: usize = 5;
const PAIRS: usize = PAIRINGS * 256;

struct Model {
    /// For the pattern made and the one blocked. The last column is shared by all pressures.
    patterns: [PatternTable<{ THREAT_LEVELS + 1 }>; 2],
    /// By side, pressure, table and pair.
    pairs: Parameters,
}

/// The words of each side, and a report.
pub fn fit(
    learned: &[ChoiceSample],
    held_back: &[ChoiceSample],
    sides: usize,
) -> (Vec<Vec<f32>>, String) {
    let patterns = [(); 2].map(|()| PatternTable::new(sides, false, || 0.0));
    let mut model = Model {
        patterns,
        pairs: Parameters::new(vec![0.0; sides * THREAT_LEVELS * PAIRS]),
    };
    in_batches(learned, EPOCHS, |batch, rate| {
        batch.iter().for_each(|sample| model.add_gradients(sample));
        model
            .patterns
            .iter_mut()
            .for_each(|table| table.step(0.02 * rate, 0.01, 0.5));
        model.pairs.step(0.02 * rate, 0.01, 0.5);
    });
    let words = |side: usize| {
        (0..THREAT_LEVELS)
            .flat_map(|threat_level| model.table(side, threat_level))
            .map(|it| it * MOVE_SCORE_UNIT)
            .collect()
    };
    (
        (0..sides).map(words).collect(),
        format!(
            "{} choices; held back: {}",
            learned.len(),
            model.assess(held_back)
        ),
    )
}

impl Model {
    fn table(&self, side: usize, threat_level: usize) -> impl Iterator<Item = f32> {
        let rows = self
            .patterns
            .iter()
            .flat_map(move |table| &table.rows[side * PATTERNS..][..PATTERNS]);
        let pairs = &self.pairs.values[(side * THREAT_LEVELS + threat_level) * PAIRS..][..PAIRS];
        rows.map(move |row| row[threat_level] + row[THREAT_LEVELS])
            .chain(pairs.iter().copied())
    }

    fn probabilities(
        &self,
        &ChoiceSample {
            side,
            threat_level,
            ref moves,
        }: &ChoiceSample,
    ) -> Vec<f32> {
        let odds = moves.iter().map(|(patterns, pairs)| {
            let rows = self
                .patterns
                .iter()
                .zip(patterns)
                .map(|(table, &pattern)| &table.rows[side * PATTERNS + usize::from(pattern)]);
            let pairs =
                pair_indices(side, threat_level, *pairs).map(|index| self.pairs.values[index]);
            rows.map(|row| row[threat_level] + row[THREAT_LEVELS])
                .chain(pairs)
                .sum::<f32>()
                .clamp(-40.0, 40.0)
                .exp()
        });
        let mut odds: Vec<f32> = odds.collect();
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|odds| *odds /= total);
        odds
    }

    fn add_gradients(&mut self, sample: &ChoiceSample) {
        let mut errors = self.probabilities(sample);
        errors[0] -= 1.0;
        for ((patterns, pairs), error) in sample.moves.iter().zip(errors) {
            for (table, &pattern) in self.patterns.iter_mut().zip(patterns) {
                let row = &mut table.gradients[sample.side * PATTERNS + usize::from(pattern)];
                row[sample.threat_level] += error;
                row[THREAT_LEVELS] += error;
            }
            pair_indices(sample.side, sample.threat_level, *pairs)
                .for_each(|index| self.pairs.gradients[index] += error);
        }
    }

    fn assess(&self, samples: &[ChoiceSample]) -> String {
        let (mut loss, mut firsts) = (0.0, 0.0);
        for probabilities in samples.iter().map(|sample| self.probabilities(sample)) {
            loss -= f64::from(probabilities[0].ln());
            firsts += f64::from(u8::from(
                probabilities[1..]
                    .iter()
                    .all(|&other| other < probabilities[0]),
            ));
        }
        let count = samples.len() as f64;
        format!(
            "loss {:.4}, the chosen move ranked first in {:.1}%",
            loss / count,
            100.0 * firsts / count
        )
    }
}

fn pair_indices(
    side: usize,
    threat_level: usize,
    pairs: [u8; PAIRINGS],
) -> impl Iterator<Item = usize> {
    (0..PAIRINGS).map(move |table| {
        (side * THREAT_LEVELS + threat_level) * PAIRS + table * 256 + usize::from(pairs[table])
    })
}
