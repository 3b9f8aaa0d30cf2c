use std::io::{self, BufReader};
use std::process::ExitCode;

use super::{run, values, written};
use crate::ai::Level;
use crate::gomocup::{self, Brain};

/// Wuzi's engine. It speaks the Gomocup protocol on standard input and output
#[derive(clap::Parser)]
#[command(name = "pbrain-wuzi", version)]
struct Args {
    /// Play as this level of the game does [default: full strength, for as long as the clock allows]
    #[arg(long, value_name = "1-8", value_parser = values::level, allow_negative_numbers = true)]
    level: Option<Level>,
    /// Makes a level play the same games in every run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

/// Runs the `pbrain-wuzi` program with this process's arguments. The statuses are 2 for a wrong call and 1 for a failure.
pub fn run_pbrain() -> ExitCode {
    run("pbrain-wuzi", |Args { level, seed }| {
        let seed = seed.or(level.map(|_| rand::random())).unwrap_or_default();
        written(gomocup::serve(
            Brain::new(level, seed),
            BufReader::new(io::stdin()),
            io::stdout(),
        ))
    })
}
