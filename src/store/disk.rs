//! Renaming and syncing, which each go wrong in a way of their own on one system.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Windows reports a file that another program holds open as "access denied", as a sharing
/// violation, or as a lock violation.
const HELD_FILE_ERRORS: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
const PAUSES_IN_MILLISECONDS: [u64; 6] = [5, 10, 25, 60, 150, 400];

/// On Windows, a virus scanner or an indexer holds each new file for a moment, so this waits.
pub fn rename(source: &Path, target: &Path) -> io::Result<()> {
    retry(HELD_FILE_ERRORS, || fs::rename(source, target))
}

/// Waits until the file's bytes are on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // On macOS that was `F_FULLFSYNC`, which network volumes refuse.
        #[cfg(target_os = "macos")]
        Err(error)
            if matches!(
                error.raw_os_error(),
                Some(libc::ENOTSUP | libc::EOPNOTSUPP | libc::ENOTTY | libc::EINVAL)
            ) =>
        {
            // SAFETY: `file` keeps the descriptor open.
            let status = unsafe { libc::fsync(std::os::fd::AsRawFd::as_raw_fd(file)) };
            if status != 0 {
                return Err(io::Error::last_os_error());
            }
            Ok(())
        }
        result => result,
    }
}

/// Tries again, a few times, while the attempt fails with one of these codes.
fn retry(codes: &[i32], mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let may_pass = |error: &io::Error| {
        error
            .raw_os_error()
            .is_some_and(|code| codes.contains(&code))
    };

    for pause in PAUSES_IN_MILLISECONDS {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }

    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Retries an attempt that fails with these codes and then works.
    fn succeeds_after(failures: &[i32]) -> bool {
        let mut failures = failures.iter();
        let attempt = || match failures.next() {
            Some(&code) => Err(io::Error::from_raw_os_error(code)),
            None => Ok(()),
        };

        retry(&[32], attempt).is_ok()
    }

    #[test]
    fn only_a_held_file_is_tried_again_and_not_for_ever() {
        assert!(succeeds_after(&[32, 32]));
        assert!(!succeeds_after(&[2]));
        assert!(!succeeds_after(&[32; 20]));
    }

    #[cfg(windows)]
    #[test]
    fn a_rename_waits_for_a_scanner_to_let_go() {
        use std::os::windows::fs::OpenOptionsExt;

        let folder = tempfile::tempdir().unwrap();
        let [draft, game] = ["draft", "game"].map(|name| folder.path().join(name));
        fs::write(&draft, "new").unwrap();

        let held = File::options().read(true).share_mode(0).open(&draft);
        assert!(fs::rename(&draft, &game).is_err());
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(20));
            drop(held);
        });

        rename(&draft, &game).unwrap();
        assert_eq!(fs::read(game).unwrap(), b"new");
    }
}
