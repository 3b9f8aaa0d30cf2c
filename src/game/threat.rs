//! Finds fours and open threes, as players know them.

use super::position::{AXES, Axis, reversed};
use super::{Color, Point, Position};

/// Stones of one colour on one line, from end to end.
pub type Row = Vec<Point>;

/// The kinds of threat, ordered from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// One more legal stone makes a straight four.
    OpenThree,
    /// One more stone wins.
    Four,
    /// Four stones stand in a row, and one more wins at either end.
    StraightFour,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Threat {
    pub kind: ThreatKind,
    pub stones: Row,
    /// The points where one more stone turns a four into a five, or a three into a straight four.
    pub next: Vec<Point>,
}

impl Threat {
    pub fn is_four(&self) -> bool {
        self.kind != ThreatKind::OpenThree
    }
}

/// An empty point at which one more stone would make a longer row.
pub(super) struct Extension {
    pub point: Point,
    /// The other stones of that row, which are on the board already.
    pub stones: Row,
}

impl Position {
    /// Every threat of one colour, the strongest first.
    pub fn threats(&self, color: Color) -> Vec<Threat> {
        let mut trial = self.clone();
        let mut threats = Vec::new();
        for point in self.points_of(color) {
            for axis in AXES {
                threats.extend(trial.threats_along(point, axis));
            }
        }

        // A threat is found once from each of its stones.
        threats.sort_by(|one, other| other.cmp(one));
        threats.dedup_by(|one, other| one.stones == other.stones);

        threats
    }

    /// The threats that the stone at `point` is part of.
    pub fn threats_through(&self, point: Point) -> Vec<Threat> {
        let mut trial = self.clone();

        AXES.into_iter()
            .flat_map(|axis| trial.threats_along(point, axis))
            .collect()
    }

    fn threats_along(&mut self, point: Point, axis: Axis) -> Vec<Threat> {
        let fours = self.fours(point, axis);
        if fours.is_empty() {
            return Vec::from_iter(self.open_three(point, axis));
        }

        let row: Row = self.row_through(point, axis).collect();
        if row.len() == 4 && fours.len() == 2 {
            return vec![Threat {
                kind: ThreatKind::StraightFour,
                stones: row,
                next: fours.iter().map(|four| four.point).collect(),
            }];
        }

        fours
            .into_iter()
            .map(|four| Threat {
                kind: ThreatKind::Four,
                stones: four.stones,
                next: vec![four.point],
            })
            .collect()
    }

    fn open_three(&mut self, point: Point, axis: Axis) -> Option<Threat> {
        let color = self.stone(point)?;

        let mut threes = self.threes(point, axis);
        if self.rule.has_fouls(color) {
            threes.retain(|three| self.is_real_extension(three.point));
        }

        let next = threes.iter().map(|three| three.point).collect();
        let first = threes.into_iter().next()?;
        Some(Threat {
            kind: ThreatKind::OpenThree,
            stones: first.stones,
            next,
        })
    }

    /// The ways to win along `axis` with one more stone, using the stone at `point`.
    pub(super) fn fours(&mut self, point: Point, axis: Axis) -> Vec<Extension> {
        let Some(color) = self.stone(point) else {
            return Vec::new();
        };

        self.extensions(point, axis, |trial, end| {
            trial.is_winning_length(color, trial.row_through(end, axis).count())
        })
    }

    /// The ways to make a straight four along `axis` with one more stone, using the stone at
    /// `point`. Fouls are not considered.
    pub(super) fn threes(&mut self, point: Point, axis: Axis) -> Vec<Extension> {
        self.extensions(point, axis, |trial, end| {
            trial.row_through(end, axis).count() == 4 && trial.fours(end, axis).len() == 2
        })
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
        let last = self.row_end(point, direction)?;
        let beyond = self.size.step(last, direction)?;

        self.stone(beyond).is_none().then_some(beyond)
    }
}
