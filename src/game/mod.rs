//! The rules of Gomoku. This module uses no other, and prefers simple, checked code to speed.
//!
//! Three types build on each other:
//!
//! - [`Position`] is stones on a board. It answers questions about rows, threats and fouls.
//! - [`Game`] accepts only legal moves, and knows the result and how to undo.
//! - [`SeatedGame`] adds the two players and an [`Opening`], in which they may swap colours.

mod clock;
mod color;
mod foul;
mod opening;
mod point;
mod position;
mod referee;
mod rule;
#[cfg(feature = "gui")]
mod sample;
mod seated_game;
mod size;
mod symmetry;
#[cfg(test)]
mod tests;
mod threat;
mod tree;

pub use clock::{Clocks, TimeControl};
pub use color::Color;
pub use foul::Foul;
pub use opening::{
    Decision, DecisionError, DecisionKind, NamedOpening, Opening, OpeningRule, PastDecision, Seat,
    ThirdOption, Zone,
};
pub use point::{ParsePointError, Point};
pub use position::Position;
pub use referee::{Game, MoveError, Outcome};
pub use rule::Rule;
pub use seated_game::SeatedGame;
pub use size::Size;
pub use symmetry::Symmetry;
pub use threat::{Row, Threat, ThreatKind};
pub use tree::{NodeId, Tree};
