//! Grades a move from the assessments before and after it.

use strum::IntoStaticStr;

use super::explain::forbidden_block;
use super::{Assessment, AttemptResult, CandidateMove, Explanation, ForbiddenBlock, Goal, explain};
use crate::game::{Color, Foul, Point, Position, Row, Threat};

/// A move that loses less of its player's chances than this is sound.
pub(super) const INACCURACY_LOSS: f32 = 0.10;
/// The least loss of chances that earns each grade, worst grade first.
const LOSS_THRESHOLDS: [(f32, Grade); 3] = [
    (0.35, Grade::Blunder),
    (0.20, Grade::Mistake),
    (INACCURACY_LOSS, Grade::Inaccuracy),
];
/// A side with these chances has not let its win go, though the solver may have lost sight of it.
const WINNING_CHANCES: f32 = 0.95;

/// A defence that leaves lower chances often loses to a longer search, so it is no cure to rely on.
const RELIABLE_CHANCES: f32 = 0.20;
/// With fewer stones, White's chances are that low only because Black moves first.
const EARLY_STONES: usize = 8;
/// To allow a win of up to this many moves of both sides is a fault in any position that is not lost.
const SHORT_WIN_MOVES: usize = 9;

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
    /// The mover faced a four, and was not allowed to block it.
    CannotBlock(ForbiddenBlock),
    Pass,
    InOpening,
    AfterTheEnd,
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq)]
pub enum MoveFlaw {
    /// The move is a foul, made of these rows.
    Forbidden(Foul, Vec<Row>),
    /// The move leaves the opponent's four or open three standing, and that wins by force.
    Leaves(Threat),
    /// The move allows a forced win, which starts with the explained move.
    Allows(Explanation),
    /// The mover had a forced win, which starts with the explained move.
    Misses(Explanation),
    /// The move lowers the mover's chances from the first number to the second.
    Costs { before: f32, after: f32 },
}

/// One move, with all that is known about it.
#[derive(Clone, Copy)]
pub struct GradedMove<'a> {
    /// The position before the move.
    pub position: &'a Position,
    /// A pass has no point.
    pub point: Option<Point>,
    pub before: &'a Assessment,
    pub after: &'a Assessment,
    /// Whether the next position follows from this move alone. It does not if the record then sets
    /// up stones or lets the same side move again, and the move cannot be blamed for that.
    pub reaches_next_position: bool,
    /// The mover's last move was part of a forced win already, so this one starts none.
    pub was_winning: bool,
    /// The opponent had a forced win before its last move.
    pub was_losing: bool,
    /// The stone was placed under an opening rule, so it is not judged.
    pub in_opening: bool,
}

impl Grade {
    pub const FAULTY: [Grade; 4] = [
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
        Grade::MissedWin,
    ];

    /// Returns the grade's name as it is written in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_faulty(self) -> bool {
        Grade::FAULTY.contains(&self)
    }

    /// Grades a move by the chances that it lost.
    pub(super) fn from_loss(loss: f32) -> Grade {
        for (threshold, grade) in LOSS_THRESHOLDS {
            if loss >= threshold {
                return grade;
            }
        }

        Grade::Good
    }
}

impl<'a> GradedMove<'a> {
    pub fn mover(self) -> Color {
        self.position.to_move
    }

    pub fn grade(self) -> Grade {
        let GradedMove { before, after, .. } = self;
        let mover = self.mover();

        if before.is_game_over() || self.in_opening {
            return Grade::Good;
        }
        if self.foul().is_some() {
            return Grade::Blunder;
        }
        if after.is_game_over() && after.winner == Some(mover) {
            return Grade::Best;
        }

        let is_best = self.point.is_some() && self.point == before.best_move();
        if !self.reaches_next_position || self.was_already_lost() || self.is_in_doubt() {
            return if is_best { Grade::Best } else { Grade::Good };
        }

        if before.proof_for(mover).is_some() {
            if !is_best && after.chances(mover) < WINNING_CHANCES {
                return Grade::MissedWin;
            }
        } else if after.proof_for(mover.opponent()).is_some() {
            return Grade::Blunder;
        }
        if is_best {
            return Grade::Best;
        }

        Grade::from_loss(before.chances(mover) - after.chances(mover))
    }

    /// Says whether the game was lost before the move, so that the move is not to blame.
    pub fn is_hopeless(self) -> bool {
        self.before.is_hopeless_for(self.mover()) && !self.grade().is_faulty()
    }

    /// Says whether the move loses slowly, from a position so bad that every move might have.
    pub fn is_in_doubt(self) -> bool {
        let mover = self.mover();
        let has_begun = self.position.stones().count() >= EARLY_STONES;
        let was_bad = has_begun && self.before.chances(mover) < RELIABLE_CHANCES;
        let is_lost = self.after.winner == Some(mover.opponent());
        let is_given_up = is_lost && !self.before.is_hopeless_for(mover);

        let win = self.after.proof_for(mover.opponent());
        let loses_quickly = win.is_some_and(|line| line.len() <= SHORT_WIN_MOVES);

        was_bad && is_given_up && !loses_quickly && self.foul().is_none()
    }

    /// Returns what a move must achieve to cure this one.
    pub fn goal(self) -> Goal {
        let mover = self.mover();

        if self.before.proof_for(mover).is_some() {
            Goal::Win
        } else if self.after.is_hopeless_for(mover) {
            Goal::Save
        } else {
            Goal::Reach(self.before.chances(mover))
        }
    }

    /// Returns the moves that are worth showing beside this one, best first. Beside a faulty move
    /// these are its cures, which are better than it and reach its goal.
    pub fn alternatives(self) -> Vec<&'a CandidateMove> {
        if self.in_opening {
            return Vec::new();
        }

