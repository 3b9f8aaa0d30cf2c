//! Looks hard for the refutation of a defence that the coach is about to recommend.
//!
//! A side that is worse off is often lost already, to a win that lies deeper than an ordinary
//! assessment sees. The search and the solver each find such wins that the other misses.

use std::thread;

use super::grade::INACCURACY_LOSS;
use super::proof::{is_winning_score, proof_starting_with, prove};
use super::{AnalysisLimits, Assessment, CandidateMove};
use crate::game::{Point, Position};

/// The cure for a losing move is seldom refuted if it leaves more chances than this.
const DOUBTFUL_RESCUE: f32 = 0.65;
/// The same goes for the cure of a move that does not lose, where the position is calmer.
const DOUBTFUL_IMPROVEMENT: f32 = 0.35;
/// The search gets this many times the limits.
const SEARCH_SCALE: f64 = 5.0;
/// Each of the solver's two runs gets this many times the limits.
const SOLVER_SCALE: f64 = 3.0;

/// Says whether `cure` would be offered in place of the `played` move, and might lose after all.
pub(super) fn is_doubtful(cure: &CandidateMove, played: Option<&CandidateMove>) -> bool {
    // Every other move comes with the reply that is expected.
    let ends_the_game = cure.line.len() == 1;
    if !cure.holds() || ends_the_game {
        return false;
    }

    match played.filter(|played| played.holds()) {
        Some(played) => {
            let is_better = cure.chances - played.chances >= INACCURACY_LOSS;
            is_better && cure.chances < DOUBTFUL_IMPROVEMENT
        }
        None => cure.chances < DOUBTFUL_RESCUE,
    }
}

/// Assesses the position after a defence. A shorter search has chosen `expected_reply` there.
pub(super) fn scrutinise(
    position: &Position,
    expected_reply: Option<Point>,
    limits: AnalysisLimits,
) -> Assessment {
    let attacker = position.to_move;
    let solve = || {
        prove(
            position,
            attacker,
            expected_reply,
            limits.scaled(SOLVER_SCALE),
        )
    };

    let (variations, proof) = thread::scope(|scope| {
        let solver = thread::Builder::new().spawn_scoped(scope, solve);
        let variations = limits.scaled(SEARCH_SCALE).search(position, 1);

        let proof = match solver {
            Ok(solver) => solver.join().expect("the solver does not panic"),
            Err(_) => solve(),
        };
        (variations, proof)
    });
    if let Some(line) = proof {
        return Assessment::from_win(attacker, line, true, &[]);
    }

    let reply = CandidateMove::from_variation(position, &variations[0]);
    if !is_winning_score(variations[0].score) {
        return Assessment::from_candidates(attacker, None, None, vec![reply]);
    }

    match proof_starting_with(position, reply.point(), limits) {
        Some(line) => Assessment::from_win(attacker, line, true, &[]),
        None => Assessment::from_win(attacker, reply.line, false, &[]),
    }
}
