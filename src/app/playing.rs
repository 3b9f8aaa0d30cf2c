//! What the player and the AI do to the game in play, and what the passing of time does.

use std::time::Instant;

use super::{Advice, App, Dialog, Effect, JobId, Plan, Play, RuleNotice, Sound, Tab};
use crate::game::{Clocks, Decision, Seat, SeatedGame};
use crate::model::{GameSetup, Mode};

impl App {
    /// When `tick` is next due.
    pub fn next_tick(&self) -> Option<Instant> {
        self.play.clocks().and_then(Clocks::next_change)
    }

    /// As the clocks show them. They change with no change of the revision.
    pub fn shown_seconds(&self) -> Option<[u64; 2]> {
        self.play
            .clocks()
            .map(|clocks| Seat::BOTH.map(|seat| clocks.shown_seconds(seat)))
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Effect> {
        self.advance_clocks(now);
        self.conclude(now)
    }

    /// The last call. It saves the clocks as they stand.
    pub fn close(&mut self, now: Instant) -> Vec<Effect> {
        self.advance_clocks(now);
        self.play.run_clocks(false, now);
        self.save();
        std::mem::take(&mut self.effects)
    }

    pub(super) fn advance_clocks(&mut self, now: Instant) {
        let low = self.play.advance_clocks(now);
        if self.play.is_out_of_time() {
            self.advice = None;
            self.change(|app| app.sound_if(Play::lose_on_time, false));
        } else if low.is_some_and(|seat| !self.play.setup().is_ai(seat)) {
            self.sound(Sound::LowTime);
        }
    }

    /// Nobody loses on time while something else hides the board.
    pub(super) fn run_clocks(&mut self, now: Instant) {
        self.play
            .run_clocks(self.tab == Tab::Play && self.dialogs.is_empty(), now);
    }

    pub(super) fn decide(&mut self, decision: Decision) {
        if let Decision::Point(point) = decision
            && self.play.awaits_player()
        {
            self.notice =
                RuleNotice::of_refusal_in(self.play.seated_game(), point).or(self.notice.take());
        }
        self.sound_if(
            |play| play.decide(decision),
            matches!(decision, Decision::Point(_)),
        );
    }

    pub(super) fn offer_draw(&mut self) {
        match self.play.setup().mode {
            _ if !self.play.can_offer_draw() => {}
            Mode::Ai => (self.advice, self.notice) = (Some(Advice::DrawOffered), None),
            Mode::HotSeat => self.open(Dialog::Draw),
        }
    }

    pub(super) fn take_reply(&mut self, job: JobId, plan: Plan) {
        self.sound_if(
            |play| play.take_reply(job, plan),
            plan.decisions().any(|it| matches!(it, Decision::Point(_))),
        );
    }

    pub(super) fn start(&mut self, setup: GameSetup) {
        if setup.allows(setup.size) {
            let play = Play::new(
                setup,
                SeatedGame::new(setup.opening, setup.size, setup.rule),
                self.next_seed(),
            );
            self.replace_play(play);
        }
    }

    /// From the position under review.
    pub(super) fn play_on(&mut self, setup: GameSetup) {
        let (game, record) = (self.game_under_review(), self.reviewed());
        let setup = GameSetup {
            size: record.size,
            rule: record.rule,
            clock: None,
            ..setup
        };
        let play = Play::new(setup, game.into(), self.next_seed());
        self.replace_play(play);
    }

    /// The old game is in the library already, but for the last seconds of its clock.
    pub(super) fn replace_play(&mut self, play: Play) {
        self.streak = self.streak.after(&self.play);
        (self.play, self.advice) = (play, None);
        if self.review.opened.is_none() {
            self.review_game_in_play(self.play.sheet.live());
        }
    }

    /// If the change happens, the sound of the position that it reaches, by a stone or otherwise.
    pub(super) fn sound_if(&mut self, change: impl FnOnce(&mut Play) -> bool, by_stone: bool) {
        if change(&mut self.play) {
            let is_happy = |winner| !self.play.is_ai(winner);
            match self.play.game().outcome() {
                Some(outcome) => self.sound(Sound::Ending {
                    by_stone,
                    happy: outcome.winner().is_some_and(is_happy),
                }),
                None if by_stone => self.click(),
                None => {}
            }
        }
    }
}
