//! `wuzi explore`, which counts what was played from a position in a collection of games.

use serde::Serialize;

use super::print_json;
use super::records::{RecordArgs, printable};
use crate::cli::{CliError, print, values};
use crate::explorer::{Findings, GameFilter, GameIndex, Tally, Years};
use crate::game::{Color, Position, Rule, Size};
use crate::record::{Record, Winner, move_text};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    record: RecordArgs,
    /// The moves that lead to the position, as in h8i9 [default: the empty board]
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Count only the games of a player whose name has these words
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Count only the games of these years, as in 2019, 2015-2020 or 2015-
    #[arg(long, value_name = "YEARS", allow_hyphen_values = true)]
    years: Option<Years>,
    /// Count only the games under this rule
    #[arg(long, value_name = "RULE", value_parser = values::rule(), ignore_case = true)]
    only_rule: Option<Rule>,
    /// Also list up to this many of the games, the latest year first
    #[arg(long, value_name = "N")]
    list: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The output of `wuzi explore --json`.
#[derive(Serialize)]
struct Report {
    games: usize,
    next: Vec<Next>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<Vec<ListedGame>>,
}

#[derive(Serialize)]
struct Next {
    #[serde(rename = "move")]
    name: String,
    games: usize,
    black_wins: usize,
    white_wins: usize,
    draws: usize,
}

#[derive(Serialize)]
struct ListedGame {
    /// The game's place in the collection, counted from 1.
    number: usize,
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
    result: Option<&'static str>,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let records = options.record.read_collection()?;
    let size = options.record.size().unwrap_or(records[0].size);
    let position = position_after(options.moves.as_deref().unwrap_or_default(), size)?;

    let filter = GameFilter {
        player: options.player.clone().unwrap_or_default(),
        rule: options.only_rule,
        years: options.years,
    };
    let index = GameIndex::new(&records, &mut |_| true).expect("nothing stops the indexing");
    let report = Report::new(&index.look_up(&position, &filter), &records, options.list);

    if options.json {
        print_json(&report)
    } else {
        print(&report.to_text())
    }
}

/// The collection may mix the rules, so no move is forbidden.
fn position_after(moves: &str, size: Size) -> Result<Position, CliError> {
    let wrong = |cause: String| CliError::Usage(format!("in --moves, {cause}"));
    let points = move_text::parse_points(moves).map_err(|error| wrong(error.to_string()))?;

    let mut position = Position::new(size, Rule::Freestyle);
    for (point, number) in points.into_iter().zip(1..) {
        position
            .check_empty(point)
            .map_err(|cause| wrong(format!("move {number} ({point}) cannot be played: {cause}")))?;
        position.place(point);
    }

    Ok(position)
}

impl Report {
    fn new(findings: &Findings, records: &[Record], listed: Option<usize>) -> Report {
        let next = findings.next.iter().map(|next| {
            let Tally {
                games,
                black_wins,
                white_wins,
                draws,
            } = next.tally;

            Next {
                name: move_text::write(&[next.point]).trim().to_owned(),
                games,
                black_wins,
                white_wins,
                draws,
            }
        });
        let list = listed.map(|count| {
            let games = findings.games.iter().take(count);
            games
                .map(|&index| ListedGame::new(index, &records[index]))
                .collect()
        });

        Report {
            games: findings.total.games,
            next: next.collect(),
            list,
        }
    }

    fn to_text(&self) -> String {
        let mut lines = vec![format!("games: {}", self.games)];

        if !self.next.is_empty() {
            lines.push("move    games   black   draws   white".to_owned());
        }
        for next in &self.next {
            lines.push(format!(
                "{:<5}{:>8}{:>8}{:>8}{:>8}",
                next.name, next.games, next.black_wins, next.draws, next.white_wins
            ));
        }

        lines.extend(self.list.iter().flatten().map(ListedGame::to_text));
        lines.join("\n")
    }
}

impl ListedGame {
    fn new(index: usize, record: &Record) -> ListedGame {
        let result = record.winner().map(|winner| match winner {
            Winner::Color(color) => color.name(),
            Winner::Nobody => "draw",
        });

        ListedGame {
            number: index + 1,
            black: record.player(Color::Black),
            white: record.player(Color::White),
            date: record.root_property("DT"),
            result,
        }
    }

    fn to_text(&self) -> String {
        let shown = |text: &Option<String>| printable(text.as_deref().unwrap_or("?"));

        format!(
            "game {}: {} - {}, {}, result: {}",
            self.number,
            shown(&self.black),
            shown(&self.white),
            shown(&self.date),
            self.result.unwrap_or("?")
        )
    }
}
