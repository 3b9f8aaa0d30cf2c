//! Who plays, and under which rules.

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::ai::Level;
use crate::game::{Color, OpeningRule, Rule, Seat, Size, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Ai,
    HotSeat,
}

impl Mode {
    /// As in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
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
pub struct GameSetup {
    pub mode: Mode,
    /// The colour that the player starts with against the AI. A swap may change it.
    pub side: Color,
    pub level: Level,
    pub size: Size,
    pub rule: Rule,
    pub opening: OpeningRule,
    pub clock: Option<TimeControl>,
}

/// Rules that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Preset {
    Casual,
    Championship,
    Renju,
}

impl Preset {
    fn rules(self) -> (Rule, OpeningRule) {
        match self {
            Preset::Casual => (Rule::Freestyle, OpeningRule::Free),
            Preset::Championship => (Rule::Standard, OpeningRule::Swap2),
            Preset::Renju => (Rule::Renju, OpeningRule::Rif),
        }
    }
}

impl GameSetup {
    /// The player's, against the AI.
    pub fn seat(self) -> Seat {
        Seat::starting_with(self.side)
    }

    pub fn is_ai(self, seat: Seat) -> bool {
        self.mode == Mode::Ai && seat != self.seat()
    }

    pub fn allows(self, size: Size) -> bool {
        self.rule.suits(size) && self.opening.suits(size)
    }

    /// On the usual board, if the rules do not allow this one.
    pub fn suited(self) -> GameSetup {
        GameSetup {
            size: if self.allows(self.size) {
                self.size
            } else {
                Size::default()
            },
            ..self
        }
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::iter().find(|preset| preset.rules() == (self.rule, self.opening))
    }

    /// On the usual board. The clock stays as it is.
    pub fn with_preset(self, preset: Preset) -> GameSetup {
        let (rule, opening) = preset.rules();
        GameSetup {
            rule,
            opening,
            size: Size::default(),
            ..self
        }
    }
}

impl Default for GameSetup {
    fn default() -> GameSetup {
        GameSetup {
            mode: Mode::Ai,
            side: Color::Black,
            level: Level::default(),
            size: Size::default(),
            rule: Rule::default(),
            opening: OpeningRule::Free,
            clock: None,
        }
    }
}
