//! Judges the player's move in a puzzle, a lesson or a second try.

use super::{AnalysisLimits, MoveFlaw, assess, prove};
use crate::game::{Point, Position};

/// A move that costs less of the player's chances than this is as good as the best move.
const TOLERANCE: f32 = 0.10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Keep a forced win, move by move, up to the five.
    Win,
    /// Find any move that does not lose.
    Hold,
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

/// Judges a move at `point`, which must be legal.
pub fn judge(
    position: &Position,
    goal: Goal,
    point: Point,
    limits: AnalysisLimits,
) -> AttemptResult {
    let player = position.to_move;
    let after = position.after(point);
    let assessment = assess(&after, None, limits);

    if let Some(line) = assessment.proof_for(player.opponent()) {
        return AttemptResult::Loses {
            flaw: MoveFlaw::from_losing_move(position, Some(point), line),
            line: line.to_vec(),
        };
    }

    let chances = assessment.chances(player);
    let expected_line = assessment.candidates.first().map(|best| best.line.clone());
    let meets_goal = match goal {
        Goal::Win => assessment.winner == Some(player),
        Goal::Hold => assessment.winner != Some(player.opponent()),
        Goal::Reach(wanted) => chances > wanted - TOLERANCE,
    };
    if !meets_goal {
        return AttemptResult::FallsShort {
            line: expected_line.unwrap_or_default(),
            chances,
        };
    }

    match expected_line {
        Some(line) if goal == Goal::Win => longest_defence(&after, line, assessment.proof, limits),
        _ => AttemptResult::Solved,
    }
}

/// Chooses how the game goes on from `position`, where the defender is to move and loses.
///
/// The search's reply tends to resist longer than the one in the solver's `known_proof`, because
/// the search counts the moves to the five. So the win is proven against that reply too.
fn longest_defence(
    position: &Position,
    expected_line: Vec<Point>,
    known_proof: Option<Vec<Point>>,
    limits: AnalysisLimits,
) -> AttemptResult {
    let player = position.to_move.opponent();
    let reply = expected_line[0];
    let follow_up = expected_line.get(1).copied();

    let rest = prove(&position.after(reply), player, follow_up, limits);
    let proof_against_reply = rest.map(|rest| [vec![reply], rest].concat());

    let proofs = [proof_against_reply, known_proof];
    let longest = proofs.into_iter().flatten().max_by_key(Vec::len);

    AttemptResult::GoesOn {
        is_proof: longest.is_some(),
        line: longest.unwrap_or(expected_line),
    }
}
