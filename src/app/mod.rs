//! What the program is doing. It sees no pixel, does no I/O and reads no clock.

mod action;
mod advice;
mod browser;
mod coach;
mod diagram;
mod dispatch;
mod effect;
mod exchange;
mod exercise;
mod library;
mod live_record;
mod notice;
mod overlay;
mod play;
mod playing;
mod review;
mod streak;
mod study;
mod tasks;
#[cfg(test)]
mod tests;
mod toast;
mod training;

use std::time::Instant;

use jiff::ZonedDateTime;
use rand::prelude::*;

pub use action::{
    Action, CoachAction, CursorAction, Dialog, EditorAction, LibraryAction, Plan, Preview,
    PuzzleAction, PuzzleSet, Tab,
};
pub use advice::Advice;
pub use browser::{PathNode, TreeCursor};
pub use coach::{CoachPanel, MoveFeedback};
pub use diagram::Diagram;
pub use effect::{Effect, Event, ExportRequest, Job, JobId, Sound};
pub use exercise::{Exercise, ExerciseState, HINTS};
pub use library::{Filter, Library};
pub use notice::{RuleNotice, RuleNoticeKind};
pub use overlay::{CoachOverlay, HighlightKind};
pub use play::Play;
pub use review::{PositionEditor, Review};
pub use study::GameReview;
pub use tasks::{Task, TaskSlot, Ticket};
pub use toast::Toast;
#[cfg(test)]
pub use toast::ToastDiscriminants;
pub use training::Puzzles;

use crate::ai::Level;
use crate::game::{NodeId, Outcome, SeatedGame};
use crate::model::{DocumentId, GameSetup, Mode, Settings, StoreRequest};
use streak::Streak;
use tasks::Tasks;
use toast::Toasts;

pub struct App {
    tab: Tab,
    play: Play,
    review: Review,
    coach: CoachPanel,
    training: Puzzles,
    library: Library,
    advice: Option<Advice>,
    asked: Tasks,
    settings: Settings,
    /// The top one last.
    dialogs: Vec<Dialog>,
    messages: Toasts,
    notice: Option<RuleNotice>,
    /// Of the games before this one.
    streak: Streak,
    /// False while the player's files cannot be written.
    is_saving: bool,
    /// What the next start was last told to show.
    remembered: Option<(DocumentId, GameSetup)>,
    /// As the platform last told it.
    date: ZonedDateTime,
    /// Of the update under way.
    effects: Vec<Effect>,
    seeds: SmallRng,
    revision: u64,
}

