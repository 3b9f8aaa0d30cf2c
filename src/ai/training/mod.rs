//! Fits the weights to the engine's own games. The same games give the same bytes.

mod optimiser;
mod policy;
mod samples;
mod value;

use crate::ai::eval::weights::ColorWeights;
pub use crate::ai::eval::weights::Weights;
pub use samples::PlayedGame;

use crate::game::Rule;

pub struct Fit {
    /// As `Weights::read` takes them.
    pub bytes: Vec<u8>,
    /// How well they do on games that were held back.
    pub report: String,
}

pub fn fit(games: &[PlayedGame], rule: Rule) -> Fit {
    let sides = if rule == Rule::Renju { 2 } else { 1 };
    let (held_back, learned): (Vec<_>, Vec<_>) = games
        .iter()
        .zip(0..)
        .partition(|(_, index)| index % 25 == 24);
    let [learned, held_back] = [learned, held_back]
        .map(|games| samples::collect(games.into_iter().map(|(game, _)| game), rule, sides));
    let ((values, value_report), (policy, policy_report)) = std::thread::scope(|scope| {
        let ranking = scope.spawn(|| policy::fit(&learned.choices, &held_back.choices, sides));
        (
            value::fit(&learned.values, &held_back.values, sides),
            ranking.join().expect("the fit of the policy"),
        )
    });
    let words = values
        .into_iter()
        .zip(policy)
        .flat_map(|(values, policy)| values.into_iter().chain(policy));
    let bytes: Vec<u8> = words
        .flat_map(|word| (word.round() as i16).to_le_bytes())
        .collect();
    assert_eq!(bytes.len(), sides * ColorWeights::BYTES);
    Fit {
        bytes,
        report: format!("{value_report}\n{policy_report}"),
    }
}
