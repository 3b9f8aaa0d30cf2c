//! The game in progress: who sits where, whose turn it is, and the clocks.

use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use crate::ai::Level;
use crate::app::live_record::LiveRecord;
use crate::app::{EngineTurn, Engines, MoveTask};
use crate::game::{
    Clocks, Color, Decision, DecisionKind, Game, NamedOpening, NodeId, Opening, Outcome, Point,
    Seat, SeatedGame,
};
use crate::model::{Document, DocumentId, GameSetup, Mode, Program, SaveMetadata, Seating};

/// An instant reply is hard to follow, and feels rude.
const AI_PAUSE: Duration = Duration::from_millis(320);
/// A running clock is saved this often, so a crash gives back no more time than this.
const SECONDS_BETWEEN_SAVES: u64 = 5;

pub struct LiveGame {
    setup: GameSetup,
    pub(super) game: SeatedGame,
    /// The offer that completes the player's set. It stays out of the game until it is confirmed.
    pub(super) last_offer: Option<Point>,
    clocks: Option<Clocks>,
    is_paused: bool,
    pub(super) record: LiveRecord,
    ai_seed: u64,
}

/// Enough of the live game to tell whether it has moved on, ended or been replaced.
#[derive(Clone, Copy, PartialEq)]
pub struct Snapshot {
    pub id: DocumentId,
    node: NodeId,
    decision_count: usize,
    last_offer: Option<Point>,
    outcome: Option<Outcome>,
}

impl LiveGame {
    pub(super) fn new(setup: GameSetup, game: SeatedGame, ai_seed: u64) -> LiveGame {
        LiveGame {
            setup: GameSetup {
                opening: game.opening().rule,
                ..setup
            },
            clocks: setup.clock.map(|control| Clocks::new(control, None)),
            is_paused: false,
            last_offer: None,
            record: LiveRecord::new(&game, setup),
            game,
            ai_seed,
        }
    }

    /// Returns `None` unless the game was played in Wuzi.
    pub(super) fn resume(document: Document, ai_seed: u64) -> Option<LiveGame> {
        let metadata = SaveMetadata::read(&document.games()[0]).ok()?;
        let setup = metadata.setup?;

        let (record, game) = LiveRecord::reopen(document, metadata);
        let clocks = setup.clock.map(|control| {
            let mut clocks = Clocks::new(control, metadata.time_left);
            clocks.spent = metadata.time_spent;
            clocks
        });

        let mut live = LiveGame {
            setup,
            game,
            last_offer: None,
            clocks,
            is_paused: metadata.is_paused && setup.clock.is_some(),
            record,
            ai_seed,
        };

        // A saved game starts no program until the player says so, or moves.
        let plays_by_itself =
            setup.mode == Mode::Watch || (setup.has_engine() && live.is_ai_turn());
        live.is_paused |= plays_by_itself && live.game().outcome().is_none();
        Some(live)
    }

    pub fn setup(&self) -> GameSetup {
        self.setup
    }

    pub fn record(&self) -> &LiveRecord {
        &self.record
    }

    pub fn seating(&self) -> Seating {
        Seating::new(Some(self.setup), self.record.record())
    }

    pub fn seated_game(&self) -> &SeatedGame {
        &self.game
    }

    pub fn game(&self) -> &Game {
        self.game.game()
    }

    pub fn opening(&self) -> &Opening {
        self.game.opening()
    }

