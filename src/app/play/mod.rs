//! The Play tab: the live game, the coach's advice on it, and the score of a series.

mod advice;
mod diagram;
mod live_game;
mod next_game;
mod series;

use std::time::Instant;

use jiff::ZonedDateTime;

pub use advice::Advice;
pub use live_game::{LiveGame, Snapshot};
pub use series::Series;

use super::context::{Context, Request};
use super::export::ExportSource;
use super::live_record::LiveRecord;
use super::tasks::CoachResult;
use super::{Diagram, Dialog, Engines, MoveTask, RuleNotice, Sound, Tab};
use crate::ai::Level;
use crate::coach::CoachRequest;
use crate::game::{Decision, Point, SeatedGame};
use crate::gomocup::EngineError;
use crate::model::{Document, DocumentId, GameSetup, Mode, Program, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    Place(Point),
    /// A decision that the opening rule asks for, such as a swap.
    Decide(Decision),
    /// Hands the player's offers of a fifth move to the opponent.
    ConfirmOffers,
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
    /// Starts a game with the same setup. Two players who have finished a game swap colours.
    Restart,
    /// Starts a game in the other mode.
    SwitchMode,
    /// Goes on with this game against another level.
    SetLevel(Level),
    /// Goes on with this game in hot-seat.
    TakeOver,
    /// Goes on with Wuzi's own AI in the place of an engine that has failed.
    ReplaceEngine,
    /// Reviews the game as it stood after this many moves.
    LookBack(usize),
}

pub struct Play {
    live: LiveGame,
    advice: Option<Advice>,
    /// Why the engine whose turn it is made no move. It is `None` if Wuzi's own AI failed.
    engine_error: Option<EngineError>,
    /// The score of the hot-seat games before this one.
    series: Series,
    /// Wuzi has not been run before, and this is its first game.
    is_first_game: bool,
}

impl Play {
    pub(super) fn new(setup: GameSetup, game: SeatedGame, seed: u64) -> Play {
        Play {
            live: LiveGame::new(setup, game, seed),
            advice: None,
            engine_error: None,
            series: Series::default(),
            is_first_game: false,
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

    pub fn engine_error(&self) -> Option<&EngineError> {
        self.engine_error.as_ref()
    }

    /// The next level after a win against the AI, and the one below after a loss.
    pub fn suggested_level(&self) -> Option<Level> {
        let setup = self.live.setup();
        let winner = self.live.game().outcome()?.winner()?;

        match setup.mode {
            Mode::HotSeat | Mode::Watch => None,
            Mode::Ai if setup.has_engine() => None,
            Mode::Ai if self.live.is_ai(winner) => Level::new(setup.level.number() - 1),
            Mode::Ai => Level::new(setup.level.number() + 1),
        }
    }

    /// The score in hot-seat, which counts this game once it has ended.
    pub fn series(&self) -> Option<Series> {
        (self.live.setup().mode == Mode::HotSeat).then(|| self.series.after(&self.live))
    }

    /// Whether a newcomer has yet to make the first move.
    pub fn is_welcoming(&self) -> bool {
        self.is_first_game && !self.live.has_player_decided()
    }

    pub(super) fn welcome(&mut self) {
        self.is_first_game = true;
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
            PlayAction::Place(point) if self.live.is_offering() => self.toggle_offer(point, cx),
            PlayAction::ConfirmOffers => self.confirm_offers(cx),
            PlayAction::Place(point) => self.decide(Decision::Point(point), cx),
            PlayAction::Decide(decision) => self.decide(decision, cx),
            PlayAction::Undo => self.live.undo(),
            PlayAction::Redo => self.redo(cx),
            PlayAction::Hint => self.ask_for_hint(cx),
            PlayAction::Resign => self.resign(cx),
            PlayAction::OfferDraw => self.offer_draw(cx),
            PlayAction::AcceptDraw => self.agree_to_draw(cx),
            PlayAction::Pause => self.toggle_pause(cx),
            PlayAction::Start(setup) => self.start_series(setup, cx),
            PlayAction::Restart => self.restart(cx),
            PlayAction::SwitchMode => {
                let mode = setup.mode.other();
                self.start_series(
                    GameSetup {
                        mode,
                        rival: Program::Wuzi,
                        ..setup
                    }
                    .made_playable(),
                    cx,
                );
            }
            PlayAction::SetLevel(level) => {
                self.live.set_level(level);
                cx.out.request(Request::ShowTab(Tab::Play));
            }
            PlayAction::TakeOver => self.live.take_over(),
            PlayAction::ReplaceEngine => {
                self.live.replace_engine();
                cx.out.request(Request::CloseDialog(Dialog::AiFailed));
            }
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
            self.engine_error = None;
            cx.out.request(Request::OpenDialog(Dialog::AiFailed));
        }
    }

    pub(super) fn receive_engine_error(&mut self, error: EngineError, cx: &mut Context) {
        self.engine_error = Some(error);
        cx.out.request(Request::OpenDialog(Dialog::AiFailed));
    }

    /// The live game, for as long as another engine has moves to make in it.
    pub(super) fn game_with_engine(&self) -> Option<DocumentId> {
        let goes_on = self.live.game().outcome().is_none();
        (goes_on && self.live.setup().has_engine()).then(|| self.record().id())
    }

    pub(super) fn name_engines(&mut self, engines: &Engines) {
        self.live.name_engines(engines);
    }

    pub(super) fn receive_advice(&mut self, result: CoachResult, cx: &mut Context) {
        if advice::accepts_draw(&result) {
            self.advice = None;
            self.agree_to_draw(cx);
        } else {
            self.advice = Advice::from_result(result);
        }
    }

    pub(super) fn wanted_move(&self, now: Instant, engines: &Engines) -> Option<MoveTask> {
        self.live.wanted_move(now, engines)
    }

    pub(super) fn wanted_advice(&self) -> Option<CoachRequest> {
        self.advice.as_ref()?.request(&self.live)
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

    fn toggle_offer(&mut self, point: Point, cx: &mut Context) {
        match self.live.toggle_offer(point) {
            Ok(()) => cx.sound(Sound::Click),
            Err(notice) => cx.out.request(Request::SetNotice(notice)),
        }
    }

    fn confirm_offers(&mut self, cx: &mut Context) {
        if let Some(point) = self.live.last_offer() {
            self.decide(Decision::Point(point), cx);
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
            Mode::HotSeat | Mode::Watch => cx.out.request(Request::OpenDialog(Dialog::Draw)),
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
