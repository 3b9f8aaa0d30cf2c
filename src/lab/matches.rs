//! `lab match`

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::CommonOptions;
use super::standings::{self, Clock, GameResult};
use crate::cli::{CliError, print};
use crate::game::{Color, Game, Point};
use crate::gomocup::{EngineProcess, Forfeit};
use crate::record::move_text;

#[derive(clap::Args)]
pub struct Options {
    /// The program whose score is reported, with its arguments
    first: String,
    /// Its opponent
    second: String,
    /// A file with an opening on each line, as in h8i9j10
    #[arg(long)]
    openings: PathBuf,
    /// Each game is added to this file as it ends. Run the same match again, and it goes on from there
    #[arg(long)]
    log: PathBuf,
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// The limit for a move. Wuzi and Rapfi both keep 30 ms of it in hand
    #[arg(long, default_value_t = 130)]
    turn_ms: u32,
    /// An INFO line for the first program, such as "max_node 3000"
    #[arg(long)]
    first_info: Vec<String>,
    #[arg(long)]
    second_info: Vec<String>,
    #[command(flatten)]
    table: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let openings = options.read_openings()?;
    let (log, mut results) = options.open_log()?;
    let missing: Vec<usize> = (0..options.games)
        .filter(|number| !results.contains_key(number))
        .collect();
    let played = options.table.in_parallel(missing.len(), |index| {
        let number = missing[index];
        let result = options.play(number, openings[number / 2 % openings.len()].clone())?;
        // One write, so that lines from two jobs do not mix.
        (&log)
            .write_all(format!("{number} {result}\n").as_bytes())
            .map_err(CliError::using(&options.log))?;
        Ok((number, result))
    })?;
    results.extend(played);
    print(&standings::report(
        &results
            .into_values()
            .take(options.games)
            .collect::<Vec<_>>(),
    ))
}

impl Options {
    fn read_openings(&self) -> Result<Vec<Game>, CliError> {
        let (text, empty) = (
            fs::read_to_string(&self.openings).map_err(CliError::using(&self.openings))?,
            self.table.new_game()?,
        );
        let wrong = |cause: String| CliError::Usage(format!("in {:?}, {cause}", self.openings));
        let read = |(line, number)| {
            move_text::play(line, empty.clone().into())
                .map(|bout| bout.game().clone())
                .map_err(|error| wrong(format!("line {number}, {error}")))
        };
        let openings = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.trim().is_empty())
            .map(read)
            .collect::<Result<Vec<_>, _>>()?;
        if openings.is_empty() {
            Err(wrong("there is no opening".to_owned()))
        } else {
            Ok(openings)
        }
    }

    /// With the games that it holds. A last line that was cut short is dropped.
    fn open_log(&self) -> Result<(File, BTreeMap<usize, GameResult>), CliError> {
        let Options {
            first,
            second,
            first_info,
            second_info,
            openings,
            turn_ms,
            table,
            ..
        } = self;
        let board = format!("{} {}", table.rule.name(), table.size.lines());
        let heading = format!(
            "{first:?} {first_info:?} against {second:?} {second_info:?}, {board}, {turn_ms} ms, {openings:?}\n"
        );
        let mut log = OpenOptions::new()
            .create(true)
            .append(true)
            .open(&self.log)
            .map_err(CliError::using(&self.log))?;
        let text = fs::read_to_string(&self.log).map_err(CliError::using(&self.log))?;
        if text.is_empty() {
            log.write_all(heading.as_bytes())
                .map_err(CliError::using(&self.log))?;
            return Ok((log, BTreeMap::new()));
        }
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        let entry = |line: &str| {
            line.split_once(' ')
                .and_then(|(number, rest)| Some((number.parse().ok()?, GameResult::read(rest)?)))
        };
        let results = whole
            .strip_prefix(&heading)
            .and_then(|games| games.lines().map(entry).collect());
        let results = results.ok_or_else(|| {
            CliError::Usage(format!(
                "{:?} is not the log of this match; name another",
                self.log
            ))
        })?;
        log.set_len(whole.len() as u64)
            .map_err(CliError::using(&self.log))?;
        Ok((log, results))
    }

    /// The first program is Black in the even games. Each game has fresh processes, so that none depends on another.
    fn play(&self, number: usize, mut game: Game) -> Result<GameResult, CliError> {
        let start = |command: &String| {
            EngineProcess::spawn(command)
                .map_err(|error| CliError::Other(format!("cannot start {command:?}: {error}")))
        };
        let (mut players, mut clocks) = (
            [start(&self.first)?, start(&self.second)?],
            [Clock::default(); 2],
        );
        let (turn, seat_of) = (
            Duration::from_millis(self.turn_ms.into()),
            |color: Color| (number + color as usize) % 2,
        );
        let mut referee = || -> Result<(), (usize, Forfeit)> {
            for (seat, settings) in [&self.first_info, &self.second_info]
                .into_iter()
                .enumerate()
            {
                players[seat]
                    .start_game(&game, turn, settings)
                    .map_err(|fault| (seat, fault))?;
            }
            while game.outcome().is_none() {
                let seat = seat_of(game.to_move());
                let (point, time) = players[seat]
                    .next_move(&game, turn)
                    .map_err(|fault| (seat, fault))?;
                clocks[seat].add(time, turn);
                game.play(point)
                    .map_err(|error| (seat, format!("played {point}, but {error}")))?;
            }
            Ok(())
        };
        let forfeit = referee().err();
        let loser = forfeit.as_ref().map(|(seat, _)| *seat).or(game
            .outcome()
            .and_then(|it| it.winner())
            .map(|it| 1 - seat_of(it)));
        Ok(GameResult {
            half_points: loser.map_or(1, |seat| 2 * seat as u32),
            clocks,
            moves: game.moves().iter().map(Point::to_string).collect(),
            fault: forfeit.map(|(_, fault)| fault).unwrap_or_default(),
        })
    }
}
