//! The record of the live game. The Play tab keeps it in step with the game, and the Review tab
//! adds variations and the coach's findings to it.

use jiff::{Timestamp, ZonedDateTime};

use crate::game::{NodeId, Seat, SeatedGame};
use crate::model::{Document, DocumentId, GameSetup, SaveMetadata, Seating};
use crate::record::{Move, Record};

/// Unlike the game itself, the record keeps every line that was taken back.
pub struct LiveRecord {
    document: Document,
    /// The node at which play stands.
    node: NodeId,
    /// When a move was last made. It is `None` until the first save.
    played: Option<Timestamp>,
    from_position: bool,
    /// The game itself has changed since the last save, and not only its notes.
    game_changed: bool,
}

impl LiveRecord {
    pub(super) fn new(game: &SeatedGame, setup: GameSetup) -> LiveRecord {
        let mut start = game.game().clone();
        while start.undo() {}

        // The Review tab may add to the record before any stone is played.
        let mut record = Record::starting_from(start.position());
        record.set_opening(game.opening(), &[NodeId::ROOT]);

        let mut live = LiveRecord {
            document: Document::new(DocumentId::unique(), vec![record]),
            node: NodeId::ROOT,
            played: None,
            from_position: !game.game().position().placed_points().is_empty(),
            game_changed: false,
        };

        // A game that its setup alone can start again stays unedited, and so gets no file.
        if live.from_position && setup.head_start == 0 {
            live.follow(game);
        }
        live
    }

    /// Also returns the game as it stood, as far as its moves are legal, and ready to redo the
    /// moves that were undone.
    pub(super) fn reopen(document: Document, metadata: SaveMetadata) -> (LiveRecord, SeatedGame) {
        let record = &document.games()[0];
        let saved_node = metadata.current_node(record);
        let path = record.path(saved_node);
        let played = path[1..].iter().copied();

        let mut game = record.replay(played.clone());
        let node = path[game.game().turns().len()];

        // An opening's decisions that were taken back are not saved, so only moves can be redone.
        if node == saved_node && game.opening().next_kind().is_none() {
            let decision_count = game.decision_count();
            let undone = record.main_line_from(node).skip(1);

            game = record.replay(played.chain(undone));
            while game.decision_count() > decision_count && game.undo() {}
        }

        if let Some(outcome) = record.declared_outcome() {
            game.declare(outcome);
        }

        let live = LiveRecord {
            document,
            node,
            played: metadata.played,
            from_position: metadata.from_position,
            game_changed: false,
        };
        (live, game)
    }

    pub fn id(&self) -> DocumentId {
        self.document.id
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn record(&self) -> &Record {
        &self.document.games()[0]
    }

    /// The node at which play stands.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The record, which is saved at the end of this update. The path to `node` must stay.
    pub(super) fn edit(&mut self) -> &mut Record {
        self.document.edit(0)
    }

    /// Catches up with the game. The line that is played becomes the main line.
    pub(super) fn follow(&mut self, seated: &SeatedGame) {
        let game = seated.game();
        let record = self.edit();

        let mut node = NodeId::ROOT;
        for (color, point) in game.turns() {
            let played = Move { color, point };
            node = record
                .child_with_move(node, played)
                .unwrap_or_else(|| record.add(node, Some(played)));
        }

        record.make_main_line(node);
        record.set_opening(seated.opening(), &record.path(node));
        record.set_outcome(game.outcome());

        self.node = node;
        self.game_changed = true;
    }

    /// An empty name removes the one that the seat has.
    pub(super) fn set_name(&mut self, seat: Seat, name: &str) {
        let property = Seating::name_property(seat);
        if self.record().written_text(NodeId::ROOT, property) != name {
            self.document
                .edit_quietly(0)
                .set_written_text(NodeId::ROOT, property, name);
            self.mark_unsaved();
        }
    }

    /// The game's result is not to count for or against a level.
    pub(super) fn keep_out_of_tally(&mut self) {
        self.from_position = true;
    }

    /// Asks for a save because the clocks or the level have changed. A game that has no file yet gets none.
    pub(super) fn mark_unsaved(&mut self) {
        if self.played.is_some() {
            self.edit();
        }
    }

    /// The document to save, if anything has changed. `metadata` brings the setup and the clocks.
    pub(super) fn take_unsaved(
        &mut self,
        mut metadata: SaveMetadata,
        now: &ZonedDateTime,
    ) -> Option<Document> {
        self.document.take_unsaved(|record| {
            if self.game_changed || self.played.is_none() {
                self.game_changed = false;
                self.played = Some(now.timestamp());
                record.set_root_property("DT", &now.date().to_string());
            }

            let node_index = record.pre_order().position(|node| node == self.node);
            metadata.node_index = node_index.unwrap_or(0);
            metadata.played = self.played;
            metadata.from_position = self.from_position;
            metadata.write(record);
            Seating::write_players(record, self.node);
        })
    }
}
