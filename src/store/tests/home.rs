//! A temporary home folder for a player's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::model::{DocumentId, GameSetup, SessionState, Settings, StoreRequest};
use crate::store::{Folders, Storage};

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    /// A copy of the files in `tests/stored` that this version of the formats left.
    pub fn from_sample(version: &str) -> Home {
        let home = Home::new();
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");

        for kind in ["data", "config"] {
            let source = samples.join(version).join(kind);
            let target = home.path().join(kind).join("wuzi");

            for (path, bytes) in files_under(&source) {
                home.write(&target.join(path.strip_prefix(&source).unwrap()), bytes);
            }
        }

        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn folders(&self) -> Folders {
        Folders::new(&self.path().join("data"), &self.path().join("config"))
    }

    pub fn storage(&self) -> Storage {
        Storage::new(self.folders())
    }

    /// Carries out one request in a run of its own.
    pub fn run(&self, request: StoreRequest) {
        let mut storage = self.storage();
        storage.handle_request(request);
        storage.flush().unwrap();
    }

    /// Changes settings from their defaults, and returns the file's text.
    pub fn save_settings(&self, change: impl FnOnce(&mut Settings)) -> String {
        let before = Settings::default();
        let mut after = before;
        change(&mut after);

        self.run(StoreRequest::SaveSettings { before, after });
        fs::read_to_string(self.folders().settings()).unwrap()
    }

    /// Saves the session of a game with no moves, and returns the file's text.
    pub fn save_session(&self, setup: GameSetup) -> String {
        self.run(StoreRequest::SaveSession(SessionState {
            game: DocumentId::unique(),
            setup,
            study: None,
        }));
        fs::read_to_string(self.folders().session()).unwrap()
    }

    /// Writes a file in this home as another program would, and makes its folder.
    pub fn write(&self, path: &Path, content: impl AsRef<[u8]>) {
        assert!(path.starts_with(self.path()));

        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
}

/// The path and content of every file in a folder and its subfolders. The folder need not exist.
pub fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    let Ok(entries) = fs::read_dir(folder) else {
        return files;
    };

    for entry in entries {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            let bytes = fs::read(&path).unwrap();
            files.insert(path, bytes);
        }
    }

    files
}
