//! The game in progress: who sits where, whose turn it is, and the clocks.

use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use super::live_record::LiveRecord;
use super::{Job, JobId, Plan};
use crate::game::{
    Clocks, Color, Decision, DecisionKind, Game, NamedOpening, Opening, Outcome, Seat, SeatedGame,
};
use crate::model::{Document, GameSetup, Mode, SaveMetadata};

/// An instant answer is hard to follow, and feels rude.
const AI_PAUSE: Duration = Duration::from_millis(320);
/// A running clock is saved once in so many seconds, so a crash gives back no more.
const SECONDS_BETWEEN_SAVES: u64 = 5;

pub struct Play {
    setup: GameSetup,
    seated_game: SeatedGame,
    clocks: Option<Clocks>,
    is_paused: bool,
    pub sheet: LiveRecord,
    seed: u64,
    /// The only job whose answer counts, and its deadline.
    job: Option<(JobId, Option<Instant>)>,
}

impl Play {
    pub(super) fn new(setup: GameSetup, bout: SeatedGame, seed: u64) -> Play {
        let (setup, clocks) = (
            GameSetup {
                opening: bout.opening().rule,
                ..setup
            },
            setup.clock.map(|it| Clocks::new(it, None)),
        );
        Play {
            setup,
            sheet: LiveRecord::new(&bout),
            seated_game: bout,
            clocks,
            is_paused: false,
            seed,
            job: None,
        }
    }

    /// `None` unless the game was played here.
    pub(super) fn resume(document: Document, seed: u64) -> Option<Play> {
        let stamp = SaveMetadata::read(&document.games()[0]).ok()?;
        let (setup, (sheet, bout)) = (stamp.setup?, LiveRecord::reopen(document, stamp));
        let clocks = setup.clock.map(|control| Clocks::new(control, stamp.left));
        Some(Play {
            setup,
            seated_game: bout,
            is_paused: stamp.is_paused && clocks.is_some(),
            clocks,
            sheet,
            seed,
            job: None,
        })
    }

    pub fn setup(&self) -> GameSetup {
        self.setup
    }

    pub fn seated_game(&self) -> &SeatedGame {
        &self.seated_game
    }

    pub fn game(&self) -> &Game {
        self.seated_game.game()
    }

    pub fn opening(&self) -> &Opening {
        self.seated_game.opening()
    }

    pub fn opening_name(&self) -> Option<NamedOpening> {
        self.sheet.record().opening_name(self.sheet.live())
    }

    pub fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn job(&self) -> Option<JobId> {
        self.job.map(|(id, _)| id)
    }

    pub fn is_ai(&self, color: Color) -> bool {
        self.setup.is_ai(self.opening().seat_of(color))
    }

    pub fn is_ai_turn(&self) -> bool {
        self.seated_game
            .decider()
            .is_some_and(|seat| self.setup.is_ai(seat))
    }

    pub fn awaits_player(&self) -> bool {
        self.seated_game.decider().is_some() && !self.is_ai_turn() && !self.is_paused
    }

    /// The player is to decide something other than a point.
    pub fn awaits_choice(&self) -> bool {
        self.awaits_player()
            && matches!(
                self.opening().next_kind(),
                Some(DecisionKind::Choose(_) | DecisionKind::Count)
            )
    }

    /// Of the player at the screen: against the AI always the same one, and otherwise whoever is to decide.
    pub fn own_color(&self) -> Color {
        let seat = if self.setup.mode == Mode::Ai {
            Some(self.setup.seat())
        } else {
            self.seated_game.decider()
        };
        seat.map_or(self.game().to_move(), |seat| self.opening().color_of(seat))
    }

    pub fn can_undo(&self) -> bool {
        self.has_player_decided() || self.game().outcome().is_some_and(Outcome::is_declared)
    }

    pub fn can_redo(&self) -> bool {
        self.awaits_player() && self.seated_game.next_redo().is_some()
    }

    pub fn can_resign(&self) -> bool {
        self.game().outcome().is_none() && !self.game().moves().is_empty()
    }

    pub fn can_offer_draw(&self) -> bool {
        self.can_resign() && self.awaits_player() && self.opening().next_kind().is_none()
    }

    pub fn can_pause(&self) -> bool {
        self.clocks.is_some() && self.can_resign()
    }

