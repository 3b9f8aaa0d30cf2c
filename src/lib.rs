//! Wuzi (五子棋): Gomoku on a GPU-drawn board.
//!
//! Without the default feature `gui`, this is the game and the AI alone.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use wuzi::{Game, Level, Size, choose_move};
//!
//! let mut game = Game::new(Size::default());
//! game.play("h8".parse()?)?;
//! let stop = AtomicBool::new(false);
//! let reply = choose_move(&game, Level::default(), 1, &stop).ok_or("the game is over")?;
//! game.play(reply)?;
//! assert_eq!(game.moves().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod ai;
#[cfg(feature = "gui")]
mod app;
mod cli;
#[cfg(feature = "gui")]
mod coach;
#[cfg(feature = "gui")]
mod explorer;
mod game;
mod gomocup;
#[cfg(feature = "gui")]
mod i18n;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "gui")]
mod model;
#[cfg(feature = "gui")]
mod platform;
#[cfg(any(feature = "gui", fuzzing))]
mod record;
#[cfg(feature = "gui")]
mod render;
#[cfg(feature = "gui")]
mod scene;
#[cfg(feature = "gui")]
mod store;
mod task;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod text;
#[cfg(feature = "gui")]
mod toolkit;
#[cfg(feature = "gui")]
mod ui;

pub use ai::{Level, choose_move};
pub use cli::run_pbrain;
#[cfg(feature = "gui")]
pub use cli::run_wuzi;
pub use game::{Color, Foul, Game, MoveError, Outcome, ParsePointError, Point, Rule, Size};
#[cfg(feature = "lab")]
pub use lab::run_lab;
#[cfg(fuzzing)]
pub use record::fuzz::check as check_record;
