//! A game between two seats: first the opening's decisions, and then ordinary moves.

use super::{
    Color, Decision, DecisionError, DecisionKind, Game, MoveError, Opening, OpeningRule, Outcome,
    PastDecision, Point, Position, Rule, Seat, Size,
};

/// A [`Game`] together with its [`Opening`], which says which seat plays which colour.
///
/// The opening's stones are played in both, so the game always holds the whole board.
#[derive(Clone, Debug)]
pub struct SeatedGame {
    opening: Opening,
    game: Game,
    /// The opening's decisions that were taken back. The last one is the next to redo.
    undone: Vec<Decision>,
}

impl From<Game> for SeatedGame {
    /// Seats a game under the free opening, so the first seat plays Black.
    fn from(game: Game) -> SeatedGame {
        SeatedGame {
            opening: Opening::new(OpeningRule::Free, game.size(), game.rule()),
            game,
            undone: Vec::new(),
        }
    }
}

impl SeatedGame {
    /// Starts a game on an empty board. `opening` must suit the size.
    pub fn new(opening: OpeningRule, size: Size, rule: Rule) -> SeatedGame {
        SeatedGame {
            opening: Opening::new(opening, size, rule),
            game: Game::starting_from(Position::new(size, rule)),
            undone: Vec::new(),
        }
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The seat that makes the next decision, or `None` once the game is over.
    pub fn decider(&self) -> Option<Seat> {
        if self.is_over() {
            return None;
        }

        let seat_to_move = self.opening.seat_of(self.game.to_move());
        Some(self.opening.decider().unwrap_or(seat_to_move))
    }

    /// The number of decisions that have been made, ordinary moves included.
    pub fn decision_count(&self) -> usize {
        self.opening.history().len() + self.turns_after_opening()
    }

    /// Whether this seat has made any decision or move.
    pub fn has_decided(&self, seat: Seat) -> bool {
        let history = self.opening.history();

        history.iter().any(|past| past.seat == seat)
            || self.has_moved_after_opening(self.opening.color_of(seat))
    }

    /// The other seat's last decision that was neither a stone nor an offer, provided that the
    /// decider has decided nothing since.
    pub fn last_opposing_choice(&self) -> Option<PastDecision> {
        let decider = self.decider()?;
        if self.has_moved_after_opening(self.opening.color_of(decider)) {
            return None;
        }

        let newest_first = self.opening.history().iter().rev();
        newest_first
            .take_while(|past| past.seat != decider)
            .find(|past| !matches!(past.kind, DecisionKind::Stone(_) | DecisionKind::Offer))
            .copied()
    }

    /// Checks that the decider may make this decision.
    pub fn check(&self, decision: Decision) -> Result<(), DecisionError> {
        if self.is_over() {
            return Err(MoveError::GameOver.into());
        }

        match decision {
            Decision::Point(point) if self.opening.is_over() => Ok(self.game.check(point)?),
            Decision::Pass if self.opening.is_over() && self.game.can_pass() => Ok(()),
            _ => self.opening.check(decision),
        }
    }

    /// Makes a decision for the decider, or changes nothing if it is not allowed.
    pub fn decide(&mut self, decision: Decision) -> Result<(), DecisionError> {
        self.check(decision)?;
        self.replay_decision(decision)
    }

    /// Like [`Self::decide`], but for a decision from a record, which may be one that
    /// [`Self::play_listed_move`] filled in.
    pub fn replay_decision(&mut self, decision: Decision) -> Result<(), DecisionError> {
        if self.opening.is_over()
            && let Decision::Point(point) = decision
        {
            return Ok(self.game.play(point)?);
        }

        if decision == Decision::Pass {
            self.check(decision)?;
            self.game.pass();
            return Ok(());
        }

        self.opening.replay(decision)?;

        // Repeating the decision that was undone keeps the later ones available for redo.
        if self.undone.pop() != Some(decision) {
            self.undone.clear();
        }

        let opening_stones = self.opening.position().placed_points();
        if let Some(&new_stone) = opening_stones.get(self.game.moves().len()) {
            self.game.play(new_stone)?;
        }

        Ok(())
    }

    /// Plays a stone from a bare list of moves. If the opening first asks for other decisions, they
    /// are filled in as though nobody swapped.
    pub fn play_listed_move(&mut self, point: Point) -> Result<(), DecisionError> {
        while let Some(decision) = self.opening.default_decision() {
            self.replay_decision(decision)?;
        }

        // Once some offers have been made, the stone would be mistaken for another offer.
        let is_offering = self.opening.next_kind() == Some(DecisionKind::Offer);
        if is_offering && !self.opening.offers().is_empty() {
            return Err(DecisionError::NotAsked);
        }

        self.decide(Decision::Point(point))
    }

    /// Ends the game by something other than a stone, unless it is over already.
    pub fn declare(&mut self, outcome: Outcome) {
        self.game.declare(outcome);
    }

    /// Takes back a declared result, or else the last decision. Returns false if there is nothing
    /// to take back.
    pub fn undo(&mut self) -> bool {
        let has_declared_result = self.game.outcome().is_some_and(Outcome::is_declared);
        if has_declared_result || self.turns_after_opening() > 0 {
            return self.game.undo();
        }

        let Some(past) = self.opening.undo() else {
            return false;
        };
        self.undone.push(past.decision);

        if past.places_stone {
            self.game.undo()
        } else {
            true
        }
    }

    /// Takes back one of the offers made so far, and leaves the others in their order.
    pub fn withdraw_offer(&mut self, point: Point) {
        let offers = self.opening.offers().to_vec();
        for _ in &offers {
            self.undo();
        }
        self.undone.clear();

        for offer in offers.into_iter().filter(|&offer| offer != point) {
            self.replay_decision(Decision::Point(offer))
                .expect("it was allowed among more offers");
        }
    }

    /// Repeats the decision that was last taken back. Returns false if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(decision) = self.next_redo() else {
            return false;
        };

        self.replay_decision(decision).is_ok()
    }

    /// The decision that [`Self::redo`] would make.
    pub fn next_redo(&self) -> Option<Decision> {
        if self.is_over() {
            return None;
        }

        if self.opening.is_over() {
            Some(
                self.game
                    .next_redo()?
                    .map_or(Decision::Pass, Decision::Point),
            )
        } else {
            self.undone.last().copied()
        }
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn turns_after_opening(&self) -> usize {
        self.game.turns().len() - self.opening.position().placed_points().len()
    }

    fn has_moved_after_opening(&self, color: Color) -> bool {
        let mut turns = self.game.turns().rev().take(self.turns_after_opening());
        turns.any(|(mover, _)| mover == color)
    }
}
