//! The players of a game, and what they can decide.

use super::{DecisionKind, Zone};
use crate::game::{Color, MoveError, Point};

/// One of the two players. A seat is not a colour, because some openings let the players swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The player who starts with Black.
    First,
    /// The player who starts with White.
    Second,
}

impl Seat {
    #[cfg(any(feature = "gui", fuzzing))]
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The seat that holds this colour before any swap.
    #[cfg(any(feature = "gui", fuzzing))]
    pub fn starting_with(color: Color) -> Seat {
        match color {
            Color::Black => Seat::First,
            Color::White => Seat::Second,
        }
    }

    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// A player's answer to a [`DecisionKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Place a stone here, offer this point as the fifth move, or keep this offer.
    Point(Point),
    /// Play this colour from here on.
    Take(Color),
    /// Take neither colour, but the rule's [`ThirdOption`](super::ThirdOption).
    ThirdOption,
    /// Have Black offer this many fifth moves.
    Count(u8),
    /// Place no stone. No opening allows this.
    #[cfg_attr(
        not(any(feature = "gui", fuzzing)),
        expect(dead_code, reason = "the engine alone never passes")
    )]
    Pass,
}

/// A decision that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastDecision {
    pub seat: Seat,
    pub kind: DecisionKind,
    pub decision: Decision,
    /// The number of stones that stood on the board before the decision.
    pub stones_before: usize,
    pub places_stone: bool,
}

/// The reason why a decision was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecisionError {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("the opening rule does not allow it there")]
    OutOfZone(Zone),
    /// The offer is equivalent to this earlier one, which may be the very same point.
    #[error("it is symmetric to the offer {0}")]
    SymmetricTo(Point),
    #[error("it was not offered")]
    NotOffered,
    #[error("the opening rule asks for another kind of decision")]
    NotAsked,
}
