//! Turns or mirrors a whole record.

use super::opening::{self, format_decision, parse_decision};
use super::{Changes, Record, sgf};
use crate::game::{Decision, Point, Size, Symmetry};

/// SGF's properties whose values are points, or rectangles between two corners.
const AREAS: [&str; 10] = ["AB", "AW", "AE", "CR", "SQ", "TR", "MA", "SL", "DD", "VW"];
/// Those whose values lead from one point to another.
const LINES: [&str; 2] = ["AR", "LN"];

impl Record {
    /// Moves every stone, mark and offer. Points that a comment names stay as they are written.
    pub fn transform(&mut self, symmetry: Symmetry, changes: &mut Changes) {
        changes.note_transformation(symmetry);
        let size = self.size;

        // Deleted nodes are turned too, because an undo may bring them back.
        for node in self.all_nodes() {
            if let Some(mut played) = self.move_at(node) {
                played.point = played.point.map(|point| image(point, size, symmetry));
                self.set_move(node, Some(played));
            }

            if !self.properties(node).is_empty() {
                self.properties_mut(node)
                    .map_values(|name, value| transformed_value(name, value, size, symmetry));
            }
        }
    }
}

/// A line that was cut off while reading may still hold points that are off the board.
fn image(point: Point, size: Size, symmetry: Symmetry) -> Point {
    if size.contains(point) {
        size.transformed(point, symmetry)
    } else {
        point
    }
}

/// Returns `None` for a value that names no point.
fn transformed_value(name: &str, value: &str, size: Size, symmetry: Symmetry) -> Option<String> {
    let letters = |text: &str| {
        let point = image(sgf::parse_point(text, size)?, size, symmetry);
        Some(sgf::point_letters(point, size))
    };

    if name == opening::PROPERTY {
        let Decision::Point(offer) = parse_decision(value)? else {
            return None;
        };
        return Some(format_decision(Decision::Point(image(
            offer, size, symmetry,
        ))));
    }

    match value.split_once([':', '：']) {
        None if AREAS.contains(&name) => Some(String::from_iter(letters(value)?)),
        Some((place, text)) if name == "LB" => {
            let [column, row] = letters(place)?;
            Some(format!("{column}{row}:{text}"))
        }
        Some((from, to)) if LINES.contains(&name) => Some(joined(letters(from)?, letters(to)?)),
        Some((one, other)) if AREAS.contains(&name) => {
            // SGF wants the top left corner first.
            let [one, other] = [letters(one)?, letters(other)?];
            let top_left = [0, 1].map(|axis| one[axis].min(other[axis]));
            let bottom_right = [0, 1].map(|axis| one[axis].max(other[axis]));
            Some(joined(top_left, bottom_right))
        }
        _ => None,
    }
}

fn joined(first: [char; 2], second: [char; 2]) -> String {
    format!("{}:{}", String::from_iter(first), String::from_iter(second))
}
