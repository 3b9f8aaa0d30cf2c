//! Renju's judge of Black's moves.

use strum::IntoStaticStr;

use super::position::AXES;
use super::{Color, Point, Position, Row};

/// A move that renju forbids Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

impl Position {
    /// Why Black may not play at this point, with the rows that the stone would make. Whose turn it is does not matter.
    pub fn foul(&self, point: Point) -> Option<(Foul, Vec<Row>)> {
        let applies = self.rule.has_fouls(Color::Black) && self.check_room(point).is_ok();
        applies
            .then(|| {
                self.clone()
                    .with_stone(point, Color::Black, |position| position.judge(point))
            })
            .flatten()
    }

    pub fn forbidden_points(&self) -> impl Iterator<Item = (Point, Foul)> {
        self.empty_points()
            .filter_map(|point| Some((point, self.foul(point)?.0)))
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
        let mut fours: Vec<Row> = AXES
            .into_iter()
            .flat_map(|axis| self.fours(point, axis))
            .map(|(_, row)| row)
            .collect();
        // A straight four is found from both its ends.
        fours.dedup();
        if fours.len() >= 2 {
            return Some((Foul::DoubleFour, fours));
        }
        let candidates = AXES.map(|axis| self.threes(point, axis));
        if candidates.iter().filter(|ways| !ways.is_empty()).count() < 2 {
            return None;
        }
        let mut is_real = |(extension, _): &(Point, Row)| self.is_real_extension(*extension);
        let threes: Vec<Row> = candidates
            .into_iter()
            .filter_map(|ways| Some(ways.into_iter().find(&mut is_real)?.1))
            .collect();
        (threes.len() >= 2).then_some((Foul::DoubleThree, threes))
    }

    /// Whether a black stone here, which would make a straight four, is neither a five nor a foul.
    pub(super) fn is_real_extension(&mut self, point: Point) -> bool {
        self.with_stone(point, Color::Black, |next| {
            next.winning_rows(point).is_empty() && next.judge(point).is_none()
        })
    }
}
