//! What the user can ask for. A control holds one of these, and a key press is turned into one.

use super::{
    AnalysisAction, CoachAction, CursorAction, Dialog, EditorAction, ExplorerAction, HandoutAction,
    ImportPurpose, LibraryAction, PlayAction, PuzzleAction, ReviewAction, Tab, TextTarget,
    WritingAction,
};
use crate::model::{DocumentId, EngineId, ExportFormat, Program, Settings};

/// Something that the user asked for, addressed to the part of the app that handles it.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(PlayAction),
    Review(ReviewAction),
    Puzzles(PuzzleAction),
    Library(LibraryAction),
    Handout(HandoutAction),
    App(AppAction),
    /// A text field has been edited, and now holds this text.
    Write(TextTarget, String),
}

/// An action that belongs to no tab.
#[derive(Clone, Debug, PartialEq)]
pub enum AppAction {
    /// The platform is ready to carry out effects. It sends this once.
    Begin,
    Show(Tab),
    Open(Dialog),
    /// Closes the dialog on top.
    Close,
    /// Puts away the newest toast.
    Dismiss,
    Configure(Settings),
    /// Makes a game of the library the live game again.
    Resume(DocumentId),
    /// Shows the library's edited copy of a file in the Review tab.
    OpenCopy(DocumentId),
    OpenFile(ImportPurpose),
    OpenFolder,
    /// Asks for an engine's file, and gives it the role that the open dialog is about.
    AddEngine,
    RemoveEngine(EngineId),
    /// Answers `Dialog::Engines`.
    Choose(Program),
    Paste(ImportPurpose),
    /// Exports what the current tab shows.
    Export(ExportFormat),
    ToggleFullscreen,
    /// Exports every game that could not be saved, as one SGF file.
    ExportUnsaved,
    /// Quits, unless the player first has to be told that a game is not saved.
    Quit,
    /// A shortcut that means nothing on the current tab. Like every action, it puts away passing
    /// toasts.
    Ignored,
}

impl From<PlayAction> for Action {
    fn from(action: PlayAction) -> Action {
        Action::Play(action)
    }
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Action {
        Action::Review(action)
    }
}

impl From<CursorAction> for Action {
    fn from(action: CursorAction) -> Action {
        Action::Review(ReviewAction::Cursor(action))
    }
}

impl From<EditorAction> for Action {
    fn from(action: EditorAction) -> Action {
        Action::Review(ReviewAction::Editor(action))
    }
}

impl From<CoachAction> for Action {
    fn from(action: CoachAction) -> Action {
        Action::Review(ReviewAction::Coach(action))
    }
}

impl From<AnalysisAction> for Action {
    fn from(action: AnalysisAction) -> Action {
        Action::Review(ReviewAction::Analysis(action))
    }
}

impl From<ExplorerAction> for Action {
    fn from(action: ExplorerAction) -> Action {
        Action::Review(ReviewAction::Explorer(action))
    }
}

impl From<WritingAction> for Action {
    fn from(action: WritingAction) -> Action {
        Action::Review(ReviewAction::Writing(action))
    }
}

impl From<PuzzleAction> for Action {
    fn from(action: PuzzleAction) -> Action {
        Action::Puzzles(action)
    }
}

impl From<LibraryAction> for Action {
    fn from(action: LibraryAction) -> Action {
        Action::Library(action)
    }
}

impl From<HandoutAction> for Action {
    fn from(action: HandoutAction) -> Action {
        Action::Handout(action)
    }
}

impl From<AppAction> for Action {
    fn from(action: AppAction) -> Action {
        Action::App(action)
    }
}
