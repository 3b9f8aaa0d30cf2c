//! `lab self-play`

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use rand::prelude::*;

use super::{CommonOptions, archive, openings};
use crate::ai::training::{PlayedGame, Weights};
use crate::ai::{Engine, Limits, chances};
use crate::cli::{CliError, print};
use crate::game::{Game, Outcome};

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
    /// Play with these weights, and not those built in. An empty file knows nothing but the rules
    #[arg(long)]
    weights: Option<PathBuf>,
    #[command(flatten)]
    table: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let read = |path: &PathBuf| {
        std::fs::read(path)
            .map(|bytes| Weights::read(&bytes))
            .map_err(CliError::using(path))
    };
    let weights = options.weights.as_ref().map(read).transpose()?;
    let mut file = OpenOptions::new()
        .create(true)
        .append(true)
        .open(&options.out)
        .map_err(CliError::using(&options.out))?;
    let games = options.table.in_parallel(options.games, |index| {
        let (mut engine, mut rng) = (
            Engine::new(4 * Engine::table_bytes_for(options.nodes)),
            openings::seeded(options.seed, index),
        );
        engine.weights = weights;
        // Uneven openings teach too, as long as they are not already won.
        let game = openings::sifted(
            &options.table.new_game()?,
            &mut rng,
            &mut engine,
            &[(500, 0.36)],
        );
        Ok(play(
            game,
            &mut engine,
            Limits {
                nodes: options.nodes,
                seed: rng.random(),
                ..Limits::default()
            },
        ))
    })?;
    file.write_all(&games.iter().flat_map(archive::write).collect::<Vec<_>>())
        .map_err(CliError::using(&options.out))?;
    let (moves, draws) = (
        games.iter().map(|game| game.moves.len()).sum::<usize>(),
        games.iter().filter(|it| it.winner.is_none()).count(),
    );
    print(&format!(
        "{} games, {moves} moves, {draws} draws",
        games.len()
    ))
}

/// A game that runs past `MAX_MOVES` counts as a draw.
fn play(mut game: Game, engine: &mut Engine, limits: Limits) -> PlayedGame {
    let mut moves: Vec<_> = game.moves().iter().map(|&point| (point, 0.5)).collect();
    let opening = moves.len();
    while game.outcome().is_none() && moves.len() < archive::MAX_MOVES {
        let best = engine
            .analyse(game.position(), limits, &AtomicBool::new(false))
            .variations
            .swap_remove(0);
        game.play(best.moves[0])
            .expect("the engine's move is legal");
        moves.push((best.moves[0], chances(best.score)));
    }
    PlayedGame {
        size: game.size(),
        opening,
        moves,
        winner: game.outcome().and_then(Outcome::winner),
    }
}
