//! What the coach says of one move of a review, and the second try that it offers there.

use super::GameReview;
use crate::app::Exercise;
use crate::coach::{
    Assessment, CandidateMove, Explanation, Grade, GradeReason, GradedMove, explain,
};
use crate::game::{NodeId, Point, Position};

pub struct MoveFeedback {
    /// The move's index in the main line, from 0.
    pub index: usize,
    pub grade: Grade,
    pub reason: GradeReason,
    /// The best moves in its place. If the move is faulty, each of them cures it.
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

        let candidates = explain_candidates(graded.position, graded.before, graded.alternatives());
        let can_retry = grade.is_faulty() && !candidates.is_empty();

        Some(MoveFeedback {
            index,
            grade,
            reason: graded.reason(),
            candidates,
            win: forced_win(graded, grade),
            can_retry,
        })
    }

    /// An exercise in the position before the move. Its goal is what the move let go.
    pub(super) fn retry(&self, review: &GameReview) -> Option<Exercise> {
        if !self.can_retry {
            return None;
        }

        let graded = review.report.graded_move(self.index)?;
        let (cure, _) = self.candidates.first()?;

        Some(Exercise::second_try(graded, &cure.line))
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

/// Some of an assessment's candidates, each with what it does.
fn explain_candidates<'a>(
    position: &Position,
    assessment: &Assessment,
    candidates: impl IntoIterator<Item = &'a CandidateMove>,
) -> Vec<(CandidateMove, Explanation)> {
    let proof = assessment.proof_for(position.to_move);

    candidates
        .into_iter()
        .map(|candidate| {
            (
                candidate.clone(),
                explain(position, candidate.point(), proof),
            )
        })
        .collect()
}
