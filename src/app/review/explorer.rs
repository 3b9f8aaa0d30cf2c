//! The opening explorer: the collections that it knows, its filter, and what it has found.

use std::sync::Arc;

use crate::app::IndexTask;
use crate::explorer::{Findings, GameFilter, GameIndex};
use crate::game::{Position, Rule};
use crate::model::DocumentId;
use crate::record::Record;

#[derive(Clone, Debug, PartialEq)]
pub enum ExplorerAction {
    Source(GameSource),
    Rule(Option<Rule>),
    ClearFilter,
    /// Opens the game with this index in the collection, at the position on the board.
    OpenGame(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameSource {
    /// The games of the library.
    #[default]
    Own,
    /// The last file or folder of several games that was opened.
    Opened,
}

pub struct Collection {
    id: DocumentId,
    /// The player's own games and pasted ones have none.
    pub name: Option<String>,
    pub games: Arc<Vec<Record>>,
    pub index: IndexState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum IndexState {
    Building { percent: u8 },
    Ready(Arc<GameIndex>),
    Failed,
}

#[derive(Default)]
pub struct Explorer {
    source: GameSource,
    /// It is `None` until the library has been read.
    own: Option<Collection>,
    opened: Option<Collection>,
    filter: GameFilter,
    /// The years as they are typed. They do not filter until they can be read.
    years_text: String,
    /// The findings, after the position that they are for.
    lookup: Option<(Position, Findings)>,
    /// The library has been asked for since the explorer came into view.
    pub(super) has_asked_for_library: bool,
}

impl Collection {
    fn new(games: Arc<Vec<Record>>, name: Option<String>) -> Collection {
        Collection {
            id: DocumentId::unique(),
            name,
            games,
            index: IndexState::Building { percent: 0 },
        }
    }
}

impl Explorer {
    pub fn source(&self) -> GameSource {
        self.source
    }

    /// The collection of the chosen source.
    pub fn collection(&self) -> Option<&Collection> {
        match self.source {
            GameSource::Own => self.own.as_ref(),
            GameSource::Opened => self.opened.as_ref(),
        }
    }

    pub fn filter(&self) -> &GameFilter {
        &self.filter
    }

    pub fn years_text(&self) -> &str {
        &self.years_text
    }

    pub fn is_filtered(&self) -> bool {
        self.filter != GameFilter::default()
    }

    /// It is `None` until the collection has its index.
    pub fn findings(&self) -> Option<&Findings> {
        self.lookup.as_ref().map(|(_, findings)| findings)
    }

    pub(super) fn set_source(&mut self, source: GameSource) {
        self.source = source;
        self.lookup = None;
    }

    pub(super) fn set_rule(&mut self, rule: Option<Rule>) {
        self.filter.rule = rule;
        self.lookup = None;
    }

    pub(super) fn set_player(&mut self, text: String) {
        self.filter.player = text;
        self.lookup = None;
    }

    pub(super) fn set_years(&mut self, text: String) {
        self.filter.years = text.parse().ok();
        self.years_text = text;
        self.lookup = None;
    }

    pub(super) fn clear_filter(&mut self) {
        self.filter = GameFilter::default();
        self.set_years(String::new());
    }

    pub(super) fn use_collection(&mut self, games: &Arc<Vec<Record>>, name: Option<String>) {
        self.opened = Some(Collection::new(Arc::clone(games), name));
        self.set_source(GameSource::Opened);
    }

    pub(super) fn use_library(&mut self, games: Vec<Record>) {
        self.own = Some(Collection::new(Arc::new(games), None));
        self.lookup = None;
    }

    pub(super) fn wanted_index(&self) -> Option<IndexTask> {
        let collection = self.collection()?;

        matches!(collection.index, IndexState::Building { .. }).then(|| IndexTask {
            id: collection.id,
            games: Arc::clone(&collection.games),
        })
    }

    pub(super) fn set_index(&mut self, id: DocumentId, index: IndexState) {
        let mut collections = self.own.iter_mut().chain(&mut self.opened);

        if let Some(collection) = collections.find(|collection| collection.id == id) {
            collection.index = index;
        }
    }

    /// Brings the findings up to date.
    pub(super) fn follow(&mut self, position: &Position) {
        if self
            .lookup
            .as_ref()
            .is_some_and(|(known, _)| known == position)
        {
            return;
        }

        self.lookup = match self.collection().map(|collection| &collection.index) {
            Some(IndexState::Ready(index)) => {
                Some((position.clone(), index.look_up(position, &self.filter)))
            }
            _ => None,
        };
    }
}
