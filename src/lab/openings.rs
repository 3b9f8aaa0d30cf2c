//! `lab openings` prints random, balanced openings, such as the other commands start games from.

use rand::prelude::*;

use super::common::{CommonOptions, best_variation, format_moves, in_parallel, seeded_rng};
use crate::ai::{Engine, Limits, chances};
use crate::cli::{CliError, print};
use crate::game::{Game, Point, Size};

const DEEPEST_CHECK_NODES: u64 = 150_000;
/// The quick checks come first, so that most openings are rejected cheaply.
const CHECKS: [BalanceCheck; 3] = [
    BalanceCheck::new(1_000, 0.15),
    BalanceCheck::new(15_000, 0.08),
    BalanceCheck::new(DEEPEST_CHECK_NODES, 0.06),
];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    common: CommonOptions,
}

/// An opening passes if a search of `nodes` finds its chances within `tolerance` of even.
pub struct BalanceCheck {
    nodes: u64,
    tolerance: f32,
}

impl BalanceCheck {
    pub const fn new(nodes: u64, tolerance: f32) -> BalanceCheck {
        BalanceCheck { nodes, tolerance }
    }

    fn accepts(&self, game: &Game, engine: &mut Engine) -> bool {
        let limits = Limits {
            nodes: self.nodes,
            ..Limits::default()
        };

        best_variation(engine, game.position(), limits)
            .is_some_and(|best| (chances(best.score) - 0.5).abs() <= self.tolerance)
    }
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let openings = in_parallel(options.common.jobs, options.count, |index| {
        let empty = options.common.new_game()?;
        let mut rng = seeded_rng(options.seed, index);
        let mut engine = Engine::new(Engine::table_bytes_for(DEEPEST_CHECK_NODES));

        let game = balanced_opening(&empty, &mut rng, &mut engine, &CHECKS);
        Ok(format_moves(&game))
    })?;

    print(&openings.join("\n"))
}

/// Returns the first random opening that passes every check.
pub fn balanced_opening(
    empty: &Game,
    rng: &mut impl Rng,
    engine: &mut Engine,
    checks: &[BalanceCheck],
) -> Game {
    loop {
        let game = random_opening(empty.clone(), rng);
        if checks.iter().all(|check| check.accepts(&game, engine)) {
            return game;
        }
    }
}

/// Places a few stones in a loose cluster, anywhere on the board but more often near its middle.
fn random_opening(mut game: Game, rng: &mut impl Rng) -> Game {
    let size = game.size();
    let stone_count = rng.random_range(3..=8);
    let spread = rng.random_range(2..=4);
    let centre = Point::new(random_line(size, rng), random_line(size, rng));

    while game.moves().len() < stone_count {
        let column_offset = rng.random_range(-spread..=spread);
        let row_offset = rng.random_range(-spread..=spread);

        // A point that is off the board or cannot be played is just drawn again.
        if let Some(point) = size.step(centre, (column_offset, row_offset)) {
            game.play(point).ok();
        }
    }

    game
}

/// Draws a column or a row. Taking the mean of two draws favours the middle of the board.
fn random_line(size: Size, rng: &mut impl Rng) -> u8 {
    (rng.random_range(0..size.lines()) + rng.random_range(0..=size.lines())) / 2
}
