//! The computer opponent.
//!
//! `search` finds good moves, and `solver` proves forced wins. Both play on the fast `board` and
//! are guided by `eval`. A `Level` limits the search and mixes in a `beginner`'s moves, and
//! `opening` makes the decisions that the opening rules ask for.

mod beginner;
mod board;
mod engine;
mod eval;
#[cfg(feature = "gui")]
mod kept_engine;
mod level;
pub mod opening;
mod score;
mod search;
#[cfg(feature = "gui")]
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
pub mod training;

use std::sync::atomic::AtomicBool;
#[cfg(feature = "gui")]
use std::time::Instant;

pub use beginner::beginner_move;
pub use engine::{Analysis, Engine, Restrictions, Variation};
#[cfg(feature = "gui")]
pub use kept_engine::KeptEngine;
pub use level::Level;
pub use score::chances;
#[cfg(feature = "gui")]
pub use score::{is_decisive, moves_to_five};
#[cfg(feature = "lab")]
pub use search::Params;
pub use search::{Limits, TimeShare};
#[cfg(feature = "gui")]
pub use solver::{SolveMethod, SolveResult, SolverLimits, solve, solve_defence};

#[cfg(feature = "gui")]
use crate::game::{Decision, SeatedGame};
use crate::game::{Game, Point};

/// The AI's move, or `None` if the game is over.
///
/// The same game, level and seed give the same move. Setting `stop` makes it return at once with
/// the best move so far.
pub fn choose_move(game: &Game, level: Level, seed: u64, stop: &AtomicBool) -> Option<Point> {
    choose_move_within(game, level, level.limits(seed), stop)
}

/// What the AI does next, in the opening or after it. The list is empty if the game is over.
#[cfg(feature = "gui")]
pub fn respond(
    game: &SeatedGame,
    level: Level,
    seed: u64,
    deadline: Option<Instant>,
    stop: &AtomicBool,
) -> Vec<Decision> {
    if is_in_opening(game) {
        let limits = opening::limits_for_deadline(level.opening_limits(seed), deadline);
        return opening::decide(game.opening(), limits, stop);
    }

    let limits = Limits {
        deadline,
        ..level.limits(seed)
    };
    match choose_move_within(game.game(), level, limits, stop) {
        Some(point) => vec![Decision::Point(point)],
        None => Vec::new(),
    }
}

#[cfg(feature = "gui")]
fn is_in_opening(game: &SeatedGame) -> bool {
    game.opening().next_kind().is_some() && game.decider().is_some()
}

fn choose_move_within(
    game: &Game,
    level: Level,
    limits: Limits,
    stop: &AtomicBool,
) -> Option<Point> {
    if game.outcome().is_some() {
        return None;
    }
    if let Some(point) = beginner_move(game.position(), level, limits.seed) {
        return Some(point);
    }

    let mut engine = Engine::new(level.table_bytes());
    engine.analyse(game.position(), limits, stop).best_move()
}
