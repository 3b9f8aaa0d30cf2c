//! Hands what happened elsewhere, such as a finished task or a loaded file, to the tab it concerns.

use super::App;
use crate::app::context::{Context, Output, Request};
use crate::app::export::ExportSource;
use crate::app::tasks::TaskResult;
use crate::app::{Event, Puzzles, Tab, TaskSlot, Toast};
use crate::model::{Document, ExportFormat, LoadPurpose, StoreEvent, StoreRequest};

impl App {
    pub(super) fn route_event(&mut self, event: Event, out: &mut Output) {
        match event {
            Event::Task(id, update) => {
                if let Some(result) = self.tasks.accept(id, update, out) {
                    self.route_task_result(id.slot, result, out);
                }
            }
            Event::Store(event) => self.route_store_event(event, out),
            Event::Imported { source, parsed } => {
                self.navigation.toasts.finish_import(parsed.warnings);
                self.review.open_imported(parsed.games, source);
                out.request(Request::ShowTab(Tab::Review));

                // The list tells whether the file has an edited copy.
                self.navigation.toasts.remove_edited_copy();
                if self.review.shows_unedited_file() {
                    out.store(StoreRequest::ListGames);
                }
            }
            Event::ReadForMerging(parsed) => {
                // What was left out matters more than what was added, so its toast comes last.
                self.navigation.toasts.finish_import(Vec::new());
                self.review
                    .merge(&parsed.games, self.play.record_mut(), out);
                if !parsed.warnings.is_empty()
                    && matches!(out.toasts.last(), Some(Toast::Merged { .. }))
                {
                    out.toast(Toast::ReadInPart(parsed.warnings));
                }
            }
            Event::EnginePicked(file) => self.add_engine(file),
            Event::FileDialog { is_open } => self.navigation.is_file_dialog_open = is_open,
            Event::Toast(toast) => out.toast(toast),
        }
    }

    fn route_task_result(&mut self, slot: TaskSlot, result: TaskResult, out: &mut Output) {
        // The quick slot always works for the tab that is shown.
        let tab = match slot {
            TaskSlot::Move => Tab::Play,
            TaskSlot::Review | TaskSlot::Index | TaskSlot::Engine => Tab::Review,
            TaskSlot::Quick => self.tab(),
        };
        let cx = &mut Context::new(&self.settings, &mut self.rng, out);

        match (result, tab) {
            (TaskResult::Move(decisions), _) => self.play.receive_move(&decisions, cx),
            (TaskResult::EngineFailed(error), Tab::Play) => {
                self.play.receive_engine_error(error, cx)
            }
            (TaskResult::EngineFailed(error), _) => self.review.receive_engine_answer(Err(error)),
            (TaskResult::Analysed(reply), _) => self.review.receive_engine_answer(Ok(reply)),
            (TaskResult::Index(id, index), _) => self.review.receive_index(id, index),
            (TaskResult::Coach(result), Tab::Play) => self.play.receive_advice(*result, cx),
            (TaskResult::Coach(result), Tab::Review) => {
                self.review.receive(*result, self.play.record_mut(), cx);
            }
            (TaskResult::Coach(result), Tab::Puzzles) => self.puzzles.receive(*result, cx),
            (TaskResult::Coach(_), Tab::Library) => {}
        }
    }

    fn route_store_event(&mut self, event: StoreEvent, out: &mut Output) {
        match event {
            StoreEvent::Loaded(document, purpose) => self.use_document(document, purpose, out),
            StoreEvent::Imported { source, parsed } => {
                let source = Some(source);
                self.route_event(Event::Imported { source, parsed }, out);
            }
            StoreEvent::Listed(entries) => {
                if self.tab() == Tab::Review
                    && let Some(id) = self.review.edited_copy(&entries)
                {
                    out.toast(Toast::HasEditedCopy(id));
                }
                self.library.set_entries(entries);
            }
            StoreEvent::AllGames(games) => self.review.receive_library(games),
            StoreEvent::FoundInTrash(ids) => self.library.add_older_deletions(ids),
            StoreEvent::NotDeleted(id) => self.library.cancel_deletion(id, out),
            StoreEvent::ProgressLoaded(progress) => {
                self.puzzles = Puzzles::new(progress);
                if self.tab() == Tab::Puzzles {
                    self.puzzles.on_shown(out);
                }
            }
            StoreEvent::EnginesLoaded(files) => {
                for file in files {
                    self.engines.add_stored(file);
                }
            }
            StoreEvent::NotSaved(error) => {
                self.autosave.is_failing = true;
                out.toast(Toast::NotSaved(error));
            }
            StoreEvent::SavedAgain => {
                self.autosave.is_failing = false;
                self.navigation.toasts.remove_not_saved();
            }
            StoreEvent::Unsaved(document) => {
                self.use_document(document, LoadPurpose::Export(ExportFormat::Sgf), out);
            }
            StoreEvent::CannotOpen(error) => out.toast(Toast::CannotOpen(error)),
            StoreEvent::CannotWrite(error) => out.toast(Toast::CannotWrite(error)),
            StoreEvent::SetAside { folder, reason } => {
                out.toast(Toast::SetAside {
                    count: 1,
                    folder,
                    reason,
                });
            }
        }
    }

    /// Hands a game from the library to the tab that it was loaded for.
    pub(super) fn use_document(
        &mut self,
        document: Document,
        purpose: LoadPurpose,
        out: &mut Output,
    ) {
        let live = self.play.record();
        let is_live = document.id == live.id();

        match purpose {
            LoadPurpose::Review if is_live => out.request(Request::ReviewLiveGame(live.node())),
            LoadPurpose::Review => {
                self.review.open_from_library(document);
                out.request(Request::ShowTab(Tab::Review));
            }
            LoadPurpose::Resume if is_live => out.request(Request::ShowTab(Tab::Play)),
            LoadPurpose::Resume => {
                // Two copies of one file must not both be edited.
                self.review.close_if_open(document.id, live);
                let cx = &mut Context::new(&self.settings, &mut self.rng, out);
                self.play.resume(document, cx);
            }
            LoadPurpose::Study => self.return_to_study(document, out),
            LoadPurpose::Export(format) => {
                ExportSource::from_saved(&document).export(format, &self.autosave.date, out);
            }
        }
    }

    /// A large study takes a while, and must not push aside what the player has begun meanwhile.
    fn return_to_study(&mut self, document: Document, out: &mut Output) {
        let Some(place) = self.autosave.awaited_study.take() else {
            return;
        };
        if self.review.document().is_some() || document.id == self.play.record().id() {
            return;
        }

        self.review.return_to_study(document, &place);
        if place.is_shown && self.navigation.shows_live_board() {
            out.request(Request::ShowTab(Tab::Review));
        }
    }
}
