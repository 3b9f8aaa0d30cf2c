//! What a record draws on the board.

use super::properties::{split_unescaped, unescape};
use super::{Record, sgf};
use crate::game::{NodeId, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Label(String),
    Circle,
    Square,
    Triangle,
    Cross,
}

impl Record {
    /// At most one for each point. A mark that names no point on the board stays in the file, and is not shown.
    pub fn marks(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let mut marks = std::collections::BTreeMap::new();
        for (name, value) in self.properties(node).all() {
            let (points, mark) = match (name, split_unescaped(value, &[':'])) {
                ("LB", Some((point, text))) => (
                    point,
                    Mark::Label(unescape(text).chars().take(40).collect()),
                ),
                ("CR", _) => (value, Mark::Circle),
                ("SQ", _) => (value, Mark::Square),
                ("TR", _) => (value, Mark::Triangle),
                ("MA", _) => (value, Mark::Cross),
                _ => continue,
            };
            marks.extend(
                sgf::rectangle(points, self.size)
                    .into_iter()
                    .flatten()
                    .map(|point| (point, mark.clone())),
            );
        }
        marks.into_iter().collect()
    }
}
