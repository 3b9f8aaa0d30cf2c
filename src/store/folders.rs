//! Where the player's files are kept, and the lock that windows take before they write there.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::files;
use crate::model::FileError;

/// Waiting for the lock has a limit, since a window that is stopped while it holds the lock must
/// not hang the others.
const MAX_LOCK_TRIES: u32 = 200;
const PAUSE_BETWEEN_LOCK_TRIES: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// Wuzi's folders inside these two.
    pub fn new(data_root: &Path, config_root: &Path) -> Folders {
        Folders {
            data: data_root.join("wuzi"),
            config: config_root.join("wuzi"),
        }
    }

    /// The current user's folders. A user with no home folder gets the working directory.
    pub fn for_user() -> Folders {
        let data_root = dirs::data_dir().unwrap_or_default();
        let config_root = dirs::config_dir().unwrap_or_default();

        Folders::new(&data_root, &config_root)
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn set_aside_folder(&self) -> PathBuf {
        self.data.join("set-aside")
    }

    pub fn trash(&self) -> PathBuf {
        self.data.join("trash")
    }

    pub fn session(&self) -> PathBuf {
        self.data.join("session.toml")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    pub fn log(&self) -> PathBuf {
        self.data.join("wuzi.log")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn engines(&self) -> PathBuf {
        self.config.join("engines.toml")
    }

    /// Keeps other windows from writing until the result is dropped. If the lock cannot be had,
    /// as on a disk that has no locks, the result is `None` and work goes on without it.
    pub fn lock(&self) -> Option<File> {
        self.wait_for_lock()
            .inspect_err(|error| log::warn!("cannot lock {:?}: {error}", self.data))
            .ok()
    }

    /// Counts this window as open until the file is dropped. The flag tells whether another one is.
    pub fn register_window(&self) -> io::Result<(File, bool)> {
        // Every window holds a shared lock, so only one that is alone can get the exclusive one.
        // Closing the file gives that back, where `unlock` would fail under Wine.
        let attempt = self.open_lock_file("windows")?.try_lock();
        let is_another_open = match attempt {
            Ok(()) => false,
            Err(TryLockError::WouldBlock) => true,
            Err(TryLockError::Error(error)) => return Err(error),
        };

        let file = self.open_lock_file("windows")?;
        file.try_lock_shared()?;
        Ok((file, is_another_open))
    }

    /// Removes the drafts that a killed window left behind. Without the lock it does nothing, since
    /// another window could be writing one.
    pub fn remove_drafts(&self) {
        let Some(_lock) = self.lock() else {
            return;
        };

        for folder in [&self.games(), &self.data, &self.config] {
            if let Err(error) = remove_drafts_in(folder) {
                log::debug!("cannot look for drafts in {folder:?}: {error}");
            }
        }
    }

    /// Moves a file, unchanged, to the set-aside folder.
    pub fn set_aside(&self, path: &Path) -> Result<(), FileError> {
        let folder = self.set_aside_folder();
        fs::create_dir_all(&folder).map_err(FileError::at(path))?;

        let name = path.file_name().unwrap_or_default();
        let target = files::unused_path(&folder.join(name));
        files::move_file(path, &target).map_err(FileError::at(path))?;

        log::debug!("moved {path:?} to {target:?}");
        Ok(())
    }

    fn open_lock_file(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(&self.data)?;

        // Windows cannot lock a file that is open only for appending.
        let path = self.data.join(name);
        File::options()
            .create(true)
            .truncate(false)
            .read(true)
            .write(true)
            .open(path)
    }

    fn wait_for_lock(&self) -> io::Result<File> {
        let file = self.open_lock_file("lock")?;

        for _ in 0..MAX_LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE_BETWEEN_LOCK_TRIES),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }

        Err(ErrorKind::TimedOut.into())
    }
}

fn remove_drafts_in(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name();
        if name.to_string_lossy().starts_with(files::DRAFT_PREFIX) {
            files::remove_draft(&entry.path());
        }
    }

    Ok(())
}
