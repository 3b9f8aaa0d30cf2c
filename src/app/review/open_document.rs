//! A document other than the live game that is open in the Review tab, and when it is saved.

use jiff::ZonedDateTime;

use crate::app::Toast;
use crate::app::context::Output;
use crate::game::{NodeId, Position, Rule};
use crate::model::{Document, DocumentId, Origin, SaveMetadata, Seating, SourceFile};
use crate::record::Record;

/// Of a larger collection, only the game that is edited goes into the library. Copying and saving
/// the whole of it would take seconds at every edit.
const MAX_COPIED_GAMES: usize = 1_000;

/// The file that a document came from is never written. The first edit puts a copy in the library.
pub struct OpenDocument {
    document: Document,
    /// The index of the game on the board.
    game: usize,
    source: Option<SourceFile>,
    is_in_library: bool,
}

impl OpenDocument {
    /// Pasted text has no source.
    pub(super) fn imported(games: Vec<Record>, source: Option<SourceFile>) -> OpenDocument {
        OpenDocument {
            document: Document::new(DocumentId::unique(), games),
            game: 0,
            source,
            is_in_library: false,
        }
    }

    /// The copy is a study of its own, and cannot be resumed as a game.
    pub(super) fn copy_of(record: &Record) -> OpenDocument {
        let mut copy = record.clone();
        SaveMetadata::default().write(&mut copy);

        OpenDocument::imported(vec![copy], None)
    }

    pub(super) fn from_library(document: Document) -> OpenDocument {
        OpenDocument {
            document,
            game: 0,
            source: None,
            is_in_library: true,
        }
    }

    /// A position that was set up is the player's work, so it is saved at once unless it is empty.
    pub(super) fn from_position(position: &Position) -> OpenDocument {
        let mut open = OpenDocument::imported(vec![Record::starting_from(position)], None);
        if !position.placed_points().is_empty() {
            open.edit();
        }
        open
    }

    /// The index of the game on the board.
    pub fn game(&self) -> usize {
        self.game
    }

    pub fn game_count(&self) -> usize {
        self.document.games().len()
    }

    /// The file that it came from.
    pub fn source(&self) -> Option<&SourceFile> {
        self.source.as_ref()
    }

    pub fn file_name(&self) -> Option<String> {
        match self.source() {
            Some(source) => Some(source.name()),
            None => Origin::read(&self.document.games()[0]).map(|origin| origin.file_name),
        }
    }

    /// The file that it came from, as long as this is no edited copy of it.
    pub(super) fn unedited_origin(&self) -> Option<Origin> {
        let source = self.source()?;
        let is_file = !source.is_standard_input();

        (is_file && !self.is_in_library).then(|| Origin::new(&source.path))
    }

    /// The rule of a game that was played in Wuzi is certain, so it cannot be changed.
    pub fn can_have_rule(&self, rule: Rule) -> bool {
        let record = self.record();
        let metadata = SaveMetadata::read(record).unwrap_or_default();

        rule == record.rule || (metadata.setup.is_none() && rule.suits(record.size))
    }

    pub(super) fn document(&self) -> &Document {
        &self.document
    }

    pub(super) fn record(&self) -> &Record {
        &self.document.games()[self.game]
    }

    pub(super) fn is_in_library(&self) -> bool {
        self.is_in_library
    }

    /// Returns false if there is no game with this index.
    pub(super) fn select_game(&mut self, index: usize) -> bool {
        if index >= self.game_count() {
            return false;
        }

        self.game = index;
        true
    }

    /// The record, for changing its properties. It is saved at the end of this update.
    pub(super) fn edit(&mut self) -> &mut Record {
        if !self.is_in_library && self.game_count() > MAX_COPIED_GAMES {
            *self = OpenDocument::copy_of(self.record());
        }

        self.document.edit(self.game)
    }

    /// Changes the tree of moves. A game played in Wuzi names the node at which play stands by its
    /// place in the tree, so that place is worked out again.
    pub(super) fn edit_tree(&mut self, edit: impl FnOnce(&mut Record)) {
        let record = self.edit();
        let mut metadata = SaveMetadata::read(record).unwrap_or_default();
        if metadata.setup.is_none() {
            return edit(record);
        }

        let play_node = metadata.current_node(record);
        edit(record);

        // If that node was deleted, play stands at the end of the main line.
        let main_line_end = record.main_line_from(NodeId::ROOT).count() - 1;
        let index = record.pre_order().position(|node| node == play_node);
        metadata.node_index = index.unwrap_or(main_line_end);
        metadata.write(record);
        Seating::write_players(record, metadata.current_node(record));
    }

    /// The document to save, if it was edited since the last call.
    pub(super) fn take_unsaved(
        &mut self,
        now: &ZonedDateTime,
        out: &mut Output,
    ) -> Option<Document> {
        let origin = self.unedited_origin();
        let document = self.document.take_unsaved(|record| {
            // A file from elsewhere is dated today, and loses any claim to have been played here.
            if !self.is_in_library {
                let played = Some(now.timestamp());
                SaveMetadata {
                    played,
                    ..SaveMetadata::default()
                }
                .write(record);
                Origin::write(origin.as_ref(), record);
            }
        })?;

        if !self.is_in_library {
            self.is_in_library = true;
            out.toast(Toast::KeptInLibrary);
        }
        Some(document)
    }
}
