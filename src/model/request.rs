//! What the app asks of the store, and what the store answers.

use std::path::PathBuf;

use super::{
    Document, DocumentId, EngineFile, EngineId, FileError, FormatError, GameSetup, LibraryEntry,
    Progress, ProgressUpdate, Settings, SourceFile, StudyPlace,
};
use crate::record::{ParsedFile, Record};

/// Work on the player's own files. Requests are carried out in order, by `store::Storage`.
#[derive(Debug)]
pub enum StoreRequest {
    Save(Document),
    SaveSession(SessionState),
    /// Writes only the settings that differ, so that flags and other windows leave no trace.
    SaveSettings {
        before: Settings,
        after: Settings,
    },
    AddEngine(EngineFile),
    RemoveEngine(EngineId),
    ListGames,
    Load(DocumentId, LoadPurpose),
    /// Asks for every game of the library, for the explorer.
    LoadAllGames,
    Delete(DocumentId),
    /// Brings back a game that was deleted.
    Restore(DocumentId),
    /// Asks for the games that could not be written, so that they can be saved elsewhere.
    LoadUnsaved,
    LoadProgress,
    UpdateProgress(ProgressUpdate),
}

/// What the next start shows.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionState {
    pub game: DocumentId,
    /// A game with no moves has no file, so the setup is saved too.
    pub setup: GameSetup,
    pub study: Option<StudyPlace>,
}

/// The result of a request, or news about the player's files.
#[derive(Debug)]
pub enum StoreEvent {
    Loaded(Document, LoadPurpose),
    /// The game to review is in a file that Wuzi did not save, so it opens like any outside file.
    Imported {
        source: SourceFile,
        parsed: ParsedFile,
    },
    Listed(Vec<LibraryEntry>),
    /// A game that was played in Wuzi ends where play stands.
    AllGames(Vec<Record>),
    /// Games that an earlier run or another window has deleted, the latest last.
    FoundInTrash(Vec<DocumentId>),
    NotDeleted(DocumentId),
    ProgressLoaded(Progress),
    EnginesLoaded(Vec<EngineFile>),
    /// Saving games has started to fail. The store keeps the data and tries again with each request.
    NotSaved(FileError),
    /// Every game is on the disk again after `NotSaved`.
    SavedAgain,
    /// The games that could not be written. There is at least one.
    Unsaved(Document),
    CannotOpen(FileError),
    CannotWrite(FileError),
    /// A file that cannot be used was moved to this folder.
    SetAside {
        folder: PathBuf,
        reason: FormatError,
    },
}

/// What to do with a game once it is loaded from the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadPurpose {
    Review,
    Resume,
    /// Goes back to the study that the last run left open.
    Study,
    Export(ExportFormat),
}

/// The ways in which a game can leave the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Sgf,
    Psq,
    Lib,
    Picture,
    /// A GIF of the whole game.
    Animation,
    /// A picture on the clipboard.
    CopyPicture,
    /// Move text on the clipboard.
    Copy,
}

impl ExportFormat {
    pub fn is_record_file(self) -> bool {
        matches!(
            self,
            ExportFormat::Sgf | ExportFormat::Psq | ExportFormat::Lib
        )
    }
}
