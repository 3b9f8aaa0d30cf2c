//! The last resort for games that are still unsaved when the program ends.

use super::file_picker::path_among_documents;
use crate::record::{self, Record};
use crate::store::{CloseError, files};

/// Returns a warning that says what failed and where the games are now. If they cannot be written
/// anywhere, it holds their moves.
pub fn save_elsewhere(error: &CloseError) -> String {
    let failure = format!(
        "cannot save to {:?}: {}",
        error.cause.path, error.cause.text
    );
    let Some(document) = &error.unsaved_games else {
        return failure;
    };

    let path = path_among_documents("unsaved.sgf");
    let text = record::write_sgf(document.games());
    if files::write_creating_folder(&path, text.as_bytes()).is_ok() {
        return format!("{failure}; the unsaved games are in {path:?}");
    }

    let games: Vec<String> = document.games().iter().map(main_line).collect();
    format!("{failure}; the moves so far: {}", games.join(", "))
}

fn main_line(record: &Record) -> String {
    record
        .main_moves()
        .map(|played| played.to_string())
        .collect()
}
