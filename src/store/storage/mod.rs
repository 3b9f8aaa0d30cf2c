//! Carries out the app's store requests.

mod writing;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::ErrorKind;
use std::mem;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::Folders;
use super::engines::{self, EnginesFile};
use super::error::LoadError;
use super::failures::Failures;
use super::library::{self, LibraryFolder, ListedFile, Listing};
use super::progress::ProgressFile;
use super::session::SessionFile;
use super::settings::{self, SettingsFile, WindowGeometry};
use super::toml_edits::TomlEdits;
use super::toml_file::TomlFile;
use crate::model::{
    Document, DocumentId, FileError, GameSetup, Language, LoadPurpose, Progress, ProgressUpdate,
    SessionState, Settings, SourceFile, StoreEvent, StoreRequest, StudyPlace,
};
use crate::record::{ParsedFile, Record};

/// One window's access to the player's files. Its methods wait for the disk, so the window uses it
/// through a [`StoreWorker`](super::StoreWorker).
pub struct Storage {
    pub(super) folders: Folders,
    library: LibraryFolder,
    unsaved: Unsaved,
    /// The progress as it was last read or written. It stands in for a file that has gone.
    last_progress: Progress,
    failures: Failures,
    /// Unusable files are left where they are.
    is_read_only: bool,
    /// While this is held, other windows can tell that this one is open.
    window_lock: Option<File>,
    events: Vec<StoreEvent>,
}

/// What waits for `flush`. Whatever cannot be written stays here for the next one.
#[derive(Default)]
struct Unsaved {
    games: BTreeMap<DocumentId, Document>,
    session: Option<SessionState>,
    settings: TomlEdits,
    engines: TomlEdits,
    /// Another window may change the totals meanwhile, so these are steps and not edits.
    progress: Vec<ProgressUpdate>,
}

/// What the last run left for this one to start from.
pub struct SavedState {
    pub settings: Settings,
    pub window: Option<WindowGeometry>,
    pub setup: GameSetup,
    /// The game to resume.
    pub game: Option<Document>,
    /// The study may be large, so it is not loaded yet.
    pub study: Option<StudyPlace>,
}

impl Unsaved {
    fn is_empty(&self) -> bool {
        self.games.is_empty()
            && self.session.is_none()
            && self.settings.is_empty()
            && self.engines.is_empty()
            && self.progress.is_empty()
    }
}

impl Storage {
    pub fn new(folders: Folders) -> Storage {
        Storage {
            library: LibraryFolder::new(&folders),
            folders,
            unsaved: Unsaved::default(),
            last_progress: Progress::default(),
            failures: Failures::default(),
            is_read_only: false,
            window_lock: None,
            events: Vec::new(),
        }
    }

    /// A storage whose `load` sets no file aside, for `wuzi render`, which must change nothing.
    pub fn read_only(folders: Folders) -> Storage {
        Storage {
            is_read_only: true,
            ..Storage::new(folders)
        }
    }

    /// Reads the settings, the session, the engines and the game to resume: four files, however
    /// large the library is. What cannot be read has its default, and is reported as an event.
    pub fn load(&mut self, default_language: Language) -> SavedState {
        let settings: SettingsFile = self.load_or_default(&self.folders.settings());
        let session: SessionFile = self.load_or_default(&self.folders.session());

        let EnginesFile(engines) = self.load_or_default(&self.folders.engines());
        if !engines.is_empty() {
            self.events.push(StoreEvent::EnginesLoaded(engines));
        }

        // Here the clock would run out while the game goes on in the other window.
        let is_another_open = !self.is_read_only && self.register_window();
        let game = match session.game {
            Some(_) if is_another_open && session.setup.clock.is_some() => None,
            Some(name) => self.load_game_named(&name),
            None => None,
        };

        let mut study = None;
        if let Some((name, place)) = session.study
            && self.find_file(place.document, &name)
        {
            study = Some(place);
        }

        SavedState {
            study,
            settings: settings.settings(default_language),
            window: settings.window(),
            setup: session.setup,
            game,
        }
    }

