//! Makes the assessments on the two sides of a move agree.
//!
//! A position is seen more clearly from after its move, so values and proofs are backed up along
//! the game. Afterwards a move never gains chances, and loses many only if a verified move is better.

use super::fours::forced_block;
use super::grade::INACCURACY_LOSS;
use super::verify::verify_candidates;
use super::{AnalysisLimits, Assessment, CandidateMove, GradedMove, prove};
use crate::game::{Color, Point};

/// A win that is known to exist gets this many times the limits to be proven.
const KNOWN_WIN_SCALE: f64 = 2.0;

/// Assesses the position before a move again, in the light of the position after it.
pub(super) fn back_up(graded: GradedMove, limits: AnalysisLimits) -> Assessment {
    let GradedMove { before, after, .. } = graded;
    let mover = graded.mover();

    let is_final = before.proof.is_some() || before.is_game_over();
    if is_final || graded.in_opening || !graded.reaches_next_position {
        return before.clone();
    }

    // A pass or a foul is no candidate, but the moves that are offered in its place must hold.
    let legal_point = graded
        .point
        .filter(|&point| graded.position.check(point).is_ok());
    let played = legal_point.map(|point| CandidateMove::leading_to(mover, point, after));

    if let Some(played) = &played {
        if after.winner == Some(mover) {
            return assess_as_won(graded, played, limits);
        }
        if forced_block(graded.position) == Some(played.point()) {
            return Assessment::from_only_move(mover, played.point(), after);
        }
    }

    if needs_verifying(graded) && !limits.is_exhausted() {
        let known = legal_point.map(|point| (point, after));
        let verified = verify_candidates(graded.position, before, known, limits);

        // A search that had no time left would have refuted nothing.
        if !limits.is_exhausted() {
            return verified;
        }
    }

    match played {
        Some(played) => with_played_move(before, mover, played, after),
        None => before.clone(),
    }
}

/// If a win was proven before this move and is still there after it, this returns an assessment of
/// the position after the move that has the proof.
pub(super) fn carry_proof(graded: GradedMove, limits: AnalysisLimits) -> Option<Assessment> {
    let GradedMove { before, after, .. } = graded;
    if !graded.reaches_next_position || after.proof.is_some() || after.is_game_over() {
        return None;
    }

    let winner = before.winner?;
    let (&first_move, rest) = before.proof.as_ref()?.split_first()?;
    let position = graded.position_after();

    let proof = if graded.point == Some(first_move) {
        rest.to_vec()
    } else {
        let limits = limits.scaled(KNOWN_WIN_SCALE);
        let suggested_move = after.best_move().filter(|_| position.to_move == winner);
        prove(&position, winner, suggested_move, limits)?
    };

    Some(if position.to_move == winner {
        Assessment::from_win(winner, proof, true, &after.candidates)
    } else {
        let candidates = after.candidates.clone();
        Assessment::from_candidates(position.to_move, Some(winner), Some(proof), candidates)
    })
}

/// Says whether a move is about to be blamed on the strength of the candidates before this one.
fn needs_verifying(graded: GradedMove) -> bool {
    let GradedMove { before, after, .. } = graded;
    let mover = graded.mover();
    let opponent = mover.opponent();
    if before.winner == Some(opponent) {
        return false;
    }

    let loss = before.chances(mover) - after.chances(mover);
    let gives_up_hope = after.is_hopeless_for(mover) && !before.is_hopeless_for(mover);

    // The opponent's last move has missed a win only if there really is a defence here.
    let denies_a_win = graded.was_losing && loss > 0.0;

    loss >= INACCURACY_LOSS || after.winner == Some(opponent) || gives_up_hope || denies_a_win
}

/// Assesses the position before a move that is known to win, with a proof if possible.
fn assess_as_won(graded: GradedMove, played: &CandidateMove, limits: AnalysisLimits) -> Assessment {
    let GradedMove { before, after, .. } = graded;
    let mover = graded.mover();
    let point = played.point();

    let proof = match &after.proof {
        Some(rest) => Some(starting_with(point, rest)),
        None if before.winner == Some(mover) => None,
        None => prove(graded.position, mover, Some(point), limits),
    };

    let is_proof = proof.is_some();
    let line = proof.unwrap_or_else(|| played.line.clone());
    Assessment::from_win(mover, line, is_proof, &before.candidates)
}

/// Gives the move that was played its true chances among the candidates.
fn with_played_move(
    before: &Assessment,
    mover: Color,
    played: CandidateMove,
    after: &Assessment,
) -> Assessment {
    let is_still_lost = before.winner == Some(mover.opponent()) && after.winner == before.winner;
    if is_still_lost {
        return before.clone();
    }

    let point = played.point();
    let is_best =
        before.best_move() == Some(point) || played.chances > before.candidates[0].chances;

    let mut candidates = before.candidates.clone();
    candidates.retain(|candidate| candidate.point() != point);

    if is_best {
        candidates.insert(0, played);
        return Assessment::from_candidates(mover, None, None, candidates);
    }

    let rank = candidates.partition_point(|other| other.chances >= played.chances);
    candidates.insert(rank, played);
    Assessment::from_candidates(mover, before.winner, None, candidates)
}

fn starting_with(point: Point, rest: &[Point]) -> Vec<Point> {
    [&[point], rest].concat()
}
