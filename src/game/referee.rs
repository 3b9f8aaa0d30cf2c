//! A game that accepts only legal moves, and the ways in which it can end.

use super::{Color, Foul, NodeId, Point, Position, Rule, Size, Tree};

/// A game of Gomoku, which accepts only legal moves and knows when it is over.
///
/// ```
/// use wuzi::{Color, Game, MoveError, Size};
///
/// let mut game = Game::new(Size::default());
/// let centre = "h8".parse()?;
///
/// game.play(centre)?;
/// assert_eq!(game.stone(centre), Some(Color::Black));
/// assert_eq!(game.play(centre), Err(MoveError::Occupied));
///
/// assert!(game.undo());
/// assert!(game.moves().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// Every line that has been played. The root and a pass have no point. The line that was
    /// entered last comes first, so that redo retraces it.
    tree: Tree<Option<Point>>,
    /// The node of `tree` that `position` belongs to.
    current: NodeId,
    /// The moves that lead to `current`. A pass is `None`.
    turns: Vec<Option<Point>>,
    /// The number of stones that stood on the board before the first move.
    setup_stones: usize,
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
    /// Both players passed, one after the other, which is a draw.
    BothPassed,
}

impl Outcome {
    /// Returns the colour that won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Five(winner) => Some(winner),
            Outcome::Resigned(loser) | Outcome::TimedOut(loser) => Some(loser.opponent()),
            Outcome::Draw | Outcome::Agreed | Outcome::BothPassed => None,
        }
    }

    /// Whether the game ended for a reason that the stones do not show.
    pub(crate) fn is_declared(self) -> bool {
        !matches!(self, Outcome::Five(_) | Outcome::Draw | Outcome::BothPassed)
    }
}

/// The reason why [`Game::play`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The point lies outside the board.
    #[error("it is off the board")]
    OffBoard,
    /// A stone already stands on the point.
    #[error("that point is taken")]
    Occupied,
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// Renju forbids the move to Black.
    #[error("it is forbidden to Black ({})", .0.name())]
    Forbidden(Foul),
}

impl Game {
    /// Starts a [freestyle](Rule::Freestyle) game on an empty board, with Black to move.
    pub fn new(size: Size) -> Game {
        Game::starting_from(Position::new(size, Rule::Freestyle))
    }

    /// Starts a game under `rule` on an empty board, with Black to move.
    ///
    /// Returns `None` if the rule does not [suit](Rule::suits) the size.
    pub fn with_rule(size: Size, rule: Rule) -> Option<Game> {
        if !rule.suits(size) {
            return None;
        }

        Some(Game::starting_from(Position::new(size, rule)))
    }

    /// Starts a game from stones that are set up. They do not count as moves, and cannot be undone.
    pub(crate) fn starting_from(position: Position) -> Game {
        Game {
            tree: Tree::new(None),
            current: NodeId::ROOT,
            turns: Vec::new(),
            setup_stones: position.placed_points().len(),
            outcome: position.outcome(),
            position,
        }
    }

    /// Returns the rule that the game is played under.
    pub fn rule(&self) -> Rule {
        self.position.rule
    }

    /// Returns the size of the board.
    pub fn size(&self) -> Size {
        self.position.size
    }

