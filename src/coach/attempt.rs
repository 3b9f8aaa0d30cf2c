//! Judges the player's move in a puzzle, a lesson or a second try.

use super::assess::HOPELESS_CHANCES;
use super::fours::forced_block;
use super::grade::INACCURACY_LOSS;
use super::proof::any_proof;
use super::verify::{Scrutiny, assess_move};
use super::{AnalysisLimits, Assessment, MoveFlaw, MovePurpose, assess, explain, prove};
use crate::game::{Point, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Keep a forced win, move by move, up to the five.
    Win,
    /// Find any move that cannot be refuted. A puzzle's position may be poor even so.
    Hold,
    /// Find any move that leaves real chances.
    Save,
    /// Find any move that comes near these chances.
    Reach(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttemptResult {
    Solved,
    /// The move keeps the win. The line starts with the longest defence, and is either a proof or
    /// only what the search expects.
    GoesOn {
        line: Vec<Point>,
        is_proof: bool,
    },
    /// The move is a four, and only puts the task off. The line starts with the block, and goes on
    /// with a right move.
    PutsOff {
        line: Vec<Point>,
    },
    /// The opponent wins by force with this line.
    Loses {
        flaw: MoveFlaw,
        line: Vec<Point>,
    },
    /// The move misses the goal and leaves the player these chances. The line starts with the reply
    /// that spoils it, and is empty if the game is drawn.
    FallsShort {
        line: Vec<Point>,
        chances: f32,
    },
}

impl Goal {
    /// Says whether a move is good enough that leaves the player these chances.
    pub(super) fn is_met_by(self, chances: f32) -> bool {
        match self {
            Goal::Win => chances == 1.0,
            Goal::Hold => chances > 0.0,
            Goal::Save => chances >= HOPELESS_CHANCES,
            Goal::Reach(wanted) => {
                chances >= HOPELESS_CHANCES && chances > wanted - INACCURACY_LOSS
            }
        }
    }
}

impl AttemptResult {
    /// Describes a move, or a pass, that has missed its goal and led to `after`.
    pub(super) fn from_failure(
        position: &Position,
        point: Option<Point>,
        after: &Assessment,
    ) -> AttemptResult {
        let player = position.to_move;

        match after.proof_for(player.opponent()) {
            Some(line) => AttemptResult::Loses {
                flaw: MoveFlaw::from_losing_move(position, point, line),
                line: line.to_vec(),
            },
            None => AttemptResult::FallsShort {
                line: after.expected_line().to_vec(),
                chances: after.chances(player),
            },
        }
    }
}

/// Judges a move at `point`, which must be legal.
pub fn judge(
    position: &Position,
    goal: Goal,
    point: Point,
    limits: AnalysisLimits,
) -> AttemptResult {
    if goal == Goal::Win {
        judge_attack(position, point, limits)
    } else {
        judge_defence(position, goal, point, limits)
    }
}

fn judge_attack(position: &Position, point: Point, limits: AnalysisLimits) -> AttemptResult {
    let player = position.to_move;
    let after = position.after(point);
    let mut assessment = assess(&after, limits);

    // The search may believe in a defence that the solver can refute.
    if assessment.winner.is_none()
        && let Some(proof) = prove(&after, player, None, limits)
    {
        let candidates = assessment.candidates;
        assessment =
            Assessment::from_candidates(after.to_move, Some(player), Some(proof), candidates);
    }

    if assessment.winner != Some(player) {
        return AttemptResult::from_failure(position, Some(point), &assessment);
    }

    if assessment.is_game_over() {
        return AttemptResult::Solved;
    }

    // The solver's defence is preferred, because the search would put the end off with spite fours.
    AttemptResult::GoesOn {
        line: assessment.expected_line().to_vec(),
        is_proof: assessment.proof.is_some(),
    }
}

fn judge_defence(
    position: &Position,
    goal: Goal,
    point: Point,
    limits: AnalysisLimits,
) -> AttemptResult {
    let player = position.to_move;
    let scrutiny = match goal {
        Goal::Save => Scrutiny::Critical,
        _ => Scrutiny::Normal,
    };
    let assessment = assess_move(position, point, scrutiny, limits);

    let is_refuted = assessment.winner == Some(player.opponent());
    if is_refuted || !goal.is_met_by(assessment.chances(player)) {
        return AttemptResult::from_failure(position, Some(point), &assessment);
    }

    let line = assessment.expected_line();
    let is_won = assessment.winner == Some(player);
    if !is_won && line.len() > 1 && puts_task_off(position, goal, point, limits) {
        return AttemptResult::PutsOff {
            line: line.to_vec(),
        };
    }

    AttemptResult::Solved
}

/// Says whether the move is a four after whose block the player has the same task as before.
fn puts_task_off(position: &Position, goal: Goal, point: Point, limits: AnalysisLimits) -> bool {
    let after = position.after(point);
    let Some(block) = forced_block(&after) else {
        return false;
    };

    let purpose = explain(position, point, None).purpose;
    if matches!(purpose, MovePurpose::BlocksFour | MovePurpose::BlocksThree) {
        return false;
    }

    // Where nothing is threatened, only a task that asks for a better move is still open.
    let opponent = after.to_move;
    let Some(threat) = any_proof(&position.passed(), opponent, limits) else {
        return goal != Goal::Hold;
    };

    // A four is a real defence if it spoils the win that was threatened.
    let passed = after.after(block).passed();
    passed.check(threat[0]).is_ok()
        && any_proof(&passed.after(threat[0]), opponent, limits).is_some()
}
