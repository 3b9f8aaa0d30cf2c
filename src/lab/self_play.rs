//! `lab self-play` lets the engine play itself, and adds the games to an archive.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use rand::prelude::*;

use super::archive;
use super::common::{CommonOptions, best_variation, in_parallel, read_weights, seeded_rng};
use super::openings::{BalanceCheck, balanced_opening};
use crate::ai::training::{PlayedGame, Weights};
use crate::ai::{Engine, Limits, chances};
use crate::cli::{CliError, print};
use crate::game::{Game, Outcome};

/// The check is loose, because uneven openings teach too as long as they are not already won.
const OPENING_CHECK: BalanceCheck = BalanceCheck::new(500, 0.36);
/// The opening's moves are not searched, so they are stored with these chances.
const EVEN_CHANCES: f32 = 0.5;

#[derive(clap::Args)]
pub struct Options {
    /// The archive to add to
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// For each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Play with these weights, and not those built in. A file of zeros knows nothing but the rules
    #[arg(long)]
    weights: Option<PathBuf>,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let weights = options.weights.as_deref().map(read_weights).transpose()?;
    let mut file = OpenOptions::new()
        .create(true)
        .append(true)
        .open(&options.out)
        .map_err(CliError::using(&options.out))?;

    let games = in_parallel(options.common.jobs, options.games, |index| {
        play_game(options, weights.clone(), index)
    })?;

    let bytes: Vec<u8> = games.iter().flat_map(archive::encode).collect();
    file.write_all(&bytes)
        .map_err(CliError::using(&options.out))?;

    let moves: usize = games.iter().map(|game| game.moves.len()).sum();
    let draws = games.iter().filter(|game| game.winner.is_none()).count();
    print(&format!(
        "{} games, {moves} moves, {draws} draws",
        games.len()
    ))
}

fn play_game(
    options: &Options,
    weights: Option<Arc<Weights>>,
    index: usize,
) -> Result<PlayedGame, CliError> {
    let mut engine = Engine::new(4 * Engine::table_bytes_for(options.nodes));
    engine.weights = weights;

    let mut rng = seeded_rng(options.seed, index);
    let empty = options.common.new_game()?;
    let game = balanced_opening(&empty, &mut rng, &mut engine, &[OPENING_CHECK]);

    let limits = Limits {
        nodes: options.nodes,
        seed: rng.random(),
        stops_if_forced: true,
        ..Limits::default()
    };
    Ok(play_out(game, &mut engine, limits))
}

/// Plays on from an opening. A game that runs past [`archive::MAX_MOVES`] counts as a draw.
fn play_out(mut game: Game, engine: &mut Engine, limits: Limits) -> PlayedGame {
    let opening = game.moves().len();
    let mut moves: Vec<_> = game
        .moves()
        .iter()
        .map(|&point| (point, EVEN_CHANCES))
        .collect();

    while game.outcome().is_none() && moves.len() < archive::MAX_MOVES {
        let best = best_variation(engine, game.position(), limits).expect("a move is legal");
        let point = best.moves[0];

        game.play(point).expect("the engine's move is legal");
        moves.push((point, chances(best.score)));
    }

    PlayedGame {
        rule: game.position().rule,
        size: game.size(),
        random_moves: opening,
        moves,
        winner: game.outcome().and_then(Outcome::winner),
    }
}