    pub(super) fn decide(&mut self, decision: Decision) -> bool {
        self.awaits_player() && self.enter(Plan::of(&[decision]))
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.seated_game.undo();
            while self.is_ai_turn() && self.has_player_decided() {
                self.seated_game.undo();
            }
            self.clocks.iter_mut().for_each(Clocks::rewind);
            self.move_on();
        }
    }

    pub(super) fn redo(&mut self) -> bool {
        let redone = self.can_redo() && self.seated_game.redo();
        if redone {
            while self.is_ai_turn() && self.seated_game.redo() {}
            self.clocks.iter_mut().for_each(Clocks::rewind);
            self.move_on();
        }
        redone
    }

    pub(super) fn resign(&mut self) -> bool {
        self.can_resign() && self.declare(Outcome::Resigned(self.own_color()))
    }

    pub(super) fn agree_to_draw(&mut self) -> bool {
        self.can_offer_draw() && self.declare(Outcome::Agreed)
    }

    pub(super) fn toggle_pause(&mut self) {
        (self.is_paused, self.job) = (!self.is_paused, None);
        self.sheet.touch();
    }

    pub(super) fn take_over(&mut self) {
        self.setup.mode = Mode::HotSeat;
        self.move_on();
    }

    /// A job, if it is the AI's turn and none is running.
    pub(super) fn ask_ai(&mut self, id: JobId, now: Instant) -> Option<Job> {
        let seat = self
            .seated_game
            .decider()
            .filter(|_| self.is_ai_turn() && self.job.is_none() && !self.is_paused)?;
        let allowance = self.clocks.as_ref().map(|clocks| clocks.allowance(seat));
        let (deadline, pause) = (
            allowance.map(|it| now + it),
            allowance.map_or(AI_PAUSE, |it| it.min(AI_PAUSE)),
        );
        self.job = Some((id, deadline));
        Some(Job {
            id,
            game: self.seated_game.clone(),
            level: self.setup.level,
            seed: self.seed,
            not_before: now + pause,
            deadline,
        })
    }

    pub(super) fn take_reply(&mut self, job: JobId, plan: Plan) -> bool {
        self.job.take_if(|(running, _)| *running == job).is_some() && self.enter(plan)
    }

    /// Gives up on a job that failed. The next has another seed, so that it need not fail alike.
    pub(super) fn abandon(&mut self, job: JobId, seed: u64) -> bool {
        let current = self.job.take_if(|(running, _)| *running == job).is_some();
        if current {
            self.seed = seed;
        }
        current
    }

    /// Starts or stops the clocks. The AI is not charged for what the window adds after its deadline.
    pub(super) fn run_clocks(&mut self, may_run: bool, now: Instant) {
        let seat = self
            .seated_game
            .decider()
            .filter(|_| may_run && !self.is_paused && self.seated_game.decision_count() > 0);
        let Some(clocks) = &mut self.clocks else {
            return;
        };
        if clocks.running().is_some() && seat.is_none() {
            self.sheet.touch();
        }
        clocks.run(seat, now, self.job.and_then(|(_, deadline)| deadline));
    }

    /// Returns the seat whose clock has just run low.
    pub(super) fn advance_clocks(&mut self, now: Instant) -> Option<Seat> {
        let (seat, clocks) = self
            .clocks
            .as_mut()
            .and_then(|clocks| Some((clocks.running()?, clocks)))?;
        let before = clocks.clone();
        clocks.advance(now);
        if before.shown_seconds(seat) / SECONDS_BETWEEN_SAVES
            != clocks.shown_seconds(seat) / SECONDS_BETWEEN_SAVES
        {
            self.sheet.touch();
        }
        (clocks.is_low(seat) && !before.is_low(seat)).then_some(seat)
    }

    pub fn is_out_of_time(&self) -> bool {
        let is_empty = |(clocks, seat): (&Clocks, Seat)| {
            clocks.left(seat).is_zero() && !self.setup.is_ai(seat)
        };
        self.clocks
            .as_ref()
            .zip(self.seated_game.decider())
            .is_some_and(is_empty)
    }

    pub(super) fn lose_on_time(&mut self) -> bool {
        self.is_out_of_time() && self.declare(Outcome::TimedOut(self.own_color()))
    }

    pub(super) fn take_unsaved(&mut self, now: &ZonedDateTime) -> Option<Document> {
        let left = self
            .clocks
            .as_ref()
            .map(|clocks| Seat::BOTH.map(|seat| clocks.left(seat)));
        let stamp = SaveMetadata {
            setup: Some(self.setup),
            left,
            is_paused: self.is_paused,
            ..SaveMetadata::default()
        };
        self.sheet
            .take_unsaved(stamp, self.seated_game.opening(), now)
    }

    fn enter(&mut self, plan: Plan) -> bool {
        let Some(seat) = self.seated_game.decider() else {
            return false;
        };
        let stones = self.game().moves().len();
        let mut is_made = |&decision: &Decision| {
            self.seated_game.decider() == Some(seat) && self.seated_game.decide(decision).is_ok()
        };
        let made = plan.decisions().take_while(&mut is_made).count();
        if made > 0 {
            let is_move =
                self.game().moves().len() > stones || self.seated_game.decider() != Some(seat);
            self.clocks
                .iter_mut()
                .for_each(|clocks| clocks.reward(seat, is_move));
            self.move_on();
        }
        made > 0
    }

    /// Always true.
    fn declare(&mut self, outcome: Outcome) -> bool {
        self.seated_game.declare(outcome);
        self.move_on();
        true
    }

    fn move_on(&mut self) {
        (self.job, self.is_paused) = (None, false);
        self.sheet.follow(&self.seated_game);
    }

    fn has_player_decided(&self) -> bool {
        Seat::BOTH
            .into_iter()
            .any(|seat| !self.setup.is_ai(seat) && self.seated_game.has_decided(seat))
    }
}
