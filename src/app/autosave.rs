//! Saves whatever has changed, at the end of every update.

use jiff::ZonedDateTime;

use super::context::Output;
use super::{Play, Review, Tab};
use crate::model::{SessionState, StoreRequest, StudyPlace};

#[derive(Default)]
pub struct Autosave {
    /// The store has said that a game cannot be written.
    pub is_failing: bool,
    /// The date and time, as the platform last told them.
    pub date: ZonedDateTime,
    /// The study of the last run, until it has been loaded.
    pub awaited_study: Option<StudyPlace>,
    /// What the next start was last told to show.
    saved_session: Option<SessionState>,
}

impl Autosave {
    pub fn save(&mut self, play: &mut Play, review: &mut Review, tab: Tab, out: &mut Output) {
        let unsaved_game = play.take_unsaved(&self.date);
        let unsaved_review = review.take_unsaved(&self.date, out);
        let game_changed = unsaved_game.is_some();

        for document in [unsaved_game, unsaved_review].into_iter().flatten() {
            out.store(StoreRequest::Save(document));
        }

        let study = review.place_in_study(tab == Tab::Review);
        let session = SessionState {
            game: play.record().id(),
            setup: play.live().setup(),
            study: study.or_else(|| self.awaited_study.clone()),
        };

        // Another window may have named its own game meanwhile, so each save names this one again.
        if game_changed || self.saved_session.as_ref() != Some(&session) {
            self.saved_session = Some(session.clone());
            out.store(StoreRequest::SaveSession(session));
        }

        // The AI may move while the library is shown, which changes that game's row.
        if game_changed && tab == Tab::Library {
            out.store(StoreRequest::ListGames);
        }
    }
}
