//! Finds fours and open threes, as players know them.

use super::position::{AXES, Axis};
use super::{Color, Point, Position, Row};

/// The far end of a five, which a block may close, lies at most this far from its last stone.
const MAX_BLOCK_DISTANCE: u8 = 5;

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

    /// The points at which one stone of the side to move stops every five of the opponent's, be it
    /// a foul or not. There are none if no five is threatened.
    pub fn blocks(&self) -> Vec<Point> {
        let attacker = self.to_move.opponent();
        let fours = self.threats(attacker).into_iter().filter(Threat::is_four);
        let fives: Vec<Point> = fours.flat_map(|four| four.next).collect();
        let Some(&first) = fives.first() else {
            return Vec::new();
        };

        let mut trial = self.clone();
        let mut blocks: Vec<Point> = self.empty_points().collect();
        blocks.retain(|&block| {
            block.distance(first) <= MAX_BLOCK_DISTANCE
                && trial.with_stone(block, self.to_move, |trial| {
                    !fives.iter().any(|&five| trial.would_win(five, attacker))
                })
        });
        blocks
    }

    fn would_win(&mut self, point: Point, color: Color) -> bool {
        self.stone(point).is_none()
            && self.with_stone(point, color, |trial| trial.is_in_winning_row(point))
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

        // Under Caro, four in a row with a five at either end can still be stopped by one stone.
        let row: Row = self.row_through(point, axis).collect();
        if row.len() == 4 && fours.len() == 2 {
            let kind = if self.is_straight_four(point, axis) {
                ThreatKind::StraightFour
            } else {
                ThreatKind::Four
            };
            return vec![Threat {
                kind,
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
}
