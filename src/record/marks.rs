//! The labels and symbols that a record draws on the board.

use std::collections::BTreeMap;

use super::properties::{EXCERPT_BYTES, split_unescaped, unescape};
use super::{Record, sgf};
use crate::game::{NodeId, Point};

/// A longer label is cut to this many characters.
const MAX_LABEL_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Label(String),
    Circle,
    Square,
    Triangle,
    Cross,
}

impl Record {
    /// The marks of a node, at most one for each point. A mark that names no point on the board
    /// stays in the record, but is not listed.
    pub fn marks(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let mut marks = BTreeMap::new();
        for (name, value) in self.properties(node).raw_values() {
            let Some((place, mark)) = parse_mark(name, value) else {
                continue;
            };
            let Some(points) = sgf::parse_rectangle(place, self.size) else {
                continue;
            };

            for point in points {
                marks.insert(point, mark.clone());
            }
        }

        marks.into_iter().collect()
    }
}

/// If the property is a mark, returns the part of the value that names its points, and the mark.
fn parse_mark<'a>(name: &str, value: &'a str) -> Option<(&'a str, Mark)> {
    match name {
        "LB" => {
            let (place, text) = split_unescaped(value, &[':'])?;
            let start = &text[..text.floor_char_boundary(EXCERPT_BYTES)];
            let label = unescape(start).chars().take(MAX_LABEL_CHARS).collect();
            Some((place, Mark::Label(label)))
        }
        "CR" => Some((value, Mark::Circle)),
        "SQ" => Some((value, Mark::Square)),
        "TR" => Some((value, Mark::Triangle)),
        "MA" => Some((value, Mark::Cross)),
        _ => None,
    }
}
