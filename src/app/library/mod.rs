//! The library tab: the list of saved games, its filter, and the results against each level.

mod filter;

use std::cmp::Reverse;

pub use filter::Filter;

use super::Toast;
use super::context::{Context, Output, Request};
use crate::ai::Level;
use crate::model::{DocumentId, LibraryEntry, LoadPurpose, PlayerResult, StoreRequest};

/// A row is counted in the list as it is filtered.
#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    Filter(Filter),
    /// Moves the selection by this many rows.
    Step(isize),
    Load {
        row: usize,
        purpose: LoadPurpose,
    },
    Delete {
        row: usize,
    },
    /// Brings back the game that was deleted last.
    Undo,
}

#[derive(Default)]
pub struct Library {
    /// The newest game comes first. It is `None` until the folder has been read.
    entries: Option<Vec<LibraryEntry>>,
    /// The indices of the entries that pass the filter.
    shown: Vec<usize>,
    filter: Filter,
    /// A game is listed only if its texts have each of these words.
    search: String,
    selected: usize,
    /// Counted whenever the list changes, because the screen asks for them at every scroll.
    tallies: Vec<(Level, [usize; 3])>,
    /// The games in the trash, the latest last.
    deleted: Vec<DocumentId>,
}

impl Library {
    /// The number of games, whatever the filter. It is `None` until the folder has been read.
    pub fn total(&self) -> Option<usize> {
        self.entries.as_ref().map(Vec::len)
    }

    pub fn row_count(&self) -> usize {
        self.shown.len()
    }

    pub fn row(&self, row: usize) -> Option<&LibraryEntry> {
        let index = *self.shown.get(row)?;
        self.entries.as_ref()?.get(index)
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn filter(&self) -> Filter {
        self.filter
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    pub(super) fn set_search(&mut self, search: String) {
        self.search = search;
        self.selected = 0;
        self.refresh();
    }

    /// The player's wins, draws and losses against a level, in games from an empty board.
    pub fn tally(&self, level: Level) -> [usize; 3] {
        let found = self.tallies.iter().find(|(other, _)| *other == level);
        found.map_or([0; 3], |&(_, tally)| tally)
    }

    pub(super) fn update(&mut self, action: LibraryAction, cx: &mut Context) {
        match action {
            LibraryAction::Filter(filter) => {
                self.filter = filter;
                self.selected = 0;
                self.refresh();
            }
            LibraryAction::Step(rows) => self.select(self.selected.saturating_add_signed(rows)),
            LibraryAction::Load { row, purpose } => self.load(row, purpose, cx.out),
            LibraryAction::Delete { row } => self.delete(row, cx.out),
            LibraryAction::Undo => self.restore(cx.out),
        }
    }

    pub(super) fn set_entries(&mut self, mut entries: Vec<LibraryEntry>) {
        // The listing may have begun before a deletion.
        entries.retain(|entry| !self.deleted.contains(&entry.id));
        entries.sort_by_key(|entry| Reverse(entry.played));

        self.entries = Some(entries);
        self.refresh();
    }

    /// Lets `LibraryAction::Undo` reach these games, after those that this window has deleted.
    pub(super) fn add_older_deletions(&mut self, ids: Vec<DocumentId>) {
        self.deleted.splice(0..0, ids);
    }

    pub(super) fn load_selected(&mut self, purpose: LoadPurpose, out: &mut Output) {
        self.load(self.selected, purpose, out);
    }

    /// Lists a game again whose file could not be deleted.
    pub(super) fn cancel_deletion(&mut self, id: DocumentId, out: &mut Output) {
        self.deleted.retain(|&deleted| deleted != id);
        out.store(StoreRequest::ListGames);
    }

    fn load(&mut self, row: usize, purpose: LoadPurpose, out: &mut Output) {
        let Some(entry) = self.row(row) else {
            return;
        };

        out.request(Request::LoadGame(entry.id, purpose));
        self.selected = row;
    }

    fn delete(&mut self, row: usize, out: &mut Output) {
        let Some(id) = self.row(row).map(|entry| entry.id) else {
            return;
        };

        if let Some(entries) = &mut self.entries {
            entries.retain(|entry| entry.id != id);
        }
        self.deleted.push(id);
        self.selected = row;
        self.refresh();

        out.request(Request::ReleaseGame(id));
        out.store(StoreRequest::Delete(id));
        out.toast(Toast::GameDeleted);
    }

    fn restore(&mut self, out: &mut Output) {
        if let Some(id) = self.deleted.pop() {
            out.store(StoreRequest::Restore(id));
            out.store(StoreRequest::ListGames);
        }
    }

    /// Selects a row, or the last one if there are fewer.
    fn select(&mut self, row: usize) {
        self.selected = row.min(self.row_count().saturating_sub(1));
    }

    /// Works out again all that follows from the entries and the filter.
    fn refresh(&mut self) {
        let entries = self.entries.as_deref().unwrap_or_default();

        let search = self.search.to_lowercase();
        let is_shown = |entry: &LibraryEntry| {
            let has_words = search
                .split_whitespace()
                .all(|word| entry.texts.contains(word));
            has_words && self.filter.admits(&entry.summary)
        };

        self.shown = (0..entries.len())
            .filter(|&index| is_shown(&entries[index]))
            .collect();
        self.tallies = Level::all()
            .map(|level| (level, tally(entries, level)))
            .collect();

        self.select(self.selected);
    }
}

/// A game from a set-up position says little about the level, so it does not count.
fn tally(entries: &[LibraryEntry], level: Level) -> [usize; 3] {
    [PlayerResult::Won, PlayerResult::Drawn, PlayerResult::Lost].map(|result| {
        let filter = Filter {
            level: Some(level),
            result: Some(result),
            ..Filter::default()
        };

        entries
            .iter()
            .filter(|entry| !entry.from_position && filter.admits(&entry.summary))
            .count()
    })
}
