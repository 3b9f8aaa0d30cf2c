//! Which moves are worth trying, and in what order.

use super::board::Board;
use super::cell::{Cell, CellSet, STEPS};
use super::line::{Line, REACH};
use super::threat::Threat;

pub const FOURS: [Threat; 4] = [Threat::WinningFour, Threat::FourThree, Threat::BuildingFour, Threat::Four];

#[derive(Clone, Copy)]
pub struct Move {
    pub cell: Cell,
    pub urgency: i32,
}

/// Fills `moves` with every move that does not lose on the spot, unsorted.
pub fn generate(board: &Board, moves: &mut Vec<Move>) {
    let (me, them) = (board.to_move(), board.to_move().opponent());
    let cells = if board.count(them, Threat::Five) > 0 {
        *board.threat_set(them, Threat::Five)
    } else if board.count(them, Threat::WinningFour) > 0 {
        defences(board)
    } else {
        board.candidates()
    };
    moves.clear();
    moves.extend(cells.iter().map(|cell| {
        let urgency = i32::from(board.worth(cell, me).urgency[0]) + i32::from(board.worth(cell, them).urgency[1]);
        Move { cell, urgency }
    }));
}

/// Removes the most urgent move. Most nodes need only a few, so this beats sorting.
pub fn take_best(moves: &mut Vec<Move>) -> Option<Move> {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].urgency)?;
    Some(moves.swap_remove(best))
}

/// Against a coming winning four: a block that touches every one of them, or a four of our own.
fn defences(board: &Board) -> CellSet {
    let (me, them) = (board.to_move(), board.to_move().opponent());
    let mut cells = board.candidates();
    for threat in board.threats(them, Threat::WinningFour) {
        cells = &cells & &blocks_of(board, threat);
    }
    for four in FOURS {
        cells |= board.threat_set(me, four);
    }
    // With no defence left, still block something: the opponent has to find the win.
    if cells.iter().next().is_none() { *board.threat_set(them, Threat::WinningFour) } else { cells }
}

/// The cell itself, and the cells where the fours made there would become fives.
fn blocks_of(board: &Board, threat: Cell) -> CellSet {
    let them = board.to_move().opponent();
    let mut cells = CellSet::default();
    for (direction, step) in STEPS.into_iter().enumerate() {
        let makes_four = |cell| board.is_empty(cell) && board.line(cell, them, direction) >= Line::Four;
        if makes_four(threat) {
            let line = (-(REACH as isize)..=REACH as isize).map(|distance| threat.offset(step * distance));
            line.filter(|&cell| makes_four(cell)).for_each(|cell| cells.insert(cell));
        }
    }
    cells
}
