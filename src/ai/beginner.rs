//! A move made without looking ahead, as a beginner makes it: close to the last stones, and intent on its own plans.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Level;
use crate::ai::board::Board;
use crate::ai::board::cell::Cell;
use crate::ai::board::line::LineClass;
use crate::ai::board::pattern::Threat;
use crate::game::{Color, Point, Position};

/// How much each line that a stone makes draws the eye, by `Line`.
const APPEAL: [f32; LineClass::ALL.len()] = [
    0.0, 0.0, 0.1, 0.5, 1.2, 1.5, 2.0, 2.0, 2.0, 4.5, 5.0, 4.5, 12.0, 0.0, 0.0,
];
/// The more a level misjudges, the more chance sways its instinct too.
const NOISE_PER_APPEAL: f32 = 100.0;
/// It looks no further than this from a stone.
const HORIZON: usize = 2;

/// The move, if this level's attention lapses here. No level overlooks a five, its own or the opponent's.
pub fn lapse(position: &Position, level: Level, seed: u64) -> Option<Point> {
    let mut board = Board::new(position);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ board.hash());
    if !rng.random_ratio(level.lapses(), 100)
        || Color::BOTH
            .into_iter()
            .any(|color| board.count(color, Threat::Five) > 0)
    {
        return None;
    }
    let is_near = |cell: &Cell| {
        position
            .order()
            .iter()
            .any(|&stone| Cell::from_point(stone).distance(*cell) <= HORIZON)
    };
    let legal: Vec<Cell> = board
        .empty()
        .iter()
        .filter(is_near)
        .filter(|&cell| !board.is_foul(cell, position.to_move))
        .collect();
    let whim = level.limits(seed).noise as f32 / NOISE_PER_APPEAL;
    let choices = legal
        .into_iter()
        .map(|cell| (cell, appeal(&board, cell) + rng.random_range(0.0..=whim)));
    choices
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(cell, _)| cell.point())
}

fn appeal(board: &Board, cell: Cell) -> f32 {
    let lines = |color: Color| {
        board.patterns(cell).lines[color as usize]
            .lines()
            .into_iter()
    };
    let building: f32 = lines(board.to_move())
        .map(|line| APPEAL[line as usize])
        .sum();
    // One line at a time, and a three no worse than a two: so forks and threes slip by.
    let blocking = lines(board.to_move().opponent())
        .max()
        .map_or(0.0, |line| APPEAL[line.min(LineClass::OpenThree) as usize]);
    let distance = board
        .recent(0)
        .distance(cell)
        .min(board.recent(1).distance(cell));
    building + 0.7 * blocking - 0.6 * distance as f32
}
