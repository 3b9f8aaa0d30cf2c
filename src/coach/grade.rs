//! What a move was worth, from the assessments before and after it.

use strum::IntoStaticStr;

use super::{Assessment, Explanation, explain};
use crate::game::{Color, Foul, Point, Position, Row, Threat};

/// The least chances that a move must lose to get each grade.
const LOSSES: [(f32, Grade); 3] = [
    (0.35, Grade::Blunder),
    (0.20, Grade::Mistake),
    (0.10, Grade::Inaccuracy),
];
/// A side with such chances has not let its win go, though the solver may have lost sight of it.
pub(super) const WINNING: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

/// Why a move got its grade.
#[derive(Clone, Debug, PartialEq)]
pub enum GradeReason {
    Purpose(Explanation),
    Flaw(MoveFlaw),
    Pass,
    InOpening,
    AfterTheEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MoveFlaw {
    Forbidden(Foul, Vec<Row>),
    /// The opponent's four or open three, which now wins by force.
    Leaves(Threat),
    /// The first move of the opponent's forced win.
    Allows(Explanation),
    /// The first move of the forced win that was there.
    Misses(Explanation),
    /// The mover's chances, before and after.
    Costs([f32; 2]),
}

/// One move, with all that is known about it.
#[derive(Clone, Copy)]
pub struct GradedMove<'a> {
    /// Before it.
    pub position: &'a Position,
    /// `None` is a pass.
    pub point: Option<Point>,
    pub before: &'a Assessment,
    pub after: &'a Assessment,
    /// False if the record then sets up stones, or lets the same side move again. The move cannot be blamed for that.
    pub leads_on: bool,
    /// The mover's last move was part of a forced win already, so this one starts none.
    pub was_winning: bool,
    /// It was placed under an opening rule, so it is not judged.
    pub in_opening: bool,
}

impl Grade {
    pub const FAULTY: [Grade; 4] = [
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
        Grade::MissedWin,
    ];

    /// As in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_faulty(self) -> bool {
        Grade::FAULTY.contains(&self)
    }
}

impl GradedMove<'_> {
    pub fn mover(self) -> Color {
        self.position.to_move
    }

    pub fn grade(self) -> Grade {
        let (mover, GradedMove { before, after, .. }) = (self.mover(), self);
        let sound = if self.point.is_some() && self.point == before.best() {
            Grade::Best
        } else {
            Grade::Good
        };
        let loss = before.chances(mover) - after.chances(mover);
        match () {
            _ if before.candidates.is_empty() || self.in_opening => Grade::Good,
            _ if self.foul().is_some() => Grade::Blunder,
            _ if after.candidates.is_empty() && after.winner == Some(mover) => Grade::Best,
            _ if !self.leads_on || before.proof_for(mover.opponent()).is_some() => sound,
            // The search sees no way out, but that is no reason to let a five be made at once.
            _ if before.winner == Some(mover.opponent())
                && after.proof.as_ref().is_none_or(|line| line.len() > 1) =>
            {
                sound
            }
            _ if after.proof_for(mover.opponent()).is_some() => Grade::Blunder,
            _ if sound == Grade::Best => sound,
            _ if before.proof_for(mover).is_some() => {
                if after.chances(mover) < WINNING {
                    Grade::MissedWin
                } else {
                    sound
                }
            }
            _ => LOSSES
                .into_iter()
                .find(|&(least, _)| loss >= least)
                .map_or(sound, |(_, grade)| grade),
        }
    }

    pub fn reason(self) -> GradeReason {
        let (mover, grade) = (self.mover(), self.grade());
        match self.point {
            _ if self.before.candidates.is_empty() => GradeReason::AfterTheEnd,
            _ if self.in_opening => GradeReason::InOpening,
            _ if grade.is_faulty() => GradeReason::Flaw(self.fault()),
            _ if let Some(left @ MoveFlaw::Leaves(_)) =
                self.allowed().filter(|_| grade != Grade::Best) =>
            {
                GradeReason::Flaw(left)
            }
            None => GradeReason::Pass,
            Some(point) => {
                let kept_win = self
                    .after
                    .proof_for(mover)
                    .filter(|_| self.leads_on)
                    .map(|rest| [&[point], rest].concat());
                let own_win = self.before.proof_for(mover).filter(|line| line[0] == point);
                GradeReason::Purpose(explain(
                    self.position,
                    point,
                    own_win
                        .or(kept_win.as_deref())
                        .filter(|_| !self.was_winning),
                ))
            }
        }
    }

    fn fault(self) -> MoveFlaw {
        let (
            mover,
            GradedMove {
                position,
                before,
                after,
                ..
            },
        ) = (self.mover(), self);
        let missed = before
            .proof_for(mover)
            .map(|line| MoveFlaw::Misses(explain(position, line[0], Some(line))));

        let forbidden = self
            .foul()
            .map(|(foul, rows)| MoveFlaw::Forbidden(foul, rows));
        forbidden
            .or(self.allowed())
            .or(missed)
            .unwrap_or(MoveFlaw::Costs([
                before.chances(mover),
                after.chances(mover),
            ]))
    }

    fn allowed(self) -> Option<MoveFlaw> {
        let line = self
            .after
            .proof_for(self.mover().opponent())
            .filter(|_| self.leads_on)?;
        Some(MoveFlaw::of_losing(self.position, self.point, line))
    }

    fn foul(self) -> Option<(Foul, Vec<Row>)> {
        self.point
            .filter(|_| self.position.rule.has_fouls(self.mover()))
            .and_then(|point| self.position.foul(point))
    }
}

impl MoveFlaw {
    /// Of a move after which the opponent wins by this line.
    pub fn of_losing(position: &Position, point: Option<Point>, line: &[Point]) -> MoveFlaw {
        let after = point.map_or_else(|| position.passed(), |point| position.after(point));
        let (old, standing) = (
            position.threats(after.to_move),
            after.threats(after.to_move),
        );
        // It is to blame only if the win begins by extending it.
        let is_left = |threat: &Threat| threat.next.contains(&line[0]) && old.contains(threat);
        standing.into_iter().find(is_left).map_or_else(
            || MoveFlaw::Allows(explain(&after, line[0], Some(line))),
            MoveFlaw::Leaves,
        )
    }

    /// The stones that it is about.
    pub fn rows(&self) -> Vec<Row> {
        match self {
            MoveFlaw::Forbidden(_, rows)
            | MoveFlaw::Allows(Explanation { rows, .. })
            | MoveFlaw::Misses(Explanation { rows, .. }) => rows.clone(),
            MoveFlaw::Leaves(threat) => vec![threat.stones.clone()],
            MoveFlaw::Costs(_) => Vec::new(),
        }
    }
}