    pub fn opening_name(&self) -> Option<NamedOpening> {
        self.record.record().opening_name(self.record.node())
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            id: self.record.id(),
            node: self.record.node(),
            decision_count: self.game.decision_count(),
            last_offer: self.last_offer,
            outcome: self.game().outcome(),
        }
    }

    pub fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    /// The seconds that each seat's clock shows. They change without a new `App::revision`.
    pub fn shown_seconds(&self) -> Option<[u64; 2]> {
        let clocks = self.clocks()?;
        Some(Seat::BOTH.map(|seat| clocks.shown_seconds(seat)))
    }

    /// When a clock's digits next change, which is when `App::tick` is due.
    pub fn next_tick(&self) -> Option<Instant> {
        self.clocks()?.next_change()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_ai(&self, color: Color) -> bool {
        self.setup.is_ai(self.opening().seat_of(color))
    }

    pub fn is_lost_to_ai(&self) -> bool {
        let winner = self.game().outcome().and_then(Outcome::winner);
        self.setup.mode == Mode::Ai && winner.is_some_and(|winner| self.is_ai(winner))
    }

    pub fn is_ai_turn(&self) -> bool {
        self.game
            .decider()
            .is_some_and(|seat| self.setup.is_ai(seat))
    }

    pub fn awaits_player(&self) -> bool {
        self.game.decider().is_some() && !self.is_ai_turn() && !self.is_paused
    }

    /// Whether the player is to decide something other than a point.
    pub fn awaits_choice(&self) -> bool {
        let kind = self.opening().next_kind();
        self.awaits_player() && matches!(kind, Some(DecisionKind::Choose(_) | DecisionKind::Count))
    }

    /// The colour of the player at the screen. In hot-seat that is whoever is to decide.
    pub fn own_color(&self) -> Color {
        let seat = match self.setup.mode {
            Mode::Ai => Some(self.setup.player_seat()),
            Mode::HotSeat | Mode::Watch => self.game.decider(),
        };

        match seat {
            Some(seat) => self.opening().color_of(seat),
            None => self.game().to_move(),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.has_player_decided() || self.game().outcome().is_some_and(Outcome::is_declared)
    }

    pub fn can_redo(&self) -> bool {
        self.awaits_player() && self.game.next_redo().is_some()
    }

    pub fn can_resign(&self) -> bool {
        self.is_under_way() && self.setup.mode != Mode::Watch
    }

    pub fn can_pass(&self) -> bool {
        self.awaits_player() && self.game.check(Decision::Pass).is_ok()
    }

    /// Another engine has no way to answer an offer.
    pub fn can_offer_draw(&self) -> bool {
        let is_free_turn = self.awaits_player() && self.opening().next_kind().is_none();
        self.is_under_way() && is_free_turn && !self.setup.has_engine()
    }

    pub fn can_pause(&self) -> bool {
        self.is_paused || (self.has_pause() && self.is_under_way())
    }

    /// Whether anything goes on by itself that a pause would stop.
    pub fn has_pause(&self) -> bool {
        self.clocks.is_some() || self.setup.mode == Mode::Watch
    }

    /// Nobody may think about the position while the clocks stand still.
    pub fn hides_stones(&self) -> bool {
        self.is_paused && self.clocks.is_some() && self.setup.mode != Mode::Watch
    }

    fn is_under_way(&self) -> bool {
        self.game().outcome().is_none() && !self.game().moves().is_empty()
    }

    /// The AI's task, if it is the AI's turn and the game is not paused.
    pub(super) fn wanted_move(&self, now: Instant, engines: &Engines) -> Option<MoveTask> {
        if !self.is_ai_turn() || self.is_paused {
            return None;
        }

        let seat = self.game.decider()?;
        let allowance = self.clocks().map(|clocks| clocks.allowance(seat));
        let pause = allowance.unwrap_or(AI_PAUSE).min(AI_PAUSE);

        let usual_time = Duration::from_secs(self.setup.engine_seconds.into());
        let engine = match self.setup.engine_in(seat) {
            Some(id) if self.opening().is_over() => Some(EngineTurn {
                file: engines.get(id).cloned(),
                time: allowance.unwrap_or(usual_time),
            }),
            _ => None,
        };
        let level = match self.setup.engine_in(seat) {
            Some(_) => Level::TOP,
            None => self.setup.level,
        };

        Some(MoveTask {
            engine,
            game: self.game.clone(),
            level,
            seed: self.ai_seed,
            not_before: now + pause,
            deadline: allowance.map(|time| now + time),
        })
    }

    /// Gives the people at the board the names that they had in the game before.
    pub(super) fn keep_names_from(&mut self, last: &Seating) {
        let Some(last_setup) = last.setup else {
            return;
        };

        for seat in Seat::BOTH {
            let last_seat = match self.setup.mode {
                Mode::HotSeat => last_setup.first_seat_of(self.setup.first_seat_of(seat)),
                _ => last_setup.player_seat(),
            };
            if !self.setup.is_ai(seat)
                && let Some(name) = last.name(last_seat)
            {
                self.record.set_name(seat, name);
            }
        }
    }

    /// Writes each engine's name into the record, where it outlasts the engine's place in the list.
    pub(super) fn name_engines(&mut self, engines: &Engines) {
        for seat in Seat::BOTH {
            if let Some(file) = self.setup.engine_in(seat).and_then(|id| engines.get(id)) {
                self.record.set_name(seat, file.name());
            }
        }
    }

    /// Puts Wuzi's own AI in the place of the engine whose turn it is.
    pub(super) fn replace_engine(&mut self) {
        let Some(seat) = self.game.decider() else {
            return;
        };
        if self.setup.engine_in(seat).is_none() {
            return;
        }

        match (self.setup.mode, seat) {
            (Mode::Watch, Seat::First) => self.setup.stand_in = Program::Wuzi,
            _ => self.setup.rival = Program::Wuzi,
        }
        self.record.set_name(seat, "");
        self.record.keep_out_of_tally();
    }

    pub(super) fn reseed(&mut self, ai_seed: u64) {
        self.ai_seed = ai_seed;
    }

    /// Makes decisions for the seat whose turn it is, until one is refused or the turn passes.
    /// Returns false if none was made.
    pub(super) fn make_decisions(&mut self, decisions: &[Decision]) -> bool {
        let Some(seat) = self.game.decider() else {
            return false;
        };
        let turns_before = self.game().turns().len();

        let mut has_decided = false;
        for &decision in decisions {
            if self.game.decider() != Some(seat) || self.game.decide(decision).is_err() {
                break;
            }
            has_decided = true;
        }
        if !has_decided {
            return false;
        }

        let has_moved = self.game().turns().len() > turns_before;
        let turn_passed = self.game.decider() != Some(seat);
        if let Some(clocks) = &mut self.clocks {
            clocks.reward(seat, has_moved || turn_passed);
        }

        self.on_game_changed();
        if has_moved {
            self.note_move_time(seat);
        }
        true
    }

    /// The time for a swap or for offers counts towards the seat's next move.
    fn note_move_time(&mut self, seat: Seat) {
        let color = self.opening().color_of(seat);
        let node = self.record.node();

        if let Some(clocks) = &mut self.clocks {
            let spent = std::mem::take(&mut clocks.spent[seat as usize]);
            let record = self.record.edit();
            record.set_move_time(node, color, spent, clocks.left(seat));
        }
    }

    /// Goes back to the player's last decision, past any of the AI's.
    pub(super) fn undo(&mut self) {
        if !self.can_undo() || self.last_offer.take().is_some() {
            return;
        }

        self.game.undo();
        while self.is_ai_turn() && self.has_player_decided() {
            self.game.undo();
        }

        self.rewind_clocks();
        self.on_game_changed();
    }

    /// Redoes the player's decision and the AI's reply. Returns false if there was none.
    pub(super) fn redo(&mut self) -> bool {
        if !self.can_redo() || !self.game.redo() {
            return false;
        }
        while self.is_ai_turn() && self.game.redo() {}

        self.rewind_clocks();
        self.on_game_changed();
        true
    }

    /// Returns whether the game has ended by it.
    pub(super) fn resign(&mut self) -> bool {
        if !self.can_resign() {
            return false;
        }

        self.declare(Outcome::Resigned(self.own_color()));
        true
    }

    /// Returns whether the game has ended by it.
    pub(super) fn agree_to_draw(&mut self) -> bool {
        if !self.can_offer_draw() {
            return false;
        }

        self.declare(Outcome::Agreed);
        true
    }

    /// Ends the game if a human is to decide and has no time left. Returns whether it did.
    pub(super) fn lose_if_out_of_time(&mut self) -> bool {
        let (Some(clocks), Some(seat)) = (&self.clocks, self.game.decider()) else {
            return false;
        };
        if self.setup.is_ai(seat) || !clocks.left(seat).is_zero() {
            return false;
        }

        self.declare(Outcome::TimedOut(self.own_color()));
        true
    }

    pub(super) fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
        self.record.mark_unsaved();
    }

    /// A game that has ended stays as it was played.
    pub(super) fn set_level(&mut self, level: Level) {
        if level == self.setup.level || self.game().outcome().is_some() {
            return;
        }

        self.setup.level = level;
        if self.has_player_decided() {
            self.record.keep_out_of_tally();
        }
        self.record.mark_unsaved();
    }

    pub(super) fn take_over(&mut self) {
        for seat in Seat::BOTH {
            if self.setup.is_ai(seat) {
                self.record.set_name(seat, "");
            }
        }

        self.setup.mode = Mode::HotSeat;
        self.on_game_changed();
    }

    /// Starts or stops the clocks, which first run after the first decision. The AI is not charged
    /// for any delay that the window adds after `ai_deadline`.
    pub(super) fn run_clocks(&mut self, may_run: bool, now: Instant, ai_deadline: Option<Instant>) {
        let Some(clocks) = &mut self.clocks else {
            return;
        };

        let should_run = may_run && !self.is_paused && self.game.decision_count() > 0;
        let seat = if should_run {
            self.game.decider()
        } else {
            None
        };

        // A clock that stops is saved as it stands.
        if clocks.running().is_some() && seat.is_none() {
            self.record.mark_unsaved();
        }
        clocks.run(seat, now, ai_deadline);
    }

    /// Charges the running clock. Returns its seat if it has just run low.
    pub(super) fn advance_clocks(&mut self, now: Instant) -> Option<Seat> {
        let clocks = self.clocks.as_mut()?;
        let seat = clocks.running()?;

        let was_low = clocks.is_low(seat);
        let period_before = clocks.shown_seconds(seat) / SECONDS_BETWEEN_SAVES;
        clocks.advance(now);

        if clocks.shown_seconds(seat) / SECONDS_BETWEEN_SAVES != period_before {
            self.record.mark_unsaved();
        }
        (clocks.is_low(seat) && !was_low).then_some(seat)
    }

    /// The document to save, if anything has changed since the last call.
    pub(super) fn take_unsaved(&mut self, now: &ZonedDateTime) -> Option<Document> {
        let metadata = SaveMetadata {
            setup: Some(self.setup),
            time_left: self
                .clocks()
                .map(|clocks| Seat::BOTH.map(|seat| clocks.left(seat))),
            time_spent: self.clocks().map(|clocks| clocks.spent).unwrap_or_default(),
            is_paused: self.is_paused,
            ..SaveMetadata::default()
        };

        self.record.take_unsaved(metadata, now)
    }

    fn declare(&mut self, outcome: Outcome) {
        self.game.declare(outcome);
        self.on_game_changed();
    }

    fn rewind_clocks(&mut self) {
        if let Some(clocks) = &mut self.clocks {
            clocks.rewind();
        }
    }

    pub(super) fn on_game_changed(&mut self) {
        self.is_paused = false;
        self.last_offer = None;
        self.record.follow(&self.game);
    }

    pub(super) fn has_player_decided(&self) -> bool {
        Seat::BOTH
            .into_iter()
            .any(|seat| !self.setup.is_ai(seat) && self.game.has_decided(seat))
    }
}
