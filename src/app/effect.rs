//! What the app asks of the platform, and what comes back.

use std::sync::Arc;
use std::time::Instant;

use super::{
    Diagram, Document, DocumentId, ExportFormat, GameSetup, LibraryEntry, LoadPurpose, Progress,
    ProgressUpdate, Settings, Task, TaskSlot, Ticket, Toast,
};
use crate::ai::Level;
use crate::coach::CoachReply;
use crate::game::SeatedGame;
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

/// Work on the player's own files. It is done in order.
#[derive(Debug)]
pub enum StoreRequest {
    Save(Document),
    /// What the next start is to show. A game with no moves has no file.
    SaveSession(DocumentId, GameSetup),
    /// Only what differs is written, so flags and other windows leave no trace.
    SaveSettings {
        before: Settings,
        after: Settings,
    },
    ListGames,
    Load(DocumentId, LoadPurpose),
    Delete(DocumentId),
    Restore(DocumentId),
    LoadProgress,
    UpdateProgress(ProgressUpdate),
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
    Fetched(Document, LoadPurpose),
    Listed(Vec<LibraryEntry>),
    NotDeleted(DocumentId),
    Progress(Progress),
    Answered(Ticket, CoachReply),
    /// After `Message::NotSaved`, all is on the disk again.
    SavedAgain,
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
