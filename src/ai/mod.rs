//! The opponent: an incremental pattern board, a fitted evaluation, an alpha-beta search, a solver, and levels.

mod beginner;
mod board;
mod engine;
mod eval;
mod level;
pub mod opening;
mod score;
mod search;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
pub mod training;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

pub use beginner::lapse;
pub use engine::{Analysis, Engine, Variation};
pub use level::Level;
pub use score::{chances, is_decisive};
pub use search::limits::Limits;
pub use solver::{Method, SolveResult, solve, solve_defence};

use crate::game::{Decision, Game, Point, SeatedGame};

/// The AI's move, or `None` if the game is over.
///
/// The same game, level and seed give the same move. Setting `stop` makes it return at once with the best so far.
pub fn choose_move(game: &Game, level: Level, seed: u64, stop: &AtomicBool) -> Option<Point> {
    move_within(game, level, level.limits(seed), stop)
}

/// What the AI does next, in the opening or after it. Empty if the game is over.
pub fn respond(
    seated_game: &SeatedGame,
    level: Level,
    seed: u64,
    deadline: Option<Instant>,
    stop: &AtomicBool,
) -> Vec<Decision> {
    let limits = Limits {
        deadline,
        ..level.limits(seed)
    };
    if seated_game.opening().next_kind().is_some() && seated_game.decider().is_some() {
        return opening::decide(
            seated_game.opening(),
            opening::within(level.opening_limits(seed), deadline),
            stop,
        );
    }
    move_within(seated_game.game(), level, limits, stop)
        .map(Decision::Point)
        .into_iter()
        .collect()
}

fn move_within(game: &Game, level: Level, limits: Limits, stop: &AtomicBool) -> Option<Point> {
    if game.outcome().is_some() {
        return None;
    }
    let search = || {
        Engine::new(level.table_bytes())
            .analyse(game.position(), limits, stop)
            .best_move()
    };
    lapse(game.position(), level, limits.seed).or_else(search)
}
