//! Reads a folder of records as if it were one file of many games.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files;
use crate::record::{
    self, MAX_NODES, ParsedFile, ReadOptions, RecordError, RecordErrorKind, Warning,
};

/// A folder may hold anything else beside its records, so only files with these extensions are read.
pub const RECORD_EXTENSIONS: [&str; 7] = ["sgf", "psq", "lib", "rif", "pos", "sav", "txt"];

/// Reads the records in a folder and in those below it, in the order of their names. Hidden files
/// are left out, and links to folders are not followed.
///
/// `progress` gets the fraction that is done, and stops the reading by returning false. The outer
/// error says that the folder itself cannot be listed.
pub fn read_folder(
    folder: &Path,
    options: ReadOptions,
    progress: &mut dyn FnMut(f32) -> bool,
) -> io::Result<Result<ParsedFile, RecordError>> {
    let (paths, mut skipped) = record_paths(folder, progress)?;
    let mut games = Vec::new();
    let mut read_in_part = 0;
    let mut nodes = 0;

    for (index, path) in paths.iter().enumerate() {
        let mut file_progress = |share| progress((index as f32 + share) / paths.len() as f32);
        if !file_progress(0.0) {
            return Ok(Err(RecordErrorKind::Stopped.into()));
        }

        let Some(parsed) = read_file(path, options, &mut file_progress) else {
            skipped += 1;
            continue;
        };
        read_in_part += usize::from(!parsed.warnings.is_empty());

        nodes += record::charged_nodes(&parsed.games);
        if nodes > MAX_NODES {
            return Ok(Err(RecordErrorKind::TooManyMoves.into()));
        }
        games.extend(parsed.games);
    }

    if games.is_empty() {
        return Ok(Err(RecordErrorKind::NoRecordInFolder.into()));
    }

    let mut warnings = Vec::new();
    if skipped > 0 {
        warnings.push(Warning::FilesSkipped(skipped));
    }
    if read_in_part > 0 {
        warnings.push(Warning::FilesReadInPart(read_in_part));
    }
    Ok(Ok(ParsedFile { games, warnings }))
}

/// Also returns how many entries could not be looked into.
fn record_paths(
    folder: &Path,
    progress: &mut dyn FnMut(f32) -> bool,
) -> io::Result<(Vec<PathBuf>, usize)> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let visible =
        entries.filter_entry(|entry| entry.depth() == 0 || !files::is_hidden(entry.path()));

    let mut paths = Vec::new();
    let mut unreadable = 0;
    for entry in visible.take_while(|_| progress(0.0)) {
        match entry {
            Ok(entry) if is_record(entry.path()) => paths.push(entry.into_path()),
            Ok(_) => {}
            Err(error) if error.depth() == 0 => return Err(error.into()),
            Err(error) => {
                log::info!("left out of the collection: {error}");
                unreadable += 1;
            }
        }
    }

    Ok((paths, unreadable))
}

fn is_record(path: &Path) -> bool {
    let has_extension = |extension: &&str| files::has_extension(path, extension);
    RECORD_EXTENSIONS.iter().any(has_extension) && path.is_file()
}

fn read_file(
    path: &Path,
    options: ReadOptions,
    progress: &mut dyn FnMut(f32) -> bool,
) -> Option<ParsedFile> {
    let parsed = files::read(path).and_then(|bytes| {
        record::read_with_progress(&bytes, options, progress).map_err(io::Error::other)
    });

    parsed
        .inspect_err(|error| log::info!("{path:?} is left out of the collection: {error}"))
        .ok()
}
