//! `lab tune` fits the search's parameters by simultaneous perturbation (SPSA).
//!
//! Each pair of games is between the parameters moved a random step one way, and moved the same
//! step the other way. The parameters then move a little towards the winner.

use std::sync::Mutex;

use rand::prelude::*;

use super::common::{in_parallel, seeded_rng};
use super::duel::{DuelOptions, Player, format_params, parse_params};
use crate::ai::Params;
use crate::cli::{CliError, print};

/// The parameters are logged after every so many pairs of games.
const PAIRS_PER_REPORT: usize = 250;

#[derive(clap::Args)]
pub struct Options {
    /// Where to start, if not from the built-in values
    #[arg(long, value_parser = parse_params, default_value = "")]
    params: Params,
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// The share of a step that winning both games moves by at first. It falls to a quarter of that
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
    #[command(flatten)]
    duel: DuelOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let pairs = options.games / 2;
    let offsets = Mutex::new(vec![0.0; Params::LIST.len()]);
    let lock = || offsets.lock().expect("no job has panicked");

    in_parallel(options.duel.common.jobs, pairs, |index| {
        let mut rng = seeded_rng(!options.duel.seed, index);
        let mut random_sign = || if rng.random() { 1.0 } else { -1.0 };
        let signs: Vec<f64> = Params::LIST.iter().map(|_| random_sign()).collect();

        let centre = lock().clone();
        let [forward, backward] = [1.0, -1.0].map(|direction| {
            let mut offsets = centre.clone();
            add_scaled(&mut offsets, &signs, direction);
            Player {
                params: shifted(options.params, &offsets),
                weights: None,
            }
        });
        let lead = options.duel.play_pair(index, [&forward, &backward])? - 1.0;

        let rate = options.rate * (1.0 - 0.75 * index as f64 / pairs as f64);
        add_scaled(&mut lock(), &signs, rate * lead);
        if index % PAIRS_PER_REPORT == 0 {
            log::info!("{}", format_params(shifted(options.params, &centre)));
        }
        Ok(())
    })?;

    print(&format_params(shifted(options.params, &lock())))
}

fn add_scaled(totals: &mut [f64], values: &[f64], scale: f64) {
    for (total, value) in totals.iter_mut().zip(values) {
        *total += scale * value;
    }
}

/// Moves each parameter by so many of its own steps.
fn shifted(mut params: Params, offsets: &[f64]) -> Params {
    let steps = Params::LIST.iter().map(|&(_, step)| f64::from(step));
    for ((value, step), offset) in params.values_mut().into_iter().zip(steps).zip(offsets) {
        *value += (offset * step).round() as i32;
    }
    params
}