    /// The events that the app has not been given yet.
    pub fn take_events(&mut self) -> Vec<StoreEvent> {
        mem::take(&mut self.events)
    }

    /// Loads, deletes and restores at once. Saves are only queued, and [`Storage::flush`] writes
    /// them.
    pub(super) fn handle_request(&mut self, request: StoreRequest) {
        match request {
            StoreRequest::Save(document) => {
                self.unsaved.games.insert(document.id, document);
            }
            StoreRequest::SaveSession(session) => self.unsaved.session = Some(session),
            StoreRequest::SaveSettings { before, after } => {
                let edits = TomlEdits::from_difference(&before, &after);
                self.unsaved.settings.merge(edits);
            }
            StoreRequest::AddEngine(engine) => engines::add(&mut self.unsaved.engines, engine),
            StoreRequest::RemoveEngine(id) => engines::remove(&mut self.unsaved.engines, id),
            StoreRequest::UpdateProgress(update) => self.unsaved.progress.push(update),
            // The caller lists the folder next, and passes the result to `receive_listing`.
            StoreRequest::ListGames => self.try_flush(),
            StoreRequest::Load(id, purpose) => self.open_game(id, purpose),
            StoreRequest::LoadAllGames => {
                self.try_flush();
                let games = self.ok_or_report(library::read_all(&self.folders.games()));
                self.events
                    .push(StoreEvent::AllGames(games.unwrap_or_default()));
            }
            StoreRequest::LoadUnsaved => {
                self.try_flush();
                self.events
                    .extend(self.unsaved_games().map(StoreEvent::Unsaved));
            }
            StoreRequest::LoadProgress => self.load_progress(),
            StoreRequest::Delete(id) => {
                if let Err(error) = self.delete_or_restore(id, LibraryFolder::delete) {
                    self.events.push(StoreEvent::CannotWrite(error));
                    self.events.push(StoreEvent::NotDeleted(id));
                }
            }
            StoreRequest::Restore(id) => {
                if let Err(error) = self.delete_or_restore(id, LibraryFolder::restore) {
                    self.events.push(StoreEvent::CannotWrite(error));
                }
            }
        }
    }

    /// All the games that wait to be written, as one document, if there are any.
    pub(super) fn unsaved_games(&self) -> Option<Document> {
        let documents = self.unsaved.games.values();
        let games: Vec<Record> = documents
            .flat_map(|document| document.games().iter().cloned())
            .collect();

        (!games.is_empty()).then(|| Document::new(DocumentId::unique(), games))
    }

    /// Queues the window's geometry for the next `flush`.
    pub(super) fn save_window(&mut self, geometry: WindowGeometry) {
        let edits = settings::window_edits(geometry);
        self.unsaved.settings.merge(edits);
    }

    /// Reports the library's games to the app, and sets aside the files that cannot be used.
    pub(super) fn receive_listing(&mut self, listing: Listing) {
        let files = self.ok_or_report(listing).unwrap_or_default();
        let known_ids = self.library.ids_by_path();
        let mut entries = Vec::new();

        for ListedFile { path, entry } in files {
            match entry {
                Ok(mut entry) => {
                    if let Some(&id) = known_ids.get(&path) {
                        entry.id = id;
                    }

                    self.library.set_path(entry.id, path);
                    entries.push(entry);
                }
                // The file was deleted while the folder was being listed.
                Err(LoadError::Unreadable(error)) if error.kind == ErrorKind::NotFound => {}
                Err(error) => self.report_load_error(&path, error),
            }
        }

        let in_trash = self.library.adopt_trash();
        if !in_trash.is_empty() {
            self.events.push(StoreEvent::FoundInTrash(in_trash));
        }

        self.events.push(StoreEvent::Listed(entries));
    }

    /// Returns whether another window is open.
    fn register_window(&mut self) -> bool {
        match self.folders.register_window() {
            Ok((lock, is_another_open)) => {
                self.window_lock = Some(lock);
                is_another_open
            }
            Err(error) => {
                log::debug!("cannot tell whether another window is open: {error}");
                false
            }
        }
    }

