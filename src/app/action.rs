//! What can happen to the app, and what it asks of the platform in return.

use std::time::Instant;

use super::{Settings, Setup};
use crate::ai::Level;
use crate::game::{Game, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// The platform is ready for effects.
    Begin,
    Place(Point),
    Undo,
    Redo,
    Resign,
    /// A new game with the same setup.
    Restart,
    /// A new game in the other mode.
    SwitchMode,
    Start(Setup),
    /// Goes on with this game, hot-seat.
    TakeOver,
    Open(Dialog),
    /// Closes the top dialog.
    Close,
    Configure(Settings),
    ToggleFullscreen,
    Quit,
    AiMoved(JobId, Point),
    AiFailed(JobId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    /// With the choices made so far.
    NewGame(Setup),
    Help,
    Settings,
    /// What a narrow window has no room for.
    Menu,
    Moves,
    Resign,
    Quit,
    AiFailed,
}

#[derive(Debug)]
pub enum Effect {
    Think(Job),
    StopThinking,
    /// `loudness` is in percent.
    Sound {
        sound: Sound,
        loudness: u8,
    },
    ToggleFullscreen,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Click,
    /// A chime, after a click if a stone ended the game.
    Ending {
        by_stone: bool,
        happy: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub(super) u64);

/// All that the AI needs for one move. It answers with `Action::AiMoved` or `Action::AiFailed`.
#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    /// The answer must not come sooner.
    pub not_before: Instant,
}
