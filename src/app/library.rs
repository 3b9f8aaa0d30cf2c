//! The Games tab: the list of saved games, its filter and the record against each level.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::{
    App, DocumentId, Effect, GameSetup, LibraryAction, LoadPurpose, Mode, SaveMetadata,
    StoreRequest, Toast,
};
use crate::ai::Level;
use crate::game::{Color, OpeningRule, Outcome, Point, Rule, Seat, Size};
use crate::record::{Record, Winner};

/// What the list shows of a file's first game.
#[derive(Clone, Debug)]
pub struct LibraryEntry {
    pub id: DocumentId,
    pub played: Timestamp,
    /// The same, on the player's clock.
    pub date: DateTime,
    pub summary: GameSummary,
    pub moves: usize,
    pub stones: Vec<(Point, Color)>,
    from_position: bool,
}

/// Who played a game, under which rules, and who won.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub size: Size,
    pub rule: Rule,
    pub opening: OpeningRule,
    /// Who has Black, after any swaps.
    pub black: Seat,
    /// Only of a game that was played here.
    pub setup: Option<GameSetup>,
    /// Black's first.
    pub names: [Option<String>; 2],
    pub title: Option<String>,
    pub winner: Option<Winner>,
    pub declared: Option<Outcome>,
}

/// `None` lets all through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    pub opponent: Option<Opponent>,
    pub level: Option<Level>,
    pub result: Option<PlayerResult>,
    pub rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Ai,
    Friend,
    /// The game was not played here.
    Other,
}

/// From the player's side. Only games against the AI are won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    Won,
    Drawn,
    Lost,
    Unfinished,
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

impl GameSummary {
    pub fn of(record: &Record) -> GameSummary {
        let stamp = SaveMetadata::read(record).unwrap_or_default();
        let (setup, opening) = (stamp.setup, record.opening_rule());
        let black = if opening.has_swaps() {
            record.opening(stamp.node_in(record)).seat_of(Color::Black)
        } else {
            Seat::First
        };
        // In a game of ours, a five that was taken back still ends the main line.
        let winner = if setup.is_some() {
            record.stated_winner()
        } else {
            record.winner()
        };
        let (names, title) = (
            Color::BOTH.map(|color| record.player(color)),
            record.root_property("GN").or(record.root_property("EV")),
        );
        GameSummary {
            size: record.size,
            rule: record.rule,
            opening,
            black,
            setup,
            names,
            title,
            winner,
            declared: record.declared_outcome(),
        }
    }

    /// The player's colour and the AI's level.
    pub fn against_ai(&self) -> Option<(Color, Level)> {
        let setup = self.setup.filter(|setup| setup.mode == Mode::Ai)?;
        Some((
            if setup.seat() == self.black {
                Color::Black
            } else {
                Color::White
            },
            setup.level,
        ))
    }

    pub fn result(&self) -> Option<PlayerResult> {
        match self.winner {
            None => self.setup.map(|_| PlayerResult::Unfinished),
            Some(Winner::Nobody) => Some(PlayerResult::Drawn),
            Some(Winner::Color(winner)) => self.against_ai().map(|(side, _)| {
                if side == winner {
                    PlayerResult::Won
                } else {
                    PlayerResult::Lost
                }
            }),
        }
    }

    fn opponent(&self) -> Opponent {
        self.setup.map_or(Opponent::Other, |setup| {
            if setup.mode == Mode::Ai {
                Opponent::Ai
            } else {
                Opponent::Friend
            }
        })
    }
}

impl LibraryEntry {
    /// `modified` dates a file that Wuzi did not write.
    pub fn new(
        key: DocumentId,
        record: &Record,
        modified: Timestamp,
        zone: &TimeZone,
    ) -> LibraryEntry {
        let stamp = SaveMetadata::read(record).unwrap_or_default();
        let node = stamp.node_in(record);
        let played = stamp.played.unwrap_or(modified);
        LibraryEntry {
            id: key,
            played,
            date: zone.to_datetime(played),
            summary: GameSummary::of(record),
            moves: record
                .path(node)
                .into_iter()
                .filter_map(|node| record.step(node))
                .count(),
            stones: record.position(node).stones().collect(),
            from_position: stamp.from_position,
        }
    }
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
