//! The opponent: an incremental pattern board, an alpha-beta search, and levels that limit it.

mod board;
mod cell;
mod instinct;
mod level;
mod line;
mod moves;
mod root;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod threat;
mod vcf;
mod weights;

use std::sync::atomic::AtomicBool;

use rand::prelude::*;

pub use level::Level;

use crate::game::{Game, Point};
use board::Board;
use threat::Threat;

/// The AI's move, or `None` if the game is over.
///
/// The same game, level and seed give the same move. Setting `stop` makes it return at once with the best so far.
pub fn choose_move(game: &Game, level: Level, seed: u64, stop: &AtomicBool) -> Option<Point> {
    if game.outcome().is_some() {
        return None;
    }
    if game.moves().is_empty() {
        return Some(game.size().centre());
    }
    let board = Board::of(game);
    let mut rng = SmallRng::seed_from_u64(seed ^ board.hash());
    let (me, skill) = (board.to_move(), level.skill());
    let forced = board.threats(me, Threat::Five).next().or_else(|| board.threats(me.opponent(), Threat::Five).next());
    let cell = match forced {
        Some(cell) => Some(cell),
        None if rng.random_bool(skill.lapses) => instinct::choose(&board, &mut rng),
        None => root::best_move(board, skill, &mut rng, stop),
    };
    cell.map(cell::Cell::point)
}
