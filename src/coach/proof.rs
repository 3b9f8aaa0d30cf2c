//! Forced wins, made as short as a player would want to see them.

use super::AnalysisLimits;
use crate::ai::{self, Method, SolveResult};
use crate::game::{Color, Point, Position};

/// A line of so few moves is left as it is.
const SHORT_ENOUGH: usize = 5;
/// So many of the winner's moves are tried again.
const SECOND_LOOKS: usize = 4;

/// The moves of both sides in turn, up to the winner's five. `favourite` is the search's move, if the winner is to move.
pub fn prove(
    position: &Position,
    winner: Color,
    favourite: Option<Point>,
    effort: AnalysisLimits,
) -> Option<Vec<Point>> {
    let line = any_proof(position, winner, effort)
        .or_else(|| proof_after(position, favourite?, effort))?;
    Some(shortened(position, winner, line, effort.scaled(0.12)))
}

pub(super) fn any_proof(
    position: &Position,
    winner: Color,
    effort: AnalysisLimits,
) -> Option<Vec<Point>> {
    line_of(effort.solve(position, winner, Method::Threats))
}

pub(super) fn line_of(verdict: SolveResult) -> Option<Vec<Point>> {
    if let SolveResult::Win(line) = verdict {
        Some(line)
    } else {
        None
    }
}

/// Whether a line is legal and ends in this colour's five. It is no proof, but all that can be checked at once.
pub(super) fn ends_in_five(position: &Position, winner: Color, line: &[Point]) -> bool {
    position
        .after_all(line)
        .is_some_and(|end| end.five() == Some(winner))
}

fn proof_after(position: &Position, first: Point, effort: AnalysisLimits) -> Option<Vec<Point>> {
    any_proof(&position.after(first), position.to_move, effort)
        .map(|rest| [vec![first], rest].concat())
}

/// The solver takes the first win that it finds. The search knows the quickest, and the solver then proves that one.
fn shortened(
    start: &Position,
    winner: Color,
    mut line: Vec<Point>,
    effort: AnalysisLimits,
) -> Vec<Point> {
    let (mut position, mut index) = (start.clone(), 0);
    while index + SHORT_ENOUGH < line.len() && index < 2 * SECOND_LOOKS {
        if position.to_move == winner {
            let best = effort
                .search(&position, 1)
                .into_iter()
                .next()
                .filter(|best| ai::is_decisive(best.score) && best.score > 0);
            let other = best
                .filter(|best| best.moves[0] != line[index])
                .and_then(|best| proof_after(&position, best.moves[0], effort));
            if let Some(other) = other.filter(|other| index + other.len() < line.len()) {
                line.splice(index.., other);
            }
        }
        position.place(line[index]);
        index += 1;
    }
    line
}
