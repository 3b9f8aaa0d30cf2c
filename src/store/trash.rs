//! The folder of deleted games. A file's name there is a number, a space and its old name. The
//! numbers give the order of deletion.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files;

/// Moves a file into the trash, and returns its path there.
pub fn put(trash: &Path, path: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(trash)?;

    let last_number = list(trash)
        .last()
        .and_then(|last| split_name(last))
        .map(|(number, _)| number);
    let mut name = OsString::from(format!("{} ", last_number.unwrap_or(0).saturating_add(1)));
    name.push(path.file_name().unwrap_or_default());

    let target = files::unused_path(&trash.join(name));
    files::move_file(path, &target)?;
    Ok(target)
}

/// Moves a file from the trash into a folder, and returns its path there. It gets its old name,
/// unless another file has taken that.
pub fn take_out(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;

    let whole_name = path.file_name().unwrap_or_default();
    let name = split_name(path).map_or(whole_name, |(_, name)| OsStr::new(name));

    let target = files::unused_path(&folder.join(name));
    files::move_file(path, &target)?;
    Ok(target)
}

/// The files in the trash, with the one that was deleted last at the end.
pub fn list(trash: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(trash).into_iter().flatten().flatten();

    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| files::has_extension(path, "sgf"));
    paths.sort_by_key(|path| split_name(path).map(|(number, _)| number));
    paths
}

fn split_name(path: &Path) -> Option<(u64, &str)> {
    let (number, name) = path.file_name()?.to_str()?.split_once(' ')?;
    Some((number.parse().ok()?, name))
}
