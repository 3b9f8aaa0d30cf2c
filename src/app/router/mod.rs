//! `App`, which holds the tabs and keeps them in step.

mod actions;
mod engines;
mod events;
mod exports;

use std::time::Instant;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use rand::prelude::*;

use super::autosave::Autosave;
use super::context::{Context, Output, Request};
use super::navigation::Navigation;
use super::play::Snapshot;
use super::tasks::Tasks;
use super::{
    Action, Diagram, Dialog, Effect, Engines, Event, Exercise, HandoutOptions, Library, Play,
    Puzzles, Review, RuleNotice, Tab, TaskId, TaskSlot, Toast, TypedClock,
};
use crate::game::{NodeId, SeatedGame};
use crate::model::{GameSetup, Settings, StoreRequest, StudyPlace};
use crate::record::Record;

/// The whole state of the program. It changes only through `update`, `receive` and `tick`.
pub struct App {
    play: Play,
    review: Review,
    puzzles: Puzzles,
    library: Library,
    engines: Engines,
    handout_options: HandoutOptions,
    navigation: Navigation,
    autosave: Autosave,
    tasks: Tasks,
    settings: Settings,
    /// Seeds the AI, so that `--seed` repeats a game.
    rng: SmallRng,
    revision: u64,
}

/// The state from before a change, by which `App::sync` tells what has changed.
struct Before {
    game: Snapshot,
    tab: Tab,
    review_node: NodeId,
    trail_length: usize,
}

impl App {
    /// `game` must have the setup's size and rule. Nothing starts before `AppAction::Begin`.
    pub fn new(
        setup: GameSetup,
        game: impl Into<SeatedGame>,
        settings: Settings,
        seed: u64,
    ) -> App {
        let mut rng = SmallRng::seed_from_u64(seed);
        let play = Play::new(setup, game.into(), rng.random());

        App {
            review: Review::new(play.record()),
            navigation: Navigation::new(RuleNotice::for_idle_row(play.live().game())),
            play,
            puzzles: Puzzles::default(),
            library: Library::default(),
            engines: Engines::default(),
            handout_options: HandoutOptions::default(),
            autosave: Autosave::default(),
            tasks: Tasks::default(),
            settings,
            rng,
            revision: 0,
        }
    }

    /// Does what the user asked for, and returns what the platform has to do about it.
    pub fn update(&mut self, action: Action, now: Instant) -> Vec<Effect> {
        let mut out = Output::default();
        self.advance_clocks(now, &mut out);

        let before = self.before();
        self.navigation.make_way_for(&action);
        self.route_action(action, &mut out);
        self.sync(before, &mut out);

        self.finish(now, out)
    }

    /// Takes in something that happened elsewhere, such as the AI's move or a loaded file.
    pub fn receive(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        let mut out = Output::default();
        self.advance_clocks(now, &mut out);

        let before = self.before();
        self.route_event(event, &mut out);
        self.sync(before, &mut out);

        self.finish(now, out)
    }

    /// Takes in what was loaded at start-up, before there is a platform to carry out effects.
    /// Tasks and saving wait for `AppAction::Begin`.
    pub fn preload(&mut self, event: Event) {
        let mut out = Output::default();

        let before = self.before();
        self.route_event(event, &mut out);
        self.sync(before, &mut out);

        // `wuzi render` loads its record this way, and has no use for the offer of an edited copy.
        out.effects
            .retain(|effect| !matches!(effect, Effect::Store(StoreRequest::ListGames)));
        debug_assert!(out.effects.is_empty(), "lost: {:?}", out.effects);
    }

    /// Lets time pass. It is due at `LiveGame::next_tick`.
    pub fn tick(&mut self, now: Instant) -> Vec<Effect> {
        let mut out = Output::default();
        self.advance_clocks(now, &mut out);

        self.finish(now, out)
    }

