//! The scale of scores, which are always from the view of the side to move.
//!
//! A score is either an evaluation, or a decisive score: a win or a loss at a known distance.

const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// Scores at least this far from zero are decisive. No evaluation reaches it.
pub const DECISIVE: i32 = WIN - 1_000;

pub const MAX_EVALUATION: i32 = 3_000;
/// An evaluation is the logarithm of the odds of winning, times this.
pub const SCORE_PER_LOGIT: f32 = 200.0;

/// The share of the points that the side to move can expect, with a draw counting half.
pub fn chances(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_PER_LOGIT).exp())
}

/// The score of a win whose five falls on this ply, counted from the root.
pub fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

/// The score of a loss whose five falls on this ply, counted from the root.
pub fn loss_at(ply: usize) -> i32 {
    -win_at(ply)
}

pub fn is_decisive(score: i32) -> bool {
    score.abs() >= DECISIVE
}

pub fn is_loss(score: i32) -> bool {
    score <= -DECISIVE
}

/// Moves a decisive score so many plies nearer to its five, and leaves an evaluation unchanged.
pub fn shorten(score: i32, plies: i32) -> i32 {
    if is_decisive(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

/// How many moves the winner still has to make, with the five, if the score is decisive.
#[cfg(feature = "gui")]
pub fn moves_to_five(score: i32) -> Option<usize> {
    let plies = (WIN - score.abs()) as usize;
    is_decisive(score).then(|| plies.div_ceil(2))
}
