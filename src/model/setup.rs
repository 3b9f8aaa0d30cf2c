//! Who plays, and under which rules.

use std::ops::RangeInclusive;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{EngineId, Program};
use crate::ai::Level;
use crate::game::{Color, Game, OpeningRule, Position, Rule, Seat, SeatedGame, Size, TimeControl};

/// Where the stones of a head start lie, as steps right and up from the centre. No three of them
/// are in a row, so that the player still has to make every threat.
const HEAD_START_STEPS: [(i8, i8); 3] = [(0, 0), (1, 1), (-1, 1)];

/// Whether the player faces a program or a second player at the same board, or only watches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Ai,
    HotSeat,
    /// Two programs play each other.
    Watch,
}

impl Mode {
    /// The spelling in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn other(self) -> Mode {
        match self {
            Mode::Ai => Mode::HotSeat,
            Mode::HotSeat | Mode::Watch => Mode::Ai,
        }
    }
}

/// How the player's colour against the AI is settled for each new game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SideChoice {
    #[default]
    Fixed,
    Random,
    Alternate,
}

impl SideChoice {
    /// The spelling in files.
    pub fn name(self) -> &'static str {
        self.into()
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
    pub side_choice: SideChoice,
    pub level: Level,
    /// The player's opponent. In a game that is watched, it has the second seat.
    pub rival: Program,
    /// What has the first seat in a game that is watched.
    pub stand_in: Program,
    /// The time for a move of another engine's, in a game with no clock.
    pub engine_seconds: u8,
    /// How many stones are on the board before the first move. They are the player's against the
    /// AI, and Black's in hot-seat.
    pub head_start: u8,
    /// In hot-seat, the second player has the first seat.
    pub has_swapped_seats: bool,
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
    pub const MAX_HEAD_START: u8 = HEAD_START_STEPS.len() as u8;
    pub const ENGINE_SECONDS: RangeInclusive<u8> = 1..=u8::MAX;

    /// The game before its first move. The setup must allow its own size.
    pub fn new_game(self) -> SeatedGame {
        if self.head_start == 0 {
            return SeatedGame::new(self.opening, self.size, self.rule);
        }

        let color = match self.mode {
            Mode::Ai => self.side,
            Mode::HotSeat | Mode::Watch => Color::Black,
        };
        let steps = HEAD_START_STEPS.into_iter().take(self.head_start.into());

        let mut position = Position::new(self.size, self.rule);
        for point in steps.filter_map(|step| self.size.step(self.size.centre(), step)) {
            position.set(point, Some(color));
        }
        Game::starting_from(position).into()
    }

    /// In hot-seat, the seat in which the player now sitting in `seat` began the series. It gives
    /// the players their numbers. It also leads back from a player's number to the seat.
    pub fn first_seat_of(self, seat: Seat) -> Seat {
        if self.has_swapped_seats {
            seat.other()
        } else {
            seat
        }
    }

    /// The player's seat in a game against the AI.
    pub fn player_seat(self) -> Seat {
        Seat::starting_with(self.side)
    }

    /// The program in a seat, or `None` for a person.
    pub fn program_in(self, seat: Seat) -> Option<Program> {
        match (self.mode, seat) {
            (Mode::HotSeat, _) => None,
            (Mode::Ai, _) => (seat != self.player_seat()).then_some(self.rival),
            (Mode::Watch, Seat::First) => Some(self.stand_in),
            (Mode::Watch, Seat::Second) => Some(self.rival),
        }
    }

    /// Whether any program has the seat, be it Wuzi's own AI or another engine.
    pub fn is_ai(self, seat: Seat) -> bool {
        self.program_in(seat).is_some()
    }

    pub fn engine_in(self, seat: Seat) -> Option<EngineId> {
        self.program_in(seat)?.engine()
    }

    pub fn has_engine(self) -> bool {
        Seat::BOTH
            .into_iter()
            .any(|seat| self.engine_in(seat).is_some())
    }

    /// Whether Wuzi's own AI plays, so that the level matters.
    pub fn has_wuzi(self) -> bool {
        Seat::BOTH
            .into_iter()
            .any(|seat| self.program_in(seat) == Some(Program::Wuzi))
    }

    /// Whether a program plays itself, so that its name does not tell the seats apart.
    pub fn is_self_play(self) -> bool {
        self.mode == Mode::Watch && self.rival == self.stand_in
    }

    /// Whether both the rule and the opening rule can be played on a board of this size.
    pub fn allows(self, size: Size) -> bool {
        self.rule.suits(size) && self.opening.suits(size)
    }

    /// An opening rule says itself where the first stones go, and programs need no help.
    pub fn allows_head_start(self) -> bool {
        self.opening == OpeningRule::Free && self.mode != Mode::Watch
    }

    /// This setup without what its rules do not allow. A board that does not suit them becomes the
    /// default one.
    pub fn made_playable(mut self) -> GameSetup {
        if !self.allows(self.size) {
            self.size = Size::default();
        }
        if !self.allows_head_start() {
            self.head_start = 0;
        }

        self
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
        .made_playable()
    }
}

impl Default for GameSetup {
    fn default() -> GameSetup {
        GameSetup {
            mode: Mode::Ai,
            side: Color::Black,
            side_choice: SideChoice::Fixed,
            level: Level::default(),
            rival: Program::Wuzi,
            stand_in: Program::Wuzi,
            engine_seconds: 3,
            head_start: 0,
            has_swapped_seats: false,
            size: Size::default(),
            rule: Rule::default(),
            opening: OpeningRule::Free,
            clock: None,
        }
    }
}
