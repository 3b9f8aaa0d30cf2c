//! Judging the player's move in a puzzle, a lesson or a second try.

use super::{AnalysisLimits, MoveFlaw, assess, prove};
use crate::game::{Point, Position};

/// A move that costs less of its chances than this is as good as the best.
const TOLERANCE: f32 = 0.10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Keep a forced win, move by move, up to the five.
    Win,
    /// Any move that does not lose.
    Hold,
    /// Any move that comes near these chances.
    Reach(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttemptResult {
    Solved,
    /// The win is kept. The line starts with the longest defence, and is a proof or only what is expected.
    GoesOn {
        line: Vec<Point>,
        is_proof: bool,
    },
    /// The opponent wins by force.
    Loses {
        fault: MoveFlaw,
        line: Vec<Point>,
    },
    /// The line starts with the answer that spoils it, and leaves the player these chances. It is empty if the game is drawn.
    FallsShort {
        line: Vec<Point>,
        chances: f32,
    },
}

/// `point` is legal.
pub fn judge(
    position: &Position,
    goal: Goal,
    point: Point,
    effort: AnalysisLimits,
) -> AttemptResult {
    let (player, after) = (position.to_move, position.after(point));
    let assessment = assess(&after, None, effort);
    if let Some(line) = assessment.proof_for(player.opponent()) {
        return AttemptResult::Loses {
            fault: MoveFlaw::of_losing(position, Some(point), line),
            line: line.to_vec(),
        };
    }
    let (chances, expected) = (
        assessment.chances(player),
        assessment.candidates.first().map(|best| best.line.clone()),
    );
    let is_enough = match goal {
        Goal::Win => assessment.winner == Some(player),
        Goal::Hold => assessment.winner != Some(player.opponent()),
        Goal::Reach(wanted) => chances > wanted - TOLERANCE,
    };
    match expected {
        Some(expected) if is_enough && goal == Goal::Win => {
            // The search resists longest, since it counts the moves to the five.
            let proof = prove(
                &after.after(expected[0]),
                player,
                expected.get(1).copied(),
                effort,
            );
            let resisting = proof.map(|rest| [&expected[..1], &rest].concat());
            match resisting
                .into_iter()
                .chain(assessment.proof)
                .max_by_key(Vec::len)
            {
                Some(line) => AttemptResult::GoesOn {
                    line,
                    is_proof: true,
                },
                None => AttemptResult::GoesOn {
                    line: expected,
                    is_proof: false,
                },
            }
        }
        _ if is_enough => AttemptResult::Solved,
        line => AttemptResult::FallsShort {
            line: line.unwrap_or_default(),
            chances,
        },
    }
}
