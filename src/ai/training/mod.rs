//! Fits the weights of `eval` to the engine's own games. The same games give the same bytes.
//!
//! `samples` turns the games into examples. `network` is `eval` in floating point, and gives the
//! gradient of each example. `parts` says what the weights have in common, also across the rules,
//! and `optimiser` moves those parts.

mod float_row;
mod head;
mod network;
mod optimiser;
mod parts;
mod report;
mod samples;
#[cfg(test)]
mod tests;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use network::Network;
use optimiser::Optimiser;
pub use samples::PlayedGame;
use samples::{Sample, Samples};

pub use super::eval::Weights;
use crate::game::Rule;

const BATCH_SIZE: usize = 512;
/// The positions of one game are alike. So an epoch goes through the games this many times, and
/// takes only that share of a game's positions each time.
const PASSES_PER_EPOCH: usize = 5;
/// The samples of so many games are shuffled together.
const GAMES_PER_SHUFFLE: usize = 2000;

/// The weights of one rule.
pub struct Fit {
    pub rule: Rule,
    /// The weights, in the format of `Weights::read`.
    pub bytes: Vec<u8>,
    /// How well they do on the games that were held back.
    pub report: String,
}

/// Learns from the games of each epoch in turn. The last epochs have the most say.
pub fn fit(epochs: &[Vec<&PlayedGame>], held_back: &[&PlayedGame]) -> Vec<Fit> {
    let mut trainer = Trainer {
        optimiser: Optimiser::new(),
        network: Network::new(),
        samples: Samples::default(),
        rng: Xoshiro256PlusPlus::seed_from_u64(1),
    };

    let total_games = PASSES_PER_EPOCH * epochs.iter().map(Vec::len).sum::<usize>();
    let mut games_done = 0;

    for epoch in epochs {
        let mut games = epoch.clone();
        for pass in 0..PASSES_PER_EPOCH {
            games.shuffle(&mut trainer.rng);
            for group in games.chunks(GAMES_PER_SHUFFLE) {
                trainer.learn(group, pass, games_done as f32 / total_games as f32);
                games_done += group.len();
            }
            log::info!("{}% fitted", 100 * games_done / total_games.max(1));
        }
    }

    let rules = Weights::RULES.into_iter();
    rules.map(|rule| trainer.finish(rule, held_back)).collect()
}

struct Trainer {
    optimiser: Optimiser,
    network: Network,
    samples: Samples,
    rng: Xoshiro256PlusPlus,
}

impl Trainer {
    /// Learns from this pass's share of the games' positions. `progress` runs from 0 to 1.
    fn learn(&mut self, games: &[&PlayedGame], pass: usize, progress: f32) {
        self.samples.clear();
        for game in games {
            self.samples.add_game(game, |ply| {
                (ply + game.moves.len()) % PASSES_PER_EPOCH == pass
            });
        }

        // The network holds the weights of one rule at a time, so a batch has only one rule.
        let mut order: Vec<&Sample> = self.samples.list.iter().collect();
        order.shuffle(&mut self.rng);
        order.sort_by_key(|sample| sample.rule as usize);

        let mut batches: Vec<&[&Sample]> = order
            .chunk_by(|first, second| first.rule == second.rule)
            .flat_map(|samples| samples.chunks(BATCH_SIZE))
            .collect();
        batches.shuffle(&mut self.rng);

        for batch in batches {
            // Caro plays with the weights of the standard rule, so its games teach those.
            let rule = match batch[0].rule {
                Rule::Caro => Rule::Standard,
                rule => rule,
            };
            self.optimiser
                .write_weights(rule, &mut self.network.weights);
            for sample in batch {
                self.network.learn(sample, self.samples.cells_of(sample));
            }
            self.optimiser
                .step(rule, &mut self.network.gradients, progress);
        }
    }

    fn finish(&mut self, rule: Rule, held_back: &[&PlayedGame]) -> Fit {
        self.optimiser
            .write_weights(rule, &mut self.network.weights);

        self.samples.clear();
        for game in held_back.iter().filter(|game| game.rule == rule) {
            self.samples.add_game(game, |_| true);
        }

        Fit {
            rule,
            bytes: parts::to_bytes(&self.network.weights),
            report: report::assess(&mut self.network, &self.samples),
        }
    }
}
