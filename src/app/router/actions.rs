//! Hands each action to the tab that it is for, and carries out those that are for no tab.

use super::App;
use crate::app::context::{Context, Output, Request};
use crate::app::{Action, AppAction, Dialog, Effect, PlayAction, Sound, TextTarget, Toast};
use crate::model::{LoadPurpose, Settings, StoreRequest};

impl App {
    pub(super) fn route_action(&mut self, action: Action, out: &mut Output) {
        let cx = &mut Context::new(&self.settings, &mut self.rng, out);

        match action {
            // A draw can be accepted only while its dialog offers it.
            Action::Play(PlayAction::AcceptDraw)
                if self.navigation.dialog() != Some(Dialog::Draw) => {}
            Action::Play(action) => self.play.update(action, cx),
            Action::Review(action) => self.review.update(action, self.play.record_mut(), cx),
            Action::Puzzles(action) => self.puzzles.update(action, cx),
            Action::Library(action) => self.library.update(action, cx),
            Action::Handout(action) => self.update_handout(action, out),
            Action::App(action) => self.handle_app_action(action, out),
            Action::Write(target, text) if !target.has_room_for(&text) => {
                let max_chars = target.max_chars();
                out.toast(Toast::TextTooLong { max_chars });
            }
            Action::Write(TextTarget::LibrarySearch, text) => self.library.set_search(text),
            Action::Write(TextTarget::HandoutCaption, text) => self.handout_options.caption = text,
            Action::Write(TextTarget::HandoutFirstMove, text) => {
                self.handout_options.first_move = text
            }
            Action::Write(TextTarget::TimeControl, text) => self.navigation.type_clock(text),
            Action::Write(TextTarget::LiveSeatName(seat), text) => {
                self.play.record_mut().set_name(seat, &text);
            }
            Action::Write(target, text) => self.review.write(target, text, self.play.record_mut()),
        }
    }

    fn handle_app_action(&mut self, action: AppAction, out: &mut Output) {
        match action {
            AppAction::Begin => {
                out.store(StoreRequest::LoadProgress);
                if let Some(place) = &self.autosave.awaited_study {
                    out.store(StoreRequest::Load(place.document, LoadPurpose::Study));
                }
            }
            AppAction::Show(tab) => out.request(Request::ShowTab(tab)),
            AppAction::Open(dialog) => self.navigation.open(dialog),
            AppAction::Close => self.navigation.close_dialog(),
            AppAction::Dismiss => self.navigation.dismiss_toast(out),
            AppAction::Configure(settings) => self.configure(settings, out),
            AppAction::Resume(id) => out.request(Request::LoadGame(id, LoadPurpose::Resume)),
            AppAction::OpenCopy(id) => out.request(Request::LoadGame(id, LoadPurpose::Review)),
            AppAction::OpenFile(purpose) => out.effect(Effect::OpenFile(purpose)),
            AppAction::OpenFolder => out.effect(Effect::OpenFolder),
            AppAction::AddEngine => out.effect(Effect::PickEngine),
            AppAction::RemoveEngine(id) => self.remove_engine(id),
            AppAction::Choose(program) => self.choose(program),
            AppAction::Paste(purpose) => out.effect(Effect::Paste(purpose)),
            AppAction::Export(format) => self.export(format, out),
            AppAction::ToggleFullscreen => out.effect(Effect::ToggleFullscreen),
            AppAction::ExportUnsaved => out.store(StoreRequest::LoadUnsaved),
            AppAction::Quit if !self.is_saving() && self.dialog() != Some(Dialog::Quit) => {
                self.navigation.open(Dialog::Quit);
            }
            AppAction::Quit => out.effect(Effect::Quit),
            AppAction::Ignored => {}
        }
    }

    fn configure(&mut self, after: Settings, out: &mut Output) {
        let before = std::mem::replace(&mut self.settings, after);

        // A click at the new volume, or in the new material, lets the player judge it.
        let sounds_different =
            after.loudness() != before.loudness() || after.material != before.material;
        if sounds_different && self.dialog() == Some(Dialog::Settings) {
            out.sound(Sound::Click, &after);
        }
        out.store(StoreRequest::SaveSettings { before, after });
    }
}
