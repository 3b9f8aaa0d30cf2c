//! News for the player, which lies over the screen and never stops play.

use std::io;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use super::Unusable;
use crate::record::{ExportLoss, RecordError, Warning};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    test,
    derive(strum::EnumDiscriminants),
    strum_discriminants(derive(strum::EnumIter))
)]
pub enum Message {
    /// So many percent of a long file.
    Reading(u8),
    /// With the file's name, unless it was pasted.
    Unreadable(Option<String>, RecordError),
    ReadInPart(Vec<Warning>),
    CannotOpen(Trouble),
    NoOpenDialog,
    Exported {
        path: PathBuf,
        losses: Vec<ExportLoss>,
        had_dialog: bool,
    },
    CannotWrite(Trouble),
    Copied(Vec<ExportLoss>),
    NothingToCopy,
    NothingToPaste,
    NoClipboard,
    /// The player's own files cannot be written.
    NotSaved(Trouble),
    /// So many files were moved to this folder, the first for this reason.
    SetAside {
        count: usize,
        folder: PathBuf,
        reason: Unusable,
    },
    KeptInLibrary,
    TooLargeToKeep,
    GameDeleted,
    LineDeleted,
}

/// What the system said of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub path: PathBuf,
    pub kind: io::ErrorKind,
    pub text: String,
}

/// The newest shows, and uncovers the one before when it goes.
#[derive(Default)]
pub(super) struct Messages(Vec<Message>);

impl Message {
    /// The others go at the player's next action.
    pub fn is_lasting(&self) -> bool {
        matches!(
            self,
            Message::Reading(_)
                | Message::NotSaved(_)
                | Message::SetAside { .. }
                | Message::TooLargeToKeep
        )
    }
}

impl Trouble {
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Trouble {
        move |error| Trouble {
            path: path.to_owned(),
            kind: error.kind(),
            text: error.to_string(),
        }
    }
}

impl Messages {
    pub fn top(&self) -> Option<&Message> {
        self.0.last()
    }

    pub fn tell(&mut self, mut message: Message) {
        for older in &self.0 {
            if let (Message::SetAside { count, .. }, Message::SetAside { count: earlier, .. }) =
                (&mut message, older)
            {
                *count += earlier;
            }
        }
        let ends_reading = matches!(message, Message::Unreadable(..) | Message::CannotOpen(_));
        self.0
            .retain(|older| discriminant(older) != discriminant(&message) && older.is_lasting());
        self.0
            .retain(|older| !(ends_reading && matches!(older, Message::Reading(_))));
        self.0.push(message);
    }

    pub fn dismiss(&mut self) -> Option<Message> {
        self.0.pop()
    }

    pub fn retain(&mut self, keep: impl FnMut(&Message) -> bool) {
        self.0.retain(keep);
    }
}
