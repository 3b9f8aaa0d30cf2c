//! How the Review tab works with the opening explorer.

use super::{
    Explorer, ExplorerAction, GameSource, IndexState, OpenDocument, OtherLines, Review, ReviewMode,
    ReviewPanel, shown_record,
};
use crate::app::IndexTask;
use crate::app::context::Output;
use crate::app::live_record::LiveRecord;
use crate::explorer::transpositions;
use crate::game::Symmetry;
use crate::model::{DocumentId, StoreRequest};
use crate::record::{Changes, Record};

impl Review {
    pub fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// Whether the explorer is beside the board.
    pub fn is_exploring(&self) -> bool {
        let is_browsing = matches!(self.mode, ReviewMode::Browse);
        self.panel == ReviewPanel::Explorer && is_browsing && !self.analysis.is_on()
    }

    pub(in crate::app) fn wanted_index(&self) -> Option<IndexTask> {
        if self.panel != ReviewPanel::Explorer {
            return None;
        }

        self.explorer.wanted_index()
    }

    pub(in crate::app) fn receive_index(&mut self, id: DocumentId, index: IndexState) {
        self.explorer.set_index(id, index);
    }

    pub(in crate::app) fn receive_library(&mut self, games: Vec<Record>) {
        self.explorer.use_library(games);
    }

    /// Looks the position up again, after every change.
    pub(in crate::app) fn sync_explorer(
        &mut self,
        live: &LiveRecord,
        is_shown: bool,
        out: &mut Output,
    ) {
        let record = shown_record(&self.document, live);
        let has_explorer = self.panel == ReviewPanel::Explorer;
        if !has_explorer {
            self.cursor.drop_trail(record);
        }

        // The player may have played since the library was last read.
        let needs_library = is_shown && has_explorer && self.explorer.source() == GameSource::Own;
        if needs_library && !self.explorer.has_asked_for_library {
            out.store(StoreRequest::LoadAllGames);
        }
        self.explorer.has_asked_for_library = needs_library;

        self.other_lines = if is_shown {
            OtherLines::find(record, &self.cursor)
        } else {
            OtherLines::default()
        };
        if is_shown && has_explorer {
            self.explorer.follow(self.cursor.position());
        }
    }

    pub(super) fn update_explorer(&mut self, action: ExplorerAction) {
        match action {
            ExplorerAction::Source(source) => self.explorer.set_source(source),
            ExplorerAction::Rule(rule) => self.explorer.set_rule(rule),
            ExplorerAction::ClearFilter => self.explorer.clear_filter(),
            ExplorerAction::OpenGame(index) => self.open_found_game(index),
        }
    }

    /// The game is turned so that the stones on the board stay where they are.
    fn open_found_game(&mut self, index: usize) {
        let collection = self.explorer.collection();
        let Some(game) = collection.and_then(|collection| collection.games.get(index)) else {
            return;
        };

        let mut game = game.clone();
        let found = transpositions(&game, self.cursor.position())
            .first()
            .copied();
        if let Some(found) = found
            && found.symmetry != Symmetry::default()
        {
            game.transform(found.symmetry, &mut Changes::default());
        }

        self.open(OpenDocument::copy_of(&game));
        if let (Some(found), Some(open)) = (found, &self.document) {
            self.cursor.go(open.record(), found.node);
        }
    }
}
