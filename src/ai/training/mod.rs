//! Fits the weights of `eval` to the engine's own games. The same games give the same bytes.
//!
//! `samples` turns the games into examples, from which `value` and `policy` learn by the gradient
//! descent in `optimiser`. A weight set holds the weights of one colour, or of both if they share.

mod optimiser;
mod policy;
mod samples;
mod value;

pub use samples::PlayedGame;

pub use super::eval::Weights;
use super::eval::weights::ColorWeights;
use crate::game::Rule;

/// One game in so many is held back from learning, to judge the result by.
const HOLD_BACK_EVERY: usize = 25;

pub struct Fit {
    /// The weights, in the format of `Weights::read`.
    pub bytes: Vec<u8>,
    /// How well they do on the games that were held back.
    pub report: String,
}

/// The result of fitting the value network or the policy.
struct FittedModel {
    /// For each weight set, the words to store before they are rounded.
    words: Vec<Vec<f32>>,
    report: String,
}

pub fn fit(games: &[PlayedGame], rule: Rule) -> Fit {
    // Only renju treats the colours differently.
    let sets = if rule == Rule::Renju { 2 } else { 1 };

    let mut training_games = Vec::new();
    let mut held_back_games = Vec::new();
    for (index, game) in games.iter().enumerate() {
        if (index + 1).is_multiple_of(HOLD_BACK_EVERY) {
            held_back_games.push(game);
        } else {
            training_games.push(game);
        }
    }
    let training = samples::collect(&training_games, rule, sets);
    let held_back = samples::collect(&held_back_games, rule, sets);

    let (value, policy) = std::thread::scope(|scope| {
        let policy = scope.spawn(|| policy::fit(&training.policy, &held_back.policy, sets));
        let value = value::fit(&training.value, &held_back.value, sets);
        (value, policy.join().expect("the fit of the policy"))
    });

    let mut bytes = Vec::new();
    for (value_words, policy_words) in value.words.iter().zip(&policy.words) {
        for word in value_words.iter().chain(policy_words) {
            bytes.extend((word.round() as i16).to_le_bytes());
        }
    }
    assert_eq!(bytes.len(), sets * ColorWeights::BYTES);

    Fit {
        bytes,
        report: format!("{}\n{}", value.report, policy.report),
    }
}
