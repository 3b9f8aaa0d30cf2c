//! A move made without looking ahead, as a beginner makes it: close to the last stones, and intent on its own plans.

use rand::prelude::*;

use super::board::Board;
use super::cell::Cell;
use super::line::Line;

/// How much each line that a stone makes draws the eye, by `Line`.
const APPEAL: [f32; Line::ALL.len()] = [0.0, 0.0, 0.1, 0.5, 1.5, 2.0, 2.0, 4.5, 5.0, 4.5, 12.0, 0.0];

pub fn choose(board: &Board, rng: &mut impl Rng) -> Option<Cell> {
    let (me, them) = (board.to_move(), board.to_move().opponent());
    let appeal = |cell: Cell| {
        let lines = |color| (0..4).map(move |direction| board.line(cell, color, direction));
        let building: f32 = lines(me).map(|line| APPEAL[line as usize]).sum();
        // One line at a time, and a three no worse than a two: so forks and threes slip by.
        let blocking = lines(them).max().map_or(0.0, |line| APPEAL[line.min(Line::OpenThree) as usize]);
        let distance = board.recent().take(2).map(|recent| recent.distance(cell)).min().unwrap_or(0);
        building + 0.7 * blocking - 0.6 * distance as f32
    };
    let candidates = board.candidates();
    let choices = candidates.iter().map(|cell| (cell, appeal(cell) + rng.random_range(0.0..1.5)));
    choices.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}
