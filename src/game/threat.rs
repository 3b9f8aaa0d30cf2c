//! Fours and open threes, as players know them.

use super::position::{AXES, Axis};
use super::{Color, Point, Position};

/// Stones of one colour on one line, from end to end.
pub type Row = Vec<Point>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// One more legal stone makes it a straight four.
    OpenThree,
    /// One more stone wins.
    Four,
    /// Four in a row that wins at either end.
    StraightFour,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Threat {
    pub kind: ThreatKind,
    pub stones: Row,
    /// Where the next stone would make it a five, or a straight four.
    pub next: Vec<Point>,
}

impl Threat {
    pub fn is_four(&self) -> bool {
        self.kind != ThreatKind::OpenThree
    }
}

impl Position {
    /// The strongest first.
    pub fn threats(&self, color: Color) -> Vec<Threat> {
        let (mut trial, stones) = (
            self.clone(),
            self.stones().filter(|&(_, stone)| stone == color),
        );
        let mut threats: Vec<Threat> = stones
            .flat_map(|(point, _)| AXES.map(|axis| trial.threats_along(point, axis)))
            .flatten()
            .collect();
        threats.sort_by(|one, other| other.cmp(one));
        threats.dedup_by(|one, other| one.stones == other.stones);
        threats
    }

    /// Those that the stone at `point` is part of.
    pub fn threats_through(&self, point: Point) -> Vec<Threat> {
        let mut trial = self.clone();
        AXES.into_iter()
            .flat_map(|axis| trial.threats_along(point, axis))
            .collect()
    }

    fn threats_along(&mut self, point: Point, axis: Axis) -> Vec<Threat> {
        let fours = self.fours(point, axis);
        let row: Row = self.run(point, axis).collect();
        if row.len() == 4 && fours.len() == 2 {
            return vec![Threat {
                kind: ThreatKind::StraightFour,
                stones: row,
                next: fours.iter().map(|four| four.0).collect(),
            }];
        }
        if !fours.is_empty() {
            return fours
                .into_iter()
                .map(|(end, stones)| Threat {
                    kind: ThreatKind::Four,
                    stones,
                    next: vec![end],
                })
                .collect();
        }
        let (mut ways, has_fouls) = (
            self.threes(point, axis),
            self.stone(point).is_some_and(|it| self.rule.has_fouls(it)),
        );
        ways.retain(|&(extension, _)| !has_fouls || self.is_real_extension(extension));
        let next = ways.iter().map(|way| way.0).collect();
        ways.into_iter()
            .next()
            .map(|(_, stones)| Threat {
                kind: ThreatKind::OpenThree,
                stones,
                next,
            })
            .into_iter()
            .collect()
    }

    /// Each point that would win along this axis, with the stones that it takes. The stone at `point` is one of them.
    pub(super) fn fours(&mut self, point: Point, axis: Axis) -> Vec<(Point, Row)> {
        let overline_wins = self
            .stone(point)
            .is_some_and(|color| self.rule.overline_wins(color));
        self.extensions(point, axis, |position, end| {
            let length = position.run(end, axis).count();
            length == 5 || length > 5 && overline_wins
        })
    }

    /// Each point that would make a straight four, with the three stones that it takes.
    pub(super) fn threes(&mut self, point: Point, axis: Axis) -> Vec<(Point, Row)> {
        self.extensions(point, axis, |position, end| {
            position.run(end, axis).count() == 4 && position.fours(end, axis).len() == 2
        })
    }

    /// The empty ends of the row through `point` at which a like stone passes the test, each with the rest of its new row.
    fn extensions(
        &mut self,
        point: Point,
        axis: Axis,
        test: impl Fn(&mut Position, Point) -> bool,
    ) -> Vec<(Point, Row)> {
        let Some(color) = self.stone(point) else {
            return Vec::new();
        };
        let ends = [axis, (-axis.0, -axis.1)].map(|way| {
            self.run(point, way)
                .last()
                .and_then(|last| self.size.step(last, way))
        });
        let ends = ends.map(|end| end.filter(|&end| self.stone(end).is_none()));
        let extend = |end| {
            self.with_stone(end, color, |next| {
                test(next, end)
                    .then(|| (end, next.run(end, axis).filter(|&at| at != end).collect()))
            })
        };
        ends.into_iter().flatten().filter_map(extend).collect()
    }

    pub(super) fn with_stone<T>(
        &mut self,
        point: Point,
        color: Color,
        look: impl FnOnce(&mut Position) -> T,
    ) -> T {
        self.set(point, Some(color));
        let seen = look(self);
        self.set(point, None);
        seen
    }
}
