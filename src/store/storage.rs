//! Does the app's chores, and keeps what could not be written until it can be.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use toml::Table;

use super::library::{LibraryFolder, Listing};
use super::settings::{self, WindowGeometry};
use super::toml_file::{self, Change, LoadError};
use super::{Folders, progress, session};
use crate::model::{
    Document, DocumentId, FileError, FormatError, GameSetup, Language, Settings, StoreEvent,
    StoreRequest,
};

pub struct Storage {
    pub(super) folders: Folders,
    games: LibraryFolder,
    /// These wait here for `flush`, and stay if it fails.
    unsaved_games: HashMap<DocumentId, Document>,
    unsaved_session: Option<(DocumentId, GameSetup)>,
    unsaved_settings: Vec<Change>,
    unsaved_progress: Vec<Change>,
    is_failing: bool,
    /// For `wuzi render`, which must change nothing.
    only_reads: bool,
    events: Vec<StoreEvent>,
}

/// What the last run left.
pub struct SavedState {
    pub settings: Settings,
    pub window: Option<WindowGeometry>,
    pub setup: GameSetup,
    pub game: Option<Document>,
}

impl Storage {
    pub fn new(folders: Folders) -> Storage {
        Storage {
            games: LibraryFolder::new(folders.games()),
            folders,
            unsaved_games: HashMap::new(),
            unsaved_session: None,
            unsaved_settings: Vec::new(),
            unsaved_progress: Vec::new(),
            is_failing: false,
            only_reads: false,
            events: Vec::new(),
        }
    }

    pub fn read_only(folders: Folders) -> Storage {
        Storage {
            only_reads: true,
            ..Storage::new(folders)
        }
    }

    /// It reads three files, however large the library is.
    pub fn load(&mut self, usual: Settings) -> SavedState {
        let stored = self.read_toml(&self.folders.settings(), |table| {
            settings::read(table, usual)
        });
        let (settings, window) = self
            .ok_or_report(stored)
            .map_or((usual, None), |(_, stored)| stored);
        let session = self.read_toml(&self.folders.session(), session::read);
        let (setup, name) = self
            .ok_or_report(session)
            .map(|(_, session)| session)
            .unwrap_or_default();
        // The player may have removed it.
        let game = name
            .map(|name| self.folders.games().join(name))
            .filter(|path| path.exists())
            .and_then(|path| {
                let key = DocumentId::unused();
                self.games.set_path(key, path);
                self.load_game(key)
            });
        SavedState {
            settings,
            window,
            setup,
            game,
        }
    }

    /// What the app has to be told.
    pub fn take_events(&mut self) -> Vec<StoreEvent> {
        std::mem::take(&mut self.events)
    }

    /// `StoreRequest::List` only flushes. The listing is made elsewhere, and comes to `take_listing`.
    pub(super) fn handle_request(&mut self, chore: StoreRequest) {
        match chore {
            StoreRequest::Save(document) => drop(self.unsaved_games.insert(document.id, document)),
            StoreRequest::SaveSession(key, setup) => self.unsaved_session = Some((key, setup)),
            StoreRequest::SaveSettings { before, after } => self
                .unsaved_settings
                .extend(settings::changes(before, after)),
            StoreRequest::ListGames => drop(self.flush()),
            StoreRequest::Load(key, purpose) => {
                let document = self
                    .unsaved_games
                    .get(&key)
                    .cloned()
                    .or_else(|| self.load_game(key));
                self.events
                    .extend(document.map(|document| StoreEvent::Loaded(document, purpose)));
            }
            StoreRequest::UpdateProgress(advance) => {
                self.unsaved_progress.extend(progress::changes(advance))
            }
            StoreRequest::LoadProgress => {
                let stored = self.read_toml(&self.folders.progress(), progress::read);
                let stored = self
                    .ok_or_report(stored)
                    .filter(|(table, _)| !table.is_empty());
                self.events
                    .extend(stored.map(|(_, progress)| StoreEvent::ProgressLoaded(progress)));
            }
            StoreRequest::Delete(key) => {
                if !self.move_game(key, LibraryFolder::delete) {
                    self.events.push(StoreEvent::NotDeleted(key));
                }
            }
            StoreRequest::Restore(key) => _ = self.move_game(key, LibraryFolder::restore),
        }
    }

    pub(super) fn save_window(&mut self, shape: WindowGeometry) {
        self.unsaved_settings.extend(settings::of_window(shape));
    }

    /// Writes all that waits. The app hears when that starts to fail, and when it works again.
    pub(super) fn flush(&mut self) -> Result<(), FileError> {
        if self.unsaved_games.is_empty()
            && self.unsaved_session.is_none()
            && self.unsaved_settings.is_empty()
            && self.unsaved_progress.is_empty()
        {
            return Ok(());
        }
        let _lock = self.folders.lock();
        let mut written = Ok(());
        self.unsaved_games.retain(|_, document| {
            self.games
                .save(document)
                .map_err(|trouble| written = Err(trouble))
                .is_err()
        });
        let written = written
            .and(self.write_session())
            .and(self.write_settings())
            .and(self.write_progress());
        match (
            std::mem::replace(&mut self.is_failing, written.is_err()),
            &written,
        ) {
            (false, Err(trouble)) => self.events.push(StoreEvent::NotSaved(trouble.clone())),
            (true, Ok(())) => self.events.push(StoreEvent::SavedAgain),
            _ => {}
        }
        written
    }

