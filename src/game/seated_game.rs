//! A game between two seats: the opening's decisions, and then plain moves.

use super::{
    Decision, DecisionError, DecisionKind, Game, MoveError, Opening, OpeningRule, Outcome,
    PastDecision, Point, Position, Rule, Seat, Size,
};

#[derive(Clone, Debug)]
pub struct SeatedGame {
    opening: Opening,
    game: Game,
    /// The opening's decisions that were taken back, the next one last.
    undone: Vec<Decision>,
}

impl From<Game> for SeatedGame {
    fn from(game: Game) -> SeatedGame {
        SeatedGame {
            opening: Opening::new(OpeningRule::Free, game.size(), game.rule()),
            game,
            undone: Vec::new(),
        }
    }
}

impl SeatedGame {
    /// `opening` must suit the size.
    pub fn new(opening: OpeningRule, size: Size, rule: Rule) -> SeatedGame {
        SeatedGame {
            opening: Opening::new(opening, size, rule),
            ..Game::starting_from(Position::new(size, rule)).into()
        }
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// `None` once the game is over.
    pub fn decider(&self) -> Option<Seat> {
        let seat = self
            .opening
            .decider()
            .unwrap_or(self.opening.seat_of(self.game.to_move()));
        self.game.outcome().is_none().then_some(seat)
    }

    /// How many decisions have been made, moves among them.
    pub fn decision_count(&self) -> usize {
        self.opening.history().len() + self.later_moves().len()
    }

    pub fn has_decided(&self, seat: Seat) -> bool {
        let is_own = |&point: &Point| self.game.stone(point) == Some(self.opening.color_of(seat));
        self.opening.history().iter().any(|deed| deed.seat == seat)
            || self.later_moves().iter().any(is_own)
    }

    /// The other seat's last choice, if the decider has decided nothing since.
    pub fn last_opposing_choice(&self) -> Option<PastDecision> {
        let decider = self.decider()?;
        let has_moved = self
            .later_moves()
            .iter()
            .any(|&point| self.game.stone(point) == Some(self.opening.color_of(decider)));
        let mut since = self
            .opening
            .history()
            .iter()
            .rev()
            .take_while(|deed| deed.seat != decider && !has_moved);
        since
            .find(|deed| !matches!(deed.kind, DecisionKind::Stone(_) | DecisionKind::Offer))
            .copied()
    }

    pub fn check(&self, decision: Decision) -> Result<(), DecisionError> {
        match decision {
            _ if self.game.outcome().is_some() => Err(MoveError::GameOver.into()),
            Decision::Point(point) if self.opening.next_kind().is_none() => {
                Ok(self.game.check(point)?)
            }
            _ => self.opening.check(decision),
        }
    }

    pub fn decide(&mut self, decision: Decision) -> Result<(), DecisionError> {
        self.check(decision)?;
        self.replay_decision(decision)
    }

    /// As `decide`, for a decision from a record.
    pub fn replay_decision(&mut self, decision: Decision) -> Result<(), DecisionError> {
        if let (None, Decision::Point(point)) = (self.opening.next_kind(), decision) {
            return Ok(self.game.play(point)?);
        }
        self.opening.recall(decision)?;
        if self.undone.pop() != Some(decision) {
            self.undone.clear();
        }
        let placed = self.opening.position().order().get(self.game.moves().len());
        placed.map_or(Ok(()), |&point| Ok(self.game.play(point)?))
    }

    /// Plays a stone from a list of moves. Where the opening first asks for something else, nobody swaps.
    pub fn assume(&mut self, point: Point) -> Result<(), DecisionError> {
        while let Some(decision) = self.opening.assumed() {
            self.replay_decision(decision)?;
        }
        if self.opening.next_kind() == Some(DecisionKind::Offer)
            && !self.opening.offers().is_empty()
        {
            return Err(DecisionError::NotAsked);
        }
        self.decide(Decision::Point(point))
    }

    /// Ends it by something other than a stone, unless it is over already.
    pub fn declare(&mut self, outcome: Outcome) {
        self.game.declare(outcome);
    }

    /// Takes back a declared result, or else the last decision. False if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        if self.game.outcome().is_some_and(Outcome::is_declared) || !self.later_moves().is_empty() {
            return self.game.undo();
        }
        let Some(deed) = self.opening.undo() else {
            return false;
        };
        self.undone.push(deed.decision);
        !deed.places_stone || self.game.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.next_redo()
            .is_some_and(|decision| self.replay_decision(decision).is_ok())
    }

    pub fn next_redo(&self) -> Option<Decision> {
        match self.opening.next_kind() {
            Some(_) => self
                .undone
                .last()
                .copied()
                .filter(|_| self.game.outcome().is_none()),
            None => self.game.redo_move().map(Decision::Point),
        }
    }

    fn later_moves(&self) -> &[Point] {
        &self.game.moves()[self.opening.position().order().len()..]
    }
}
