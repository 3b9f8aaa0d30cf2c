//! Who plays, and under which rules.

use crate::ai::Level;
use crate::game::{Color, Rule, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Ai,
    HotSeat,
}

impl Mode {
    pub const ALL: [Mode; 2] = [Mode::Ai, Mode::HotSeat];

    /// As in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Ai => "ai",
            Mode::HotSeat => "hotseat",
        }
    }

    pub fn other(self) -> Mode {
        match self {
            Mode::Ai => Mode::HotSeat,
            Mode::HotSeat => Mode::Ai,
        }
    }
}

/// `side` and `level` are kept in hot-seat too, for the switch back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// The player's colour against the AI.
    pub side: Color,
    pub level: Level,
    pub size: Size,
    pub rule: Rule,
}

impl Setup {
    /// On the usual board, if the rule does not suit this one.
    pub fn with_rule(self, rule: Rule) -> Setup {
        Setup { rule, size: if rule.suits(self.size) { self.size } else { Size::default() }, ..self }
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            mode: Mode::Ai,
            side: Color::Black,
            level: Level::default(),
            size: Size::default(),
            rule: Rule::default(),
        }
    }
}
