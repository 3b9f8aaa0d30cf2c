//! The library of games, which is a folder of SGF files.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::error::{self, LoadError};
use super::fingerprint::{Content, Fingerprint};
use super::{Folders, files, trash};
use crate::model::{Document, DocumentId, FileError, LibraryEntry, SaveMetadata};
use crate::record::RecordErrorKind::{Go, OtherGame};
use crate::record::{self, Format, ParsedFile, ReadOptions, Record};

/// A new file is named after the local time at which its game was played.
const FILE_NAME_FORMAT: &str = "%Y-%m-%d-%H%M%S.sgf";

/// Knows which file each document of this window is stored in.
pub struct LibraryFolder {
    folder: PathBuf,
    trash: PathBuf,
    paths: HashMap<DocumentId, PathBuf>,
    fingerprints: HashMap<DocumentId, Fingerprint>,
    /// Where the deleted documents are in the trash.
    deleted: HashMap<DocumentId, PathBuf>,
}

/// What a save may do with the file that its document already has.
enum SaveTarget {
    Overwrite(PathBuf),
    NewFile,
    /// The file has moved on, and this version holds nothing that is worth a second one.
    Skip,
}

/// One file that [`list`] found.
pub struct ListedFile {
    pub path: PathBuf,
    pub entry: Result<LibraryEntry, LoadError>,
}

/// All files of the library, unless the folder itself could not be read.
pub type Listing = Result<Vec<ListedFile>, FileError>;

impl LibraryFolder {
    pub fn new(folders: &Folders) -> LibraryFolder {
        LibraryFolder {
            folder: folders.games(),
            trash: folders.trash(),
            paths: HashMap::new(),
            fingerprints: HashMap::new(),
            deleted: HashMap::new(),
        }
    }

    pub fn path(&self, id: DocumentId) -> Option<&Path> {
        self.paths.get(&id).map(PathBuf::as_path)
    }

    /// `None` if the document has no file yet, or its name is not Unicode.
    pub fn file_name(&self, id: DocumentId) -> Option<&str> {
        self.path(id)?.file_name()?.to_str()
    }

    pub fn set_path(&mut self, id: DocumentId, path: PathBuf) {
        self.paths.insert(id, path);
    }

    pub fn ids_by_path(&self) -> HashMap<PathBuf, DocumentId> {
        self.paths
            .iter()
            .map(|(&id, path)| (path.clone(), id))
            .collect()
    }

    /// Reads the file at `path`, for the document with this id.
    pub fn load(&mut self, id: DocumentId, path: &Path) -> Result<ParsedFile, LoadError> {
        let bytes = files::read(path).map_err(FileError::at(path))?;
        let parsed = parse(path, &bytes)?;

        // Without a fingerprint, a file is never overwritten.
        if is_saved_by_wuzi(&parsed) {
            self.fingerprints
                .insert(id, Fingerprint::new(&bytes, &parsed.games));
        }
        Ok(parsed)
    }

    /// If this window and somebody else have both changed the game, both versions are kept, and this one gets
    /// a new name. The caller must hold the lock.
    pub fn save(&mut self, document: &Document) -> Result<(), FileError> {
        let id = document.id;
        let (bytes, _) = record::write(document.games(), Format::Sgf, encoding_rs::UTF_8)
            .map_err(|error| FileError::at(&self.folder)(io::Error::other(error)))?;

        let fingerprint = Fingerprint::new(&bytes, document.games());

        let mut path = match self.save_target(id, fingerprint.content) {
            SaveTarget::Overwrite(path) => path,
            SaveTarget::NewFile => self.new_path(document),
            SaveTarget::Skip => return Ok(()),
        };
        if let Err(error) = files::write_creating_folder(&path, &bytes) {
            // A file that is read-only or held by another program does not close the folder.
            if error.kind != ErrorKind::PermissionDenied {
                return Err(error);
            }

            path = self.new_path(document);
            files::write_creating_folder(&path, &bytes)?;
        }

        self.paths.insert(id, path);
        self.fingerprints.insert(id, fingerprint);
        Ok(())
    }

    /// Moves the document's file, if it has one, to the trash.
    pub fn delete(&mut self, id: DocumentId) -> Result<(), FileError> {
        let Some(path) = self.paths.get(&id) else {
            return Ok(());
        };

        if path.symlink_metadata().is_ok() {
            let in_trash = trash::put(&self.trash, path).map_err(FileError::at(path))?;
            log::debug!("moved {path:?} to {in_trash:?}");
            self.deleted.insert(id, in_trash);
        }

        // Another file may take the path.
        self.paths.remove(&id);
        Ok(())
    }

    /// Undoes `delete`. If another file has taken the name meanwhile, this one gets a new name.
    pub fn restore(&mut self, id: DocumentId) -> Result<(), FileError> {
        let Some(in_trash) = self.deleted.get(&id) else {
            return Ok(());
        };
        let path = trash::take_out(in_trash, &self.folder).map_err(FileError::at(in_trash))?;

        self.deleted.remove(&id);
        self.paths.insert(id, path);
        Ok(())
    }

    /// Gives an id to each game in the trash that has none, in the order of their deletion.
    pub fn adopt_trash(&mut self) -> Vec<DocumentId> {
        let known: HashSet<PathBuf> = self.deleted.values().cloned().collect();
        let mut ids = Vec::new();

        for path in trash::list(&self.trash) {
            if !known.contains(&path) {
                let id = DocumentId::unique();
                self.deleted.insert(id, path);
                ids.push(id);
            }
        }

        ids
    }

