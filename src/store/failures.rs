//! Remembers which writes are failing, so that the player hears of each only once.

use std::mem;
use std::path::PathBuf;

use crate::model::{FileError, StoreEvent};

#[derive(Default)]
pub struct Failures {
    has_unsaved_games: bool,
    /// The TOML files that cannot be written.
    other_files: Vec<PathBuf>,
}

impl Failures {
    /// There is news when saving games starts to fail, and when it works again.
    pub fn news_of_games(&mut self, result: &Result<(), FileError>) -> Option<StoreEvent> {
        let was_failing = mem::replace(&mut self.has_unsaved_games, result.is_err());

        match result {
            Err(error) if !was_failing => Some(StoreEvent::NotSaved(error.clone())),
            Ok(()) if was_failing => Some(StoreEvent::SavedAgain),
            _ => None,
        }
    }

    /// No move depends on these files, so their failures are only mentioned in passing.
    pub fn news_of_other_files(&mut self, results: &[Result<(), FileError>]) -> Vec<StoreEvent> {
        let already_reported = mem::take(&mut self.other_files);
        let mut news = Vec::new();

        for error in results.iter().filter_map(|result| result.as_ref().err()) {
            if !already_reported.contains(&error.path) {
                news.push(StoreEvent::CannotWrite(error.clone()));
            }
            self.other_files.push(error.path.clone());
        }

        news
    }
}
