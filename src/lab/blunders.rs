//! `lab blunders` plants a blunder in level games, and counts how often the review names it.

use std::ops::{Range, RangeInclusive};

use rand::prelude::*;

use super::common::{
    CommonOptions, NEVER_STOP, best_variation, format_moves, in_parallel, seeded_rng,
};
use super::openings::{BalanceCheck, balanced_opening};
use crate::ai::{self, Engine, Limits, SolveMethod, SolveResult, SolverLimits};
use crate::cli::{CliError, print};
use crate::coach::{AnalysisLimits, Decider, GameLine, GameReport};
use crate::game::{Game, Point, Position};

/// A game is level while a search of `Options::nodes` gives the mover chances in this range.
const LEVEL_CHANCES: RangeInclusive<f32> = 0.3..=0.7;
/// A game is abandoned if the mover's chances leave this range before the blunder.
const UNDECIDED_CHANCES: RangeInclusive<f32> = 0.1..=0.9;
/// The blunder comes at a random move in this range, or as soon after as there is one to make.
const BLUNDER_MOVES: Range<usize> = 8..26;
/// A game is abandoned if it has had no blunder by this move.
const LATEST_BLUNDER_MOVE: usize = 44;
/// In each position, this many random moves are tried as the blunder.
const BLUNDER_TRIES: usize = 3;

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
    common: CommonOptions,
}

/// A game with a planted blunder, and what the review made of it. Moves are counted from 0.
struct Trial {
    game: Game,
    planted: usize,
    named: Option<usize>,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let empty = options.common.new_game()?;
    let trials = in_parallel(options.common.jobs, options.games, |index| {
        Ok(run_trial(options, &empty, index))
    })?;

    let mut hits = 0;
    for trial in &trials {
        if trial.named == Some(trial.planted) {
            hits += 1;
            continue;
        }

        let planted = trial.planted + 1;
        let named = trial.named.map(|index| index + 1);
        let moves = format_moves(&trial.game);
        print(&format!(
            "planted at move {planted}, named {named:?}: {moves}"
        ))?;
    }

    print(&format!("named {hits} of {}", trials.len()))
}

fn run_trial(options: &Options, empty: &Game, index: usize) -> Trial {
    let mut rng = seeded_rng(options.seed, index);
    let (game, planted) = loop {
        if let Some(played) = play_with_blunder(empty, options.nodes, &mut rng) {
            break played;
        }
    };

    let mut report = GameReport::new(GameLine::from_moves(empty.position(), game.moves()));
    let limits = AnalysisLimits::new(options.review_nodes, &NEVER_STOP);
    report.complete(limits, 1, &|_, _| {});

    Trial {
        game,
        planted,
        named: report.decider().and_then(Decider::turning_point),
    }
}

/// Lets the engine play a game to its end, and returns it with the index of the planted blunder.
/// Returns `None` if the game did not stay level for long enough.
fn play_with_blunder(empty: &Game, nodes: u64, rng: &mut impl Rng) -> Option<(Game, usize)> {
    let mut engine = Engine::new(Engine::table_bytes_for(4 * nodes));
    let checks = [BalanceCheck::new(500, 0.2), BalanceCheck::new(nodes, 0.12)];
    let mut game = balanced_opening(empty, rng, &mut engine, &checks);
    let earliest_blunder = rng.random_range(BLUNDER_MOVES);
    let mut planted = None;

    while game.outcome().is_none() {
        let limits = Limits {
            nodes,
            seed: rng.random(),
            ..Limits::default()
        };
        let best = best_variation(&mut engine, game.position(), limits).expect("a move is legal");
        let mut point = best.moves[0];

        if planted.is_none() {
            let index = game.moves().len();
            let chances = ai::chances(best.score);
            if index > LATEST_BLUNDER_MOVE || !UNDECIDED_CHANCES.contains(&chances) {
                return None;
            }

            if index >= earliest_blunder
                && LEVEL_CHANCES.contains(&chances)
                && let Some(blunder) = find_blunder(game.position(), point, nodes, rng)
            {
                point = blunder;
                planted = Some(index);
            }
        }

        game.play(point).ok()?;
    }

    Some((game, planted?))
}

/// Finds a random move next to a stone that loses by force, where the engine's `best` does not.
fn find_blunder(position: &Position, best: Point, nodes: u64, rng: &mut impl Rng) -> Option<Point> {
    let tries = position
        .empty_points()
        .filter(|&point| touches_a_stone(position, point))
        .filter(|&point| position.check(point).is_ok())
        .sample(rng, BLUNDER_TRIES);
    let blunder = tries
        .into_iter()
        .find(|&point| loses_by_force(position, point, nodes))?;

    if loses_by_force(position, best, nodes) {
        return None;
    }

    Some(blunder)
}

fn touches_a_stone(position: &Position, point: Point) -> bool {
    let stones = position.placed_points();
    stones.iter().any(|stone| stone.distance(point) == 1)
}

fn loses_by_force(position: &Position, point: Point, nodes: u64) -> bool {
    let after = position.after(point);
    let result = ai::solve(
        &after,
        SolveMethod::Threats,
        SolverLimits::new(nodes, &NEVER_STOP),
    );

    matches!(result, SolveResult::Win(_))
}
