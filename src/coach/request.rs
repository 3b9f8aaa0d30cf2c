//! All that the window asks of the coach, as values that can be sent to another thread.

use std::sync::atomic::AtomicBool;

use super::{
    AnalysisLimits, Answer, Assessment, AttemptResult, GameReport, Goal, MoveFlaw, OpeningLine,
    OpeningVerdict, Question, assess, assess_verified, judge, prove,
};
use crate::ai::{self, KeptEngine, Limits};
use crate::game::{Decision, Opening, Point, Position};

const OPENING_NODES: u64 = 300_000;

#[derive(Clone, Debug, PartialEq)]
pub enum CoachRequest {
    Hint(Position),
    /// Assesses a position, so that the AI can answer a draw offer.
    DrawOffer(Position),
    /// Suggests a decision that an opening rule asks for.
    Opening(Opening),
    /// Answers ever better, until it is stopped or has nothing left to learn.
    Analyse(Position, Question),
    /// Checks whether a move loses a game that could have been held.
    CheckMove(Position, Point),
    /// Judges the player's move in an exercise.
    Attempt(Position, Goal, Point),
    /// Completes the report on a game.
    Review(GameReport),
    ReviewOpening(Box<OpeningLine>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachReply {
    Assessed(Assessment),
    Answered(Answer),
    /// The move of a [`CoachRequest::CheckMove`] loses. A move that does not gets no such reply.
    MoveLoses(MoveFlaw),
    Judged(AttemptResult),
    Decided(Decision),
    /// A review has assessed the position with this index. A later reply may correct it.
    Reviewed(usize, Assessment),
    OpeningReviewed(Vec<OpeningVerdict>),
}

impl CoachRequest {
    /// Does the work and sends each reply. A reply that is sent after `stop` was set is worthless.
    pub fn run(self, engine: &KeptEngine, stop: &AtomicBool, send: &(dyn Fn(CoachReply) + Sync)) {
        let limits = AnalysisLimits::new(AnalysisLimits::INTERACTIVE_NODES, stop);

        match self {
            CoachRequest::Hint(position) => {
                send(CoachReply::Assessed(assess_verified(&position, limits)));
            }
            CoachRequest::DrawOffer(position) => {
                send(CoachReply::Assessed(assess(&position, limits)));
            }
            CoachRequest::Opening(opening) => {
                if let Some(decision) = suggest_decision(&opening, stop) {
                    send(CoachReply::Decided(decision));
                }
            }
            CoachRequest::Analyse(position, question) => {
                let limits = AnalysisLimits::new(u64::MAX, stop);
                question.answer(&position, engine, limits, &|answer| {
                    send(CoachReply::Answered(answer));
                });
            }
            CoachRequest::CheckMove(position, point) => {
                if let Some(flaw) = find_avoidable_loss(&position, point, limits) {
                    send(CoachReply::MoveLoses(flaw));
                }
            }
            CoachRequest::Attempt(position, goal, point) => {
                // A second try is held to the same standard as the cures that the review lists.
                let limits = match goal {
                    Goal::Win | Goal::Hold => limits,
                    Goal::Save | Goal::Reach(_) => {
                        AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, stop)
                    }
                };
                send(CoachReply::Judged(judge(&position, goal, point, limits)));
            }
            CoachRequest::ReviewOpening(line) => {
                let limits = AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, stop);
                send(CoachReply::OpeningReviewed(line.review(limits)));
            }
            CoachRequest::Review(mut report) => {
                let limits = AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, stop);
                report.complete(limits, GameReport::thread_count(), &|index, assessment| {
                    send(CoachReply::Reviewed(index, assessment.clone()));
                });
            }
        }
    }
}

fn suggest_decision(opening: &Opening, stop: &AtomicBool) -> Option<Decision> {
    let limits = Limits {
        nodes: OPENING_NODES,
        ..Limits::default()
    };

    ai::opening::decide(opening, limits, stop).first().copied()
}

/// Returns the flaw of a move that loses by force, unless every other move loses too.
fn find_avoidable_loss(
    position: &Position,
    point: Point,
    limits: AnalysisLimits,
) -> Option<MoveFlaw> {
    let opponent = position.to_move.opponent();
    let line = prove(&position.after(point), opponent, None, limits.scaled(0.5))?;

    let before = assess_verified(position, limits);
    if before.is_hopeless_for(position.to_move) || before.best_move() == Some(point) {
        return None;
    }
    if let Some(win) = before.proof_for(position.to_move) {
        return Some(MoveFlaw::from_missed_win(position, win));
    }

    Some(MoveFlaw::from_losing_move(position, Some(point), &line))
}
