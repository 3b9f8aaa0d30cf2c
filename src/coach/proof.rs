//! Finds forced wins, and checks those that come from elsewhere.

use super::AnalysisLimits;
use crate::ai::{self, SolveMethod, SolveResult};
use crate::game::{Color, Point, Position};

/// Proves a win, and returns the moves of both sides in turn up to the winner's five.
///
/// If the winner is to move, `suggested_move` may be the search's move. It is tried when the solver
/// finds nothing by itself.
pub fn prove(
    position: &Position,
    winner: Color,
    suggested_move: Option<Point>,
    limits: AnalysisLimits,
) -> Option<Vec<Point>> {
    match limits.solve_and_shorten(position, winner) {
        SolveResult::Win(line) => Some(line),
        _ => proof_starting_with(position, suggested_move?, limits),
    }
}

/// Returns the first win that the solver finds, however long it is.
pub(super) fn any_proof(
    position: &Position,
    winner: Color,
    limits: AnalysisLimits,
) -> Option<Vec<Point>> {
    match limits.solve(position, winner, SolveMethod::Threats) {
        SolveResult::Win(line) => Some(line),
        _ => None,
    }
}

/// Checks that a line is legal and ends in the winner's five. That does not make it a proof, but it
/// is all that can be checked without a search.
pub(super) fn ends_in_five(position: &Position, winner: Color, line: &[Point]) -> bool {
    position
        .after_all(line)
        .is_some_and(|end| end.winner() == Some(winner))
}

/// Checks a legal line that is said to be a proof: the solver must find the loser lost at each of
/// the loser's turns.
pub(super) fn is_proof(
    start: &Position,
    winner: Color,
    line: &[Point],
    limits: AnalysisLimits,
) -> bool {
    let mut position = start.clone();

    for &point in line {
        if position.to_move != winner && any_proof(&position, winner, limits).is_none() {
            return false;
        }
        position.place(point);
    }

    position.winner() == Some(winner)
}

/// Says whether the search has seen a win for the side to move.
pub(super) fn is_winning_score(score: i32) -> bool {
    ai::is_decisive(score) && score > 0
}

/// Proves a win for the side to move that starts with this move, which must be legal.
pub(super) fn proof_starting_with(
    position: &Position,
    first_move: Point,
    limits: AnalysisLimits,
) -> Option<Vec<Point>> {
    let rest = prove(&position.after(first_move), position.to_move, None, limits)?;
    Some([vec![first_move], rest].concat())
}
