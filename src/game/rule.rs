use strum::{EnumIter, IntoStaticStr, VariantArray};

use super::{Color, Size};

/// What wins a game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, VariantArray, IntoStaticStr,
)]
#[non_exhaustive]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five. Six or more does nothing.
    Standard,
    /// Black needs exactly five, and may not make an overline, two fours or two threes. White wins with five or more.
    Renju,
}

impl Rule {
    /// Renju needs an odd board of at least 11 lines; the others take any.
    pub const fn suits(self, size: Size) -> bool {
        !matches!(self, Rule::Renju) || size.has_room_around_centre()
    }

    /// As in flags and JSON.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn overline_wins(self, color: Color) -> bool {
        self == Rule::Freestyle || self == Rule::Renju && color == Color::White
    }

    pub(crate) fn has_fouls(self, color: Color) -> bool {
        self == Rule::Renju && color == Color::Black
    }
}
