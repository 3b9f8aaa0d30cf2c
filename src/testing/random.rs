//! Seeded positions for property tests, and slow but plain answers to check fast code against.

use rand::prelude::*;

use crate::game::{Color, Point, Position, Rule, Size};

/// Stones strewn over a board, with no five among them. `black` and `white` are the shares of the
/// points that each colour gets.
pub fn strewn(rng: &mut StdRng, lines: u8, rule: Rule, [black, white]: [f64; 2]) -> Position {
    let size = Size::new(lines).unwrap();
    let mut position = Position::new(size, rule);

    for point in size.points() {
        let chance: f64 = rng.random();
        if chance < black {
            position.set(point, Some(Color::Black));
        } else if chance < black + white {
            position.set(point, Some(Color::White));
        }

        if !position.winning_rows(point).is_empty() || !position.overlines(point).is_empty() {
            position.set(point, None);
        }
    }

    position.to_move = Color::from_move_index(rng.random_range(0..2));
    position
}

pub fn legal_points(position: &Position) -> impl Iterator<Item = Point> {
    position
        .empty_points()
        .filter(|&point| position.check(point).is_ok())
}

/// The points at which this colour would win at once.
pub fn five_points(position: &Position, color: Color) -> Vec<Point> {
    let mut trial = position.clone();
    let mut points = Vec::new();

    for point in position.empty_points() {
        trial.set(point, Some(color));
        if !trial.winning_rows(point).is_empty() {
            points.push(point);
        }
        trial.set(point, None);
    }

    points
}
