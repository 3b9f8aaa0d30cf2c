//! `wuzi solve`

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde_json::json;

use super::records::RecordArgs;
use crate::ai::{self, SolveMethod, SolveResult};
use crate::cli::{CliError, print, values};
use crate::game::Point;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: RecordArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Look only for a win by continuous fours
    #[arg(long)]
    vcf: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    time: Duration,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let end = options.source.read()?[0].final_position();
    let (method, by) = if options.vcf {
        (SolveMethod::Fours, "continuous fours")
    } else {
        (SolveMethod::Threats, "continuous threats")
    };
    let verdict = ai::solve(
        &end,
        method,
        u64::MAX,
        Instant::now().checked_add(options.time),
        &AtomicBool::new(false),
    );
    let (side, names) = (end.to_move.name(), |line: Vec<Point>| {
        line.iter().map(Point::to_string).collect::<Vec<_>>()
    });
    let (verdict, sentence, line) = match verdict {
        SolveResult::Win(line) => ("win", format!("{side} wins by force: "), names(line)),
        SolveResult::NoWin if end.five().is_some() => {
            ("none", "the game is over".to_owned(), Vec::new())
        }
        SolveResult::NoWin => ("none", format!("{side} has no win by {by}"), Vec::new()),
        SolveResult::Unknown => (
            "unknown",
            format!("no win for {side} was found or ruled out; more --time may settle it"),
            Vec::new(),
        ),
    };
    print(&if options.json {
        json!({"verdict": verdict, "line": line}).to_string()
    } else {
        sentence + &line.join(" ")
    })
}
