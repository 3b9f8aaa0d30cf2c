use super::{Color, Foul, NodeId, Point, Position, Rule, Size, Tree};

/// A game, which accepts only legal moves.
#[derive(Clone, Debug)]
pub struct Game {
    /// Every line that has been played. The one entered last comes first, so that redo retraces it.
    tree: Tree<Option<Point>>,
    live: NodeId,
    /// How many stones stood on the board before the first move.
    set_up: usize,
    position: Position,
    outcome: Option<Outcome>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This colour made a winning row.
    Five(Color),
    /// This colour gave up.
    Resigned(Color),
    /// The board is full, or every empty point is forbidden to Black.
    Draw,
    /// This colour ran out of time.
    TimedOut(Color),
    /// The players agreed to a draw.
    Agreed,
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Five(winner) => Some(winner),
            Outcome::Resigned(loser) | Outcome::TimedOut(loser) => Some(loser.opponent()),
            Outcome::Draw | Outcome::Agreed => None,
        }
    }

    /// The stones do not show it.
    pub(crate) fn is_declared(self) -> bool {
        !matches!(self, Outcome::Five(_) | Outcome::Draw)
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The point lies outside the board.
    #[error("it is off the board")]
    OffBoard,
    /// A stone stands there.
    #[error("that point is taken")]
    Occupied,
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// Renju forbids it.
    #[error("it is forbidden to Black ({})", .0.name())]
    Forbidden(Foul),
}

impl Game {
    /// A freestyle game on an empty board, with Black to move.
    pub fn new(size: Size) -> Game {
        Game::starting_from(Position::new(size, Rule::Freestyle))
    }

    pub(crate) fn starting_from(position: Position) -> Game {
        let (set_up, outcome) = (position.order().len(), position.outcome());
        Game {
            tree: Tree::new(None),
            live: NodeId::ROOT,
            set_up,
            position,
            outcome,
        }
    }

    /// `None` if the rule does not suit the size.
    pub fn with_rule(size: Size, rule: Rule) -> Option<Game> {
        rule.suits(size)
            .then(|| Game::starting_from(Position::new(size, rule)))
    }

    /// What wins it.
    pub fn rule(&self) -> Rule {
        self.position.rule
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.position.size
    }

    /// The stone at `point`, if there is one.
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.position.stone(point)
    }

    /// The moves that lead to the live position.
    pub fn moves(&self) -> &[Point] {
        &self.position.order()[self.set_up..]
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Color {
        self.position.to_move
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The rows that won the game, each from end to end; empty if none did.
    pub fn winning_rows(&self) -> Vec<Vec<Point>> {
        self.moves()
            .last()
            .map(|&last| self.position.winning_rows(last))
            .unwrap_or_default()
    }

    /// Places a stone for the side to move.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.check(point)?;
        let color = self.to_move();
        self.position.place(point);
        let known = self
            .tree
            .children(self.live)
            .find(|&child| self.tree[child] == Some(point));
        self.live = known.unwrap_or_else(|| self.tree.add(self.live, Some(point)));
        self.tree.promote(self.live);
        if !self.winning_rows().is_empty() {
            self.outcome = Some(Outcome::Five(color));
        } else if !self.position.has_legal_move() {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// Ends the game as a loss for `loser`, unless it is over already.
    pub fn resign(&mut self, loser: Color) {
        self.declare(Outcome::Resigned(loser));
    }

    pub(crate) fn declare(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
    }

    /// Takes back a resignation, or else the last move. False if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        if self
            .outcome
            .take_if(|outcome| outcome.is_declared())
            .is_some()
        {
            return true;
        }
        let Some((parent, point)) = self.tree.parent(self.live).zip(self.tree[self.live]) else {
            return false;
        };
        self.outcome = None;
        self.position.set(point, None);
        self.position.to_move = self.to_move().opponent();
        self.live = parent;
        true
    }

    /// Plays again the move last played from this position. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.redo_move()
            .is_some_and(|point| self.play(point).is_ok())
    }

    pub(crate) fn redo_move(&self) -> Option<Point> {
        self.tree[self.tree.first_child(self.live)?].filter(|_| self.outcome.is_none())
    }

    pub(crate) fn check(&self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            Err(MoveError::GameOver)
        } else {
            self.position.check(point)
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }
}
