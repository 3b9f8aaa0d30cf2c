//! What an edit has changed in a record, so that it can be undone.

use super::Record;
use crate::game::{NodeId, Symmetry};

/// Each `keep_` method is called before the thing that it names is changed.
#[derive(Default)]
pub struct Changes(Vec<Change>);

enum Change {
    Children(NodeId, Vec<NodeId>),
    /// One property is kept and not all of a node's, since saving and the coach write others there.
    Property(NodeId, &'static str, Vec<String>),
    Transformed(Symmetry),
}

impl Changes {
    pub fn keep_children(&mut self, record: &Record, parent: NodeId) {
        let children = record.children(parent).collect();
        self.0.push(Change::Children(parent, children));
    }

    pub fn keep_property(&mut self, record: &Record, node: NodeId, name: &'static str) {
        let texts = record.properties(node).texts(name).collect();
        self.0.push(Change::Property(node, name, texts));
    }

    pub(super) fn note_transformation(&mut self, symmetry: Symmetry) {
        self.0.push(Change::Transformed(symmetry));
    }

    /// Whether they are a change of this one property and of nothing else.
    pub fn are_only_of(&self, node: NodeId, name: &str) -> bool {
        matches!(self.0[..], [Change::Property(own_node, own_name, _)] if (own_node, own_name) == (node, name))
    }

    /// Any later changes must have been undone first.
    pub fn undo(self, record: &mut Record) {
        for change in self.0.into_iter().rev() {
            match change {
                Change::Transformed(symmetry) => {
                    record.transform(symmetry.inverse(), &mut Changes::default());
                }
                Change::Children(parent, children) => record.set_children(parent, &children),
                Change::Property(node, name, texts) => {
                    record.properties_mut(node).set_texts(name, texts)
                }
            }
        }
    }
}
