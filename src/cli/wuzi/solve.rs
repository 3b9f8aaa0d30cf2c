//! `wuzi solve`, which looks for a forced win at the end of a record.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::records::RecordArgs;
use super::{point_names, print_json};
use crate::ai::{self, SolveMethod, SolveResult, SolverLimits};
use crate::cli::{CliError, print, values};
use crate::game::Position;

/// Once a win is found, at most so many nodes go into making it shorter. That takes about a second.
const SHORTENING_NODES: u64 = 3_000_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    record: RecordArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Look only for a win by continuous fours
    #[arg(long)]
    vcf: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = values::seconds, allow_negative_numbers = true)]
    time: Duration,
}

/// The output of `wuzi solve --json`.
#[derive(Serialize)]
struct Solution {
    verdict: &'static str,
    /// The winning line. It is empty unless there is a win.
    line: Vec<String>,
}

impl From<SolveResult> for Solution {
    fn from(result: SolveResult) -> Solution {
        let (verdict, line) = match result {
            SolveResult::Win(line) => ("win", point_names(&line)),
            SolveResult::NoWin => ("none", Vec::new()),
            SolveResult::Unknown => ("unknown", Vec::new()),
        };

        Solution { verdict, line }
    }
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let games = options.record.read()?;
    let position = games[0].final_position();
    let method = if options.vcf {
        SolveMethod::Fours
    } else {
        SolveMethod::Threats
    };

    let limits = SolverLimits {
        nodes: u64::MAX,
        shortening_nodes: SHORTENING_NODES,
        deadline: Instant::now().checked_add(options.time),
        stop: &AtomicBool::new(false),
    };
    let result = ai::solve(&position, method, limits);

    if options.json {
        print_json(&Solution::from(result))
    } else {
        print(&to_text(&result, &position, method))
    }
}

fn to_text(result: &SolveResult, position: &Position, method: SolveMethod) -> String {
    let side = position.to_move.name();
    let method_name = match method {
        SolveMethod::Fours => "continuous fours",
        SolveMethod::Threats => "continuous threats",
    };

    match result {
        SolveResult::Win(line) => format!("{side} wins by force: {}", point_names(line).join(" ")),
        SolveResult::NoWin if position.winner().is_some() => "the game is over".to_owned(),
        SolveResult::NoWin => format!("{side} has no win by {method_name}"),
        SolveResult::Unknown => {
            format!("no win for {side} was found or ruled out; more --time may settle it")
        }
    }
}
