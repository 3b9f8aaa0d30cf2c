//! Moves made without looking ahead, which the lower levels mix into their play.
//!
//! Like a beginner, they stay close to the last stones and are intent on their own plans.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Level;
use super::board::{Board, Cell, LineClass};
use crate::game::{Point, Position};

/// A level's evaluation noise, divided by this, is the most appeal that chance adds to a move.
const NOISE_PER_APPEAL: f32 = 100.0;
/// Blocking a line has this share of the appeal of making it.
const BLOCKING_SHARE: f32 = 0.7;
/// The appeal that a move loses with each step away from the last two stones.
const DISTANCE_PENALTY: f32 = 0.6;
/// A beginner looks no further than this from a stone.
const MAX_DISTANCE: usize = 2;

/// A beginner's move, if this level's attention lapses in this position.
///
/// No level overlooks a five, whether its own or the opponent's.
pub fn beginner_move(position: &Position, level: Level, seed: u64) -> Option<Point> {
    let mut board = Board::new(position);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ board.hash());

    let lapses = rng.random_ratio(level.lapse_percent(), 100);
    if !lapses || board.is_five_threatened() {
        return None;
    }

    let max_noise = level.limits(seed).noise as f32 / NOISE_PER_APPEAL;
    let mut best_move = None;
    let mut best_appeal = f32::NEG_INFINITY;

    for cell in board.empty_cells().iter() {
        if !is_near_a_stone(position, cell) || board.is_foul(cell, position.to_move) {
            continue;
        }

        let appeal = move_appeal(&board, cell) + rng.random_range(0.0..=max_noise);
        if appeal >= best_appeal {
            best_move = Some(cell.point());
            best_appeal = appeal;
        }
    }

    best_move
}

fn is_near_a_stone(position: &Position, cell: Cell) -> bool {
    let mut stones = position.placed_points().iter();
    stones.any(|&stone| Cell::from_point(stone).distance(cell) <= MAX_DISTANCE)
}

fn move_appeal(board: &Board, cell: Cell) -> f32 {
    let us = board.to_move();
    let building: f32 = board.lines(cell, us).into_iter().map(line_appeal).sum();

    // A beginner sees one of the opponent's lines at a time, and fears a three no more than a two.
    // That is how forks and threes slip by.
    let strongest = board.lines(cell, us.opponent()).into_iter().max();
    let blocking = strongest.map_or(0.0, |line| line_appeal(line.min(LineClass::OpenThree)));

    let from_their_move = board.recent_move(0).distance(cell);
    let from_our_move = board.recent_move(1).distance(cell);
    let distance = from_their_move.min(from_our_move);

    building + BLOCKING_SHARE * blocking - DISTANCE_PENALTY * distance as f32
}

/// How much making this line draws a beginner's eye.
fn line_appeal(line: LineClass) -> f32 {
    match line {
        LineClass::Dead | LineClass::ClosedOne => 0.0,
        LineClass::OpenOne => 0.1,
        LineClass::ClosedTwo => 0.5,
        LineClass::NarrowTwo => 1.2,
        LineClass::OpenTwo => 1.5,
        LineClass::WideTwo | LineClass::ClosedThree | LineClass::RoomyThree => 2.0,
        LineClass::OpenThree | LineClass::Four => 4.5,
        LineClass::WideThree => 5.0,
        LineClass::StraightFour => 12.0,
        // A beginner's move is never a foul, and is never made when a five is possible.
        LineClass::Foul | LineClass::Five => 0.0,
    }
}
