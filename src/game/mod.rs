//! The rules of Gomoku: simple, checked, and independent of everything else.

mod board;
mod color;
mod point;
mod referee;
#[cfg(feature = "gui")]
mod sample;
mod size;
#[cfg(test)]
mod tests;
mod tree;

pub use color::Color;
pub use point::{ParsePointError, Point};
pub use referee::{Game, MoveError, Outcome};
pub use size::Size;
