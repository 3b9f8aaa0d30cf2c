//! `lab sprt` plays a change against the engine until a sequential probability ratio test (SPRT)
//! says whether it is an improvement.

use std::path::PathBuf;

use super::common::{in_parallel, read_weights};
use super::duel::{DuelOptions, Player, parse_params};
use super::standings::format_elo;
use crate::ai::Params;
use crate::cli::{CliError, print};

/// Either verdict is wrong with at most this probability.
const ERROR_RATE: f64 = 0.05;
/// The test looks at the results after every so many pairs of games.
const PAIRS_PER_LOOK: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The changed parameters of the search, as in futility_base=40,pv_discount=9
    #[arg(long, value_parser = parse_params, default_value = "")]
    params: Params,
    /// The changed weights
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The parameters to play against, if they are not those built in
    #[arg(long, value_parser = parse_params, default_value = "")]
    against: Params,
    /// The test tells a gain of so many Elo from no gain
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    elo: u16,
    /// The test gives up after so many games
    #[arg(long, default_value_t = 4000)]
    games: usize,
    #[command(flatten)]
    duel: DuelOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let changed = Player {
        params: options.params,
        weights: options.weights.as_deref().map(read_weights).transpose()?,
    };
    let unchanged = Player {
        params: options.against,
        weights: None,
    };

    let mut tally = Tally::default();
    loop {
        let played = tally.scores.len();
        let points = in_parallel(options.duel.common.jobs, PAIRS_PER_LOOK, |index| {
            options
                .duel
                .play_pair(played + index, [&changed, &unchanged])
        })?;
        tally
            .scores
            .extend(points.iter().map(|points| points / 2.0));
        log::info!("{}", tally.summary());

        let games = 2 * tally.scores.len();
        let verdict = match tally.is_gain(options.elo.into()) {
            Some(true) => "better",
            Some(false) => "not better",
            None if games >= options.games => "undecided",
            None => continue,
        };
        return print(&format!(
            "{verdict} after {games} games: {}",
            tally.summary()
        ));
    }
}

#[derive(Default)]
struct Tally {
    /// The change's share of the points in each pair of games.
    scores: Vec<f64>,
}

impl Tally {
    fn mean(&self) -> f64 {
        self.scores.iter().sum::<f64>() / self.scores.len() as f64
    }

    /// The variance of the mean.
    fn variance(&self) -> f64 {
        // A run of equal results must not pass for certainty.
        const MIN_SQUARES: f64 = 0.25;

        let mean = self.mean();
        let squares: f64 = self.scores.iter().map(|score| (score - mean).powi(2)).sum();
        squares.max(MIN_SQUARES) / (self.scores.len() as f64).powi(2)
    }

    /// Whether the results show a gain of `elo` rather than none, or `None` if they are too few.
    fn is_gain(&self, elo: f64) -> Option<bool> {
        let even = 0.5;
        let gain = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));

        // This is the log-likelihood ratio for a normal distribution.
        let ratio = (gain - even) * (self.mean() - (gain + even) / 2.0) / self.variance();
        let bound = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        (ratio.abs() >= bound).then_some(ratio > 0.0)
    }

    fn summary(&self) -> String {
        format_elo(self.mean(), self.variance().sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(scores: &[f64], repeats: usize) -> Option<bool> {
        let scores = scores.repeat(repeats);
        Tally { scores }.is_gain(20.0)
    }

    #[test]
    fn a_verdict_needs_enough_games() {
        let even = [0.0, 0.5, 0.5, 1.0];
        let ahead = [0.0, 0.5, 0.75, 1.0];

        assert_eq!(verdict(&even, 50), None);
        assert_eq!(verdict(&ahead, 20), None);
        assert_eq!(verdict(&[0.5], 20), None);
        assert_eq!(verdict(&even, 250), Some(false));
        assert_eq!(verdict(&ahead, 100), Some(true));
    }
}
