//! Games on their way in and out.

use std::sync::Arc;

use super::{App, Diagram, Effect, Event, ExportRequest, Play, Tab, Toast};
use crate::game::{NodeId, OpeningRule, Rule, Size};
use crate::model::{
    Document, DocumentId, ExportFormat, GameSummary, LoadPurpose, SaveMetadata, StoreEvent,
};
use crate::record::{ExportLoss, Record, move_text};

impl App {
    pub(super) fn take_in(&mut self, event: Event) {
        match event {
            Event::Read(file_name, reading) => {
                self.messages.retain(|message| {
                    !matches!(message, Toast::Reading(_)) && message.is_lasting()
                });
                self.review_document(
                    Document::new(DocumentId::unused(), reading.games),
                    file_name,
                    false,
                );
                if !reading.warnings.is_empty() {
                    self.messages.tell(Toast::ReadInPart(reading.warnings));
                }
            }
            Event::Store(StoreEvent::Loaded(document, purpose)) => {
                self.use_fetched(document, purpose)
            }
            Event::Store(StoreEvent::Listed(entries)) => self.library.list(entries),
            Event::Store(StoreEvent::NotDeleted(key)) => self.relist(key),
            Event::Store(StoreEvent::ProgressLoaded(progress)) => self.take_progress(progress),
            Event::Answered(ticket, answer) => self.hear(ticket, answer),
            Event::Store(StoreEvent::SavedAgain) => {
                self.is_saving = true;
                self.messages
                    .retain(|message| !matches!(message, Toast::NotSaved(_)));
            }
            Event::Store(StoreEvent::NotSaved(error)) => {
                self.is_saving = false;
                self.messages.tell(Toast::NotSaved(error));
            }
            Event::Store(StoreEvent::CannotOpen(error)) => {
                self.messages.tell(Toast::CannotOpen(error))
            }
            Event::Store(StoreEvent::CannotWrite(error)) => {
                self.messages.tell(Toast::CannotWrite(error))
            }
            Event::Store(StoreEvent::SetAside { folder, reason }) => {
                self.messages.tell(Toast::SetAside {
                    count: 1,
                    folder,
                    reason,
                })
            }
            Event::Tell(message) => self.messages.tell(message),
        }
    }

    pub(super) fn use_fetched(&mut self, document: Document, purpose: LoadPurpose) {
        let is_in_play = document.id == self.play.sheet.id();
        match purpose {
            LoadPurpose::Review if is_in_play => {
                self.review_game_in_play(self.play.sheet.live());
                self.show(Tab::Review);
            }
            LoadPurpose::Review => self.review_document(document, None, true),
            LoadPurpose::Resume => {
                if !is_in_play {
                    self.forget_opened(document.id);
                    let Some(play) = Play::resume(document, self.next_seed()) else {
                        return;
                    };
                    self.replace_play(play);
                }
                self.show(Tab::Play);
            }
            LoadPurpose::Export(wanted) => {
                let record = &document.games()[0];
                let node = SaveMetadata::read(record)
                    .unwrap_or_default()
                    .node_in(record);
                self.send_out(wanted, Arc::clone(document.games()), 0, node);
            }
        }
    }

    /// Two copies of one file must not both be edited.
    pub(super) fn forget_opened(&mut self, key: DocumentId) {
        if self
            .review
            .opened
            .as_ref()
            .is_some_and(|opened| opened.document.id == key)
        {
            self.review_game_in_play(self.play.sheet.live());
        }
    }

    pub(super) fn export(&mut self, wanted: ExportFormat) {
        let (sheet, cursor) = (&self.play.sheet, self.review.cursor.node());
        match (self.tab, &self.review.opened, &self.review.arranging) {
            (Tab::Library, ..) => self.fetch(self.library.selected(), LoadPurpose::Export(wanted)),
            (Tab::Puzzles, ..) => {
                if let Some(puzzle) = self.training.puzzle() {
                    self.send_out(
                        wanted,
                        Arc::new(vec![Record::starting_from(&puzzle.position)]),
                        0,
                        NodeId::ROOT,
                    );
                }
            }
            (Tab::Play, ..) => {
                // Moves that were taken back are no part of the game that others are shown.
                let mut record = sheet.record().clone();
                record.set_children(sheet.live(), &[]);
                self.send_out(wanted, Arc::new(vec![record]), 0, sheet.live());
            }
            (_, _, Some(arranging)) => {
                self.send_out(
                    wanted,
                    Arc::new(vec![Record::starting_from(&arranging.position)]),
                    0,
                    NodeId::ROOT,
                );
            }
            (_, Some(opened), _) => self.send_out(
                wanted,
                Arc::clone(opened.document.games()),
                opened.game,
                cursor,
            ),
            (_, None, _) => self.send_out(wanted, Arc::clone(sheet.document.games()), 0, cursor),
        }
    }

    /// A copy and a picture show the game as far as `node`. A file holds all of it.
    fn send_out(
        &mut self,
        wanted: ExportFormat,
        games: Arc<Vec<Record>>,
        shown: usize,
        node: NodeId,
    ) {
        let record = &games[shown];
        if wanted != ExportFormat::Copy {
            let (name, diagram) = (self.file_name_for(record), Diagram::of_record(record, node));
            return self.effects.push(Effect::SaveAs(Box::new(ExportRequest {
                format: wanted,
                name,
                games,
                shown,
                diagram,
            })));
        }
        let (points, is_rearranged) = record.in_turns(node);
        if points.is_empty() {
            return self.messages.tell(Toast::NothingToCopy);
        }
        let is_unusual = (record.size, record.rule) != (Size::default(), Rule::default());
        let losses = [
            (is_unusual, ExportLoss::SizeAndRule),
            (
                record.opening_rule() != OpeningRule::Free,
                ExportLoss::Opening,
            ),
            (is_rearranged, ExportLoss::SetUp),
        ];
        let losses = losses
            .into_iter()
            .filter_map(|(applies, loss)| applies.then_some(loss));
        self.effects
            .push(Effect::Copy(move_text::write(&points), losses.collect()));
    }

    /// A file may name its players anything, so only letters and digits are taken from it.
    fn file_name_for(&self, record: &Record) -> String {
        let summary = GameSummary::of(record);
        let names = summary
            .names
            .into_iter()
            .flatten()
            .filter(|_| summary.setup.is_none());
        let text = names.chain(summary.title).collect::<Vec<_>>().join(" ");
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let name: String = words.join("-").chars().take(48).collect();
        if name.is_empty() {
            format!("wuzi-{}", self.date.strftime("%Y-%m-%d-%H%M"))
        } else {
            name
        }
    }
}
