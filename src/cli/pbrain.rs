//! The command line of `pbrain-wuzi`.

use std::io::{self, BufReader};
use std::process::ExitCode;

use super::{CliError, check_printed, parse_level, run};
use crate::ai::Level;
use crate::gomocup::{self, Brain};

/// Wuzi's engine. It speaks the Gomocup protocol on standard input and output
#[derive(clap::Parser)]
#[command(name = "pbrain-wuzi", version)]
pub(super) struct Args {
    /// Play as this level of the game does [default: full strength, for as long as the clock
    /// allows]
    #[arg(long, value_name = "1-8", value_parser = parse_level, allow_negative_numbers = true)]
    level: Option<Level>,
    /// Makes a level play the same games in every run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

/// Runs the `pbrain-wuzi` program with this process's arguments. The exit status is 2 for wrong
/// arguments, and 1 for any other failure.
pub fn run_pbrain() -> ExitCode {
    run("pbrain-wuzi", serve)
}

fn serve(args: Args) -> Result<(), CliError> {
    // Unless a seed is given, a level varies its games from run to run and full strength does not.
    let seed = match args.seed {
        Some(seed) => seed,
        None if args.level.is_some() => rand::random(),
        None => 0,
    };

    let brain = Brain::new(args.level, seed);
    let input = BufReader::new(io::stdin());
    check_printed(gomocup::serve(brain, input, io::stdout()))
}
