//! Short messages that lie over the screen and never stop play.

use std::mem::discriminant;
use std::path::PathBuf;

use crate::model::{DocumentId, FileError, FormatError};
use crate::record::{ExportError, ExportLoss, MergeError, RecordError, Warning};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    test,
    derive(strum::EnumDiscriminants),
    strum_discriminants(derive(strum::EnumIter))
)]
pub enum Toast {
    /// A large file is still loading.
    Loading {
        percent: u8,
    },
    /// A record could not be parsed. Pasted text has no file name.
    ParseFailed {
        file_name: Option<String>,
        error: RecordError,
    },
    /// A record was opened, but something in it was wrong or left out.
    ReadInPart(Vec<Warning>),
    CannotOpen(FileError),
    /// The desktop has no dialog for choosing a file.
    NoOpenDialog,
    NoEngineDialog,
    Exported {
        path: PathBuf,
        /// What the format could not hold.
        losses: Vec<ExportLoss>,
        /// False if the desktop has no dialog, so that Wuzi chose the path.
        had_dialog: bool,
    },
    CannotWrite(FileError),
    /// The chosen format cannot hold the game.
    CannotExport(ExportError),
    /// Moves were copied to the clipboard, without these parts of the game.
    Copied(Vec<ExportLoss>),
    PictureCopied,
    CannotCopyPicture,
    TooLongToAnimate,
    NothingToCopy,
    NothingToPaste,
    NoClipboard,
    /// An edit of a field was refused.
    TextTooLong {
        max_chars: usize,
    },
    /// The player's own files cannot be written.
    NotSaved(FileError),
    /// Stored files that cannot be used were moved to `folder`. The reason is the latest one's.
    SetAside {
        count: usize,
        folder: PathBuf,
        reason: FormatError,
    },
    /// An opened file was edited, so the library now holds a copy.
    KeptInLibrary,
    /// The library holds this edited copy of the file that has been opened.
    HasEditedCopy(DocumentId),
    /// Another game has taken the place of this unfinished one, which is in the library.
    PutAway(DocumentId),
    GameDeleted,
    LineDeleted,
    /// Merging has added this many moves.
    Merged {
        moves: usize,
    },
    CannotMerge(MergeError),
}

/// A stack of toasts. Only the newest shows, and it uncovers the one before when it goes.
#[derive(Default)]
pub(super) struct Toasts(Vec<Toast>);

impl Toast {
    /// Whether it stays until it is dismissed. The others go at the user's next action.
    pub fn is_lasting(&self) -> bool {
        matches!(
            self,
            Toast::Loading { .. }
                | Toast::NotSaved(_)
                | Toast::SetAside { .. }
                | Toast::HasEditedCopy(_)
        )
    }
}

impl Toasts {
    pub fn newest(&self) -> Option<&Toast> {
        self.0.last()
    }

    pub fn push_all(&mut self, toasts: impl IntoIterator<Item = Toast>) {
        for toast in toasts {
            self.push(toast);
        }
    }

    pub fn pop(&mut self) -> Option<Toast> {
        self.0.pop()
    }

    pub fn remove_passing(&mut self) {
        self.0.retain(Toast::is_lasting);
    }

    pub fn remove_not_saved(&mut self) {
        self.0.retain(|toast| !matches!(toast, Toast::NotSaved(_)));
    }

    pub fn remove_edited_copy(&mut self) {
        self.0
            .retain(|toast| !matches!(toast, Toast::HasEditedCopy(_)));
    }

    /// Replaces an import's progress with its warnings, if it had any.
    pub fn finish_import(&mut self, warnings: Vec<Warning>) {
        self.remove_passing();
        self.remove_loading();

        if !warnings.is_empty() {
            self.push(Toast::ReadInPart(warnings));
        }
    }

    /// A new toast replaces the passing ones, and an older one of its own kind.
    fn push(&mut self, mut toast: Toast) {
        match &mut toast {
            Toast::SetAside { count, .. } => *count += self.set_aside_count(),
            Toast::ParseFailed { .. } | Toast::CannotOpen(_) => self.remove_loading(),
            _ => {}
        }

        self.remove_passing();
        self.0
            .retain(|older| discriminant(older) != discriminant(&toast));
        self.0.push(toast);
    }

    fn remove_loading(&mut self) {
        self.0
            .retain(|toast| !matches!(toast, Toast::Loading { .. }));
    }

    fn set_aside_count(&self) -> usize {
        let counts = self.0.iter().map(|toast| match toast {
            Toast::SetAside { count, .. } => *count,
            _ => 0,
        });
        counts.sum()
    }
}
