//! Follows fours and the blocks that they force.

use crate::game::{Point, Position, Threat};

/// Returns the one move that the side to move has against a four, if it has exactly one.
pub(super) fn forced_block(position: &Position) -> Option<Point> {
    only_block(position).filter(|&block| position.check(block).is_ok())
}

/// Returns the point that would stop the opponent's five, whether or not it may be played. There is
/// none unless exactly one point would do, or if the side to move can make five first.
pub(super) fn only_block(position: &Position) -> Option<Point> {
    let own_threats = position.threats(position.to_move);
    if own_threats.iter().any(Threat::is_four) {
        return None;
    }

    match position.blocks()[..] {
        [block] => Some(block),
        _ => None,
    }
}

/// Returns the first of the mover's moves in `line` that forces no block.
pub(super) fn move_after_fours(start: &Position, line: &[Point]) -> Option<Point> {
    let mut position = start.clone();

    for pair in line.chunks(2) {
        position.place(pair[0]);
        let Some(block) = forced_block(&position) else {
            return Some(pair[0]);
        };
        position.place(block);
    }

    None
}

/// Returns the winner's moves in a proof, without those that only block the loser's fours. The
/// winner moves first.
pub(super) fn attacking_moves(start: &Position, proof: &[Point]) -> Vec<Point> {
    let mut position = start.clone();
    let mut moves = Vec::new();

    for &point in proof {
        if position.to_move == start.to_move && forced_block(&position).is_none() {
            moves.push(point);
        }
        position.place(point);
    }

    moves
}
