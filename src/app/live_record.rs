//! The record of the game in play. It follows the referee, and keeps every line that was taken back.

use jiff::ZonedDateTime;

use crate::game::{Color, NodeId, Opening, SeatedGame};
use crate::model::{Document, DocumentId, Mode, SaveMetadata};
use crate::record::{Move, Record};

pub struct LiveRecord {
    pub(super) document: Document,
    live: NodeId,
    stamp: SaveMetadata,
    /// The game has changed since the last save, and not just its notes.
    has_moved_on: bool,
}

impl LiveRecord {
    pub(super) fn new(bout: &SeatedGame) -> LiveRecord {
        let (game, mut start) = (bout.game(), bout.game().clone());
        while start.undo() {}
        let document = Document::new(
            DocumentId::unused(),
            vec![Record::starting_from(start.position())],
        );
        let stamp = SaveMetadata {
            from_position: !game.position().order().is_empty(),
            ..SaveMetadata::default()
        };
        let mut sheet = LiveRecord {
            document,
            live: NodeId::ROOT,
            stamp,
            has_moved_on: false,
        };
        if stamp.from_position {
            sheet.follow(bout);
        }
        sheet
    }

    /// With the game as it stood, as far as its moves are legal, and ready to redo what was undone.
    pub(super) fn reopen(document: Document, stamp: SaveMetadata) -> (LiveRecord, SeatedGame) {
        let record = &document.games()[0];
        let at = stamp.node_in(record);
        let path = record.path(at);
        let mut bout = record.replay(path[1..].iter().copied());
        let live = path[bout.game().moves().len()];
        // An opening's decisions that were taken back are gone, so only plain moves can be redone.
        if live == at && bout.opening().next_kind().is_none() {
            let length = bout.decision_count();
            bout = record.replay(path[1..].iter().copied().chain(record.onward(at).skip(1)));
            while bout.decision_count() > length && bout.undo() {}
        }
        if let Some(outcome) = record.declared_outcome() {
            bout.declare(outcome);
        }
        (
            LiveRecord {
                document,
                live,
                stamp,
                has_moved_on: false,
            },
            bout,
        )
    }

    pub fn record(&self) -> &Record {
        &self.document.games()[0]
    }

    pub fn id(&self) -> DocumentId {
        self.document.id
    }

    pub fn live(&self) -> NodeId {
        self.live
    }

    /// The line that is played becomes the main one.
    pub(super) fn follow(&mut self, bout: &SeatedGame) {
        let (record, game) = (self.document.edit(0), bout.game());
        self.live = game.moves().iter().fold(NodeId::ROOT, |node, &point| {
            let step = Move {
                color: game.stone(point).unwrap_or(Color::Black),
                point: Some(point),
            };
            record
                .child_by(node, step)
                .unwrap_or_else(|| record.add(node, Some(step)))
        });
        record.make_main_line(self.live);
        record.set_opening(bout.opening(), &record.path(self.live));
        record.set_outcome(game.outcome());
        self.has_moved_on = true;
    }

    /// Something has changed that the stamp holds. A game that was never saved stays so.
    pub(super) fn touch(&mut self) {
        if self.stamp.played.is_some() {
            self.document.edit(0);
        }
    }

    /// `stamp` has the setup and the clocks.
    pub(super) fn take_unsaved(
        &mut self,
        stamp: SaveMetadata,
        opening: &Opening,
        now: &ZonedDateTime,
    ) -> Option<Document> {
        let setup = stamp.setup?;
        self.document.take_unsaved(|record| {
            if std::mem::take(&mut self.has_moved_on) || self.stamp.played.is_none() {
                self.stamp.played = Some(now.timestamp());
                record.set_root_property("DT", &now.date().to_string());
            }
            for (name, color) in ["PB", "PW"].into_iter().zip(Color::BOTH) {
                let seat = opening.seat_of(color);
                let player = match setup.mode {
                    _ if setup.is_ai(seat) => format!("Wuzi level {}", setup.level.number()),
                    Mode::Ai => "Player".to_owned(),
                    Mode::HotSeat if opening.rule.has_swaps() => {
                        format!("Player {}", seat as usize + 1)
                    }
                    Mode::HotSeat => String::new(),
                };
                record.set_root_property(name, &player);
            }
            let at = record
                .pre_order()
                .position(|node| node == self.live)
                .unwrap_or(0);
            SaveMetadata {
                at,
                played: self.stamp.played,
                from_position: self.stamp.from_position,
                ..stamp
            }
            .write(record);
        })
    }
}
