//! Where the files are kept.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files;
use crate::model::FileError;

/// A window that is stopped while it holds the lock must not hang the others.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// With no home folder at all, the working one has to do.
    pub fn for_user() -> Folders {
        Folders::new(
            &dirs::data_dir().unwrap_or_default(),
            &dirs::config_dir().unwrap_or_default(),
        )
    }

    pub fn new(data: &Path, config: &Path) -> Folders {
        Folders {
            data: data.join("wuzi"),
            config: config.join("wuzi"),
        }
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn set_aside_folder(&self) -> PathBuf {
        self.data.join("set-aside")
    }

    pub fn session(&self) -> PathBuf {
        self.data.join("session.toml")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Keeps other windows from writing until it is dropped. Where files cannot be locked, work goes on without.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.data).ok()?;
        let file = File::options()
            .create(true)
            .append(true)
            .open(self.data.join("lock"))
            .ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                locked => return locked.ok().map(|()| file),
            }
        }
        None
    }

    /// Removes what a killed window left half written. Hold the lock.
    pub fn remove_drafts(&self) {
        let entries = [self.games(), self.data.clone(), self.config.clone()]
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten();
        let drafts = entries.flatten().filter(|entry| {
            entry
                .file_name()
                .to_string_lossy()
                .starts_with(files::DRAFT)
        });
        drafts.for_each(|draft| _ = fs::remove_file(draft.path()));
    }

    pub fn set_aside(&self, path: &Path) -> Result<(), FileError> {
        let moved = fs::create_dir_all(self.set_aside_folder()).and_then(|()| {
            let target = files::unused_name(
                &self
                    .set_aside_folder()
                    .join(path.file_name().unwrap_or_default()),
            );
            // The config folder may be on another disk.
            fs::rename(path, &target).or_else(|error| match error.kind() {
                io::ErrorKind::CrossesDevices => {
                    fs::copy(path, &target).and_then(|_| fs::remove_file(path))
                }
                _ => Err(error),
            })
        });
        moved.map_err(FileError::at(path))
    }
}