    /// Returns the colour of the stone at `point`, or `None` if it is empty or off the board.
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.position.stone(point)
    }

    /// Returns the moves that lead to the current position, in the order they were played.
    pub fn moves(&self) -> &[Point] {
        &self.position.placed_points()[self.setup_stones..]
    }

    /// Returns whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Color {
        self.position.to_move
    }

    /// Returns how the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns the rows that won the game, each from end to end.
    ///
    /// One move can complete several rows. The list is empty unless the last move won.
    pub fn winning_rows(&self) -> Vec<Vec<Point>> {
        match self.moves().last() {
            Some(&last_move) => self.position.winning_rows(last_move),
            None => Vec::new(),
        }
    }

    /// Places a stone for the side to move.
    ///
    /// # Errors
    ///
    /// Fails if the game is over, or if the point is off the board, occupied or forbidden. The game
    /// is then left as it was.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.check(point)?;

        let color = self.to_move();
        self.position.place(point);
        self.record_turn(Some(point));

        if self.position.is_in_winning_row(point) {
            self.outcome = Some(Outcome::Five(color));
        } else if !self.position.has_legal_move() {
            self.outcome = Some(Outcome::Draw);
        }

        Ok(())
    }

    /// Ends the game as a loss for `loser`. Does nothing if the game is over already.
    pub fn resign(&mut self, loser: Color) {
        self.declare(Outcome::Resigned(loser));
    }

    /// Takes back a resignation, or else the last move.
    ///
    /// Returns `false` if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        if self.outcome.is_some_and(Outcome::is_declared) {
            self.outcome = None;
            return true;
        }

        let Some(parent) = self.tree.parent(self.current) else {
            return false;
        };
        if let Some(point) = self.turns.pop().flatten() {
            self.position.set(point, None);
        }

        self.outcome = None;
        self.position.to_move = self.to_move().opponent();
        self.current = parent;

        true
    }

    /// Repeats the move that was last played from the current position.
    ///
    /// Returns `false` if there is no such move, or if the game is over.
    pub fn redo(&mut self) -> bool {
        match self.next_redo() {
            Some(Some(point)) => self.play(point).is_ok(),
            Some(None) => self.pass(),
            None => false,
        }
    }

    /// Only renju allows a pass, and not on an empty board.
    pub(crate) fn can_pass(&self) -> bool {
        let has_stones = !self.position.placed_points().is_empty();
        self.rule() == Rule::Renju && self.outcome.is_none() && has_stones
    }

    /// Gives the turn to the other side. Returns `false` if that is not allowed.
    pub(crate) fn pass(&mut self) -> bool {
        if !self.can_pass() {
            return false;
        }

        let follows_pass = self.turns.last() == Some(&None);
        self.position.to_move = self.to_move().opponent();
        self.record_turn(None);

        if follows_pass {
            self.outcome = Some(Outcome::BothPassed);
        } else if !self.position.has_legal_move() {
            self.outcome = Some(Outcome::Draw);
        }
        true
    }

    /// The moves so far, each with its colour. Unlike [`Self::moves`] they include the passes,
    /// which have no point.
    #[cfg(any(feature = "gui", fuzzing))]
    pub(crate) fn turns(
        &self,
    ) -> impl ExactSizeIterator<Item = (Color, Option<Point>)> + DoubleEndedIterator {
        self.turns.iter().enumerate().map(|(index, &point)| {
            let turns_since = self.turns.len() - index;
            let color = if turns_since.is_multiple_of(2) {
                self.to_move()
            } else {
                self.to_move().opponent()
            };
            (color, point)
        })
    }

    /// Ends the game by something other than a stone, unless it is over already.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        if self.outcome.is_none() {
            self.outcome = Some(outcome);
        }
    }

    /// The move that [`Self::redo`] would play, which may be a pass.
    pub(crate) fn next_redo(&self) -> Option<Option<Point>> {
        if self.outcome.is_some() {
            return None;
        }

        let child = self.tree.first_child(self.current)?;
        Some(self.tree[child])
    }

    /// Checks that [`Self::play`] would accept this move.
    pub(crate) fn check(&self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }

        self.position.check(point)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Steps down the tree. A move that has been played here before keeps its continuation.
    fn record_turn(&mut self, point: Option<Point>) {
        let existing = self
            .tree
            .children(self.current)
            .find(|&child| self.tree[child] == point);

        self.current = match existing {
            Some(child) => child,
            None => self.tree.add(self.current, point),
        };
        self.tree.promote(self.current);
        self.turns.push(point);
    }
}
