//! The ways to lengthen a row by one stone, from which both fouls and threats are worked out.

use super::position::{Axis, reversed};
use super::{Point, Position};

/// Stones of one colour on one line, from end to end.
pub type Row = Vec<Point>;

/// An empty point at which one more stone would make a longer row.
pub(super) struct Extension {
    pub point: Point,
    /// The other stones of that row, which are on the board already.
    pub stones: Row,
}

impl Position {
    /// The ways to win along `axis` with one more stone, using the stone at `point`.
    pub(super) fn fours(&mut self, point: Point, axis: Axis) -> Vec<Extension> {
        self.extensions(point, axis, |trial, end| trial.wins_along(end, axis))
    }

    /// Whether the stone at `point` is one of four in a row along `axis` that no stone can stop.
    pub(super) fn is_straight_four(&mut self, point: Point, axis: Axis) -> bool {
        if self.row_through(point, axis).count() != 4 {
            return false;
        }

        let fours = self.fours(point, axis);
        fours.len() == 2
            && !fours
                .iter()
                .any(|four| self.would_be_half_closed(point, four, axis))
    }

    /// Whether this five would have a closed end, so that a stone at its other end spoils it.
    fn would_be_half_closed(&mut self, point: Point, four: &Extension, axis: Axis) -> bool {
        let Some(color) = self.stone(point) else {
            return false;
        };

        self.rule.needs_open_end()
            && self.with_stone(four.point, color, |trial| {
                trial.is_closed(point, axis) || trial.is_closed(point, reversed(axis))
            })
    }

    /// The ways to make a straight four along `axis` with one more stone, using the stone at
    /// `point`. Fouls are not considered.
    pub(super) fn threes(&mut self, point: Point, axis: Axis) -> Vec<Extension> {
        self.extensions(point, axis, |trial, end| trial.is_straight_four(end, axis))
    }

    /// Tries a stone of the same colour at each end of the row through `point`, and returns the
    /// ends for which `is_wanted` holds while that stone is on the board.
    fn extensions(
        &mut self,
        point: Point,
        axis: Axis,
        is_wanted: impl Fn(&mut Position, Point) -> bool,
    ) -> Vec<Extension> {
        let Some(color) = self.stone(point) else {
            return Vec::new();
        };

        let mut extensions = Vec::new();
        for direction in [axis, reversed(axis)] {
            let Some(end) = self.empty_point_beyond_row(point, direction) else {
                continue;
            };

            self.set(end, Some(color));
            if is_wanted(self, end) {
                let row = self.row_through(end, axis);
                let stones = row.filter(|&stone| stone != end).collect();
                extensions.push(Extension { point: end, stones });
            }
            self.set(end, None);
        }

        extensions
    }

    /// The point just past the end of the row through `point`, if it is on the board and empty.
    fn empty_point_beyond_row(&self, point: Point, direction: Axis) -> Option<Point> {
        let beyond = self.point_beyond_row(point, direction)?;
        self.stone(beyond).is_none().then_some(beyond)
    }
}
