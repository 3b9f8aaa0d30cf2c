//! Which moves the policy chooses from.

use crate::ai::board::{Board, CellSet};

/// The moves that do not lose at once, fouls included. The side to move must not face a five.
pub fn candidate_moves(board: &mut Board, near_stones: &CellSet) -> CellSet {
    let them = board.to_move().opponent();

    match board.winning_four(them) {
        Some(threat) => board.defences(threat),
        None => near_stones & board.empty_cells(),
    }
}
