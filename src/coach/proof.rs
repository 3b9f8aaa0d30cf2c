//! Finds forced wins, and makes them as short as a player would want to see them.

use super::AnalysisLimits;
use crate::ai::{self, SolveMethod, SolveResult};
use crate::game::{Color, Point, Position};

/// The last moves of a line, up to this many, are short enough to be left as they are.
const SHORT_ENOUGH_PLIES: usize = 5;
/// A quicker win is looked for at up to this many of the winner's moves.
const MAX_SHORTCUT_TRIES: usize = 4;
/// Each search for a quicker win gets this share of the limits.
const SHORTCUT_SHARE: f64 = 0.12;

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
    let line = match any_proof(position, winner, limits) {
        Some(line) => line,
        None => proof_starting_with(position, suggested_move?, limits)?,
    };

    Some(shorten(position, winner, line, limits))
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
    let rest = any_proof(&position.after(first_move), position.to_move, limits)?;
    Some([vec![first_move], rest].concat())
}

/// The solver takes the first win that it finds, while the search knows the quickest. So the search
/// is asked at each of the winner's first moves, and the solver then proves its suggestion.
pub(super) fn shorten(
    start: &Position,
    winner: Color,
    mut line: Vec<Point>,
    limits: AnalysisLimits,
) -> Vec<Point> {
    let limits = limits.scaled(SHORTCUT_SHARE);
    let mut position = start.clone();

    for ply in 0..2 * MAX_SHORTCUT_TRIES {
        if line.len() <= ply + SHORT_ENOUGH_PLIES {
            break;
        }

        if position.to_move == winner
            && let Some(alternative) = alternative_proof(&position, line[ply], limits)
            && ply + alternative.len() < line.len()
        {
            line.truncate(ply);
            line.extend(alternative);
        }
        position.place(line[ply]);
    }

    line
}

/// Proves the search's winning move, if it has one that differs from `known_move`.
fn alternative_proof(
    position: &Position,
    known_move: Point,
    limits: AnalysisLimits,
) -> Option<Vec<Point>> {
    let variations = limits.search(position, 1);
    let best = variations.first()?;
    if !is_winning_score(best.score) || best.moves[0] == known_move {
        return None;
    }

    proof_starting_with(position, best.moves[0], limits)
}
