//! Merges the lines, comments and marks of other records into one.

use super::{Changes, MAX_NODES, Record, charged_nodes};
use crate::game::{NodeId, Position};

const COMMENT: &str = "C";

/// Why records cannot be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeError {
    OtherSize,
    OtherStart,
    TooLarge,
}

impl Record {
    pub fn check_merge(&self, others: &[Record]) -> Result<(), MergeError> {
        let start = self.position(NodeId::ROOT);
        let has_same_start =
            |other: &Record| have_same_stones(&start, &other.position(NodeId::ROOT));
        let added_nodes: usize = others.iter().map(|other| other.node_count()).sum();

        if others.iter().any(|other| other.size != self.size) {
            Err(MergeError::OtherSize)
        } else if !others.iter().all(has_same_start) {
            Err(MergeError::OtherStart)
        } else if charged_nodes(std::slice::from_ref(self)) + added_nodes > MAX_NODES {
            Err(MergeError::TooLarge)
        } else {
            Ok(())
        }
    }

    /// Adds the moves of `other` that this record lacks, after its own at each fork, and returns
    /// their number. [`Self::check_merge`] must allow it.
    pub fn merge(&mut self, other: &Record, changes: &mut Changes) -> usize {
        let mut added_moves = 0;

        // Each node of `other` is paired with the one here that has its position.
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((own, theirs)) = pending.pop() {
            self.merge_notes(own, other, theirs, changes);

            let mut has_kept_children = false;
            for child in other.children(theirs) {
                if let Some(counterpart) = self.counterpart(own, other, child) {
                    pending.push((counterpart, child));
                    continue;
                }

                if !has_kept_children {
                    changes.keep_children(self, own);
                    has_kept_children = true;
                }
                added_moves += self.copy_branch(own, other, child);
            }
        }

        added_moves
    }

    /// The node here that stands for `child` of the other record, whose parent `parent` stands for.
    fn counterpart(&self, parent: NodeId, other: &Record, child: NodeId) -> Option<NodeId> {
        let played = other.move_at(child);
        let is_alike = |&own: &NodeId| {
            self.move_at(own) == played && self.setup_stones(own).eq(other.setup_stones(child))
        };
        if let Some(own) = self.children(parent).find(is_alike) {
            return Some(own);
        }

        // A node that only holds a note must not part the lines that follow it from their equals.
        let is_only_a_note = played.is_none() && !other.sets_up_stones(child);
        is_only_a_note.then_some(parent)
    }

    /// A comment is appended unless it is there already. Of two marks on a point, this one stays.
    fn merge_notes(&mut self, own: NodeId, other: &Record, theirs: NodeId, changes: &mut Changes) {
        if other.properties(theirs).is_empty() {
            return;
        }

        if let Some(addition) = other.properties(theirs).text(COMMENT) {
            let comment = self.written_text(own, COMMENT);
            if !format!("\n{}\n", comment.trim()).contains(&format!("\n{addition}\n")) {
                changes.keep_property(self, own, COMMENT);
                self.set_written_text(own, COMMENT, format!("{comment}\n\n{addition}").trim());
            }
        }

        let own_marks = self.marks(own);
        for (point, mark) in other.marks(theirs) {
            if own_marks.iter().all(|&(marked, _)| marked != point) {
                self.set_mark(own, point, Some(&mark), changes);
            }
        }
    }

    /// Copies a node of `other` with all below it, and returns the number of moves among them.
    fn copy_branch(&mut self, parent: NodeId, other: &Record, start: NodeId) -> usize {
        let mut moves = 0;
        let mut pending = vec![(parent, start)];

        while let Some((parent, theirs)) = pending.pop() {
            let copy = self.add(parent, other.move_at(theirs));
            if !other.properties(theirs).is_empty() {
                *self.properties_mut(copy) = other.properties(theirs).clone();
            }
            moves += usize::from(other.move_at(theirs).is_some());

            if theirs != start {
                pending.extend(other.next_sibling(theirs).map(|sibling| (parent, sibling)));
            }
            pending.extend(other.first_child(theirs).map(|child| (copy, child)));
        }

        moves
    }
}

fn have_same_stones(one: &Position, other: &Position) -> bool {
    one.placed_points().len() == other.placed_points().len()
        && one
            .stones()
            .all(|(point, color)| other.stone(point) == Some(color))
}
