//! `wuzi analyse`, which lists the best moves at the end of a record.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::records::RecordArgs;
use super::{point_names, print_json};
use crate::ai::{Engine, KeptEngine, Limits};
use crate::cli::{CliError, print, values};
use crate::coach::{BestLines, Ending, EngineLine, LineSearch};
use crate::game::{Color, Point, Position};
use crate::record::move_text;

/// This is about what one thread searches. It is used only to size the table.
const NODES_PER_SECOND: f64 = 1e6;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    record: RecordArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Think for this long, unless the result is known sooner
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = values::seconds, allow_negative_numbers = true)]
    time: Duration,
    /// How many of the best moves to list
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=100))]
    lines: u16,
    /// How many threads to think with [default: by the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Moves to leave out, as in h8i9
    #[arg(long, value_name = "POINTS")]
    exclude: Option<String>,
}

/// The output of `wuzi analyse --json`.
#[derive(Serialize)]
struct Report {
    depth: i32,
    nodes: u64,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    #[serde(rename = "move")]
    first_move: String,
    black_chances: f64,
    line: Vec<String>,
    /// The side that the search sees winning, if it sees the end.
    winner: Option<String>,
    /// How many moves the winner needs, with the five.
    win_in: Option<usize>,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let games = options.record.read()?;
    let position = games[0].final_position();
    let excluded = parse_excluded(options.exclude.as_deref().unwrap_or(""), &position)?;

    let threads = options
        .threads
        .map_or_else(KeptEngine::threads, usize::from);
    let expected_nodes = options.time.as_secs_f64() * NODES_PER_SECOND * threads as f64;
    let mut engine = Engine::new(Engine::table_bytes_for(expected_nodes as u64));

    let mut search = |limits| {
        let search = LineSearch {
            position: &position,
            excluded: &excluded,
            limits: Limits {
                lines: options.lines.into(),
                ..limits
            },
        };
        search.run(&mut engine, &AtomicBool::new(false), |_| {})
    };

    let mut best = search(Limits {
        deadline: Instant::now().checked_add(options.time),
        threads,
        ..Limits::default()
    });

    // Until the first iteration is complete, some of the lines have no score.
    if best.depth == 0 {
        best = search(Limits {
            depth: 1,
            max_fours: 0,
            ..Limits::default()
        });
    }

    if options.json {
        print_json(&to_report(&best, position.to_move))
    } else {
        print(&to_text(&best, &position))
    }
}

fn parse_excluded(text: &str, position: &Position) -> Result<Vec<Point>, CliError> {
    let wrong = |cause: String| CliError::Usage(format!("in --exclude, {cause}"));
    let points = move_text::parse_points(text).map_err(|error| wrong(error.to_string()))?;

    for &point in &points {
        position
            .check_empty(point)
            .map_err(|error| wrong(format!("{point} cannot be played anyway: {error}")))?;
    }
    Ok(points)
}

/// The winner that the search sees, and how many moves that side needs.
fn ending(line: &EngineLine, mover: Color) -> Option<(Color, usize)> {
    line.ending.map(|ending| match ending {
        Ending::WinIn(moves) => (mover, moves),
        Ending::LossIn(moves) => (mover.opponent(), moves),
    })
}

fn to_report(best: &BestLines, mover: Color) -> Report {
    let describe = |line: &EngineLine| {
        let chances = f64::from(line.candidate.chances);
        let black_chances = match mover {
            Color::Black => chances,
            Color::White => 1.0 - chances,
        };
        let ending = ending(line, mover);

        Line {
            first_move: line.candidate.point().to_string(),
            black_chances: (1000.0 * black_chances).round() / 1000.0,
            line: point_names(&line.candidate.line),
            winner: ending.map(|(winner, _)| winner.name().to_lowercase()),
            win_in: ending.map(|(_, moves)| moves),
        }
    };

    Report {
        depth: best.depth,
        nodes: best.nodes,
        lines: best.lines.iter().map(describe).collect(),
    }
}

fn to_text(best: &BestLines, position: &Position) -> String {
    if position.outcome().is_some() {
        return "the game is over".to_owned();
    }
    if best.lines.is_empty() {
        return "every legal move is excluded".to_owned();
    }

    let mover = position.to_move.name();
    let BestLines { depth, nodes, .. } = best;
    let mut text = format!("{mover} to move, depth {depth}, {nodes} nodes");

    for line in &best.lines {
        let outlook = match line.ending {
            Some(Ending::WinIn(moves)) => format!("win in {moves}"),
            Some(Ending::LossIn(moves)) => format!("loss in {moves}"),
            None => format!("{:.0}%", 100.0 * line.candidate.chances),
        };
        let moves = point_names(&line.candidate.line).join(" ");
        text += &format!("\n{outlook:>10}  {moves}");
    }
    text
}
