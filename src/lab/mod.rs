//! The engine's workshop: self-play, fitting, openings, matches and puzzles.

mod archive;
mod blunders;
mod matches;
mod openings;
mod puzzles;
mod self_play;
mod standings;
mod swaps;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Parser;

use crate::ai::training;
use crate::cli::{self, CliError, print, values};
use crate::game::{OpeningRule, Rule, Size};

/// Tools for making and measuring Wuzi's engine
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    /// Play two Gomocup programs against each other, from both sides of each opening
    Match(matches::Options),
    /// Print balanced openings, one to a line
    Openings(openings::Options),
    /// Let the engine play itself, and add the games to an archive
    SelfPlay(self_play::Options),
    /// Print puzzles mined from archives of games, easiest first
    Puzzles(puzzles::Options),
    /// Plant a blunder in level games, and count how often the review names it
    Blunders(blunders::Options),
    /// Let the engine play itself under an opening rule, and report how the first seat scores
    Swaps(swaps::Options),
    /// Fit weights to archives of games
    Fit {
        #[arg(long, value_parser = values::rule(), default_value = "freestyle")]
        rule: Rule,
        #[arg(long)]
        out: PathBuf,
        #[arg(required = true)]
        archives: Vec<PathBuf>,
    },
}

/// What the commands that play share.
#[derive(clap::Args, Clone, Copy, Debug)]
struct CommonOptions {
    #[arg(long, value_parser = values::rule(), default_value = "freestyle")]
    rule: Rule,
    #[arg(long, value_parser = values::size, default_value = "15")]
    size: Size,
    /// How many games to play at once
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    jobs: u16,
}

/// Runs the `lab` program with this process's arguments. Its commands are for Wuzi's developers, and may change.
pub fn run_lab() -> ExitCode {
    cli::run("lab", |command| match command {
        Command::Match(options) => matches::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::SelfPlay(options) => self_play::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Blunders(options) => blunders::run(&options),
        Command::Swaps(options) => swaps::run(&options),
        Command::Fit {
            rule,
            out,
            archives,
        } => fit(rule, &out, &archives),
    })
}

fn fit(rule: Rule, out: &Path, archives: &[PathBuf]) -> Result<(), CliError> {
    let mut games = Vec::new();
    for path in archives {
        games.extend(archive::load(path)?);
    }
    let fit = training::fit(&games, rule);
    std::fs::write(out, fit.bytes).map_err(CliError::using(out))?;
    print(&format!("{} games\n{}", games.len(), fit.report))
}

impl CommonOptions {
    fn new_game(self) -> Result<crate::game::Game, CliError> {
        values::new_seated_game(OpeningRule::Free, self.size, self.rule)
            .map(|bout| bout.game().clone())
    }

    /// Does the work for each index, `jobs` at a time, and returns the results in order. A failure ends it.
    fn in_parallel<T: Send>(
        self,
        count: usize,
        work: impl Fn(usize) -> Result<T, CliError> + Sync,
    ) -> Result<Vec<T>, CliError> {
        let next = AtomicUsize::new(0);
        let worker = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&index| index < count);
            indices
                .map(|index| {
                    (
                        index,
                        work(index).inspect_err(|_| next.store(count, Ordering::Relaxed)),
                    )
                })
                .collect::<Vec<_>>()
        };
        let mut results: Vec<_> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs).map(|_| scope.spawn(worker)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker panicked"))
                .collect()
        });
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
