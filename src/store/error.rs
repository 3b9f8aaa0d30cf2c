//! Why a stored file could not be loaded.

use std::fmt::Display;
use std::path::Path;

use crate::model::{FileError, FormatError};

#[derive(Debug)]
pub enum LoadError {
    /// The file was read, but it is damaged or too new. It has to be set aside.
    Unusable(FormatError),
    /// The file could not be read. It may be sound, so it stays where it is.
    Unreadable(FileError),
}

impl From<FormatError> for LoadError {
    fn from(reason: FormatError) -> LoadError {
        LoadError::Unusable(reason)
    }
}

impl From<FileError> for LoadError {
    fn from(error: FileError) -> LoadError {
        LoadError::Unreadable(error)
    }
}

/// Logs what is wrong with a file, since the player is only told that it is damaged.
pub fn damaged(path: &Path, cause: impl Display) -> FormatError {
    log::warn!("{path:?} is damaged: {cause}");
    FormatError::Damaged
}