        let holding = self.before.candidates.iter().filter(|other| other.holds());
        if !self.grade().is_faulty() {
            return holding.collect();
        }

        let goal = self.goal();
        let chances = self.after.chances(self.mover());
        holding
            .filter(|other| Some(other.point()) != self.point)
            .filter(|other| other.chances > chances || self.foul().is_some())
            .filter(|other| goal.is_met_by(other.chances))
            .collect()
    }

    /// Returns what a second try is told that repeats this move.
    pub fn as_attempt(self) -> AttemptResult {
        AttemptResult::from_failure(self.position, self.point, self.after)
    }

    /// Returns the best move in this one's place, which is never a faulty move itself.
    ///
    /// Under an opening rule it is the move that was played. The search knows nothing of the rule,
    /// so its own choice might not even be allowed.
    pub fn best_move(self) -> Option<Point> {
        if self.in_opening {
            self.point
        } else if self.grade().is_faulty() {
            self.alternatives().first().map(|cure| cure.point())
        } else {
            self.before.best_move()
        }
    }

    pub(super) fn position_after(self) -> Position {
        position_after(self.position, self.point)
    }

    pub fn reason(self) -> GradeReason {
        if self.before.is_game_over() {
            return GradeReason::AfterTheEnd;
        }
        if self.in_opening {
            return GradeReason::InOpening;
        }
        if let Some(block) = forbidden_block(self.position) {
            return GradeReason::CannotBlock(block);
        }

        let grade = self.grade();
        if grade.is_faulty() {
            return GradeReason::Flaw(self.flaw());
        }

        // A threat that was left standing is pointed out even where the game was lost anyway.
        if grade != Grade::Best
            && let Some(flaw @ MoveFlaw::Leaves(_)) = self.allowed_win()
        {
            return GradeReason::Flaw(flaw);
        }

        let Some(point) = self.point else {
            return GradeReason::Pass;
        };
        let proof = self.started_win(point);
        GradeReason::Purpose(explain(self.position, point, proof.as_deref()))
    }

    /// Says whether every other move would have lost too.
    fn was_already_lost(self) -> bool {
        let opponent = self.mover().opponent();
        if self.before.proof_for(opponent).is_some() {
            return true;
        }

        // That the search sees no way out is no reason to let a five be made at once.
        let delays_five = self.after.proof.as_ref().is_none_or(|line| line.len() > 1);
        self.before.is_hopeless_for(self.mover()) && delays_five
    }

    /// Returns the forced win that the move at `point` starts, with that move first.
    fn started_win(self, point: Point) -> Option<Vec<Point>> {
        if self.was_winning {
            return None;
        }

        if let Some(line) = self.before.proof_for(self.mover())
            && line[0] == point
        {
            return Some(line.to_vec());
        }
        if !self.reaches_next_position {
            return None;
        }

        let rest = self.after.proof_for(self.mover())?;
        Some([&[point], rest].concat())
    }

    fn flaw(self) -> MoveFlaw {
        let mover = self.mover();

        if let Some((foul, rows)) = self.foul() {
            return MoveFlaw::Forbidden(foul, rows);
        }
        if let Some(line) = self.before.proof_for(mover) {
            return MoveFlaw::from_missed_win(self.position, line);
        }
        if let Some(flaw) = self.allowed_win() {
            return flaw;
        }

        MoveFlaw::Costs {
            before: self.before.chances(mover),
            after: self.after.chances(mover),
        }
    }

    /// Returns the move's flaw if the opponent has a proven win after it.
    fn allowed_win(self) -> Option<MoveFlaw> {
        if !self.reaches_next_position {
            return None;
        }

        let line = self.after.proof_for(self.mover().opponent())?;
        Some(MoveFlaw::from_losing_move(self.position, self.point, line))
    }

    fn foul(self) -> Option<(Foul, Vec<Row>)> {
        if !self.position.rule.has_fouls(self.mover()) {
            return None;
        }

        self.position.foul(self.point?)
    }
}

impl MoveFlaw {
    /// Describes a move that was played in place of the forced win `line`.
    pub(super) fn from_missed_win(position: &Position, line: &[Point]) -> MoveFlaw {
        MoveFlaw::Misses(explain(position, line[0], Some(line)))
    }

    /// Finds the flaw of a move, or a pass, after which the opponent wins by `line`.
    pub fn from_losing_move(position: &Position, point: Option<Point>, line: &[Point]) -> MoveFlaw {
        let after = position_after(position, point);
        let opponent = after.to_move;
        let threats_before = position.threats(opponent);

        // A threat that was left standing is to blame only if the win begins by extending it.
        for threat in after.threats(opponent) {
            if threat.next.contains(&line[0]) && threats_before.contains(&threat) {
                return MoveFlaw::Leaves(threat);
            }
        }

        MoveFlaw::Allows(explain(&after, line[0], Some(line)))
    }

    /// Returns the stones that the flaw is about.
    pub fn rows(&self) -> Vec<Row> {
        match self {
            MoveFlaw::Forbidden(_, rows)
            | MoveFlaw::Allows(Explanation { rows, .. })
            | MoveFlaw::Misses(Explanation { rows, .. }) => rows.clone(),
            MoveFlaw::Leaves(threat) => vec![threat.stones.clone()],
            MoveFlaw::Costs { .. } => Vec::new(),
        }
    }
}

/// Returns the position after a move, or after a pass if there is no point.
pub(super) fn position_after(position: &Position, point: Option<Point>) -> Position {
    match point {
        Some(point) => position.after(point),
        None => position.passed(),
    }
}
