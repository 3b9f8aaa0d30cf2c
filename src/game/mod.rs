//! The rules of Gomoku: simple, checked, and independent of everything else.

mod bout;
mod clock;
mod color;
mod foul;
#[cfg(test)]
mod foul_tests;
mod opening;
mod point;
mod position;
mod referee;
mod rule;
#[cfg(feature = "gui")]
mod sample;
mod size;
#[cfg(test)]
mod tests;
mod threat;
mod tree;

pub use bout::Bout;
pub use clock::{Clocks, TimeControl};
pub use color::Color;
pub use foul::Foul;
pub use opening::{
    Decision, Deed, Duty, NamedOpening, Opening, OpeningRule, Refusal, Seat, ThirdWay, Zone,
};
pub use point::{ParsePointError, Point};
pub use position::Position;
pub use referee::{Game, MoveError, Outcome};
pub use rule::Rule;
pub use size::Size;
pub use threat::{Row, Threat, ThreatKind};
pub use tree::{NodeId, Tree};
