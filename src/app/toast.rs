//! News for the player, which lies over the screen and never stops play.

use std::mem::discriminant;
use std::path::PathBuf;

use crate::model::{FileError, FormatError};
use crate::record::{ExportLoss, RecordError, Warning};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    test,
    derive(strum::EnumDiscriminants),
    strum_discriminants(derive(strum::EnumIter))
)]
pub enum Toast {
    /// So many percent of a long file.
    Reading(u8),
    /// With the file's name, unless it was pasted.
    Unreadable(Option<String>, RecordError),
    ReadInPart(Vec<Warning>),
    CannotOpen(FileError),
    NoOpenDialog,
    Exported {
        path: PathBuf,
        losses: Vec<ExportLoss>,
        had_dialog: bool,
    },
    CannotWrite(FileError),
    Copied(Vec<ExportLoss>),
    NothingToCopy,
    NothingToPaste,
    NoClipboard,
    /// The player's own files cannot be written.
    NotSaved(FileError),
    /// So many files were moved to this folder, the first for this reason.
    SetAside {
        count: usize,
        folder: PathBuf,
        reason: FormatError,
    },
    KeptInLibrary,
    TooLargeToKeep,
    GameDeleted,
    LineDeleted,
}

/// The newest shows, and uncovers the one before when it goes.
#[derive(Default)]
pub(super) struct Toasts(Vec<Toast>);

impl Toast {
    /// The others go at the player's next action.
    pub fn is_lasting(&self) -> bool {
        matches!(
            self,
            Toast::Reading(_) | Toast::NotSaved(_) | Toast::SetAside { .. } | Toast::TooLargeToKeep
        )
    }
}

impl Toasts {
    pub fn top(&self) -> Option<&Toast> {
        self.0.last()
    }

    pub fn tell(&mut self, mut message: Toast) {
        for older in &self.0 {
            if let (Toast::SetAside { count, .. }, Toast::SetAside { count: earlier, .. }) =
                (&mut message, older)
            {
                *count += earlier;
            }
        }
        let ends_reading = matches!(message, Toast::Unreadable(..) | Toast::CannotOpen(_));
        self.0
            .retain(|older| discriminant(older) != discriminant(&message) && older.is_lasting());
        self.0
            .retain(|older| !(ends_reading && matches!(older, Toast::Reading(_))));
        self.0.push(message);
    }

    pub fn dismiss(&mut self) -> Option<Toast> {
        self.0.pop()
    }

    pub fn retain(&mut self, keep: impl FnMut(&Toast) -> bool) {
        self.0.retain(keep);
    }
}
