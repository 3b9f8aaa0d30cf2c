//! The rules that say what wins a game.

use strum::{EnumIter, IntoStaticStr, VariantArray};

use super::{Color, Size};

/// The rule that says what wins a game, and which moves are forbidden.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, VariantArray, IntoStaticStr,
)]
#[non_exhaustive]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five in a row win. Six or more are allowed, but do not win.
    Standard,
    /// Black wins with exactly five, and may not play a [`Foul`](crate::Foul): an overline, two
    /// fours or two threes. White wins with five or more, and may play anywhere.
    Renju,
    /// Exactly five in a row win, unless the opponent's stones stand at both ends. The edge of the
    /// board does not block.
    Caro,
}

impl Rule {
    /// Returns whether this rule can be played on a board of that size.
    ///
    /// Renju needs an odd board of at least 11 lines. The other rules suit every size.
    pub const fn suits(self, size: Size) -> bool {
        match self {
            Rule::Freestyle | Rule::Standard | Rule::Caro => true,
            Rule::Renju => size.has_room_around_centre(),
        }
    }

    /// The spelling that flags and JSON use. Saved analyses are keyed on it through
    /// `Position::fingerprint`, so it must never change.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether six or more in a row win for this colour.
    pub(crate) fn overline_wins(self, color: Color) -> bool {
        match self {
            Rule::Freestyle => true,
            Rule::Standard | Rule::Caro => false,
            Rule::Renju => color == Color::White,
        }
    }

    /// Whether a five needs an end that the opponent has not closed.
    pub(crate) fn needs_open_end(self) -> bool {
        self == Rule::Caro
    }

    /// Whether some moves are forbidden to this colour.
    pub(crate) fn has_fouls(self, color: Color) -> bool {
        self == Rule::Renju && color == Color::Black
    }
}
