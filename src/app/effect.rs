//! What the app asks of the platform, and what comes back.

use std::sync::Arc;
use std::time::Instant;

use super::{Diagram, Task, TaskSlot, Ticket, Toast};
use crate::ai::Level;
use crate::coach::CoachReply;
use crate::game::SeatedGame;
use crate::model::{ExportFormat, StoreEvent, StoreRequest};
use crate::record::{ExportLoss, ParsedFile, Record};

#[derive(Debug)]
pub enum Effect {
    Think(Box<Job>),
    StopThinking,
    /// It replaces whatever its lane was doing.
    Ask(Box<Task>),
    StopAsking(TaskSlot),
    /// `loudness` is in percent.
    Sound {
        sound: Sound,
        loudness: u8,
    },
    Store(StoreRequest),
    /// Asks for a file, and reads it.
    OpenFile,
    Paste,
    StopReading,
    /// Asks where to. The name that is chosen may call for another format.
    SaveAs(Box<ExportRequest>),
    /// With what the text leaves out.
    Copy(String, Vec<ExportLoss>),
    ToggleFullscreen,
    Quit,
}

/// A game, ready for any format.
#[derive(Debug)]
pub struct ExportRequest {
    pub format: ExportFormat,
    /// For the file, with no extension.
    pub name: String,
    pub games: Arc<Vec<Record>>,
    /// Which of them is on show.
    pub shown: usize,
    pub diagram: Diagram,
}

#[derive(Debug)]
pub enum Event {
    /// With the file's name, unless it was pasted.
    Read(Option<String>, ParsedFile),
    Store(StoreEvent),
    Answered(Ticket, CoachReply),
    Tell(Toast),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Click,
    LowTime,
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
    pub game: SeatedGame,
    pub level: Level,
    pub seed: u64,
    /// The answer must not come sooner.
    pub not_before: Instant,
    /// What its clock allows.
    pub deadline: Option<Instant>,
}
