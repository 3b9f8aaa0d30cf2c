//! `lab swaps` measures how well the engine balances the openings that it proposes.

use std::collections::HashSet;

use rand::prelude::*;

use super::common::{CommonOptions, NEVER_STOP, in_parallel, seeded_rng};
use crate::ai::{Level, respond};
use crate::cli::{CliError, parse_level, print, values};
use crate::game::{Color, Decision, OpeningRule, Outcome, Position, Seat, SeatedGame, Symmetry};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_parser = values::opening(), default_value = "swap2")]
    opening: OpeningRule,
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, value_parser = parse_level, default_value = "7")]
    level: Level,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let CommonOptions { rule, size, jobs } = options.common;
    let empty = values::new_seated_game(options.opening, size, rule)?;

    let games = in_parallel(jobs, options.games, |index| {
        let seeds = seeded_rng(options.seed, index).random();
        play_game(empty.clone(), options.level, seeds)
    })?;

    let score = score_summary(&games);
    let openings = opening_summary(&games);
    print(&format!("{score}\n{openings}"))
}

/// Plays a game to its end, with a seed for each seat.
fn play_game(mut game: SeatedGame, level: Level, seeds: [u64; 2]) -> Result<SeatedGame, CliError> {
    while let Some(seat) = game.decider() {
        let seed = seeds[seat as usize];

        for decision in respond(&game, level, seed, None, &NEVER_STOP) {
            game.decide(decision)
                .map_err(|error| CliError::Other(format!("{decision:?} was refused: {error}")))?;
        }
    }

    Ok(game)
}

fn score_summary(games: &[SeatedGame]) -> String {
    let won = count(games, |game| winning_seat(game) == Some(Seat::First));
    let lost = count(games, |game| winning_seat(game) == Some(Seat::Second));
    let drawn = games.len() - won - lost;
    let score = 100.0 * (won as f64 + drawn as f64 / 2.0) / games.len() as f64;

    format!("first seat: won {won}, drawn {drawn}, lost {lost}, score {score:.1}%")
}

fn opening_summary(games: &[SeatedGame]) -> String {
    let played_black = count(games, first_seat_has_black);
    let black_won = count(games, |game| winning_color(game) == Some(Color::Black));
    let third_options = count(games, took_third_option);

    let fingerprints: HashSet<_> = games
        .iter()
        .map(|game| symmetric_fingerprint(game.opening().position()))
        .collect();
    let distinct = fingerprints.len();

    format!(
        "it played Black in {played_black} games, Black won {black_won}, \
         the third way was taken in {third_options}, and {distinct} openings differ"
    )
}

fn count(games: &[SeatedGame], predicate: impl Fn(&SeatedGame) -> bool) -> usize {
    games.iter().filter(|game| predicate(game)).count()
}

fn winning_color(seated: &SeatedGame) -> Option<Color> {
    seated.game().outcome().and_then(Outcome::winner)
}

fn winning_seat(game: &SeatedGame) -> Option<Seat> {
    winning_color(game).map(|color| game.opening().seat_of(color))
}

fn first_seat_has_black(game: &SeatedGame) -> bool {
    game.opening().seat_of(Color::Black) == Seat::First
}

fn took_third_option(game: &SeatedGame) -> bool {
    let history = game.opening().history();
    history
        .iter()
        .any(|past| past.decision == Decision::ThirdOption)
}

/// Returns a number that a position shares with its rotations and mirror images.
fn symmetric_fingerprint(position: &Position) -> u64 {
    Symmetry::all()
        .map(|symmetry| position.transformed(symmetry).fingerprint())
        .min()
        .unwrap_or_default()
}
