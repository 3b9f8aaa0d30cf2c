//! The labels and symbols that a record draws on the board.

use std::collections::BTreeMap;

use super::properties::{EXCERPT_BYTES, split_unescaped, unescape};
use super::{Record, sgf};
use crate::game::{NodeId, Point};

/// A longer label is cut to this many characters.
const MAX_LABEL_CHARS: usize = 40;

const LABEL: &str = "LB";
/// The other marks, each after the name of its property.
static SYMBOLS: [(&str, Mark); 4] = [
    ("CR", Mark::Circle),
    ("SQ", Mark::Square),
    ("TR", Mark::Triangle),
    ("MA", Mark::Cross),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Label(String),
    Circle,
    Square,
    Triangle,
    Cross,
}

impl Record {
    /// The marks of a node, at most one for each point, with long labels cut short. A mark that
    /// names no point on the board stays in the record, but is not listed.
    pub fn marks(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let mut marks = BTreeMap::new();
        for (place, name, text) in self.raw_marks(node) {
            let Some(points) = sgf::parse_rectangle(place, self.size) else {
                continue;
            };

            let mark = match SYMBOLS.iter().find(|(symbol, _)| *symbol == name) {
                Some((_, symbol)) => symbol.clone(),
                None => Mark::Label(label_start(text)),
            };
            for point in points {
                marks.insert(point, mark.clone());
            }
        }

        marks.into_iter().collect()
    }

    /// The labels of a node, each with the whole of its text.
    pub(super) fn labels(&self, node: NodeId) -> BTreeMap<Point, String> {
        let labels = self.raw_marks(node).filter(|&(_, name, _)| name == LABEL);

        labels
            .filter_map(|(place, _, text)| {
                Some((sgf::parse_point(place, self.size)?, unescape(text)))
            })
            .collect()
    }

    /// The points of a node that have a symbol, and which one.
    pub(super) fn symbols(&self, node: NodeId) -> impl Iterator<Item = (Point, &'static Mark)> {
        let values = self.properties(node).raw_values();

        values
            .filter_map(|(name, value)| {
                let (_, symbol) = SYMBOLS.iter().find(|(symbol, _)| *symbol == name)?;
                let points = sgf::parse_rectangle(value, self.size)?;
                Some(points.map(move |point| (point, symbol)))
            })
            .flatten()
    }

    /// Each mark as the part that names its points, its property's name, and a label's raw text.
    fn raw_marks(&self, node: NodeId) -> impl Iterator<Item = (&str, &str, &str)> {
        let values = self.properties(node).raw_values();

        values.filter_map(|(name, value)| {
            if name == LABEL {
                let (place, text) = split_unescaped(value, &[':'])?;
                return Some((place, name, text));
            }

            let is_symbol = SYMBOLS.iter().any(|(symbol, _)| *symbol == name);
            is_symbol.then_some((value, name, ""))
        })
    }
}

fn label_start(raw_text: &str) -> String {
    let start = &raw_text[..raw_text.floor_char_boundary(EXCERPT_BYTES)];
    unescape(start).chars().take(MAX_LABEL_CHARS).collect()
}
