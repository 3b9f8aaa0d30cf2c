//! The games of one file of the library.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::record::{ReadOptions, Record};

/// Identifies a file of the library while the program runs, even before the file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DocumentId(u64);

/// The games of one file. A clone shares them, so handing one to another thread costs nothing.
#[derive(Clone, Debug)]
pub struct Document {
    pub id: DocumentId,
    games: Arc<Vec<Record>>,
    is_unsaved: bool,
}

/// A file that a record is read from, and how it is read.
#[derive(Clone, Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    pub options: ReadOptions,
}

impl SourceFile {
    /// A file of which the user has said nothing more.
    pub fn new(path: PathBuf) -> SourceFile {
        SourceFile {
            path,
            options: ReadOptions::default(),
        }
    }

    pub fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// Standard input can be read only once.
    pub fn is_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }
}

impl DocumentId {
    /// An id that no other document has.
    pub fn unique() -> DocumentId {
        static NEXT: AtomicU64 = AtomicU64::new(0);

        DocumentId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Document {
    /// `games` must not be empty.
    pub fn new(id: DocumentId, games: Vec<Record>) -> Document {
        Document {
            id,
            games: Arc::new(games),
            is_unsaved: false,
        }
    }

    pub fn games(&self) -> &Arc<Vec<Record>> {
        &self.games
    }

    /// Lends the game with this index for editing, and marks the document as unsaved.
    pub fn edit(&mut self, index: usize) -> &mut Record {
        self.is_unsaved = true;
        self.edit_quietly(index)
    }

    /// Is like `edit`, for a change that is not worth a file by itself.
    pub fn edit_quietly(&mut self, index: usize) -> &mut Record {
        &mut Arc::make_mut(&mut self.games)[index]
    }

    /// Returns a copy to save, if the document was edited since the last call. Before the copy is
    /// made, `write_metadata` updates the first game.
    pub fn take_unsaved(&mut self, write_metadata: impl FnOnce(&mut Record)) -> Option<Document> {
        if !self.is_unsaved {
            return None;
        }

        write_metadata(self.edit(0));
        self.is_unsaved = false;
        Some(self.clone())
    }
}
