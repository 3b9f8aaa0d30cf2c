//! What can go wrong with a stored file.

use std::io;
use std::path::{Path, PathBuf};

/// An I/O error and the file that it happened to. Unlike `io::Error`, it can be cloned and
/// compared.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: PathBuf,
    pub kind: io::ErrorKind,
    /// The system's own description.
    pub text: String,
}

/// Why a stored file that could be read must not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    Damaged,
    /// A later version of Wuzi wrote it.
    Newer,
}

impl FileError {
    /// A function for `map_err` that adds the path to an I/O error.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> FileError {
        move |error| FileError {
            path: path.to_owned(),
            kind: error.kind(),
            text: error.to_string(),
        }
    }
}
