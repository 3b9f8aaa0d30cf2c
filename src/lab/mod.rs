//! The engine's workshop: self-play, fitting, openings, matches and puzzles.

mod archive;
mod blunders;
mod common;
mod contradictions;
mod duel;
mod fit;
mod matches;
mod openings;
mod puzzles;
mod self_play;
mod sprt;
mod standings;
mod starters;
mod swaps;
mod tune;

use std::process::ExitCode;

use clap::Parser;

use crate::cli;

/// Tools for making and measuring Wuzi's engine
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    /// Play two Gomocup programs against each other, from both sides of each opening
    Match(matches::Options),
    /// Play a change against the engine until it is known whether it is better
    Sprt(sprt::Options),
    /// Fit the search's parameters by games
    Tune(tune::Options),
    /// Print balanced openings, one to a line
    Openings(openings::Options),
    /// Let the engine play itself, and add the games to an archive
    SelfPlay(self_play::Options),
    /// Print puzzles mined from archives of games, easiest first
    Puzzles(puzzles::Options),
    /// Print the small puzzles that a newcomer starts with
    Starters,
    /// Plant a blunder in level games, and count how often the review names it
    Blunders(blunders::Options),
    /// Review games, and count the reviews that a much longer search contradicts
    Contradictions(contradictions::Options),
    /// Let the engine play itself under an opening rule, and report how the first seat scores
    Swaps(swaps::Options),
    /// Fit weights to archives of games
    Fit(fit::Options),
}

/// Runs the `lab` program with this process's arguments. Its commands are for Wuzi's developers,
/// and may change.
pub fn run_lab() -> ExitCode {
    cli::run("lab", |command| match command {
        Command::Match(options) => matches::run(&options),
        Command::Sprt(options) => sprt::run(&options),
        Command::Tune(options) => tune::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::SelfPlay(options) => self_play::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Starters => starters::run(),
        Command::Blunders(options) => blunders::run(&options),
        Command::Contradictions(options) => contradictions::run(&options),
        Command::Swaps(options) => swaps::run(&options),
        Command::Fit(options) => fit::run(&options),
    })
}
