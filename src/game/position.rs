use std::iter::successors;

use super::{Color, MoveError, Outcome, Point, Rule, Size};
use crate::game::Symmetry;

/// So many columns right and rows up.
pub(super) type Axis = (i8, i8);
pub(super) const AXES: [Axis; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Stones on a board, and a side to move. It enforces nothing, since records and puzzles may set up anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub size: Size,
    pub rule: Rule,
    pub to_move: Color,
    grid: Vec<Option<Color>>,
    order: Vec<Point>,
}

impl Position {
    pub fn new(size: Size, rule: Rule) -> Position {
        Position {
            size,
            rule,
            to_move: Color::Black,
            grid: vec![None; size.area()],
            order: Vec::new(),
        }
    }

    pub fn stone(&self, point: Point) -> Option<Color> {
        self.size
            .contains(point)
            .then(|| self.grid[self.index(point)])
            .flatten()
    }

    /// Where the stones stand, in the order they came.
    pub fn order(&self) -> &[Point] {
        &self.order
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.order
            .iter()
            .filter_map(|&point| Some((point, self.stone(point)?)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size
            .points()
            .filter(|&point| self.stone(point).is_none())
    }

    /// Whether a stone could stand there, rules apart.
    pub fn check_room(&self, point: Point) -> Result<(), MoveError> {
        match self.stone(point) {
            Some(_) => Err(MoveError::Occupied),
            None => self
                .size
                .contains(point)
                .then_some(())
                .ok_or(MoveError::OffBoard),
        }
    }

    /// Whether the side to move may play there.
    pub fn check(&self, point: Point) -> Result<(), MoveError> {
        self.check_room(point)?;
        let foul = self
            .rule
            .has_fouls(self.to_move)
            .then(|| self.foul(point))
            .flatten();
        foul.map_or(Ok(()), |(foul, _)| Err(MoveError::Forbidden(foul)))
    }

    /// `point` must be on the board.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let index = self.index(point);
        if std::mem::replace(&mut self.grid[index], stone).is_some()
            && let Some(place) = self.order.iter().rposition(|&placed| placed == point)
        {
            self.order.remove(place);
        }
        self.order.extend(stone.map(|_| point));
    }

    /// Puts down a stone of the side to move, and passes the turn.
    pub fn place(&mut self, point: Point) {
        self.set(point, Some(self.to_move));
        self.to_move = self.to_move.opponent();
    }

    /// After a stone of the side to move.
    pub fn after(&self, point: Point) -> Position {
        let mut next = self.clone();
        next.place(point);
        next
    }

    /// After moves made in turn. `None` if one is illegal, or comes after a five.
    pub fn after_all(&self, line: &[Point]) -> Option<Position> {
        let (mut position, mut is_over) = (self.clone(), self.five().is_some());
        for &point in line {
            position.check(point).ok().filter(|()| !is_over)?;
            position.place(point);
            is_over = !position.winning_rows(point).is_empty();
        }
        Some(position)
    }

    /// With the other side to move.
    pub fn passed(&self) -> Position {
        Position {
            to_move: self.to_move.opponent(),
            ..self.clone()
        }
    }

    /// Under one of the board's eight symmetries.
    pub fn turned(&self, symmetry: Symmetry) -> Position {
        let mut turned = Position {
            to_move: self.to_move,
            ..Position::new(self.size, self.rule)
        };
        self.stones()
            .for_each(|(point, color)| turned.set(self.size.turned(point, symmetry), Some(color)));
        turned
    }

    /// FNV-1a of all but the order of the stones. Stored files hold it, so it must never change.
    pub fn fingerprint(&self) -> u64 {
        let stones = self
            .grid
            .iter()
            .map(|stone| stone.map_or(0, |color| 1 + color as u8));
        let bytes = self
            .rule
            .name()
            .bytes()
            .chain([self.to_move as u8])
            .chain(stones);
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    }

    /// Every winning row through the stone at `point`, each from end to end.
    pub fn winning_rows(&self, point: Point) -> Vec<Vec<Point>> {
        let overline_wins = self
            .stone(point)
            .is_some_and(|color| self.rule.overline_wins(color));
        self.rows(point, |length| length == 5 || length > 5 && overline_wins)
    }

    /// Every row of six or more through the stone at `point`.
    pub fn overlines(&self, point: Point) -> Vec<Vec<Point>> {
        self.rows(point, |length| length > 5)
    }

    /// The colour with a winning row. If both have one, the one whose stone came last.
    pub fn five(&self) -> Option<Color> {
        self.order
            .iter()
            .rev()
            .find(|&&point| !self.winning_rows(point).is_empty())
            .and_then(|&point| self.stone(point))
    }

    pub fn has_legal_move(&self) -> bool {
        self.size.points().any(|point| self.check(point).is_ok())
    }

    /// As far as the stones show it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.five()
            .map(Outcome::Five)
            .or_else(|| (!self.has_legal_move()).then_some(Outcome::Draw))
    }

    /// The unbroken row of one colour through `point`, in the direction of the axis.
    pub(super) fn run(
        &self,
        point: Point,
        (right, up): Axis,
    ) -> impl Iterator<Item = Point> + Clone {
        let color = self.stone(point);
        let walk = move |from: Option<Point>, step| {
            successors(from, move |&at| {
                self.size
                    .step(at, step)
                    .filter(|&next| self.stone(next) == color)
            })
        };
        walk(
            walk(color.map(|_| point), (-right, -up)).last(),
            (right, up),
        )
    }

    fn rows(&self, point: Point, has_length: impl Fn(usize) -> bool) -> Vec<Vec<Point>> {
        let runs = AXES.into_iter().map(|axis| self.run(point, axis));
        runs.filter(|run| has_length(run.clone().count()))
            .map(Iterator::collect)
            .collect()
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size.lines()) + usize::from(point.column())
    }
}
