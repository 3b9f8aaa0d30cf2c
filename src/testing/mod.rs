//! Shorthand for unit tests.

#[cfg(feature = "gui")]
mod session;

#[cfg(feature = "gui")]
pub use session::{Session, every_screen};

use crate::game::{Game, Point, Size};

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// A 15x15 game from points parted by spaces.
pub fn game(moves: &str) -> Game {
    let mut game = Game::new(Size::default());
    moves.split_whitespace().for_each(|name| game.play(point(name)).unwrap());
    game
}
