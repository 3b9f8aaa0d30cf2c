//! The replies that are more than a point.

use std::time::Instant;

use super::coordinates::{format_points, to_xy};
use crate::ai::{Analysis, chances};
use crate::game::{Position, Size};

/// Lists the forbidden points row by row from the top, with two digits for each coordinate.
pub fn format_forbidden_points(position: &Position) -> String {
    let mut points: Vec<(u8, u8)> = position
        .forbidden_points()
        .map(|(point, _)| to_xy(point, position.size))
        .collect();
    points.sort_unstable_by_key(|&(x, y)| (y, x));

    let digits: String = points
        .iter()
        .map(|(x, y)| format!("{x:02}{y:02}"))
        .collect();
    format!("FORBID {digits}.")
}

/// Writes a `MESSAGE` line for each variation.
pub fn format_messages(analysis: &Analysis, size: Size, start: Instant) -> String {
    let Analysis { depth, nodes, .. } = analysis;
    let mut messages = String::new();

    for variation in &analysis.variations {
        let millis = start.elapsed().as_millis();
        let percent = 100.0 * chances(variation.score);
        let line = format_points(&variation.moves, size);

        messages += &format!(
            "MESSAGE depth {depth} nodes {nodes} ms {millis} chances {percent:.1}% line {line}\n"
        );
    }

    messages
}
