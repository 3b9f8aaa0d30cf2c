//! Seeded positions for property tests.

use rand::prelude::*;

use crate::game::{Color, Point, Position, Rule, Size};

/// Stones strewn over a board, with no five among them. `black` and `white` are the shares of its points.
pub fn strewn(rng: &mut StdRng, lines: u8, rule: Rule, [black, white]: [f64; 2]) -> Position {
    let mut position = Position::new(Size::new(lines).unwrap(), rule);
    for point in position.size.points().collect::<Vec<Point>>() {
        let chance: f64 = rng.random();
        position.set(
            point,
            (chance < black + white).then_some(if chance < black {
                Color::Black
            } else {
                Color::White
            }),
        );
        if !position.winning_rows(point).is_empty() || !position.overlines(point).is_empty() {
            position.set(point, None);
        }
    }
    position.to_move = Color::of_move(rng.random_range(0..2));
    position
}

pub fn legal_points(position: &Position) -> impl Iterator<Item = Point> {
    position
        .empty_points()
        .filter(|&point| position.check(point).is_ok())
}

/// Where this colour would win at once.
pub fn five_points(position: &Position, color: Color) -> Vec<Point> {
    let mut trial = position.clone();
    let wins = |&point: &Point| {
        trial.set(point, Some(color));
        let wins = !trial.winning_rows(point).is_empty();
        trial.set(point, None);
        wins
    };
    position.empty_points().filter(wins).collect()
}
