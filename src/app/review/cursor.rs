//! A cursor in a record's tree of moves, and the edits that are made at it.

use crate::game::{Game, NodeId, Point, Position, Rule, Symmetry};
use crate::record::{Changes, Move, Record};

#[derive(Clone, Debug, PartialEq)]
pub enum CursorAction {
    /// Moves this many nodes along the line, or as far as it goes.
    Step(isize),
    /// Moves to the sibling this many places on.
    Sideways(isize),
    To(NodeId),
    /// Shows the game with this index, in a file that holds several.
    Game(usize),
    /// Adds the moves that were tried in the explorer to the record.
    KeepTrail,
    /// Follows or adds a pass.
    Pass,
    /// Makes the cursor's line the main line.
    Promote,
    /// Moves the cursor's variation this many places among those at its fork.
    Reorder(isize),
    /// Turns or mirrors the whole record.
    Transform(Symmetry),
    /// Deletes the cursor's move and all that follows it.
    Delete,
    /// Goes back to the live game.
    CloseRecord,
}

pub struct TreeCursor {
    /// From the root through the cursor to a leaf. Stepping back and forward again stays on it.
    line: Vec<PathNode>,
    /// The cursor's index in `line`.
    index: usize,
    /// Moves that are being tried after the cursor's node, and are not in the record.
    trail: Vec<Point>,
    /// The position after the trail.
    position: Position,
    /// The newest edit comes last.
    undo_stack: Vec<Edit>,
}

#[derive(Clone, Copy)]
pub struct PathNode {
    pub node: NodeId,
    /// How many moves have been made, this node's included. A node may hold no move.
    pub moves: usize,
}

/// What undoes an edit.
struct Edit {
    changes: Changes,
    old_cursor: NodeId,
}

impl TreeCursor {
    pub(super) fn new(record: &Record, node: NodeId) -> TreeCursor {
        let mut cursor = TreeCursor {
            line: Vec::new(),
            index: 0,
            trail: Vec::new(),
            position: Position::new(record.size, record.rule),
            undo_stack: Vec::new(),
        };

        cursor.enter_line(record, node);
        cursor
    }

    /// A cursor at the end of the main line.
    pub(super) fn at_end(record: &Record) -> TreeCursor {
        TreeCursor::new(record, record.main_line_end(NodeId::ROOT))
    }

    /// The nodes from the root through the cursor to a leaf.
    pub fn line(&self) -> &[PathNode] {
        &self.line
    }

