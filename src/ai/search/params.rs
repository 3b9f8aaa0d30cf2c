//! How the search spends its depth. Scores are as in `score.rs`, and doubts are differences of urgency.

/// Depths are in fractions of a ply.
pub const PLY: i32 = 16;

/// From this depth, a node with no favourite move is searched less deeply, and by how much.
pub const BLIND_DEPTH: i32 = 4 * PLY;
pub const BLIND_REDUCTION: i32 = 3 * PLY / 4;
/// From this depth, a favourite that no other move comes close to is searched more deeply, and by how much.
pub const SINGULAR_DEPTH: i32 = 9 * PLY;
pub const SINGULAR_EXTENSION: i32 = PLY / 2;
/// The first window at the root reaches this far either side of the last score.
pub const ASPIRATION: i32 = 40;

/// By how much a position must look too good for the opponent to allow it.
pub fn futility(depth: i32, threatened: bool) -> i32 {
    35 + 58 * depth / PLY + if threatened { 60 } else { 0 }
}

/// By how much a position must look too bad for anything but a run of fours to save it.
pub fn razoring(depth: i32) -> i32 {
    120 + 90 * depth / PLY
}

/// The answers to a three are few, so they cost less.
pub fn move_cost(threatened: bool) -> i32 {
    if threatened { 5 * PLY / 8 } else { PLY }
}

/// Whether to give up on the remaining moves. `doubt` is how much less urgent the next is than the first.
pub fn is_too_late(depth: i32, tried: i32, doubt: i32) -> bool {
    tried >= 4 + 30 * depth / (PLY * PLY) || doubt > 145 + 55 * depth / PLY
}

pub fn reduction(depth: i32, tried: i32, doubt: i32, is_principal: bool) -> i32 {
    let lateness = log2(tried + 1) * log2(1 + depth / PLY) * 6 / 256;
    (lateness + doubt * 3 / 64 - if is_principal { 3 * PLY / 4 } else { 0 }).max(0)
}

/// By how much every other move must fall short of the favourite.
pub fn singularity(depth: i32) -> i32 {
    6 * depth / PLY
}

/// In sixteenths, and straight between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + (number.max(1) << 4 >> whole) - 16
}