    fn delete_or_restore(
        &mut self,
        id: DocumentId,
        operation: fn(&mut LibraryFolder, DocumentId) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        // A save that was still queued would bring a deleted game back.
        self.try_flush();
        self.unsaved.games.remove(&id);

        let _lock = self.folders.lock();
        operation(&mut self.library, id)
    }

    /// Sends a game to the app. A version that is still queued is newer than the file.
    fn open_game(&mut self, id: DocumentId, purpose: LoadPurpose) {
        if let Some(document) = self.unsaved.games.get(&id) {
            return self
                .events
                .push(StoreEvent::Loaded(document.clone(), purpose));
        }
        let Some(parsed) = self.load_game(id) else {
            return;
        };

        if purpose == LoadPurpose::Review
            && !library::is_saved_by_wuzi(&parsed)
            && let Some(path) = self.library.path(id)
        {
            let source = SourceFile::new(path.to_owned());
            self.events.push(StoreEvent::Imported { source, parsed });
        } else {
            let document = Document::new(id, parsed.games);
            self.events.push(StoreEvent::Loaded(document, purpose));
        }
    }

    fn load_game_named(&mut self, file_name: &str) -> Option<Document> {
        let id = DocumentId::unique();
        if !self.find_file(id, file_name) {
            return None;
        }

        let parsed = self.load_game(id)?;
        Some(Document::new(id, parsed.games))
    }

    /// Gives a file of the library this id. Returns false if the player has removed the file, which
    /// is no error.
    fn find_file(&mut self, id: DocumentId, file_name: &str) -> bool {
        let path = self.folders.games().join(file_name);
        if !path.exists() {
            return false;
        }

        self.library.set_path(id, path);
        true
    }

    fn load_game(&mut self, id: DocumentId) -> Option<ParsedFile> {
        let path = self.library.path(id)?.to_owned();

        match self.library.load(id, &path) {
            Ok(parsed) => Some(parsed),
            Err(error) => {
                self.report_load_error(&path, error);
                None
            }
        }
    }

    fn load_progress(&mut self) {
        let result = self.read_toml(&self.folders.progress());

        if let Some((file, ProgressFile(progress))) = self.ok_or_report(result)
            && file.exists()
        {
            self.last_progress = progress.clone();
            self.events.push(StoreEvent::ProgressLoaded(progress));
        }
    }

    fn load_or_default<T: DeserializeOwned + Default>(&mut self, path: &Path) -> T {
        let result = self.read_toml(path);

        match self.ok_or_report(result) {
            Some((_, content)) => content,
            None => T::default(),
        }
    }

    /// Reads a file and its content. An unusable file is set aside, and then reads as an empty one.
    /// After an error the file is still in its place, and must not be written.
    fn read_toml<T: DeserializeOwned>(&mut self, path: &Path) -> Result<(TomlFile, T), FileError> {
        let read = || -> Result<(TomlFile, T), LoadError> {
            let file = TomlFile::read(path)?;
            let content = file.deserialize()?;
            Ok((file, content))
        };

        read().or_else(|error| {
            self.set_aside_if_unusable(path, error)?;
            read().map_err(|_| invalid_data(path))
        })
    }

    fn report_load_error(&mut self, path: &Path, error: LoadError) {
        if let Err(error) = self.set_aside_if_unusable(path, error) {
            self.events.push(StoreEvent::CannotOpen(error));
        }
    }

    /// Returns an error if the file is still in its place.
    fn set_aside_if_unusable(&mut self, path: &Path, error: LoadError) -> Result<(), FileError> {
        let reason = match error {
            LoadError::Unusable(reason) => reason,
            LoadError::Unreadable(error) => return Err(error),
        };
        if self.is_read_only {
            return Err(invalid_data(path));
        }

        self.folders.set_aside(path)?;

        let folder = self.folders.set_aside_folder();
        self.events.push(StoreEvent::SetAside { folder, reason });
        Ok(())
    }

    /// Tells the app if a file could not be opened.
    fn ok_or_report<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.events.push(StoreEvent::CannotOpen(error));
                None
            }
        }
    }
}

fn invalid_data(path: &Path) -> FileError {
    FileError::at(path)(ErrorKind::InvalidData.into())
}
