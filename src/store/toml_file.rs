//! A TOML file with a format version, read through `serde` and written key by key.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item};

use super::error::{self, LoadError};
use super::files;
use super::toml_edits::TomlEdits;
use crate::model::{FileError, FormatError};

const VERSION_KEY: &str = "version";
/// Version 2 only adds keys and values, so a file of version 1 is read as it is.
const VERSION: i64 = 2;

/// Notepad starts a file with this.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A file as it was read, with its comments, its layout and the keys that Wuzi does not know.
pub struct TomlFile {
    path: PathBuf,
    document: DocumentMut,
}

impl TomlFile {
    /// Reads a file and checks its syntax and its version. A missing file reads as an empty one.
    pub fn read(path: &Path) -> Result<TomlFile, LoadError> {
        let bytes = files::read_if_exists(path).map_err(FileError::at(path))?;
        let document = match bytes {
            Some(bytes) => parse_document(path, &bytes)?,
            None => DocumentMut::new(),
        };

        Ok(TomlFile {
            path: path.to_owned(),
            document,
        })
    }

    /// Whether the file was on the disk. One that was has at least its version.
    pub fn exists(&self) -> bool {
        !self.document.is_empty()
    }

    /// A value that does not fit `T` counts as damage.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, FormatError> {
        toml_edit::de::from_document(self.document.clone())
            .map_err(|cause| error::damaged(&self.path, cause))
    }

    /// Makes the edits and leaves all else as it is. If they change nothing, nothing is written.
    pub fn update(mut self, edits: &TomlEdits) -> Result<(), FileError> {
        let has_changed = edits.apply(&mut self.document.clone());
        if !has_changed && self.exists() {
            return Ok(());
        }

        let mut edits = edits.clone();
        edits.set(VERSION_KEY, VERSION);
        edits.apply(&mut self.document);

        files::write_creating_folder(&self.path, self.document.to_string().as_bytes())
    }
}

fn parse_document(path: &Path, bytes: &[u8]) -> Result<DocumentMut, FormatError> {
    let text = str::from_utf8(bytes).map_err(|cause| error::damaged(path, cause))?;
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let document: DocumentMut = text.parse().map_err(|cause| error::damaged(path, cause))?;

    match document.get(VERSION_KEY).and_then(Item::as_integer) {
        Some(1..=VERSION) => Ok(document),
        Some(version) if version > VERSION => Err(FormatError::Newer),
        _ => Err(error::damaged(path, "it has no valid version")),
    }
}
