//! What the record says of the position on the board in the other lines that reach it.

use super::TreeCursor;
use crate::app::Diagram;
use crate::explorer::{Transposition, transpositions};
use crate::record::Record;

/// More comments than this would bury the line's own.
const MAX_COMMENTS: usize = 3;

#[derive(Default)]
pub struct OtherLines(Vec<Transposition>);

impl OtherLines {
    pub(super) fn find(record: &Record, cursor: &TreeCursor) -> OtherLines {
        let mut found = transpositions(record, cursor.position());

        // The cursor's own line may have further nodes with this position, such as notes.
        let is_on_line =
            |other: &Transposition| cursor.line().iter().any(|own| own.node == other.node);
        if cursor.trail().is_empty() {
            found.retain(|other| !is_on_line(other));
        }
        OtherLines(found)
    }

    /// Each comment once, without one that repeats the line's `own`.
    pub fn comments(&self, record: &Record, own: Option<&str>) -> Vec<String> {
        let mut comments = Vec::new();

        for comment in self.0.iter().filter_map(|other| record.comment(other.node)) {
            let is_new = own != Some(&comment) && !comments.contains(&comment);
            if is_new && comments.len() < MAX_COMMENTS {
                comments.push(comment);
            }
        }

        comments
    }

    /// Adds their marks and next moves, turned to fit, on the points that have none.
    pub(super) fn show(&self, record: &Record, diagram: &mut Diagram) {
        for &Transposition { node, symmetry } in &self.0 {
            let turned = |point| record.size.transformed(point, symmetry);

            for (point, mark) in record.marks(node) {
                if !diagram.is_marked(turned(point)) {
                    diagram.marks.push((turned(point), mark));
                }
            }

            let children = record.children(node).take(record.size.area());
            for next in children.filter_map(|child| record.move_at(child)) {
                if let Some(point) = next.point.map(turned)
                    && diagram.branches.iter().all(|&(known, _)| known != point)
                {
                    diagram.branches.push((point, next.color));
                }
            }
        }
    }
}
