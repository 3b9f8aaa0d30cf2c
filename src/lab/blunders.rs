//! `lab blunders`: does the review name a blunder that was planted in a level game?

use std::sync::atomic::AtomicBool;

use rand::prelude::*;

use super::{CommonOptions, openings};
use crate::ai::{self, Engine, Limits, Method, SolveResult, chances};
use crate::cli::{CliError, print};
use crate::coach::{AnalysisLimits, GameLine, GameReport};
use crate::game::{Game, Point, Position};

/// A game is level while a search of `Options::nodes` gives the mover chances within this.
const LEVEL: std::ops::RangeInclusive<f32> = 0.3..=0.7;
/// The blunder comes at a random move in this range, or as soon after as there is one to make.
const WHEN: std::ops::Range<usize> = 8..26;
const LATEST: usize = 44;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// For each move of the games, and for proving that the blunder is one
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    /// For each position of a review
    #[arg(long, default_value_t = AnalysisLimits::REVIEW_NODES)]
    review_nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    table: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let (empty, stop) = (options.table.new_game()?, AtomicBool::new(false));
    let outcomes = options.table.in_parallel(options.games, |index| {
        let rng = &mut openings::seeded(options.seed, index);
        let (game, planted) = std::iter::repeat_with(|| play(&empty, options.nodes, rng))
            .flatten()
            .next()
            .expect("it never ends");
        let mut report = GameReport::new(GameLine::from_moves(empty.position(), game.moves()));
        report.complete(
            AnalysisLimits::new(options.review_nodes, &stop),
            1,
            &|_, _| {},
        );
        Ok((game, planted, report.turning_point()))
    })?;
    let misses = outcomes
        .iter()
        .filter(|(_, planted, named)| Some(*planted) != *named);
    for (game, planted, named) in misses.clone() {
        let (moves, named): (String, _) = (
            game.moves().iter().map(Point::to_string).collect(),
            named.map(|index| index + 1),
        );
        print(&format!(
            "planted at move {}, named {named:?}: {moves}",
            planted + 1
        ))?;
    }
    print(&format!(
        "named {} of {}",
        outcomes.len() - misses.count(),
        outcomes.len()
    ))
}

/// A game that the engine played to its end, with the index of the blunder. `None` if it did not stay level long enough.
fn play(empty: &Game, nodes: u64, rng: &mut impl Rng) -> Option<(Game, usize)> {
    let mut engine = Engine::new(Engine::table_bytes_for(4 * nodes));
    let (mut game, when, mut planted) = (
        openings::sifted(empty, rng, &mut engine, &[(500, 0.2), (nodes, 0.12)]),
        rng.random_range(WHEN),
        None,
    );
    while game.outcome().is_none() {
        let limits = Limits {
            nodes,
            seed: rng.random(),
            ..Limits::default()
        };
        let best = engine
            .analyse(game.position(), limits, &AtomicBool::new(false))
            .variations
            .swap_remove(0);
        let number = game.moves().len();
        if planted.is_none() && (number > LATEST || !(0.1..=0.9).contains(&chances(best.score))) {
            return None;
        }
        let is_time = planted.is_none() && number >= when && LEVEL.contains(&chances(best.score));
        let blunder = is_time
            .then(|| blunder(game.position(), best.moves[0], nodes, rng))
            .flatten();
        planted = planted.or(blunder.map(|_| number));
        game.play(blunder.unwrap_or(best.moves[0])).ok()?;
    }
    Some((game, planted?))
}

/// A random move next to a stone that loses by force, where the engine's own move does not.
fn blunder(position: &Position, best: Point, nodes: u64, rng: &mut impl Rng) -> Option<Point> {
    let loses = |point| {
        matches!(
            ai::solve(
                &position.after(point),
                Method::Threats,
                nodes,
                None,
                &AtomicBool::new(false)
            ),
            SolveResult::Win(_)
        )
    };

    let near = position.empty_points().filter(|&point| {
        position
            .order()
            .iter()
            .any(|stone| stone.distance(point) == 1)
    });
    let tries = near
        .filter(|&point| position.check(point).is_ok())
        .sample(rng, 3);
    tries
        .into_iter()
        .find(|&point| loses(point))
        .filter(|_| !loses(best))
}
