//! The games of one file of the library.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::record::Record;

/// Names a file of the library while the program runs, even before the file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

/// A clone shares the games, so handing one to another thread costs nothing.
#[derive(Clone, Debug)]
pub struct Document {
    pub id: DocumentId,
    games: Arc<Vec<Record>>,
    is_unsaved: bool,
}

impl DocumentId {
    pub fn unused() -> DocumentId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        DocumentId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Document {
    /// `games` is not empty.
    pub fn new(key: DocumentId, games: Vec<Record>) -> Document {
        Document {
            id: key,
            games: Arc::new(games),
            is_unsaved: false,
        }
    }

    pub fn games(&self) -> &Arc<Vec<Record>> {
        &self.games
    }

    pub fn edit(&mut self, game: usize) -> &mut Record {
        self.is_unsaved = true;
        &mut Arc::make_mut(&mut self.games)[game]
    }

    /// If it was edited: lets `stamp` finish the first game, and returns a copy to be saved.
    pub fn take_unsaved(&mut self, stamp: impl FnOnce(&mut Record)) -> Option<Document> {
        self.is_unsaved.then(|| {
            stamp(self.edit(0));
            self.is_unsaved = false;
            self.clone()
        })
    }
}
