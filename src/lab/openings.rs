//! `lab openings`

use std::sync::atomic::AtomicBool;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::CommonOptions;
use crate::ai::{Engine, Limits, chances};
use crate::cli::{CliError, print};
use crate::game::{Game, Point};

/// Searches of so many nodes in turn, each with how far from even it may find the chances.
const SIEVES: [(u64, f32); 3] = [(1_000, 0.15), (15_000, 0.08), (150_000, 0.06)];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    table: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let openings = options.table.in_parallel(options.count, |index| {
        let (mut rng, empty) = (seeded(options.seed, index), options.table.new_game()?);
        let mut engine = Engine::new(Engine::table_bytes_for(SIEVES[2].0));
        let game = sifted(&empty, &mut rng, &mut engine, &SIEVES);
        Ok(game
            .moves()
            .iter()
            .map(Point::to_string)
            .collect::<String>())
    })?;
    print(&openings.join("\n"))
}

pub fn seeded(seed: u32, index: usize) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 32 | index as u64)
}

/// The first random opening that passes every sieve.
pub fn sifted(
    empty: &Game,
    rng: &mut impl Rng,
    engine: &mut Engine,
    sieves: &[(u64, f32)],
) -> Game {
    loop {
        let game = random(empty.clone(), rng);
        let is_even = |&(nodes, tolerance): &(u64, f32)| {
            let analysis = engine.analyse(
                game.position(),
                Limits {
                    nodes,
                    ..Limits::default()
                },
                &AtomicBool::new(false),
            );
            analysis
                .variations
                .first()
                .is_some_and(|best| (chances(best.score) - 0.5).abs() <= tolerance)
        };
        if sieves.iter().all(is_even) {
            return game;
        }
    }
}

/// A few stones in a loose cluster, anywhere on the board but more often near its middle.
fn random(mut game: Game, rng: &mut impl Rng) -> Game {
    let (size, length, spread) = (
        game.size(),
        rng.random_range(3..=8),
        rng.random_range(2..=4),
    );
    let mut line = || (rng.random_range(0..size.lines()) + rng.random_range(0..=size.lines())) / 2;
    let centre = Point::new(line(), line());
    while game.moves().len() < length {
        let step = (
            rng.random_range(-spread..=spread),
            rng.random_range(-spread..=spread),
        );
        // A point that is off the board or taken is just drawn again.
        size.step(centre, step)
            .and_then(|point| game.play(point).ok());
    }
    game
}
