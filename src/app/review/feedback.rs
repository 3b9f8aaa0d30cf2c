//! What the coach says of one move of a review, and the second try that it offers there.

use super::GameReview;
use crate::app::Exercise;
use crate::coach::{
    Assessment, CandidateMove, Explanation, Goal, Grade, GradeReason, GradedMove, explain,
};
use crate::game::{NodeId, Point, Position};

pub struct MoveFeedback {
    /// The move's index in the main line, from 0.
    pub index: usize,
    pub grade: Grade,
    pub reason: GradeReason,
    /// The best moves in its place.
    pub candidates: Vec<(CandidateMove, Explanation)>,
    /// The forced win that the move missed, or else the one that follows it.
    pub win: Option<ForcedWin>,
    pub can_retry: bool,
}

pub struct ForcedWin {
    pub line: Vec<Point>,
    /// The line starts in place of the move, and not after it.
    pub was_missed: bool,
}

impl MoveFeedback {
    /// Returns `None` for a node that is off the main line or has not been graded yet.
    pub(super) fn new(review: &GameReview, node: NodeId) -> Option<MoveFeedback> {
        let index = review.move_at(node)?;
        let graded = review.report.graded_move(index)?;
        let grade = graded.grade();

        let candidates = if graded.in_opening {
            Vec::new()
        } else {
            explain_candidates(graded.position, graded.before)
        };

        let is_to_blame = grade.is_faulty() || review.turning_point == Some(index);
        let was_lost = graded.before.winner == Some(graded.mover().opponent());

        Some(MoveFeedback {
            index,
            grade,
            reason: graded.reason(),
            candidates,
            win: forced_win(graded, grade),
            can_retry: is_to_blame && !was_lost,
        })
    }

    /// An exercise in the position before the move. Its goal is what the move let go.
    pub(super) fn retry(&self, review: &GameReview) -> Option<Exercise> {
        if !self.can_retry {
            return None;
        }

        let graded = review.report.graded_move(self.index)?;
        let position = graded.position.clone();
        let mover = graded.mover();
        let best = graded.before.best_move()?;

        Some(match graded.before.proof_for(mover) {
            Some(proof) => Exercise::new(position, Goal::Win, proof),
            None if graded.after.winner == Some(mover.opponent()) => {
                Exercise::new(position, Goal::Hold, &[best])
            }
            None => Exercise::new(position, Goal::Reach(graded.before.chances(mover)), &[best]),
        })
    }
}

fn forced_win(graded: GradedMove, grade: Grade) -> Option<ForcedWin> {
    if grade == Grade::MissedWin
        && let Some(line) = graded.before.proof_for(graded.mover())
    {
        return Some(ForcedWin {
            line: line.to_vec(),
            was_missed: true,
        });
    }

    // Where the record sets up stones after the move, a win from there is not the move's doing.
    if !graded.reaches_next_position {
        return None;
    }

    let line = graded.after.proof.clone()?;
    Some(ForcedWin {
        line,
        was_missed: false,
    })
}

/// The best moves of a position, each with what it does.
pub(super) fn explain_candidates(
    position: &Position,
    assessment: &Assessment,
) -> Vec<(CandidateMove, Explanation)> {
    let proof = assessment.proof_for(position.to_move);

    assessment
        .candidates
        .iter()
        .map(|candidate| {
            (
                candidate.clone(),
                explain(position, candidate.point(), proof),
            )
        })
        .collect()
}
