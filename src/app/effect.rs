//! What the app asks of the platform, and what comes back.

use super::{ExportRequest, Figure, Task, TaskId, TaskOutput, TaskSlot, Toast};
use crate::model::{EngineFile, Material, SourceFile, StoreEvent, StoreRequest};
use crate::record::{ExportLoss, ParsedFile};
use crate::task::Update;

/// Something that the app cannot do itself. The platform's event handler carries it out.
#[derive(Debug)]
pub enum Effect {
    /// Starts a background task, in place of whatever runs in the same slot.
    Start(TaskId, Box<Task>),
    Cancel(TaskSlot),
    Sound {
        sound: Sound,
        /// What a stone is made of, and what it comes down on.
        material: Material,
        /// In percent.
        loudness: u8,
    },
    Store(StoreRequest),
    /// Asks the user for a file, and imports it.
    OpenFile(ImportPurpose),
    /// Asks the user for a folder, and imports all of its records.
    OpenFolder,
    /// Asks the user for the file of an engine.
    PickEngine,
    /// Ends the engines of a game that is over or put away.
    CloseEngines,
    Import(SourceFile),
    /// Imports what is on the clipboard.
    Paste(ImportPurpose),
    CancelImport,
    /// Asks the user for a file name, whose extension may call for another format, and writes it.
    SaveAs(Box<ExportRequest>),
    /// Puts text on the clipboard. The losses say what the text leaves out.
    Copy {
        text: String,
        losses: Vec<ExportLoss>,
    },
    CopyPicture(Box<Figure>),
    ToggleFullscreen,
    Quit,
}

/// What becomes of a record once it has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportPurpose {
    Open,
    /// Its lines are added to the record under review.
    Merge,
}

/// Something that happened outside the app, usually as the result of an effect.
#[derive(Debug)]
pub enum Event {
    Task(TaskId, Update<TaskOutput>),
    Store(StoreEvent),
    /// A record has been read. Pasted text has no source.
    Imported {
        source: Option<SourceFile>,
        parsed: ParsedFile,
    },
    /// A record has been read for `ImportPurpose::Merge`.
    ReadForMerging(ParsedFile),
    EnginePicked(EngineFile),
    /// One of the system's file dialogs has opened or closed.
    FileDialog {
        is_open: bool,
    },
    /// The platform has something to tell the user.
    Toast(Toast),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A stone is put down.
    Click,
    LowTime,
    /// A chime at the end of a game or an exercise.
    Ending {
        /// A stone ended it, so a click comes first.
        by_stone: bool,
        happy: bool,
    },
}
