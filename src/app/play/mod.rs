//! The Play tab: the live game, the coach's advice on it, and the player's run of results.

mod advice;
mod diagram;
mod live_game;
mod streak;

use std::time::Instant;

use jiff::ZonedDateTime;

pub use advice::Advice;
pub use live_game::{LiveGame, Snapshot};

use super::context::{Context, Request};
use super::export::ExportSource;
use super::live_record::LiveRecord;
use super::tasks::CoachResult;
use super::{Diagram, Dialog, MoveTask, RuleNotice, Sound, Tab};
use crate::ai::Level;
use crate::coach::CoachRequest;
use crate::game::{Decision, Game, Point, SeatedGame};
use crate::model::{Document, DocumentId, GameSetup, Mode, Settings};
use streak::Streak;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    Place(Point),
    /// A decision that the opening rule asks for, such as a swap.
    Decide(Decision),
    Undo,
    Redo,
    Hint,
    Resign,
    OfferDraw,
    /// The other player at the board accepts the offer.
    AcceptDraw,
    /// Stops the clocks, or lets them go on.
    Pause,
    Start(GameSetup),
    /// Starts a game with the same setup.
    Restart,
    /// Starts a game in the other mode.
    SwitchMode,
    /// Goes on with this game in hot-seat.
    TakeOver,
    /// Reviews the game as it stood after this many moves.
    LookBack(usize),
}

pub struct Play {
    live: LiveGame,
    advice: Option<Advice>,
    /// The results of the games before this one.
    streak: Streak,
}

impl Play {
    pub(super) fn new(setup: GameSetup, game: SeatedGame, seed: u64) -> Play {
        Play {
            live: LiveGame::new(setup, game, seed),
            advice: None,
            streak: Streak::default(),
        }
    }

    pub fn live(&self) -> &LiveGame {
        &self.live
    }

    pub fn record(&self) -> &LiveRecord {
        &self.live.record
    }

