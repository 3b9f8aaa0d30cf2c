//! All that the window asks of the coach, as values that can go to another thread.

use std::sync::atomic::AtomicBool;

use super::proof::{any_proof, prove};
use super::{
    AnalysisLimits, Assessment, AttemptResult, GameReport, Goal, MoveFlaw, Puzzle, assess, judge,
};
use crate::ai::{Limits, opening};
use crate::game::{Decision, Opening, Point, Position};

/// Live analysis looks ever deeper, and then lets the processor rest.
const ANALYSIS_NODES: [u64; 5] = [30_000, 130_000, 500_000, 2_000_000, 8_000_000];
const OPENING_NODES: u64 = 600_000;
/// More would only crowd out the window.
const MAX_THREADS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum CoachRequest {
    Hint(Position),
    /// How does it stand, for the answer to a draw offer?
    DrawOffer(Position),
    /// A hint for a decision that an opening rule asks for.
    Opening(Opening),
    Analyse(Position),
    /// Did this move lose a game that could have been held?
    CheckMove(Position, Point),
    Attempt(Position, Goal, Point),
    Review(GameReport),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachReply {
    Assessed(Assessment),
    /// Yes, to `Question::Check`.
    MoveLoses(MoveFlaw),
    Judged(AttemptResult),
    Decided(Decision),
    /// Of one position of a review. A later answer may correct it.
    Reviewed(usize, Assessment),
    /// Comes last, even after a failure.
    Done,
}

impl CoachRequest {
    /// Tells all but `Answer::Done`. What is told after `stop` is set is worthless.
    pub fn run(self, stop: &AtomicBool, tell: &(dyn Fn(CoachReply) + Sync)) {
        let effort = AnalysisLimits::new(AnalysisLimits::USUAL_NODES, stop);
        match self {
            CoachRequest::Hint(position) | CoachRequest::DrawOffer(position) => {
                tell(CoachReply::Assessed(assess(&position, None, effort)))
            }
            CoachRequest::Opening(it) => {
                let decisions = opening::decide(
                    &it,
                    Limits {
                        nodes: OPENING_NODES,
                        ..Limits::default()
                    },
                    stop,
                );
                decisions
                    .first()
                    .into_iter()
                    .for_each(|&decision| tell(CoachReply::Decided(decision)));
            }
            CoachRequest::Analyse(position) => {
                for nodes in ANALYSIS_NODES
                    .into_iter()
                    .take_while(|_| !effort.is_stopped())
                {
                    tell(CoachReply::Assessed(assess(
                        &position,
                        None,
                        AnalysisLimits { nodes, ..effort },
                    )));
                }
            }
            CoachRequest::CheckMove(position, point) => {
                let opponent = position.to_move.opponent();
                let line = prove(&position.after(point), opponent, None, effort.scaled(0.5));
                if let Some(line) =
                    line.filter(|_| assess(&position, Some(point), effort).winner != Some(opponent))
                {
                    tell(CoachReply::MoveLoses(MoveFlaw::of_losing(
                        &position,
                        Some(point),
                        &line,
                    )));
                }
            }
            CoachRequest::Attempt(position, goal, point) => {
                tell(CoachReply::Judged(judge(&position, goal, point, effort)))
            }
            CoachRequest::Review(mut report) => {
                report.complete(
                    AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, stop),
                    GameReport::threads(),
                    &|index, it| tell(CoachReply::Reviewed(index, it.clone())),
                );
            }
        }
    }
}

impl GameReport {
    pub fn threads() -> usize {
        std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MAX_THREADS)
    }

    /// A proven win that this move missed, or a defence that it overlooked.
    pub fn puzzle_at(&self, index: usize) -> Option<Puzzle> {
        let graded = self
            .graded(index)
            .filter(|graded| graded.grade().is_faulty())?;
        let (position, mover) = (graded.position.clone(), graded.mover());
        if let Some(line) = graded.before.proof_for(mover) {
            return Some(Puzzle::to_win(position, line.to_vec()));
        }
        graded.after.proof_for(mover.opponent())?;
        let never = AtomicBool::new(false);
        let threat = any_proof(
            &position.passed(),
            mover.opponent(),
            AnalysisLimits::new(2_000, &never),
        );
        Some(Puzzle::to_hold(
            position,
            graded.before.best()?,
            threat.unwrap_or_default(),
        ))
    }
}