    pub(super) fn receive_listing(&mut self, listing: Result<Listing, FileError>) {
        let (known, mut entries) = (self.games.ids_by_path(), Vec::new());
        for (path, entry) in self.ok_or_report(listing).unwrap_or_default() {
            match entry {
                Ok(mut entry) => {
                    entry.id = known.get(&path).copied().unwrap_or(entry.id);
                    self.games.set_path(entry.id, path);
                    entries.push(entry);
                }
                Err(LoadError::Unreadable(FileError {
                    kind: ErrorKind::NotFound,
                    ..
                })) => {}
                Err(fault) => {
                    let handled = self.set_aside_if_unusable(&path, fault);
                    self.ok_or_report(handled);
                }
            }
        }
        self.events.push(StoreEvent::Listed(entries));
    }

    fn load_game(&mut self, key: DocumentId) -> Option<Document> {
        let path = self.games.path(key)?.to_owned();
        let handled = match self.games.fetch(key) {
            Ok(document) => return Some(document),
            Err(fault) => self.set_aside_if_unusable(&path, fault),
        };
        self.ok_or_report(handled);
        None
    }

    /// False if it failed.
    fn move_game(
        &mut self,
        key: DocumentId,
        how: fn(&mut LibraryFolder, DocumentId) -> Result<(), FileError>,
    ) -> bool {
        // A save that still waited would bring a deleted game back.
        self.flush().ok();
        self.unsaved_games.remove(&key);
        let _lock = self.folders.lock();
        how(&mut self.games, key)
            .map_err(|trouble| self.events.push(StoreEvent::CannotWrite(trouble)))
            .is_ok()
    }

    fn write_session(&mut self) -> Result<(), FileError> {
        // Until the game itself is written, the one before it is the better one to come back to.
        let Some((key, setup)) = self
            .unsaved_session
            .filter(|(key, _)| !self.unsaved_games.contains_key(key))
        else {
            return Ok(());
        };
        let path = self.folders.session();
        let (old, _) = self.read_toml(&path, session::read)?;
        let name = self
            .games
            .path(key)
            .and_then(Path::file_name)
            .and_then(|name| name.to_str());
        toml_file::update(&path, &old, session::values(setup, name))
            .map(|()| self.unsaved_session = None)
    }

    fn write_settings(&mut self) -> Result<(), FileError> {
        if self.unsaved_settings.is_empty() {
            return Ok(());
        }
        let path = self.folders.settings();
        let (old, _) = self.read_toml(&path, |table| {
            settings::read(table, Settings::new(Language::English))
        })?;
        toml_file::update(&path, &old, self.unsaved_settings.clone())
            .map(|()| self.unsaved_settings.clear())
    }

    fn write_progress(&mut self) -> Result<(), FileError> {
        if self.unsaved_progress.is_empty() {
            return Ok(());
        }
        let path = self.folders.progress();
        let (old, _) = self.read_toml(&path, progress::read)?;
        toml_file::update(&path, &old, self.unsaved_progress.clone())
            .map(|()| self.unsaved_progress.clear())
    }

    /// A file that is set aside reads as an empty one. After an error, the file is still there and must not be written.
    fn read_toml<T>(
        &mut self,
        path: &Path,
        meaning: impl Fn(&Table) -> Result<T, FormatError>,
    ) -> Result<(Table, T), FileError> {
        let read = || {
            toml_file::read(path)
                .and_then(|table| Ok((meaning(&table)?, table)))
                .map(|(it, table)| (table, it))
        };
        read().or_else(|fault| {
            self.set_aside_if_unusable(path, fault)?;
            read().map_err(|_| FileError::at(path)(ErrorKind::InvalidData.into()))
        })
    }

    fn set_aside_if_unusable(&mut self, path: &Path, fault: LoadError) -> Result<(), FileError> {
        match fault {
            LoadError::Unreadable(trouble) => Err(trouble),
            LoadError::Unusable(_) if self.only_reads => {
                Err(FileError::at(path)(ErrorKind::InvalidData.into()))
            }
            LoadError::Unusable(reason) => {
                self.folders.set_aside(path)?;
                self.events.push(StoreEvent::SetAside {
                    folder: self.folders.set_aside_folder(),
                    reason,
                });
                Ok(())
            }
        }
    }

    fn ok_or_report<T>(&mut self, outcome: Result<T, FileError>) -> Option<T> {
        outcome
            .map_err(|trouble| self.events.push(StoreEvent::CannotOpen(trouble)))
            .ok()
    }
}
