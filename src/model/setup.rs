//! Who plays, and under which rules.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::ai::Level;
use crate::game::{Color, OpeningRule, Rule, Seat, Size, TimeControl};

/// Whether the player faces the AI or a second player at the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Ai,
    HotSeat,
}

impl Mode {
    /// The spelling in flags and files.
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

/// All that is chosen before a game starts.
///
/// `side` and `level` are kept in hot-seat games too, for when the player switches back to the AI.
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

/// A rule and an opening rule that are commonly played together.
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
    /// The player's seat in a game against the AI.
    pub fn player_seat(self) -> Seat {
        Seat::starting_with(self.side)
    }

    pub fn is_ai(self, seat: Seat) -> bool {
        self.mode == Mode::Ai && seat != self.player_seat()
    }

    /// Whether both the rule and the opening rule can be played on a board of this size.
    pub fn allows(self, size: Size) -> bool {
        self.rule.suits(size) && self.opening.suits(size)
    }

    /// This setup, moved to the default board if its rules do not allow its own.
    pub fn with_allowed_size(self) -> GameSetup {
        if self.allows(self.size) {
            return self;
        }

        GameSetup {
            size: Size::default(),
            ..self
        }
    }

    /// The preset that has this setup's rules, if there is one.
    pub fn preset(self) -> Option<Preset> {
        Preset::iter().find(|preset| preset.rules() == (self.rule, self.opening))
    }

    /// This setup with the preset's rules and the default board. The clock stays as it is.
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
