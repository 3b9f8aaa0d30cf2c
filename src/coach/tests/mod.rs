mod explaining;
mod puzzling;
mod reviewing;

use std::sync::atomic::AtomicBool;

use super::*;
use crate::game::{Color, Point, Position, Rule, Size};
use crate::testing::point;

static NEVER: AtomicBool = AtomicBool::new(false);

fn effort() -> AnalysisLimits<'static> {
    AnalysisLimits::new(30_000, &NEVER)
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

/// From the stones of the side to move, a slash, and those of the other. A leading `r` is renju, and `w` White's move.
fn position(text: &str) -> Position {
    let (flags, stones) = text.split_once(':').unwrap_or(("", text));
    let mut position = Position::new(
        Size::default(),
        if flags.contains('r') {
            Rule::Renju
        } else {
            Rule::Freestyle
        },
    );
    position.to_move = if flags.contains('w') {
        Color::White
    } else {
        Color::Black
    };
    for (names, color) in stones
        .split('/')
        .zip([position.to_move, position.to_move.opponent()])
    {
        points(names)
            .into_iter()
            .for_each(|point| position.set(point, Some(color)));
    }
    position
}