impl App {
    /// `game` must be of the setup's size and rule. Send `Action::Begin` to let the AI start, should it be its turn.
    pub fn new(
        setup: GameSetup,
        game: impl Into<SeatedGame>,
        settings: Settings,
        seed: u64,
    ) -> App {
        let mut seeds = SmallRng::seed_from_u64(seed);
        let play = Play::new(setup, game.into(), seeds.random());
        App {
            tab: Tab::Play,
            review: Review::of_game_in_play(play.sheet.record(), play.sheet.live()),
            notice: RuleNotice::of_overline(play.game()),
            play,
            coach: CoachPanel::default(),
            training: Puzzles::default(),
            library: Library::default(),
            advice: None,
            asked: Tasks::default(),
            settings,
            dialogs: Vec::new(),
            messages: Toasts::default(),
            streak: Streak::default(),
            is_saving: true,
            remembered: None,
            date: ZonedDateTime::default(),
            effects: Vec::new(),
            seeds,
            revision: 0,
        }
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    pub fn toast(&self) -> Option<&Toast> {
        self.messages.top()
    }

    pub fn notice(&self) -> Option<&RuleNotice> {
        self.notice.as_ref()
    }

    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    /// Another level to try, when this game has ended and completes a run of wins or of losses.
    pub fn suggested_level(&self) -> Option<Level> {
        let has_ended = self.play.game().outcome().is_some() && self.play.setup().mode == Mode::Ai;
        self.streak
            .after(&self.play)
            .suggestion()
            .filter(|_| has_ended)
    }

    /// Changes whenever anything else may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Games are dated by this.
    pub fn set_date(&mut self, date: ZonedDateTime) {
        self.date = date;
    }

    pub fn update(&mut self, action: Action, now: Instant) -> Vec<Effect> {
        self.advance_clocks(now);
        if !matches!(
            action,
            Action::Begin | Action::Dismiss | Action::AiMoved(..) | Action::AiFailed(_)
        ) {
            self.messages.retain(Toast::is_lasting);
        }
        let before = self.progress_of_play();
        self.change(|app| app.apply(action));
        if self.progress_of_play() != before {
            self.renew_advice(action);
        }
        self.conclude(now)
    }

    pub fn receive(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.advance_clocks(now);
        self.prepare(event);
        self.conclude(now)
    }

    /// As `receive`, before the platform is ready for effects. They come with those of `Action::Begin`.
    pub fn prepare(&mut self, event: Event) {
        self.change(|app| app.take_in(event));
    }

    fn progress_of_play(&self) -> (DocumentId, NodeId, usize, Option<Outcome>) {
        (
            self.play.sheet.id(),
            self.play.sheet.live(),
            self.play.seated_game().decision_count(),
            self.play.game().outcome(),
        )
    }

    /// Keeps in step all that hangs on the game in play.
    fn change(&mut self, change: impl FnOnce(&mut App)) {
        self.revision += 1;
        let progress = App::progress_of_play;
        let shown = |app: &App| (app.tab, app.review.cursor.node());
        let (job_before, progress_before, shown_before) =
            (self.play.job(), progress(self), shown(self));
        change(self);
        let has_moved_on = progress(self) != progress_before;
        if has_moved_on && self.review.opened.is_none() {
            match self.tab {
                Tab::Review => self.review.cursor.catch_up(self.play.sheet.record()),
                _ => {
                    self.review.cursor =
                        TreeCursor::new(self.play.sheet.record(), self.play.sheet.live())
                }
            }
        }
        if has_moved_on || shown(self) != shown_before {
            self.notice =
                RuleNotice::of_overline(self.play.game()).filter(|_| self.tab == Tab::Play);
        }
        self.keep_coach_in_step();
        self.dialogs.retain(|dialog| match dialog {
            Dialog::Resign => self.play.game().outcome().is_none(),
            Dialog::Draw => self.play.can_offer_draw(),
            Dialog::AiFailed => self.play.is_ai_turn(),
            _ => true,
        });
        if job_before.is_some() && self.play.job() != job_before {
            self.effects.push(Effect::StopThinking);
        }
    }

    fn conclude(&mut self, now: Instant) -> Vec<Effect> {
        if !self.dialogs.contains(&Dialog::AiFailed) {
            self.effects.extend(
                self.play
                    .ask_ai(JobId(self.revision), now)
                    .map(Box::new)
                    .map(Effect::Think),
            );
        }
        self.ask_coach(now);
        self.run_clocks(now);
        self.save();
        std::mem::take(&mut self.effects)
    }

    fn save(&mut self) {
        let (game, in_play) = (
            self.play.take_unsaved(&self.date),
            (self.play.sheet.id(), self.play.setup()),
        );
        // Another window may have named its own game meanwhile, so each save names this one again.
        let remembers = self.remembered.replace(in_play) != Some(in_play) || game.is_some();
        let relists = game.is_some() && self.tab == Tab::Library;
        let saves = game
            .into_iter()
            .chain(self.take_unsaved_review())
            .map(StoreRequest::Save);
        let chores =
            saves.chain(remembers.then_some(StoreRequest::SaveSession(in_play.0, in_play.1)));
        self.effects.extend(
            chores
                .chain(relists.then_some(StoreRequest::ListGames))
                .map(Effect::Store),
        );
    }

    fn next_seed(&mut self) -> u64 {
        self.seeds.random()
    }

    fn click(&mut self) {
        self.sound(Sound::Click);
    }

    fn sound(&mut self, sound: Sound) {
        let loudness = self.settings.loudness();
        self.effects
            .extend((loudness > 0).then_some(Effect::Sound { sound, loudness }));
    }
}
