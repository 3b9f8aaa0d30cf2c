//! The opponent: an incremental pattern board, a fitted evaluation, an alpha-beta search, a solver, and levels.

mod board;
#[cfg(test)]
mod board_tests;
mod cell;
mod engine;
mod evaluation;
mod history;
mod instinct;
mod leaf;
mod level;
mod limits;
mod line;
mod margins;
mod policy;
mod root;
mod score;
mod search;
mod solver;
mod star;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
pub mod training;
mod weights;

use std::sync::atomic::AtomicBool;

pub use engine::{Analysis, Engine, Variation};
pub use instinct::lapse;
pub use level::Level;
pub use limits::Limits;
pub use score::{chances, is_decisive};
pub use solver::{Method, Verdict, solve, solve_defence};

use crate::game::{Game, Point};

/// The AI's move, or `None` if the game is over.
///
/// The same game, level and seed give the same move. Setting `stop` makes it return at once with the best so far.
pub fn choose_move(game: &Game, level: Level, seed: u64, stop: &AtomicBool) -> Option<Point> {
    if game.outcome().is_some() {
        return None;
    }
    let search = || Engine::new(level.table_bytes()).analyse(game.position(), level.limits(seed), stop).best_move();
    lapse(game.position(), level, seed).or_else(search)
}