    /// Stops the clocks until the next call, and saves them as they stand. The platform does this
    /// last of all, and when it finds that the computer has been asleep since `now`.
    pub fn stop_clocks(&mut self, now: Instant) -> Vec<Effect> {
        let mut out = Output::default();
        self.advance_clocks(now, &mut out);
        self.play.run_clocks(false, now, self.tasks.move_deadline());
        self.save(&mut out);

        out.effects
    }

    /// Says that Wuzi has not been run before, so that the Play tab shows a newcomer around.
    pub fn welcome(&mut self) {
        self.play.welcome();
    }

    /// Has the study that the last run left open loaded, once the platform is ready.
    pub fn await_study(&mut self, place: Option<StudyPlace>) {
        self.autosave.awaited_study = place;
    }

    /// Sets the date that saved games and exported files get.
    pub fn set_date(&mut self, date: ZonedDateTime) {
        self.autosave.date = date;
    }

    pub fn today(&self) -> Date {
        self.autosave.date.date()
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn tab(&self) -> Tab {
        self.navigation.tab()
    }

    /// The dialog on top.
    pub fn dialog(&self) -> Option<Dialog> {
        self.navigation.dialog()
    }

    pub fn typed_clock(&self) -> &TypedClock {
        &self.navigation.typed_clock
    }

    pub fn toast(&self) -> Option<&Toast> {
        self.navigation.toasts.newest()
    }

    pub fn notice(&self) -> Option<&RuleNotice> {
        self.navigation.notice.as_ref()
    }

    /// False while a game cannot be written.
    pub fn is_saving(&self) -> bool {
        !self.autosave.is_failing
    }

    /// The task that is looking for the AI's move, if one is.
    pub fn move_task(&self) -> Option<TaskId> {
        self.tasks.running(TaskSlot::Move)
    }

    /// Changes whenever anything but a clock's digits may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The record that the Review tab shows.
    pub fn reviewed_record(&self) -> &Record {
        self.review.record(self.play.record())
    }

    /// The exercise that the current tab shows.
    pub fn exercise(&self) -> Option<&Exercise> {
        match self.tab() {
            Tab::Review => self.review.retry(),
            Tab::Puzzles => self.puzzles.exercise(),
            Tab::Play | Tab::Library => None,
        }
    }

    /// What the board shows. The library has no board, and gets that of the live game.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = match self.tab() {
            Tab::Play | Tab::Library => self.play.diagram(&self.settings),
            Tab::Review => self.review.diagram(self.play.record()),
            Tab::Puzzles => self.puzzles.diagram(),
        };

