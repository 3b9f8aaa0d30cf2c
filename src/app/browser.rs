//! A cursor in a record's tree, and the edits made at it.

use crate::game::{NodeId, Position};
use crate::record::{Move, Record};

pub struct TreeCursor {
    /// From the root, through the cursor, to a leaf. Stepping back and then forward stays on it.
    line: Vec<PathNode>,
    index: usize,
    position: Position,
    /// The newest last.
    edits: Vec<Edit>,
}

#[derive(Clone, Copy)]
pub struct PathNode {
    pub node: NodeId,
    /// How many moves have been made, with this node's.
    pub moves: usize,
}

/// What undoes an edit. Every edit only changes which children some nodes have.
struct Edit {
    families: Vec<(NodeId, Vec<NodeId>)>,
    cursor: NodeId,
}

impl TreeCursor {
    pub(super) fn new(record: &Record, cursor: NodeId) -> TreeCursor {
        let position = Position::new(record.size, record.rule);
        let mut browser = TreeCursor {
            line: Vec::new(),
            index: 0,
            position,
            edits: Vec::new(),
        };
        browser.enter_line(record, cursor);
        browser
    }

    pub fn line(&self) -> &[PathNode] {
        &self.line
    }

    /// Of the cursor in `line`.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn node(&self) -> NodeId {
        self.line[self.index].node
    }

    /// From the root to the cursor.
    pub fn path(&self) -> &[PathNode] {
        &self.line[..=self.index]
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_in_variation(&self, record: &Record) -> bool {
        self.path()
            .iter()
            .any(|stop| !record.is_first_child(stop.node))
    }

    pub fn can_undo(&self) -> bool {
        !self.edits.is_empty()
    }

    pub(super) fn step(&mut self, record: &Record, by: isize) {
        self.go(
            record,
            self.line[self
                .index
                .saturating_add_signed(by)
                .min(self.line.len() - 1)]
            .node,
        );
    }

    pub(super) fn sideways(&mut self, record: &Record, by: isize) {
        let siblings: Vec<NodeId> = record
            .parent(self.node())
            .into_iter()
            .flat_map(|it| record.children(it))
            .collect();
        let place = siblings.iter().position(|&node| node == self.node());
        if let Some(&node) = place.and_then(|place| siblings.get(place.checked_add_signed(by)?)) {
            self.go(record, node);
        }
    }

    pub(super) fn go(&mut self, record: &Record, node: NodeId) {
        match self.line.iter().position(|stop| stop.node == node) {
            Some(index) => (self.index, self.position) = (index, record.position(node)),
            None => self.enter_line(record, node),
        }
    }

    /// The record has grown by other hands, which undoing an edit could now cut off.
    pub(super) fn catch_up(&mut self, record: &Record) {
        *self = TreeCursor::new(record, self.node());
    }

    pub(super) fn add(&mut self, record: &mut Record, step: Move) {
        self.note_edit(record, [self.node()]);
        let node = record.add(self.node(), Some(step));
        self.enter_line(record, node);
    }

    pub(super) fn promote(&mut self, record: &mut Record) {
        let forks = self
            .path()
            .windows(2)
            .filter(|pair| !record.is_first_child(pair[1].node))
            .map(|pair| pair[0].node);
        self.note_edit(record, forks.collect::<Vec<_>>());
        record.make_main_line(self.node());
    }

    pub(super) fn delete(&mut self, record: &mut Record) {
        let Some(parent) = record.parent(self.node()) else {
            return;
        };
        self.note_edit(record, [parent]);
        let others: Vec<NodeId> = record
            .children(parent)
            .filter(|&child| child != self.node())
            .collect();
        record.set_children(parent, &others);
        self.enter_line(record, parent);
    }

    pub(super) fn undo(&mut self, record: &mut Record) {
        if let Some(Edit { families, cursor }) = self.edits.pop() {
            families
                .iter()
                .for_each(|(parent, children)| record.set_children(*parent, children));
            self.enter_line(record, cursor);
        }
    }

    fn note_edit(&mut self, record: &Record, parents: impl IntoIterator<Item = NodeId>) {
        let families = parents
            .into_iter()
            .map(|parent| (parent, record.children(parent).collect()))
            .collect();
        self.edits.push(Edit {
            families,
            cursor: self.node(),
        });
    }

    fn enter_line(&mut self, record: &Record, cursor: NodeId) {
        let (path, mut moves) = (record.path(cursor), 0);
        self.index = path.len() - 1;
        let stop = |node| {
            moves += usize::from(record.step(node).is_some());
            PathNode { node, moves }
        };
        self.line = path
            .into_iter()
            .chain(record.onward(cursor).skip(1))
            .map(stop)
            .collect();
        self.position = record.position(cursor);
    }
}
