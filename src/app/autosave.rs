//! Saves whatever has changed, at the end of every update.

use jiff::ZonedDateTime;

use super::context::Output;
use super::{Play, Review};
use crate::model::{DocumentId, GameSetup, StoreRequest};

#[derive(Default)]
pub struct Autosave {
    /// The store has said that a game cannot be written.
    pub is_failing: bool,
    /// The date and time, as the platform last told them.
    pub date: ZonedDateTime,
    /// The game that the next start was last told to resume.
    saved_session: Option<(DocumentId, GameSetup)>,
}

impl Autosave {
    pub fn save(
        &mut self,
        play: &mut Play,
        review: &mut Review,
        is_library_shown: bool,
        out: &mut Output,
    ) {
        let unsaved_game = play.take_unsaved(&self.date);
        let unsaved_review = review.take_unsaved(&self.date, out);
        let game_changed = unsaved_game.is_some();

        for document in [unsaved_game, unsaved_review].into_iter().flatten() {
            out.store(StoreRequest::Save(document));
        }

        // Another window may have named its own game meanwhile, so each save names this one again.
        let id = play.record().id();
        let setup = play.live().setup();
        if game_changed || self.saved_session != Some((id, setup)) {
            self.saved_session = Some((id, setup));
            out.store(StoreRequest::SaveSession(id, setup));
        }

        // The AI may move while the library is shown, which changes that game's row.
        if game_changed && is_library_shown {
            out.store(StoreRequest::ListGames);
        }
    }
}
