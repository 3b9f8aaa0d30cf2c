//! The rules of Gomoku. This module uses no other, and prefers simple, checked code to speed.
//!
//! Three types build on each other:
//!
//! - [`Position`] is stones on a board. It answers questions about rows, threats and fouls.
//! - [`Game`] accepts only legal moves, and knows the result and how to undo.
//! - [`SeatedGame`] adds the two players and an [`Opening`], in which they may swap colours.

#[cfg(feature = "gui")]
mod clock;
mod color;
mod extension;
mod foul;
mod opening;
mod point;
mod position;
mod referee;
mod rule;
#[cfg(feature = "gui")]
mod sample;
#[cfg(any(feature = "gui", fuzzing))]
mod seated_game;
mod size;
mod symmetry;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod threat;
mod tree;

#[cfg(feature = "gui")]
pub use clock::{Clocks, TimeControl};
pub use color::Color;
pub use extension::Row;
pub use foul::Foul;
pub use opening::{Decision, DecisionKind, Opening, OpeningRule, ThirdOption};
#[cfg(any(feature = "gui", fuzzing))]
pub use opening::{DecisionError, NamedOpening, PastDecision, Seat, Zone};
pub use point::{ParsePointError, Point};
pub use position::Position;
#[cfg(feature = "gui")]
pub use position::fnv_hash;
pub use referee::{Game, MoveError, Outcome};
pub use rule::Rule;
#[cfg(any(feature = "gui", fuzzing))]
pub use seated_game::SeatedGame;
pub use size::Size;
#[cfg(any(feature = "gui", fuzzing))]
pub use symmetry::Symmetry;
#[cfg(feature = "gui")]
pub use threat::{Threat, ThreatKind};
pub use tree::{NodeId, Tree};
