//! Stones on a board, and the rows that they form.

use std::iter::successors;

#[cfg(any(feature = "gui", fuzzing))]
use super::Symmetry;
use super::{Color, MoveError, Outcome, Point, Rule, Size};

/// A direction on the board, as a step of so many columns right and rows up.
pub(super) type Axis = (i8, i8);

/// The four directions in which a row can run.
pub(super) const AXES: [Axis; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// Stones on a board, and the side to move.
///
/// A position enforces no rule, since records and puzzles may set up anything. Use
/// [`Game`](super::Game) to allow only legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub size: Size,
    pub rule: Rule,
    pub to_move: Color,
    /// What stands on each point, row by row from the bottom left.
    grid: Vec<Option<Color>>,
    /// The occupied points, in the order in which their stones were placed.
    order: Vec<Point>,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(size: Size, rule: Rule) -> Position {
        Position {
            size,
            rule,
            to_move: Color::Black,
            grid: vec![None; size.area()],
            order: Vec::new(),
        }
    }

    /// The stone at `point`. A point that is off the board has none.
    pub fn stone(&self, point: Point) -> Option<Color> {
        if !self.size.contains(point) {
            return None;
        }

        self.grid[self.grid_index(point)]
    }

    /// The occupied points, in the order in which their stones were placed.
    pub fn placed_points(&self) -> &[Point] {
        &self.order
    }

    /// Every stone with its colour, in the order in which they were placed.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.order
            .iter()
            .filter_map(|&point| Some((point, self.stone(point)?)))
    }

    /// The points that hold a stone of this colour, in the order in which they were placed.
    pub fn points_of(&self, color: Color) -> impl Iterator<Item = Point> {
        let points = self.order.iter().copied();
        points.filter(move |&point| self.stone(point) == Some(color))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size
            .points()
            .filter(|&point| self.stone(point).is_none())
    }

    /// Checks that `point` is on the board and empty. Fouls are not considered.
    pub fn check_empty(&self, point: Point) -> Result<(), MoveError> {
        if !self.size.contains(point) {
            return Err(MoveError::OffBoard);
        }
        if self.stone(point).is_some() {
            return Err(MoveError::Occupied);
        }

        Ok(())
    }

    /// Checks that the side to move may play at `point`.
    pub fn check(&self, point: Point) -> Result<(), MoveError> {
        self.check_empty(point)?;

        if self.rule.has_fouls(self.to_move)
            && let Some((foul, _)) = self.foul(point)
        {
            return Err(MoveError::Forbidden(foul));
        }

        Ok(())
    }

    /// Adds, replaces or removes a stone without passing the turn. `point` must be on the board.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let index = self.grid_index(point);
        let previous = std::mem::replace(&mut self.grid[index], stone);

        if previous.is_some()
            && let Some(order_index) = self.order.iter().rposition(|&placed| placed == point)
        {
            self.order.remove(order_index);
        }
        if stone.is_some() {
            self.order.push(point);
        }
    }

    /// Places a stone of the side to move, and passes the turn.
    pub fn place(&mut self, point: Point) {
        self.set(point, Some(self.to_move));
        self.to_move = self.to_move.opponent();
    }

    /// The position after the side to move has placed a stone at `point`.
    pub fn after(&self, point: Point) -> Position {
        let mut next = self.clone();
        next.place(point);
        next
    }

    /// An FNV-1a hash of everything but the order of the stones.
    ///
    /// Stored files hold this hash, so the way it is computed must never change.
    pub fn fingerprint(&self) -> u64 {
        let rule = self.rule.name().bytes();
        let stones = self
            .grid
            .iter()
            .map(|stone| stone.map_or(0, |color| 1 + color as u8));

        fnv_hash(rule.chain([self.to_move as u8]).chain(stones))
    }

    /// Every winning row through the stone at `point`, each from end to end.
    pub fn winning_rows(&self, point: Point) -> Vec<Vec<Point>> {
        self.rows_through(point, |axis| self.wins_along(point, axis))
    }

    /// Every row of five or more through the stone at `point` that the rule does not let win.
    #[cfg(feature = "gui")]
    pub fn idle_rows(&self, point: Point) -> Vec<Vec<Point>> {
        self.rows_through(point, |axis| {
            self.row_through(point, axis).count() >= 5 && !self.wins_along(point, axis)
        })
    }

    /// Every row of six or more through the stone at `point`.
    pub fn overlines(&self, point: Point) -> Vec<Vec<Point>> {
        self.rows_through(point, |axis| self.row_through(point, axis).count() > 5)
    }

    /// The colour that has a winning row. If both have one, it is the one whose stone came last.
    pub fn winner(&self) -> Option<Color> {
        let mut newest_first = self.order.iter().copied().rev();
        let point = newest_first.find(|&point| self.is_in_winning_row(point))?;

        self.stone(point)
    }

    pub fn has_legal_move(&self) -> bool {
        self.size.points().any(|point| self.check(point).is_ok())
    }

    /// The result as far as the stones show it: a five, or a draw when no legal move is left.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(winner) = self.winner() {
            Some(Outcome::Five(winner))
        } else if self.has_legal_move() {
            None
        } else {
            Some(Outcome::Draw)
        }
    }

    pub(super) fn is_in_winning_row(&self, point: Point) -> bool {
        !self.winning_rows(point).is_empty()
    }

    /// Whether the row along `axis` through the stone at `point` wins.
    pub(super) fn wins_along(&self, point: Point, axis: Axis) -> bool {
        let Some(color) = self.stone(point) else {
            return false;
        };

        match self.row_through(point, axis).count() {
            ..5 => false,
            5 if self.rule.needs_open_end() => {
                !self.is_closed(point, axis) || !self.is_closed(point, reversed(axis))
            }
            5 => true,
            _ => self.rule.overline_wins(color),
        }
    }

    /// Whether a stone stands just beyond the row that runs from `point` in this direction.
    pub(super) fn is_closed(&self, point: Point, direction: Axis) -> bool {
        let beyond = self.point_beyond_row(point, direction);
        beyond.is_some_and(|beyond| self.stone(beyond).is_some())
    }

    /// The point just past the end of the row through `point`, if it is on the board.
    pub(super) fn point_beyond_row(&self, point: Point, direction: Axis) -> Option<Point> {
        self.size.step(self.row_end(point, direction)?, direction)
    }

    /// The unbroken row of one colour through `point`, from end to end in the direction of `axis`.
    /// It is empty if no stone stands at `point`.
    pub(super) fn row_through(
        &self,
        point: Point,
        axis: Axis,
    ) -> impl Iterator<Item = Point> + Clone {
        let first = self.row_end(point, reversed(axis));
        let color = self.stone(point);

        successors(first, move |&from| self.next_in_row(from, axis, color))
    }

    /// The last stone of the unbroken row that runs from `point` in the direction of `axis`.
    pub(super) fn row_end(&self, point: Point, axis: Axis) -> Option<Point> {
        let color = self.stone(point)?;

        let mut end = point;
        while let Some(next) = self.next_in_row(end, axis, Some(color)) {
            end = next;
        }

        Some(end)
    }

    /// Places a stone on an empty point, calls `inspect`, and takes the stone off again.
    pub(super) fn with_stone<T>(
        &mut self,
        point: Point,
        color: Color,
        inspect: impl FnOnce(&mut Position) -> T,
    ) -> T {
        self.set(point, Some(color));
        let result = inspect(self);
        self.set(point, None);

        result
    }

    /// The neighbour of `from` along `axis`, if it is on the board and holds `stone`.
    fn next_in_row(&self, from: Point, axis: Axis, stone: Option<Color>) -> Option<Point> {
        let next = self.size.step(from, axis)?;
        (self.stone(next) == stone).then_some(next)
    }

    fn rows_through(&self, point: Point, is_wanted: impl Fn(Axis) -> bool) -> Vec<Vec<Point>> {
        let mut rows = Vec::new();
        for axis in AXES {
            if is_wanted(axis) {
                rows.push(self.row_through(point, axis).collect());
            }
        }

        rows
    }

    fn grid_index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size.lines()) + usize::from(point.column())
    }
}

/// Positions that are derived from this one, for the coach.
#[cfg(any(feature = "gui", fuzzing))]
impl Position {
    /// The position after the sides have played these moves in turn. It is `None` if a move is
    /// illegal or comes after a five.
    pub fn after_all(&self, line: &[Point]) -> Option<Position> {
        let mut position = self.clone();
        let mut is_over = self.winner().is_some();

        for &point in line {
            if is_over || position.check(point).is_err() {
                return None;
            }

            position.place(point);
            is_over = position.is_in_winning_row(point);
        }

        Some(position)
    }

    /// The same stones with the other side to move.
    pub fn passed(&self) -> Position {
        Position {
            to_move: self.to_move.opponent(),
            ..self.clone()
        }
    }

    /// The position after the whole board has been rotated or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Position {
        let mut turned = Position::new(self.size, self.rule);
        turned.to_move = self.to_move;

        for (point, color) in self.stones() {
            turned.set(self.size.transformed(point, symmetry), Some(color));
        }

        turned
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every version.
pub fn fnv_hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(FNV_OFFSET_BASIS, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)
    })
}

pub(super) fn reversed((right, up): Axis) -> Axis {
    (-right, -up)
}
