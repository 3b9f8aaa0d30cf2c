//! The library: a folder of SGF files.

use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::files;
use super::toml_file::LoadError;
use crate::model::{Document, DocumentId, FileError, FormatError, LibraryEntry, SaveMetadata};
use crate::record::{self, Format, ReadOptions, Record};

pub struct LibraryFolder {
    folder: PathBuf,
    paths: HashMap<DocumentId, PathBuf>,
    /// Of the bytes that this window last read or wrote. A file that holds others is somebody else's work.
    fingerprints: HashMap<DocumentId, u64>,
    /// For undo, until the window closes.
    deleted: HashMap<DocumentId, Vec<u8>>,
}

/// Each file of the folder, with what it holds.
pub type Listing = Vec<(PathBuf, Result<LibraryEntry, LoadError>)>;

impl LibraryFolder {
    pub fn new(folder: PathBuf) -> LibraryFolder {
        LibraryFolder {
            folder,
            paths: HashMap::new(),
            fingerprints: HashMap::new(),
            deleted: HashMap::new(),
        }
    }

    pub fn path(&self, key: DocumentId) -> Option<&Path> {
        self.paths.get(&key).map(PathBuf::as_path)
    }

    pub fn set_path(&mut self, key: DocumentId, path: PathBuf) {
        self.paths.insert(key, path);
    }

    pub fn ids_by_path(&self) -> HashMap<PathBuf, DocumentId> {
        self.paths
            .iter()
            .filter(|(key, _)| !self.deleted.contains_key(key))
            .map(|(&key, path)| (path.clone(), key))
            .collect()
    }

    pub fn fetch(&mut self, key: DocumentId) -> Result<Document, LoadError> {
        let (games, fingerprint) = load(self.path(key).unwrap_or(&self.folder))?;
        self.fingerprints.insert(key, fingerprint);
        Ok(Document::new(key, games))
    }

    /// If its file has changed behind this window's back, both are kept, this one under a new name. Hold the lock.
    pub fn save(&mut self, document: &Document) -> Result<(), FileError> {
        let (key, text) = (document.id, record::write(document.games(), Format::Sgf).0);
        let is_ours = |path: &&PathBuf| match files::read_if_there(path) {
            Ok(Some(bytes)) => self.fingerprints.get(&key) == Some(&fingerprint(&bytes)),
            Ok(None) => true,
            Err(_) => false,
        };
        let path = self
            .paths
            .get(&key)
            .filter(is_ours)
            .cloned()
            .unwrap_or_else(|| {
                let played = SaveMetadata::read(&document.games()[0])
                    .unwrap_or_default()
                    .played
                    .unwrap_or_default();
                let name = TimeZone::system()
                    .to_datetime(played)
                    .strftime("%Y-%m-%d-%H%M%S.sgf")
                    .to_string();
                files::unused_name(&self.folder.join(name))
            });
        files::write_in_folder(&path, text.as_bytes())?;
        self.paths.insert(key, path);
        self.fingerprints.insert(key, fingerprint(text.as_bytes()));
        Ok(())
    }

    pub fn delete(&mut self, key: DocumentId) -> Result<(), FileError> {
        let Some(path) = self.paths.get(&key) else {
            return Ok(());
        };
        if let Some(bytes) = files::read_if_there(path).map_err(FileError::at(path))? {
            fs::remove_file(path).map_err(FileError::at(path))?;
            self.deleted.insert(key, bytes);
        }
        Ok(())
    }

    pub fn restore(&mut self, key: DocumentId) -> Result<(), FileError> {
        if let Some((path, bytes)) = self.paths.get_mut(&key).zip(self.deleted.get(&key)) {
            *path = files::unused_name(path);
            files::write_in_folder(path, bytes)?;
            self.deleted.remove(&key);
        }
        Ok(())
    }
}

/// It changes nothing, so it can run beside the saving. Its keys are all new.
pub fn list(folder: &Path) -> io::Result<Listing> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let zone = TimeZone::system();
    let describe = |path: PathBuf| {
        let about = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let modified = about
            .modified()
            .ok()
            .and_then(|time| Timestamp::try_from(time).ok())
            .unwrap_or_default();
        let entry = load(&path)
            .map(|(games, _)| LibraryEntry::new(DocumentId::unused(), &games[0], modified, &zone));
        Some((path, entry))
    };
    let is_hidden = |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let paths = entries
        .flatten()
        .filter(|entry| !is_hidden(entry))
        .map(|entry| entry.path());
    Ok(paths
        .filter(|path| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("sgf"))
        })
        .filter_map(describe)
        .collect())
}

/// A file that is read only in part counts as damaged, since saving it again would lose the rest.
fn load(path: &Path) -> Result<(Vec<Record>, u64), LoadError> {
    let bytes =
        files::read(path).map_err(|error| LoadError::Unreadable(FileError::at(path)(error)))?;
    let reading = record::read(&bytes, ReadOptions::default()).map_err(|_| FormatError::Damaged)?;
    SaveMetadata::read(&reading.games[0])?;
    if reading.warnings.is_empty() {
        Ok((reading.games, fingerprint(&bytes)))
    } else {
        Err(FormatError::Damaged.into())
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
