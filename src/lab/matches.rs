//! `lab match` plays two Gomocup programs against each other, and keeps a log to resume from.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::common::{CommonOptions, format_moves, in_parallel};
use super::standings::{self, GameResult, Program, TimeUsage};
use crate::cli::{CliError, print};
use crate::game::{Color, Game, Outcome};
use crate::gomocup::{EngineClient, EngineError};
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
    /// Each game is added to this file as it ends. Run the same match again, and it goes on from
    /// there
    #[arg(long)]
    log: PathBuf,
    #[arg(long, default_value = "400")]
    games: NonZeroUsize,
    /// The limit for a move. Wuzi and Rapfi both keep 30 ms of it in hand
    #[arg(long, default_value_t = 130)]
    turn_ms: u32,
    /// An INFO line for the first program, such as "max_node 3000"
    #[arg(long)]
    first_info: Vec<String>,
    #[arg(long)]
    second_info: Vec<String>,
    #[command(flatten)]
    common: CommonOptions,
}

/// The results of a match, by the number of the game.
type Results = BTreeMap<usize, GameResult>;

pub fn run(options: &Options) -> Result<(), CliError> {
    let openings = read_openings(options)?;
    let (log, mut results) = open_log(options)?;
    let missing: Vec<usize> = (0..options.games.get())
        .filter(|number| !results.contains_key(number))
        .collect();

    let played = in_parallel(options.common.jobs, missing.len(), |index| {
        let number = missing[index];
        let result = play_game(options, &openings, number)?;

        // The line goes out in one write, so that lines from two jobs do not mix.
        let line = format!("{number} {result}\n");
        (&log)
            .write_all(line.as_bytes())
            .map_err(CliError::using(&options.log))?;

        Ok((number, result))
    })?;
    results.extend(played);

    let results: Vec<GameResult> = results.into_values().take(options.games.get()).collect();
    print(&standings::report(&results))
}

fn read_openings(options: &Options) -> Result<Vec<Game>, CliError> {
    let path = &options.openings;
    let text = fs::read_to_string(path).map_err(CliError::using(path))?;
    let empty = options.common.new_game()?;

    let mut openings = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        if line.trim().is_empty() {
            continue;
        }

        let seated = move_text::play(line, empty.clone().into())
            .map_err(|error| CliError::Usage(format!("in {path:?}, line {number}, {error}")))?;
        openings.push(seated.game().clone());
    }

    if openings.is_empty() {
        return Err(CliError::Usage(format!("in {path:?}, there is no opening")));
    }

    Ok(openings)
}

/// Opens the log for appending, and returns it with the results that it holds already. A last line
/// that was cut short is dropped.
fn open_log(options: &Options) -> Result<(File, Results), CliError> {
    let path = &options.log;
    let heading = log_heading(options);

    let mut log = OpenOptions::new()
        .create(true)
        .append(true)
        .open(path)
        .map_err(CliError::using(path))?;
    let text = fs::read_to_string(path).map_err(CliError::using(path))?;
    if text.is_empty() {
        log.write_all(heading.as_bytes())
            .map_err(CliError::using(path))?;
        return Ok((log, Results::new()));
    }

    let complete_length = text.rfind('\n').map_or(0, |newline| newline + 1);
    let Some(results) = parse_log(&text[..complete_length], &heading) else {
        return Err(CliError::Usage(format!(
            "{path:?} is not the log of this match; name another"
        )));
    };
    log.set_len(complete_length as u64)
        .map_err(CliError::using(path))?;

    Ok((log, results))
}

/// The log's first line describes the match, so that no other match can add to it.
fn log_heading(options: &Options) -> String {
    let first = format!("{:?} {:?}", options.first, options.first_info);
    let second = format!("{:?} {:?}", options.second, options.second_info);
    let rule = options.common.rule.name();
    let size = options.common.size.lines();
    let turn_ms = options.turn_ms;
    let openings = &options.openings;

    format!("{first} against {second}, {rule} {size}, {turn_ms} ms, {openings:?}\n")
}

fn parse_log(text: &str, heading: &str) -> Option<Results> {
    let mut results = Results::new();

    for line in text.strip_prefix(heading)?.lines() {
        let (number, result) = line.split_once(' ')?;
        results.insert(number.parse().ok()?, GameResult::parse(result)?);
    }

    Some(results)
}

/// Plays the game with this number. Each opening is played twice, and the first program is Black in
/// the even games. Every game has fresh processes, so that none depends on another.
fn play_game(options: &Options, openings: &[Game], number: usize) -> Result<GameResult, CliError> {
    let mut referee = Referee {
        game: openings[number / 2 % openings.len()].clone(),
        black: Program::BOTH[number % 2],
        turn_time: Duration::from_millis(options.turn_ms.into()),
        engines: [
            spawn_engine(&options.first)?,
            spawn_engine(&options.second)?,
        ],
        time_usage: [TimeUsage::default(); 2],
    };

    let (winner, forfeit) = match referee.play(options) {
        Ok(()) => (referee.winner(), String::new()),
        Err((loser, forfeit)) => (Some(loser.opponent()), forfeit.to_string()),
    };

    Ok(GameResult {
        winner,
        time_usage: referee.time_usage,
        moves: format_moves(&referee.game),
        forfeit,
    })
}

/// `command` is split at spaces into the program and its arguments.
fn spawn_engine(command: &str) -> Result<EngineClient, CliError> {
    let mut words = command.split_whitespace();
    let program = words.next().unwrap_or_default();

    EngineClient::spawn(Command::new(program).args(words))
        .map_err(|error| CliError::Other(format!("{command:?} {error}")))
}

/// Runs one game between the two programs. The arrays are indexed by [`Program`].
struct Referee {
    game: Game,
    black: Program,
    turn_time: Duration,
    engines: [EngineClient; 2],
    time_usage: [TimeUsage; 2],
}

impl Referee {
    /// Plays to the end of the game. An error names the program that forfeits, and says why.
    fn play(&mut self, options: &Options) -> Result<(), (Program, EngineError)> {
        for (program, info) in [
            (Program::First, &options.first_info),
            (Program::Second, &options.second_info),
        ] {
            let turn_time = format!("timeout_turn {}", self.turn_time.as_millis());
            let settings = [&[turn_time, "thread_num 1".to_owned()], &info[..]].concat();

            self.engines[program as usize]
                .start_game(self.game.position(), &settings, &AtomicBool::new(false))
                .map_err(|forfeit| (program, forfeit))?;
        }

        while self.game.outcome().is_none() {
            let program = self.program_playing(self.game.to_move());
            self.play_move(program)
                .map_err(|forfeit| (program, forfeit))?;
        }

        Ok(())
    }

    fn play_move(&mut self, program: Program) -> Result<(), EngineError> {
        let engine = &mut self.engines[program as usize];
        let reply = engine.next_move(
            self.game.position(),
            self.turn_time,
            &AtomicBool::new(false),
        )?;
        self.time_usage[program as usize].add_move(reply.elapsed, self.turn_time);

        self.game
            .play(reply.point)
            .expect("the client has checked it");
        Ok(())
    }

    fn winner(&self) -> Option<Program> {
        let color = self.game.outcome().and_then(Outcome::winner)?;
        Some(self.program_playing(color))
    }

    fn program_playing(&self, color: Color) -> Program {
        match color {
            Color::Black => self.black,
            Color::White => self.black.opponent(),
        }
    }
}
