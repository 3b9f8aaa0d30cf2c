//! The labels and symbols that a record draws on the board.

use std::collections::BTreeMap;

use super::properties::{EXCERPT_BYTES, split_unescaped, unescape};
use super::{Changes, Record, sgf};
use crate::game::{NodeId, Point};

/// A longer label is cut to this many characters.
pub const MAX_LABEL_CHARS: usize = 40;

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

    /// Puts a mark on a point in place of any that is there. `None` leaves the point bare.
    pub fn set_mark(
        &mut self,
        node: NodeId,
        point: Point,
        mark: Option<&Mark>,
        changes: &mut Changes,
    ) {
        let mut labels = self.labels(node);
        labels.remove(&point);
        if let Some(Mark::Label(text)) = mark {
            labels.insert(point, text.clone());
        }

        let size = self.size;
        let letters = |point| String::from_iter(sgf::point_letters(point, size));
        let values = labels
            .into_iter()
            .map(|(point, text)| format!("{}:{text}", letters(point)));
        changes.keep_property(self, node, LABEL);
        self.properties_mut(node).set_texts(LABEL, values);

        for (name, symbol) in &SYMBOLS {
            let mut points: Vec<Point> = self
                .symbols(node)
                .filter(|&(other, kind)| kind == symbol && other != point)
                .map(|(other, _)| other)
                .collect();
            if mark == Some(symbol) {
                points.push(point);
            }

            changes.keep_property(self, node, name);
            self.properties_mut(node)
                .set_texts(name, points.into_iter().map(letters));
        }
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
