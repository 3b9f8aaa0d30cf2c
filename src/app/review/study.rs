//! Leads the player back to a study: from the file that it was copied from, and after a restart.

use super::{OpenDocument, Review, TreeCursor};
use crate::model::{Document, DocumentId, LibraryEntry, StudyPlace};

impl Review {
    /// Whether the tab shows a file of which the library may have an edited copy.
    pub(in crate::app) fn shows_unedited_file(&self) -> bool {
        self.document()
            .and_then(OpenDocument::unedited_origin)
            .is_some()
    }

    /// The latest edited copy of the file on the board.
    pub(in crate::app) fn edited_copy(&self, entries: &[LibraryEntry]) -> Option<DocumentId> {
        let origin = self.document()?.unedited_origin()?;
        let is_copy = |entry: &&LibraryEntry| {
            let copied_from = entry.summary.origin.as_ref();
            copied_from.is_some_and(|other| other.is_same_file(&origin))
        };

        let latest = entries
            .iter()
            .filter(is_copy)
            .max_by_key(|entry| entry.played)?;
        Some(latest.id)
    }

    /// It is `None` unless the tab shows a document of the library.
    pub(in crate::app) fn place_in_study(&self, is_shown: bool) -> Option<StudyPlace> {
        let open = self.document().filter(|open| open.is_in_library())?;

        Some(StudyPlace {
            document: open.document().id,
            game: open.game(),
            path: StudyPlace::path_to(open.record(), self.cursor.node()),
            is_shown,
        })
    }

    pub(in crate::app) fn return_to_study(&mut self, document: Document, place: &StudyPlace) {
        let mut open = OpenDocument::from_library(document);
        open.select_game(place.game);

        let cursor = TreeCursor::new(open.record(), place.node_in(open.record()));
        self.open(open);
        self.cursor = cursor;
    }
}
