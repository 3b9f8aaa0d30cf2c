//! The moves that renju forbids to Black.
//!
//! The test is recursive. A three counts only if Black could legally turn it into a straight four,
//! and whether that move is legal is the same question again.

use strum::IntoStaticStr;

use super::position::AXES;
use super::{Color, Point, Position, Row};

/// The reason why [renju](crate::Rule::Renju) forbids a move to Black.
///
/// A move that makes exactly five wins, and is never a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Foul {
    /// The move makes two threes, each of which a legal move would turn into a straight four.
    DoubleThree,
    /// The move makes two fours, which may lie on the same line.
    DoubleFour,
    /// The move makes six or more in a row.
    Overline,
}

impl Foul {
    /// The spelling that JSON uses.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

impl Position {
    /// Why Black may not play at `point`, with the rows that the stone would make. It does not
    /// matter whose turn it is.
    pub fn foul(&self, point: Point) -> Option<(Foul, Vec<Row>)> {
        if !self.rule.has_fouls(Color::Black) || self.check_empty(point).is_err() {
            return None;
        }

        self.clone()
            .with_stone(point, Color::Black, |trial| trial.foul_of_stone(point))
    }

    pub fn forbidden_points(&self) -> impl Iterator<Item = (Point, Foul)> {
        self.empty_points().filter_map(|point| {
            let (foul, _) = self.foul(point)?;
            Some((point, foul))
        })
    }

    /// Whether a black stone at `point`, which would turn a three into a straight four, is neither
    /// a five nor a foul. A three that has no such extension is a false three.
    pub(super) fn is_real_extension(&mut self, point: Point) -> bool {
        self.with_stone(point, Color::Black, |trial| {
            !trial.is_in_winning_row(point) && trial.foul_of_stone(point).is_none()
        })
    }

    /// The foul made by the black stone that already stands at `point`.
    fn foul_of_stone(&mut self, point: Point) -> Option<(Foul, Vec<Row>)> {
        if self.is_in_winning_row(point) {
            return None;
        }

        let overlines = self.overlines(point);
        if !overlines.is_empty() {
            return Some((Foul::Overline, overlines));
        }

        if let Some(fours) = self.double_four(point) {
            return Some((Foul::DoubleFour, fours));
        }

        let threes = self.double_three(point)?;
        Some((Foul::DoubleThree, threes))
    }

    /// The fours through the stone at `point`, if there are at least two.
    fn double_four(&mut self, point: Point) -> Option<Vec<Row>> {
        let mut fours = Vec::new();
        for axis in AXES {
            for four in self.fours(point, axis) {
                fours.push(four.stones);
            }
        }

        // A straight four is found from both of its ends, but counts once.
        fours.dedup();

        (fours.len() >= 2).then_some(fours)
    }

    /// The real threes through the stone at `point`, if there are at least two.
    fn double_three(&mut self, point: Point) -> Option<Vec<Row>> {
        let candidates_by_axis = AXES.map(|axis| self.threes(point, axis));

        // Telling real threes from false ones is the costly part, so rule out the easy case first.
        let axes_with_a_three = candidates_by_axis
            .iter()
            .filter(|candidates| !candidates.is_empty())
            .count();
        if axes_with_a_three < 2 {
            return None;
        }

        let mut threes = Vec::new();
        for candidates in candidates_by_axis {
            for three in candidates {
                if self.is_real_extension(three.point) {
                    threes.push(three.stones);
                    break;
                }
            }
        }

        (threes.len() >= 2).then_some(threes)
    }
}
