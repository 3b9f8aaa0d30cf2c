//! The history, killer move and countermove heuristics.
//!
//! All three remember which moves have caused cutoffs in this search, so as to try them earlier.

use super::MAX_PLY;
use super::params::{PLY, Params};
use crate::ai::board::{Board, CELLS, Cell};

const MAX_HISTORY: i32 = 2048;

pub struct History {
    /// How well each move has done, by colour and cell.
    scores: [[i16; CELLS]; 2],
    /// The last move to cause a cutoff at each ply.
    killers: [Cell; MAX_PLY],
    /// The last reply to cause a cutoff, by its colour and the move that it answered.
    countermoves: [[Cell; CELLS]; 2],
}

impl History {
    pub fn new() -> History {
        History {
            scores: [[0; CELLS]; 2],
            killers: [Cell::NONE; MAX_PLY],
            countermoves: [[Cell::NONE; CELLS]; 2],
        }
    }

    /// Returns a function that gives the bonus to the ordering score of each move in this position.
    pub fn bonuses<'a>(
        &'a self,
        params: &'a Params,
        board: &Board,
        ply: usize,
    ) -> impl Fn(Cell) -> i32 + use<'a> {
        let us = board.to_move() as usize;
        let scores = &self.scores[us];
        let killer = self.killers[ply];
        let countermove = self.countermoves[us][board.recent_move(0).index()];

        move |cell| {
            i32::from(scores[cell.index()]) * params.history_bonus / MAX_HISTORY
                + i32::from(cell == killer) * params.killer_bonus
                + i32::from(cell == countermove) * params.countermove_bonus
        }
    }

    /// Rewards the move that caused a cutoff, and penalises the `failures` tried before it.
    pub fn record_cutoff(
        &mut self,
        board: &Board,
        ply: usize,
        cutoff_move: Cell,
        failures: &[Cell],
        depth: i32,
    ) {
        let us = board.to_move() as usize;
        self.killers[ply] = cutoff_move;
        self.countermoves[us][board.recent_move(0).index()] = cutoff_move;

        let step = (32 + 32 * depth / PLY).min(MAX_HISTORY / 4);
        let mut update = |cell: Cell, change: i32| {
            // History gravity: a score moves a share of the way to its limit, so never passes it.
            let score = &mut self.scores[us][cell.index()];
            *score += (change - i32::from(*score) * step / MAX_HISTORY) as i16;
        };

        for &failure in failures {
            update(failure, -step);
        }
        update(cutoff_move, step);
    }
}
