use strum::{EnumIter, IntoStaticStr};

/// The colour of a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Color {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Color {
    pub(crate) const BOTH: [Color; 2] = [Color::Black, Color::White];

    /// The other colour.
    pub const fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    /// As in flags and JSON.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Who plays the move with this index, counted from 0.
    pub(crate) const fn of_move(index: usize) -> Color {
        Color::BOTH[index % 2]
    }
}
