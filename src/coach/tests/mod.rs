//! The coach's tests, and the shorthand that they share.

mod consistency;
mod defences;
mod explaining;
mod grading;
mod puzzling;
mod reviewing;

use std::sync::atomic::AtomicBool;

use super::*;
use crate::game::{Color, Point, Position, Rule, Size};
use crate::testing::point;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

const TEST_NODES: u64 = 30_000;

fn limits() -> AnalysisLimits<'static> {
    AnalysisLimits::new(TEST_NODES, &NEVER_STOP)
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

/// Builds a position from the stones of the side to move, a slash, and the opponent's stones.
///
/// Flags may come first, before a colon: `r` selects renju, and `w` gives White the move. So
/// `rw:h8/i9` is a renju position in which White has H8 and is to move.
fn position(text: &str) -> Position {
    let (flags, stones) = text.split_once(':').unwrap_or(("", text));
    let (own_stones, opponent_stones) = stones.split_once('/').unwrap();

    let rule = if flags.contains('r') {
        Rule::Renju
    } else {
        Rule::Freestyle
    };
    let mover = if flags.contains('w') {
        Color::White
    } else {
        Color::Black
    };

    let mut position = Position::new(Size::default(), rule);
    position.to_move = mover;
    for point in points(own_stones) {
        position.set(point, Some(mover));
    }
    for point in points(opponent_stones) {
        position.set(point, Some(mover.opponent()));
    }

    position
}

fn review(line: GameLine, threads: usize) -> GameReport {
    let mut report = GameReport::new(line);
    report.complete(limits(), threads, &|_, _| {});
    report
}
