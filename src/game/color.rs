//! The two colours of stones.

use strum::{EnumIter, IntoStaticStr};

/// The colour of a stone, and of the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Color {
    /// The side that moves first.
    Black,
    /// The side that moves second.
    White,
}

impl Color {
    pub(crate) const BOTH: [Color; 2] = [Color::Black, Color::White];

    /// Returns the other colour.
    pub const fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    /// The spelling that flags and JSON use.
    #[cfg(any(feature = "gui", fuzzing))]
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The colour that plays the move with this index, counted from 0.
    pub(crate) const fn from_move_index(index: usize) -> Color {
        Color::BOTH[index % 2]
    }
}
