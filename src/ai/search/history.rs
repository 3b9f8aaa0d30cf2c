//! Which moves have refuted others so far in this search, as a bonus to their urgency.

use crate::ai::board::Board;
use crate::ai::board::cell::{CELLS, Cell};
use crate::ai::search::MAX_PLY;
use crate::ai::search::params::PLY;

const MAX_MERIT: i32 = 2048;
const MERIT_BONUS: i32 = 192;
const KILLER_BONUS: i32 = 55;
const COUNTER_BONUS: i32 = 40;

pub struct History {
    /// By colour and cell.
    merits: [[i16; CELLS]; 2],
    /// The last refutation at each ply.
    killers: [Cell; MAX_PLY],
    /// The last refutation of each move, by the refuter's colour.
    counters: [[Cell; CELLS]; 2],
}

impl History {
    pub fn new() -> History {
        History {
            merits: [[0; CELLS]; 2],
            killers: [Cell::NONE; MAX_PLY],
            counters: [[Cell::NONE; CELLS]; 2],
        }
    }

    pub fn bonuses<'a>(&'a self, board: &Board, ply: usize) -> impl Fn(Cell) -> i32 + use<'a> {
        let me = board.to_move() as usize;
        let (merits, killer, counter) = (
            &self.merits[me],
            self.killers[ply],
            self.counters[me][board.recent(0).index()],
        );
        move |cell| {
            i32::from(merits[cell.index()]) * MERIT_BONUS / MAX_MERIT
                + i32::from(cell == killer) * KILLER_BONUS
                + i32::from(cell == counter) * COUNTER_BONUS
        }
    }

    /// `refutation` worked in this position, after `failures` had not.
    pub fn note(
        &mut self,
        board: &Board,
        ply: usize,
        refutation: Cell,
        failures: &[Cell],
        depth: i32,
    ) {
        let (me, step) = (
            board.to_move() as usize,
            (32 + 32 * depth / PLY).min(MAX_MERIT / 4),
        );
        (
            self.killers[ply],
            self.counters[me][board.recent(0).index()],
        ) = (refutation, refutation);
        for (cell, change) in failures
            .iter()
            .map(|&cell| (cell, -step))
            .chain([(refutation, step)])
        {
            let merit = &mut self.merits[me][cell.index()];
            // Moves towards the limit, and so never passes it.
            *merit += (change - i32::from(*merit) * step / MAX_MERIT) as i16;
        }
    }
}
