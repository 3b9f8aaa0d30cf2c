//! The game in progress: whose turn it is, and what they may do.

mod clocks;
mod offers;
mod players;

use jiff::ZonedDateTime;

use crate::app::live_record::LiveRecord;
use crate::game::{
    Clocks, Decision, DecisionKind, Game, NamedOpening, NodeId, Opening, Outcome, Point, Seat,
    SeatedGame,
};
use crate::model::{Document, DocumentId, GameSetup, Mode, SaveMetadata};

pub struct LiveGame {
    setup: GameSetup,
    game: SeatedGame,
    /// The offer that completes the player's set. It stays out of the game until it is confirmed.
    last_offer: Option<Point>,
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

    pub fn awaits_player(&self) -> bool {
        self.game.decider().is_some() && !self.is_ai_turn() && !self.is_paused
    }

    /// Whether the player is to decide something other than a point.
    pub fn awaits_choice(&self) -> bool {
        let kind = self.opening().next_kind();
        self.awaits_player() && matches!(kind, Some(DecisionKind::Choose(_) | DecisionKind::Count))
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

    fn is_under_way(&self) -> bool {
        self.game().outcome().is_none() && !self.game().moves().is_empty()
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

    fn on_game_changed(&mut self) {
        self.is_paused = false;
        self.last_offer = None;
        self.record.follow(&self.game);
    }
}
