//! The Games tab: the list of saved games, its filter and the record against each level.

use super::{App, Effect, LibraryAction, Toast};
use crate::ai::Level;
use crate::game::Rule;
use crate::model::{
    DocumentId, GameSummary, LibraryEntry, LoadPurpose, Opponent, PlayerResult, StoreRequest,
};

/// `None` lets all through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    pub opponent: Option<Opponent>,
    pub level: Option<Level>,
    pub result: Option<PlayerResult>,
    pub rule: Option<Rule>,
}

#[derive(Default)]
pub struct Library {
    /// Newest first. `None` until the folder has been read.
    entries: Option<Vec<LibraryEntry>>,
    /// Those that pass the filter, by index.
    shown: Vec<usize>,
    filter: Filter,
    selected: usize,
    /// Wins, draws and losses against each level.
    tallies: Vec<(Level, [usize; 3])>,
    deleted: Vec<DocumentId>,
}

impl Filter {
    fn admits(self, game: &GameSummary) -> bool {
        self.opponent
            .is_none_or(|opponent| opponent == game.opponent())
            && self
                .level
                .is_none_or(|level| game.against_ai().is_some_and(|(_, other)| other == level))
            && self
                .result
                .is_none_or(|standing| Some(standing) == game.result())
            && self.rule.is_none_or(|rule| rule == game.rule)
    }
}

impl Library {
    /// Whatever the filter. `None` until it is known.
    pub fn total(&self) -> Option<usize> {
        self.entries.as_ref().map(Vec::len)
    }

    pub fn rows(&self) -> usize {
        self.shown.len()
    }

    pub fn row(&self, row: usize) -> Option<&LibraryEntry> {
        self.entries.as_ref()?.get(*self.shown.get(row)?)
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn filter(&self) -> Filter {
        self.filter
    }

    /// Games that were finished, and played from an empty board.
    pub fn tally(&self, level: Level) -> [usize; 3] {
        self.tallies
            .iter()
            .find(|(other, _)| *other == level)
            .map_or([0; 3], |&(_, tally)| tally)
    }

    pub(super) fn list(&mut self, mut entries: Vec<LibraryEntry>) {
        // A listing may have begun before a deletion.
        entries.retain(|entry| !self.deleted.contains(&entry.id));
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.played));
        self.entries = Some(entries);
        self.refresh();
    }

    fn refresh(&mut self) {
        let entries = self.entries.as_deref().unwrap_or_default();
        self.shown = (0..entries.len())
            .filter(|&index| self.filter.admits(&entries[index].summary))
            .collect();
        self.selected = self.selected.min(self.shown.len().saturating_sub(1));
        let count = |level, standing| {
            let filter = Filter {
                level: Some(level),
                result: Some(standing),
                ..Filter::default()
            };
            entries
                .iter()
                .filter(|entry| !entry.from_position && filter.admits(&entry.summary))
                .count()
        };
        let tally = |level| {
            (
                level,
                [PlayerResult::Won, PlayerResult::Drawn, PlayerResult::Lost]
                    .map(|standing| count(level, standing)),
            )
        };
        self.tallies = Level::all().map(tally).collect();
    }
}

impl App {
    pub(super) fn use_shelf(&mut self, shelf: LibraryAction) {
        let library = &mut self.library;
        match shelf {
            LibraryAction::Filter(filter) => {
                (library.filter, library.selected) = (filter, 0);
                library.refresh();
            }
            LibraryAction::Step(by) => {
                library.selected = library
                    .selected
                    .saturating_add_signed(by)
                    .min(library.rows().saturating_sub(1));
            }
            LibraryAction::Load(row, purpose) => self.fetch(row, purpose),
            LibraryAction::Delete(row) => self.delete(row),
        }
    }

    pub(super) fn fetch(&mut self, row: usize, purpose: LoadPurpose) {
        let Some(&LibraryEntry { id: key, .. }) = self.library.row(row) else {
            return;
        };
        self.library.selected = row;
        if key == self.play.sheet.id() {
            self.use_fetched(self.play.sheet.document.clone(), purpose);
        } else {
            self.effects
                .push(Effect::Store(StoreRequest::Load(key, purpose)));
        }
    }

    pub(super) fn restore(&mut self) {
        if let Some(key) = self.library.deleted.pop() {
            self.effects
                .extend([StoreRequest::Restore(key), StoreRequest::ListGames].map(Effect::Store));
        }
    }

    /// Its deletion has failed.
    pub(super) fn relist(&mut self, key: DocumentId) {
        self.library.deleted.retain(|&other| other != key);
        self.effects.push(Effect::Store(StoreRequest::ListGames));
    }

    fn delete(&mut self, row: usize) {
        let Some(&LibraryEntry { id: key, .. }) = self.library.row(row) else {
            return;
        };
        // Whatever still held the game would save it again.
        if key == self.play.sheet.id() {
            self.start(self.play.setup());
        }
        self.forget_opened(key);
        let library = &mut self.library;
        library
            .entries
            .iter_mut()
            .for_each(|entries| entries.retain(|entry| entry.id != key));
        library.deleted.push(key);
        library.selected = row;
        library.refresh();
        self.effects.push(Effect::Store(StoreRequest::Delete(key)));
        self.messages.tell(Toast::GameDeleted);
    }
}