    /// `ours` is the content that is to be saved.
    fn save_target(&self, id: DocumentId, ours: Content) -> SaveTarget {
        let (Some(path), Some(last_seen)) = (self.path(id), self.fingerprints.get(&id)) else {
            return SaveTarget::NewFile;
        };

        let bytes = match files::read_if_exists(path) {
            Ok(Some(bytes)) if !last_seen.is_of(&bytes) => bytes,
            Ok(_) => return SaveTarget::Overwrite(path.to_owned()),
            Err(error) => {
                log::warn!("cannot read {path:?}, so its game gets a new file: {error}");
                return SaveTarget::NewFile;
            }
        };

        let theirs = match parse(path, &bytes) {
            Ok(parsed) if is_saved_by_wuzi(&parsed) => Content::new(&parsed.games),
            _ => return SaveTarget::NewFile,
        };

        if theirs == last_seen.content || theirs == ours {
            SaveTarget::Overwrite(path.to_owned())
        } else if ours == last_seen.content {
            SaveTarget::Skip
        } else {
            SaveTarget::NewFile
        }
    }

    fn new_path(&self, document: &Document) -> PathBuf {
        let metadata = SaveMetadata::read(&document.games()[0]).unwrap_or_default();
        let played = metadata.played.unwrap_or_default();

        let local_time = TimeZone::system().to_datetime(played);
        let name = local_time.strftime(FILE_NAME_FORMAT).to_string();
        files::unused_path(&self.folder.join(name))
    }
}

/// Reads every game file in the folder, and gives each entry a new id. It changes nothing, so it
/// can run while games are being saved.
pub fn list(folder: &Path) -> Listing {
    let zone = TimeZone::system();

    let listed = game_files(folder)?.into_iter().map(|(path, modified)| {
        let entry = read_entry(&path, modified, &zone);
        ListedFile { path, entry }
    });
    Ok(listed.collect())
}

/// Every game in the folder, the latest file first. A file that cannot be read is left for [`list`]
/// to report.
pub fn read_all(folder: &Path) -> Result<Vec<Record>, FileError> {
    let mut files = game_files(folder)?;
    files.sort_by_key(|&(_, modified)| Reverse(modified));

    let mut games = Vec::new();
    for (path, _) in files {
        match read_games(&path) {
            Ok(records) => games.extend(records.into_iter().map(as_played)),
            Err(error) => log::debug!("{path:?} is left out of the explorer: {error:?}"),
        }
    }

    Ok(games)
}

/// Makes the main line of a game from Wuzi end where play stands, without the moves taken back.
fn as_played(mut record: Record) -> Record {
    let metadata = SaveMetadata::read(&record).unwrap_or_default();
    let end = metadata.current_node(&record);

    record.make_main_line(end);
    record.set_children(end, &[]);
    record
}

/// The path of each game file, and when it was last changed.
fn game_files(folder: &Path) -> Result<Vec<(PathBuf, Timestamp)>, FileError> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => return Err(FileError::at(folder)(error)),
    };

    let mut files = Vec::new();
    for path in entries.flatten().map(|entry| entry.path()) {
        if !has_game_file_name(&path) {
            continue;
        }

        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_file() => files.push((path, modified_time(&metadata))),
            Ok(_) => {}
            Err(error) => log::debug!("{path:?} is left out of the library: {error}"),
        }
    }

    Ok(files)
}

fn has_game_file_name(path: &Path) -> bool {
    !files::is_hidden(path) && files::has_extension(path, "sgf")
}

/// A file whose time is unknown or out of range gets the Unix epoch.
fn modified_time(metadata: &fs::Metadata) -> Timestamp {
    match metadata.modified() {
        Ok(time) => Timestamp::try_from(time).unwrap_or_default(),
        Err(_) => Timestamp::default(),
    }
}

fn read_entry(
    path: &Path,
    modified: Timestamp,
    zone: &TimeZone,
) -> Result<LibraryEntry, LoadError> {
    let games = read_games(path)?;

    let id = DocumentId::unique();
    Ok(LibraryEntry::new(id, &games, modified, zone))
}

fn read_games(path: &Path) -> Result<Vec<Record>, LoadError> {
    let bytes = files::read(path).map_err(FileError::at(path))?;
    Ok(parse(path, &bytes)?.games)
}

/// False for a file that the player has put into the folder.
pub fn is_saved_by_wuzi(parsed: &ParsedFile) -> bool {
    SaveMetadata::read(&parsed.games[0]) != Ok(SaveMetadata::default())
}

/// A file of Wuzi's own that can be read only in part counts as damaged, since saving it would lose
/// the rest.
fn parse(path: &Path, bytes: &[u8]) -> Result<ParsedFile, LoadError> {
    let parsed = match record::read(bytes, ReadOptions::default()) {
        Ok(parsed) => parsed,
        // No damage turns a file of Wuzi's into another game, so this one is the player's.
        Err(cause) if matches!(cause.kind, Go | OtherGame(_)) => {
            return Err(FileError::at(path)(io::Error::other(cause)).into());
        }
        Err(cause) => return Err(error::damaged(path, cause).into()),
    };

    // This comes first, so that a newer version's file is not called damaged for its warnings.
    SaveMetadata::read(&parsed.games[0])?;

    if is_saved_by_wuzi(&parsed)
        && let Some(warning) = parsed.warnings.first()
    {
        return Err(error::damaged(path, warning).into());
    }

    Ok(parsed)
}
