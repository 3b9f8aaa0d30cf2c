//! The numbers that decide where the search spends its depth.
//!
//! Margins are on the scale of `score`. A `policy_gap` is how far a move's ordering score falls
//! short of the best one in its position, and `move_count` is how many moves were searched before.

/// The depth of one move. Depths are finer than moves, so that reductions can be fractional.
pub const PLY: i32 = 16;

/// Internal iterative reduction applies to nodes of at least this depth that have no hash move.
pub const IIR_MIN_DEPTH: i32 = 4 * PLY;
pub const IIR_REDUCTION: i32 = 3 * PLY / 4;

/// A hash move is tested for a singular extension in nodes of at least this depth.
pub const SINGULAR_MIN_DEPTH: i32 = 9 * PLY;
/// The search that found the hash move may have been this much shallower than the node's.
pub const SINGULAR_ENTRY_SLACK: i32 = 3 * PLY;
pub const SINGULAR_EXTENSION: i32 = PLY / 2;

/// Aspiration windows are used from this iteration on.
pub const ASPIRATION_MIN_ITERATION: i32 = 4;
/// The first aspiration window reaches this far to either side of the last score.
pub const ASPIRATION_MARGIN: i32 = 40;

/// How far above beta the evaluation must be for reverse futility pruning.
pub fn futility_margin(depth: i32, is_threatened: bool) -> i32 {
    let threat_margin = if is_threatened { 60 } else { 0 };
    35 + 58 * depth / PLY + threat_margin
}

/// How far below alpha the evaluation must be for razoring.
pub fn razoring_margin(depth: i32) -> i32 {
    120 + 90 * depth / PLY
}

/// How far every other move must fall short of the hash move for it to be singular.
pub fn singular_margin(depth: i32) -> i32 {
    6 * depth / PLY
}

/// The depth that a move uses up. The answers to a three are few, so they cost less.
pub fn move_cost(is_threatened: bool) -> i32 {
    if is_threatened { 5 * PLY / 8 } else { PLY }
}

/// Whether late move pruning gives up on this move and on all that follow it.
pub fn prunes_late_move(depth: i32, move_count: i32, policy_gap: i32) -> bool {
    let max_move_count = 4 + 30 * depth / (PLY * PLY);
    let max_policy_gap = 145 + 55 * depth / PLY;
    move_count >= max_move_count || policy_gap > max_policy_gap
}

/// How much less deeply a late or unlikely move is searched at first.
pub fn late_move_reduction(depth: i32, move_count: i32, policy_gap: i32, is_pv: bool) -> i32 {
    let for_lateness = log2_sixteenths(move_count + 1) * log2_sixteenths(1 + depth / PLY) * 6 / 256;
    let for_policy = policy_gap * 3 / 64;
    let pv_discount = if is_pv { 3 * PLY / 4 } else { 0 };
    (for_lateness + for_policy - pv_discount).max(0)
}

/// The binary logarithm in sixteenths, interpolated linearly between the powers of two.
fn log2_sixteenths(number: i32) -> i32 {
    let number = number.max(1);
    let whole = number.ilog2();
    let fraction = ((number << 4) >> whole) - 16;
    16 * whole as i32 + fraction
}