    /// The cursor's index in `line`.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn node(&self) -> NodeId {
        self.line[self.index].node
    }

    /// The nodes from the root to the cursor.
    pub fn path(&self) -> &[PathNode] {
        &self.line[..=self.index]
    }

    pub fn trail(&self) -> &[Point] {
        &self.trail
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_in_variation(&self, record: &Record) -> bool {
        self.path()
            .iter()
            .any(|entry| !record.is_first_child(entry.node))
    }

    pub fn can_reorder(&self, record: &Record, places: isize) -> bool {
        self.reordered(record, places).is_some()
    }

    pub fn can_pass(&self) -> bool {
        let position = &self.position;
        position.rule == Rule::Renju && self.trail.is_empty() && position.winner().is_none()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// The child of the cursor whose move is at this point.
    pub(super) fn child_at(&self, record: &Record, point: Point) -> Option<NodeId> {
        if !self.trail.is_empty() {
            return None;
        }

        record.children(self.node()).find(|&child| {
            record
                .move_at(child)
                .is_some_and(|played| played.point == Some(point))
        })
    }

    /// The position as a game to play on from. If the moves make a legal game they come along, so
    /// that they keep their numbers and can be taken back.
    pub(super) fn to_game(&self, record: &Record) -> Game {
        let mut game = Game::starting_from(record.position(NodeId::ROOT));
        let mut points = self
            .path()
            .iter()
            .filter_map(|entry| record.move_at(entry.node)?.point)
            .chain(self.trail.iter().copied());

        let are_legal = points.all(|point| game.play(point).is_ok());
        if are_legal && *game.position() == self.position {
            game
        } else {
            Game::starting_from(self.position.clone())
        }
    }

    /// Tries a move without adding it to the record.
    pub(super) fn extend_trail(&mut self, point: Point) {
        self.trail.push(point);
        self.position.place(point);
    }

    pub(super) fn drop_trail(&mut self, record: &Record) {
        if !self.trail.is_empty() {
            self.go(record, self.node());
        }
    }

    /// Adds the trail's moves to the record, as one edit.
    pub(super) fn keep_trail(&mut self, record: &mut Record) {
        let trail = std::mem::take(&mut self.trail);
        let mut node = self.node();
        let mut color = record.position(node).to_move;

        self.edit(record, |record, changes| {
            changes.keep_children(record, node);
            for point in trail {
                let point = Some(point);
                node = record.add(node, Some(Move { color, point }));
                color = color.opponent();
            }
        });
        self.enter_line(record, node);
    }

    /// Stepping back goes through the trail first, and nothing lies beyond the trail's end.
    pub(super) fn step(&mut self, record: &Record, mut nodes: isize) {
        if !self.trail.is_empty() && nodes >= 0 {
            return;
        }
        while nodes < 0
            && let Some(point) = self.trail.pop()
        {
            self.position.set(point, None);
            self.position.to_move = self.position.to_move.opponent();
            nodes += 1;
        }
        if nodes == 0 {
            return;
        }

        let index = self
            .index
            .saturating_add_signed(nodes)
            .min(self.line.len() - 1);
        self.go(record, self.line[index].node);
    }

    pub(super) fn step_sideways(&mut self, record: &Record, places: isize) {
        if let Some(node) = self.sibling(record, places) {
            self.go(record, node);
        }
    }

    pub(super) fn go(&mut self, record: &Record, node: NodeId) {
        match self.line.iter().position(|entry| entry.node == node) {
            Some(index) => {
                self.index = index;
                self.trail.clear();
                self.position = record.position(node);
            }
            None => self.enter_line(record, node),
        }
    }

    /// Makes an edit that [`Self::undo`] can take back.
    pub(super) fn edit(
        &mut self,
        record: &mut Record,
        edit: impl FnOnce(&mut Record, &mut Changes),
    ) {
        let mut changes = Changes::default();
        edit(record, &mut changes);

        self.undo_stack.push(Edit {
            changes,
            old_cursor: self.node(),
        });
    }

    /// Adds a move after the cursor, and goes to it.
    pub(super) fn add(&mut self, record: &mut Record, new_move: Move) {
        let parent = self.node();
        self.edit(record, |record, changes| {
            changes.keep_children(record, parent)
        });

        let node = record.add(parent, Some(new_move));
        self.enter_line(record, node);
    }

    pub(super) fn promote(&mut self, record: &mut Record) {
        let node = self.node();

        self.edit(record, |record, changes| {
            // The order of the children changes wherever the path leaves the first one.
            for pair in record.path(node).windows(2) {
                if !record.is_first_child(pair[1]) {
                    changes.keep_children(record, pair[0]);
                }
            }
            record.make_main_line(node);
        });
    }

    pub(super) fn reorder(&mut self, record: &mut Record, places: isize) {
        if let Some((fork, children)) = self.reordered(record, places) {
            self.edit(record, |record, changes| {
                changes.keep_children(record, fork);
                record.set_children(fork, &children);
            });
        }
    }

    pub(super) fn transform(&mut self, record: &mut Record, symmetry: Symmetry) {
        self.edit(record, |record, changes| {
            record.transform(symmetry, changes)
        });
        self.go(record, self.node());
    }

    /// Returns the number of moves that were added.
    pub(super) fn merge(&mut self, record: &mut Record, others: &[Record]) -> usize {
        let mut added_moves = 0;
        self.edit(record, |record, changes| {
            for other in others {
                added_moves += record.merge(other, changes);
            }
        });

        // The line may now go on from what was its end.
        self.enter_line(record, self.node());
        added_moves
    }

    pub(super) fn delete(&mut self, record: &mut Record) {
        let node = self.node();
        let Some(parent) = record.parent(node) else {
            return;
        };

        self.edit(record, |record, changes| {
            let siblings: Vec<NodeId> = record
                .children(parent)
                .filter(|&child| child != node)
                .collect();
            changes.keep_children(record, parent);
            record.set_children(parent, &siblings);
        });
        self.enter_line(record, parent);
    }

    /// Sets a property to a typed text. All the typing into one field is undone together.
    pub(super) fn write(
        &mut self,
        record: &mut Record,
        node: NodeId,
        name: &'static str,
        text: &str,
    ) {
        let last_edit = self.undo_stack.last();
        if !last_edit.is_some_and(|edit| edit.changes.are_only_of(node, name)) {
            self.edit(record, |record, changes| {
                changes.keep_property(record, node, name)
            });
        }

        record.set_written_text(node, name, text);
    }

    pub(super) fn undo(&mut self, record: &mut Record) {
        if let Some(edit) = self.undo_stack.pop() {
            edit.changes.undo(record);
            self.enter_line(record, edit.old_cursor);
        }
    }

    /// The last fork on the way to the cursor, and its children once the cursor's branch has moved.
    fn reordered(&self, record: &Record, places: isize) -> Option<(NodeId, Vec<NodeId>)> {
        let branch = self
            .path()
            .iter()
            .rfind(|entry| record.has_siblings(entry.node))?
            .node;
        let fork = record.parent(branch)?;

        let mut children: Vec<NodeId> = record.children(fork).collect();
        let from = children.iter().position(|&child| child == branch)?;
        let to = from
            .checked_add_signed(places)
            .filter(|&to| to < children.len())?;

        children.remove(from);
        children.insert(to, branch);
        Some((fork, children))
    }

    fn sibling(&self, record: &Record, places: isize) -> Option<NodeId> {
        let parent = record.parent(self.node())?;
        let place = record
            .children(parent)
            .position(|child| child == self.node())?;

        record
            .children(parent)
            .nth(place.checked_add_signed(places)?)
    }

    /// Goes to a node, and makes the line go on from it by first children.
    fn enter_line(&mut self, record: &Record, cursor: NodeId) {
        let path = record.path(cursor);
        self.index = path.len() - 1;
        self.trail.clear();
        self.position = record.position(cursor);

        self.line.clear();
        let mut moves = 0;
        for node in path
            .into_iter()
            .chain(record.main_line_from(cursor).skip(1))
        {
            if record.move_at(node).is_some() {
                moves += 1;
            }
            self.line.push(PathNode { node, moves });
        }
    }
}
