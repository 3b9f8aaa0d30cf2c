//! Reads whole files up to a size limit, and writes them atomically.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::disk;
use crate::model::FileError;
use crate::record::{MAX_BYTES, RecordErrorKind};

/// The name of a file that is still being written starts with this.
pub(super) const DRAFT_PREFIX: &str = ".wuzi-draft-";

/// The extensions of the records and pictures that a name could be mistaken for.
const FORMAT_EXTENSIONS: [&str; 13] = [
    "sgf", "psq", "lib", "rif", "pos", "sav", "png", "jpg", "jpeg", "gif", "webp", "svg", "pdf",
];

/// Opens a file for reading, or standard input if the path is `-`. A file over the size limit for
/// records is refused before any of it is read.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin()));
    }

    // Windows would say "access denied", and Linux would open it.
    if path.is_dir() {
        return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
    }

    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(too_large());
    }

    Ok(Box::new(file))
}

/// Reads all of what [`open`] opens.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    // A pipe does not tell its size beforehand, so the limit is checked while reading too.
    let mut bytes = Vec::new();
    let length = open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if length as u64 > MAX_BYTES {
        return Err(too_large());
    }

    Ok(bytes)
}

pub(super) fn read_if_exists(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
            _ => Err(error),
        },
    }
}

/// Writes a file atomically: whatever happens meanwhile, it holds either all of the old bytes or
/// all of the new ones. It keeps its permissions, and a link stays a link.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // A device or a pipe cannot be replaced.
        Ok(old) if !old.is_file() => fs::write(path, bytes)?,
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => replace(path, bytes, Some(old.permissions()))?,
        Err(_) => replace(path, bytes, None)?,
    }

    log::debug!("wrote {} bytes to {path:?}", bytes.len());
    Ok(())
}

/// Like [`write()`], but first makes the file's folder if it is missing.
pub fn write_creating_folder(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(FileError::at(path))?;
    }

    write(path, bytes).map_err(FileError::at(path))
}

/// The path itself if it is free, or else the first free one of `name-2.ext`, `name-3.ext` and so
/// on.
pub fn unused_path(path: &Path) -> PathBuf {
    let mut candidate = path.to_owned();
    let mut number = 1;

    // Unlike `exists`, this also sees a link whose target is missing.
    while candidate.symlink_metadata().is_ok() {
        number += 1;
        candidate = with_number(path, number);
    }

    candidate
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    let actual = path.extension().unwrap_or_default();
    actual.eq_ignore_ascii_case(extension)
}

pub(super) fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

/// Whether the path's extension belongs to another format than the one with the extension `own`.
pub fn names_another_format(path: &Path, own: &str) -> bool {
    // All the other formats that Wuzi writes are texts.
    if has_extension(path, "txt") {
        return matches!(own, "png" | "gif" | "lib");
    }

    let is_known = FORMAT_EXTENSIONS
        .iter()
        .any(|known| has_extension(path, known));
    is_known && !has_extension(path, own)
}

pub(super) fn move_file(source: &Path, target: &Path) -> io::Result<()> {
    match disk::rename(source, target) {
        // The two folders may be on different disks.
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            fs::copy(source, target)?;
            fs::remove_file(source)
        }
        result => result,
    }
}

/// Removes a draft that will never be finished.
pub(super) fn remove_draft(path: &Path) {
    if let Err(error) = fs::remove_file(path) {
        log::debug!("cannot remove the draft {path:?}: {error}");
    }
}

/// Writes a draft beside the file, and renames it over the file.
fn replace(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    // If the path is a link, its target is the file to replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!("{DRAFT_PREFIX}{}", std::process::id()));

    let result =
        write_draft(&draft, bytes, permissions).and_then(|()| disk::rename(&draft, &target));
    if let Err(error) = result {
        remove_draft(&draft);
        return Err(error);
    }

    // Syncing the folder makes the rename outlast a power cut. Not every system can do it.
    if let Some(folder) = target.parent()
        && let Err(error) = File::open(folder).and_then(|folder| folder.sync_all())
    {
        log::debug!("cannot sync the folder {folder:?}: {error}");
    }

    Ok(())
}

fn write_draft(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let mut file = File::create(path)?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }

    file.write_all(bytes)?;
    disk::sync(&file)
}

fn with_number(path: &Path, number: u32) -> PathBuf {
    let mut stem = path.file_stem().unwrap_or_default().to_owned();
    stem.push(format!("-{number}"));

    let extension = path.extension().unwrap_or_default();
    path.with_file_name(stem).with_added_extension(extension)
}

fn too_large() -> io::Error {
    io::Error::new(ErrorKind::FileTooLarge, RecordErrorKind::TooLarge)
}
