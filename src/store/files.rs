//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::model::FileError;
use crate::record::MAX_MEGABYTES;

const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// `-` is standard input. A file past the limit on records is refused before any of it is read.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path)?;
    match file.metadata()? {
        about if about.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        about if about.len() > MAX_BYTES => Err(too_large()),
        _ => Ok(Box::new(file)),
    }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A pipe tells no size beforehand.
    let length = open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if length as u64 > MAX_BYTES {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

/// Whatever happens meanwhile, the file holds either all of the old bytes or all of the new.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or(path.to_owned());
    let draft = path.with_file_name(format!("{DRAFT}{}", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        old.into_iter()
            .try_for_each(|old| file.set_permissions(old.permissions()))?;
        file.write_all(bytes)?;
        file.sync_all()
    });
    written
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| _ = fs::remove_file(&draft))?;
    // This makes the new name outlast a power cut. Not every system can do it.
    path.parent()
        .map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// Starts the name of a file that is still being written.
pub(super) const DRAFT: &str = ".wuzi-draft-";

fn too_large() -> io::Error {
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        crate::record::RecordErrorKind::TooLarge,
    )
}

/// Makes the folder too.
pub fn write_in_folder(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| write(path, bytes))
        .map_err(FileError::at(path))
}

/// `None` if there is no such file.
pub(super) fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read(path) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// The path itself, or else the first that is free of `name-2.ext`, `name-3.ext` and so on.
pub fn unused_name(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name)
            .with_added_extension(path.extension().unwrap_or_default())
    };
    let mut names = [path.to_owned()].into_iter().chain((2..).map(numbered));
    names
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_default()
}
