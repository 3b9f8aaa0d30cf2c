//! Renju's judge of Black's moves.

use super::position::{AXES, Axis};
use super::{Color, Point, Position};

/// A move that renju forbids Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Two threes, each of which a legal move would turn into a straight four.
    DoubleThree,
    /// Two fours, which may share a line.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

impl Foul {
    /// As in JSON.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Foul::DoubleThree => "double-three",
            Foul::DoubleFour => "double-four",
            Foul::Overline => "overline",
        }
    }
}

/// The stones of a three, a four or an overline, from end to end.
type Row = Vec<Point>;

impl Position {
    /// Why Black may not play at this point, with the rows that the stone would make. Whose turn it is does not matter.
    pub fn foul(&self, point: Point) -> Option<(Foul, Vec<Row>)> {
        let applies = self.rule.has_fouls(Color::Black) && self.check_room(point).is_ok();
        applies.then(|| self.clone().with_black(point, |position| position.judge(point))).flatten()
    }

    pub fn forbidden_points(&self) -> impl Iterator<Item = (Point, Foul)> {
        self.empty_points().filter_map(|point| Some((point, self.foul(point)?.0)))
    }

    /// The stone is on the board already, here and below.
    fn judge(&mut self, point: Point) -> Option<(Foul, Vec<Row>)> {
        if !self.winning_rows(point).is_empty() {
            return None;
        }
        let overlines = self.overlines(point);
        if !overlines.is_empty() {
            return Some((Foul::Overline, overlines));
        }
        let mut fours: Vec<Row> = AXES.into_iter().flat_map(|axis| self.fours(point, axis)).collect();
        // A straight four is found from both its ends.
        fours.dedup();
        if fours.len() >= 2 {
            return Some((Foul::DoubleFour, fours));
        }
        let candidates = AXES.map(|axis| self.threes(point, axis));
        if candidates.iter().filter(|ways| !ways.is_empty()).count() < 2 {
            return None;
        }
        let mut is_real = |(extension, _): &(Point, Row)| {
            self.with_black(*extension, |next| {
                next.winning_rows(*extension).is_empty() && next.judge(*extension).is_none()
            })
        };
        let threes: Vec<Row> =
            candidates.into_iter().filter_map(|ways| Some(ways.into_iter().find(&mut is_real)?.1)).collect();
        (threes.len() >= 2).then_some((Foul::DoubleThree, threes))
    }

    /// For each way to make exactly five, the four stones that it takes.
    fn fours(&mut self, point: Point, axis: Axis) -> Vec<Row> {
        self.extensions(point, axis, |position, end| position.run(end, axis).count() == 5)
            .into_iter()
            .map(|(_, row)| row)
            .collect()
    }

    /// Each point that would make a straight four, with the three stones that it takes.
    fn threes(&mut self, point: Point, axis: Axis) -> Vec<(Point, Row)> {
        self.extensions(point, axis, |position, end| {
            position.run(end, axis).count() == 4 && position.fours(end, axis).len() == 2
        })
    }

    /// The empty ends of the row through `point` at which a stone passes the test, each with the rest of its new row.
    fn extensions(
        &mut self,
        point: Point,
        axis: Axis,
        test: impl Fn(&mut Position, Point) -> bool,
    ) -> Vec<(Point, Row)> {
        let ends = [axis, (-axis.0, -axis.1)]
            .map(|way| self.run(point, way).last().and_then(|last| self.size.step(last, way)));
        let ends = ends.map(|end| end.filter(|&end| self.stone(end).is_none()));
        let extend = |end| {
            self.with_black(end, |next| {
                test(next, end).then(|| (end, next.run(end, axis).filter(|&at| at != end).collect()))
            })
        };
        ends.into_iter().flatten().filter_map(extend).collect()
    }

    fn with_black<T>(&mut self, point: Point, look: impl FnOnce(&mut Position) -> T) -> T {
        self.set(point, Some(Color::Black));
        let seen = look(self);
        self.set(point, None);
        seen
    }
}