    pub(super) fn record_mut(&mut self) -> &mut LiveRecord {
        &mut self.live.record
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// Another level to try, once this game has completed a run of wins or of losses.
    pub fn suggested_level(&self) -> Option<Level> {
        if self.live.game().outcome().is_none() || self.live.setup().mode != Mode::Ai {
            return None;
        }

        self.streak.after(&self.live).suggested_level()
    }

    pub(super) fn diagram(&self, settings: &Settings) -> Diagram {
        diagram::build(&self.live, self.advice(), settings)
    }

    /// Moves that were taken back are no part of the game that others are shown.
    pub(super) fn export_source(&self) -> ExportSource {
        let node = self.record().node();
        let mut record = self.record().record().clone();
        record.set_children(node, &[]);

        ExportSource::from_record(record, node)
    }

    pub(super) fn update(&mut self, action: PlayAction, cx: &mut Context) {
        let before = self.live.snapshot();
        let setup = self.live.setup();

        match action {
            PlayAction::Place(point) => self.decide(Decision::Point(point), cx),
            PlayAction::Decide(decision) => self.decide(decision, cx),
            PlayAction::Undo => self.live.undo(),
            PlayAction::Redo => self.redo(cx),
            PlayAction::Hint => self.ask_for_hint(cx),
            PlayAction::Resign => self.resign(cx),
            PlayAction::OfferDraw => self.offer_draw(cx),
            PlayAction::AcceptDraw => self.agree_to_draw(cx),
            PlayAction::Pause => self.toggle_pause(cx),
            PlayAction::Start(setup) => self.start_and_show(setup, cx),
            PlayAction::Restart => self.start_and_show(setup.with_allowed_size(), cx),
            PlayAction::SwitchMode => {
                let mode = setup.mode.other();
                self.start_and_show(GameSetup { mode, ..setup }.with_allowed_size(), cx);
            }
            PlayAction::TakeOver => self.live.take_over(),
            PlayAction::LookBack(moves) => self.look_back(moves, cx),
        }

        // Advice is about one position. Teaching mode checks the move that left it.
        if self.live.snapshot() != before {
            self.advice = match action {
                PlayAction::Place(point) if cx.settings.teaching => {
                    Advice::check_last_move(&self.live, point)
                }
                _ => None,
            };
        }
    }

    /// Plays the AI's decisions. A warning about the player's move stays, since the reply comes
    /// before it can be read.
    pub(super) fn receive_move(&mut self, decisions: &[Decision], cx: &mut Context) {
        if self.live.make_decisions(decisions) {
            let by_stone = decisions
                .iter()
                .any(|decision| matches!(decision, Decision::Point(_)));
            self.play_sound(by_stone, cx);
        } else {
            // With another seed, the next attempt need not fail in the same way.
            self.live.reseed(cx.next_seed());
            cx.out.request(Request::OpenDialog(Dialog::AiFailed));
        }
    }

    pub(super) fn receive_advice(&mut self, result: CoachResult, cx: &mut Context) {
        if advice::accepts_draw(&result) {
            self.advice = None;
            self.agree_to_draw(cx);
        } else {
            self.advice = Advice::from_result(result);
        }
    }

    pub(super) fn wanted_move(&self, now: Instant) -> Option<MoveTask> {
        self.live.wanted_move(now)
    }

    pub(super) fn wanted_advice(&self) -> Option<CoachRequest> {
        self.advice.as_ref()?.request(&self.live)
    }

    /// Goes on with a game from the library, if it was played in Wuzi.
    pub(super) fn resume(&mut self, document: Document, cx: &mut Context) {
        if let Some(live) = LiveGame::resume(document, cx.next_seed()) {
            self.replace(live);
            cx.out.request(Request::ShowTab(Tab::Play));
        }
    }

    /// Starts a game from a position of the Review tab.
    pub(super) fn play_from(&mut self, game: Game, setup: GameSetup, cx: &mut Context) {
        self.replace(LiveGame::new(setup, game.into(), cx.next_seed()));
        cx.out.request(Request::ShowTab(Tab::Play));
    }

    /// Clears the board if it shows this game.
    pub(super) fn abandon_if_live(&mut self, id: DocumentId, cx: &mut Context) {
        if id == self.record().id() {
            self.start(self.live.setup(), cx);
        }
    }

    /// Charges the running clock for the time up to `now`, and warns or ends the game if need be.
    pub(super) fn advance_clocks(&mut self, now: Instant, cx: &mut Context) {
        let low_seat = self.live.advance_clocks(now);

        if self.live.lose_if_out_of_time() {
            self.advice = None;
            self.play_sound(false, cx);
        } else if low_seat.is_some_and(|seat| !self.live.setup().is_ai(seat)) {
            cx.sound(Sound::LowTime);
        }
    }

    pub(super) fn run_clocks(&mut self, may_run: bool, now: Instant, ai_deadline: Option<Instant>) {
        self.live.run_clocks(may_run, now, ai_deadline);
    }

    pub(super) fn take_unsaved(&mut self, now: &ZonedDateTime) -> Option<Document> {
        self.live.take_unsaved(now)
    }

    fn decide(&mut self, decision: Decision, cx: &mut Context) {
        if !self.live.awaits_player() {
            return;
        }

        if self.live.make_decisions(&[decision]) {
            self.play_sound(matches!(decision, Decision::Point(_)), cx);
        } else if let Decision::Point(point) = decision
            && let Some(notice) = RuleNotice::for_refused_point(self.live.seated_game(), point)
        {
            cx.out.request(Request::SetNotice(Some(notice)));
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        if self.live.redo() {
            self.play_sound(true, cx);
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.live.awaits_player() {
            self.advice = Some(Advice::HintWanted);
            cx.out.request(Request::SetNotice(None));
        }
    }

    fn resign(&mut self, cx: &mut Context) {
        if self.live.resign() {
            self.play_sound(false, cx);
        }
    }

    fn offer_draw(&mut self, cx: &mut Context) {
        if !self.live.can_offer_draw() {
            return;
        }

        match self.live.setup().mode {
            Mode::Ai => {
                self.advice = Some(Advice::DrawOffered);
                cx.out.request(Request::SetNotice(None));
            }
            Mode::HotSeat => cx.out.request(Request::OpenDialog(Dialog::Draw)),
        }
    }

    fn agree_to_draw(&mut self, cx: &mut Context) {
        if self.live.agree_to_draw() {
            self.play_sound(false, cx);
        }
    }

    fn toggle_pause(&mut self, cx: &mut Context) {
        if self.live.can_pause() {
            self.live.toggle_pause();
            cx.out.request(Request::SetNotice(None));
        }
    }

    fn look_back(&self, moves: usize, cx: &mut Context) {
        let live = self.record();
        let path = live.record().path(live.node());
        let node = path.get(moves).copied().unwrap_or(live.node());

        cx.out.request(Request::ReviewLiveGame(node));
    }

    fn start_and_show(&mut self, setup: GameSetup, cx: &mut Context) {
        self.start(setup, cx);
        cx.out.request(Request::ShowTab(Tab::Play));
    }

    fn start(&mut self, setup: GameSetup, cx: &mut Context) {
        if setup.allows(setup.size) {
            let game = SeatedGame::new(setup.opening, setup.size, setup.rule);
            self.replace(LiveGame::new(setup, game, cx.next_seed()));
        }
    }

    /// The old game needs no saving. It is in the library already, but for its clock's last
    /// seconds.
    fn replace(&mut self, live: LiveGame) {
        self.streak = self.streak.after(&self.live);
        self.live = live;
        self.advice = None;
    }

    /// Plays the sound for the position that the game has just reached.
    fn play_sound(&self, by_stone: bool, cx: &mut Context) {
        if let Some(outcome) = self.live.game().outcome() {
            let happy = outcome
                .winner()
                .is_some_and(|winner| !self.live.is_ai(winner));
            cx.sound(Sound::Ending { by_stone, happy });
        } else if by_stone {
            cx.sound(Sound::Click);
        }
    }
}
