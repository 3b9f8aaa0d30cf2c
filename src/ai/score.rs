//! Scores, from the view of the side to move.

const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// No evaluation reaches this; anything beyond is a win or loss at a known distance.
pub const DECISIVE: i32 = WIN - 1_000;

pub const MAX_EVALUATION: i32 = 3_000;
/// An evaluation is the logarithm of the odds of winning, times this.
pub const PER_LOGIT: f32 = 200.0;

/// The share of the points that the side to move can expect, a draw counting half.
pub fn chances(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOGIT).exp())
}

/// The five falls on this ply, counted from the root.
pub fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub fn is_decisive(score: i32) -> bool {
    score.abs() >= DECISIVE
}

/// A decisive score moved so many plies nearer to the five; any other score unchanged.
pub fn nearer(score: i32, plies: i32) -> i32 {
    if is_decisive(score) {
        score + score.signum() * plies
    } else {
        score
    }
}