        diagram.notice = self.navigation.notice.clone();
        if self.dialog().is_some() {
            diagram.placing = None;
        }
        diagram
    }

    /// Does what a tab has asked for outside itself.
    fn handle_request(&mut self, request: Request, out: &mut Output) {
        let cx = &mut Context::new(&self.settings, &mut self.rng, out);

        match request {
            Request::ShowTab(tab) => {
                self.navigation.show(tab);
                match tab {
                    Tab::Library => out.store(StoreRequest::ListGames),
                    Tab::Puzzles => self.puzzles.on_shown(out),
                    Tab::Play | Tab::Review => {}
                }
            }
            Request::OpenDialog(dialog) => self.navigation.open(dialog),
            Request::CloseDialog(dialog) => self.navigation.close(dialog),
            Request::SetNotice(notice) => self.navigation.notice = notice,
            Request::ReviewLiveGame(node) => {
                self.review.open_live(self.play.record(), node);
                out.request(Request::ShowTab(Tab::Review));
            }
            Request::PlayFrom(game, setup) => self.play.play_from(*game, setup, cx),
            Request::AddPuzzle(puzzle) => self.puzzles.add_own(puzzle, out),
            Request::LoadGame(id, purpose) if id == self.play.record().id() => {
                // The live game may be newer than its file.
                self.use_document(self.play.record().document().clone(), purpose, out);
            }
            Request::LoadGame(id, purpose) => out.store(StoreRequest::Load(id, purpose)),
            Request::ReleaseGame(id) => {
                self.play.abandon_if_live(id, cx);
                self.review.close_if_open(id, self.play.record());
            }
        }
    }

    fn before(&self) -> Before {
        Before {
            game: self.play.live().snapshot(),
            tab: self.tab(),
            review_node: self.review.cursor().node(),
            trail_length: self.review.cursor().trail().len(),
        }
    }

    /// Carries out the tabs' requests, and lets each part catch up with what the others did.
    fn sync(&mut self, before: Before, out: &mut Output) {
        self.revision += 1;

        while let Some(request) = out.requests.pop_front() {
            self.handle_request(request, out);
        }
        self.navigation.toasts.push_all(out.toasts.drain(..));

        let after = self.before();
        let is_review_shown = after.tab == Tab::Review;
        let game_changed = after.game != before.game;

        if game_changed {
            // The AI was thinking about a position that is gone.
            self.tasks.cancel(TaskSlot::Move, out);

            let is_new_game = after.game.id != before.game.id;
            self.review
                .follow_live_game(self.play.record(), is_new_game, is_review_shown);
        }

        self.play.name_engines(&self.engines);

        let cursor_moved =
            after.review_node != before.review_node || after.trail_length != before.trail_length;
        if game_changed || after.tab != before.tab || cursor_moved {
            self.navigation.reset_notice(self.play.live().game());
        }

        // Results for another record must not reach the coach, even if it wants the same work.
        if self.review.sync_coach(self.play.record(), is_review_shown) {
            self.tasks.cancel(TaskSlot::Review, out);
            if is_review_shown {
                self.tasks.cancel(TaskSlot::Quick, out);
            }
        }

        self.review
            .sync_explorer(self.play.record(), is_review_shown, out);
        self.navigation.close_outdated_dialogs(self.play.live());
    }

    /// Charges the running clock for the time up to `now`, which may end the game.
    fn advance_clocks(&mut self, now: Instant, out: &mut Output) {
        let before = self.before();
        let cx = &mut Context::new(&self.settings, &mut self.rng, out);
        self.play.advance_clocks(now, cx);

        if self.play.live().snapshot() != before.game {
            self.sync(before, out);
        }
    }

    /// The last steps of every change: tasks, clocks and saving.
    fn finish(&mut self, now: Instant, mut out: Output) -> Vec<Effect> {
        self.run_wanted_tasks(now, &mut out);

        // Nobody loses on time while something hides the board.
        let is_board_shown = self.navigation.shows_live_board();
        self.play
            .run_clocks(is_board_shown, now, self.tasks.move_deadline());

        self.save(&mut out);
        out.effects
    }

    /// Leaving a tab stops the coach's work for it, while the AI and the explorer's indexing go on.
    fn run_wanted_tasks(&mut self, now: Instant, out: &mut Output) {
        // After a failure the player first chooses whether the AI tries again.
        let ai_move = if self.navigation.is_open(Dialog::AiFailed) {
            None
        } else {
            self.play.wanted_move(now, &self.engines)
        };
        let (review, quick) = match self.tab() {
            Tab::Play => (None, self.play.wanted_advice()),
            Tab::Review => (self.review.wanted_review(), self.review.wanted_quick_task()),
            Tab::Puzzles => (None, self.puzzles.wanted_task()),
            Tab::Library => (None, None),
        };

        let engine = match self.tab() {
            Tab::Review => self.review.wanted_engine_task(),
            _ => None,
        };

        self.tasks
            .keep_engines_for(self.play.game_with_engine(), out);
        self.tasks.want_move(ai_move, out);
        self.tasks.want_engine(engine, out);
        self.tasks.want_index(self.review.wanted_index(), out);
        self.tasks.want_coach(TaskSlot::Review, review, now, out);
        self.tasks.want_coach(TaskSlot::Quick, quick, now, out);
    }

    fn save(&mut self, out: &mut Output) {
        let tab = self.tab();
        self.autosave
            .save(&mut self.play, &mut self.review, tab, out);
        self.engines.save(out);
        self.navigation.toasts.push_all(out.toasts.drain(..));

        if !self.review.shows_unedited_file() || tab != Tab::Review {
            self.navigation.toasts.remove_edited_copy();
        }
    }
}
