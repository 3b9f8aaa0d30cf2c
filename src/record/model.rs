//! One game as a file holds it: a tree of moves with SGF properties.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use encoding_rs::Encoding;

use super::move_text::PASS;
use super::{Properties, sgf};
use crate::game::{Color, NodeId, Point, Position, Rule, Size, Tree};

/// The index in `Record::properties` that all nodes without properties share. It stays empty.
const NO_PROPERTIES: u32 = 0;

/// The properties of the root that hold a detail of the game as free text.
const WRITTEN_DETAILS: [&str; 9] = ["GN", "PB", "PW", "EV", "RO", "DT", "PC", "RE", "GC"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub color: Color,
    /// The point that is played, or `None` for a pass.
    pub point: Option<Point>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.point {
            Some(point) => point.fmt(f),
            None => f.write_str(PASS),
        }
    }
}

/// What a record's tree holds for each node.
#[derive(Clone, Copy, Debug)]
pub struct NodeData {
    /// The node's move. The root has none, nor has a node that only sets up stones or comments.
    played: Option<Move>,
    /// An index into `Record::properties`. Most nodes have no properties, and an index keeps them
    /// small.
    properties: u32,
}

impl NodeData {
    fn new(played: Option<Move>) -> NodeData {
        NodeData {
            played,
            properties: NO_PROPERTIES,
        }
    }
}

/// A game with its variations, comments and details. It dereferences to its [`Tree`].
///
/// Every move is on an empty point of the board. No other rule is enforced, because studies play on
/// past fives and fouls.
#[derive(Clone, Debug)]
pub struct Record {
    pub size: Size,
    pub rule: Rule,
    /// The encoding of the RenLib file that the record came from, for writing it back.
    pub(super) code_page: Option<&'static Encoding>,
    tree: Tree<NodeData>,
    properties: Vec<Properties>,
}

impl Deref for Record {
    type Target = Tree<NodeData>;

    fn deref(&self) -> &Tree<NodeData> {
        &self.tree
    }
}

impl Record {
    /// A record with an empty board and no moves.
    pub fn new(size: Size, rule: Rule) -> Record {
        Record {
            size,
            rule,
            code_page: None,
            tree: Tree::new(NodeData::new(None)),
            properties: vec![Properties::default()],
        }
    }

    /// A record with no moves, whose root sets up this position.
    pub fn starting_from(position: &Position) -> Record {
        let mut record = Record::new(position.size, position.rule);
        sgf::write_setup(position, record.properties_mut(NodeId::ROOT));
        record
    }

    /// Adds a node as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        self.tree.add(parent, NodeData::new(played))
    }

    /// The first child of `parent` that has this move.
    pub fn child_with_move(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        self.children(parent)
            .find(|&child| self.move_at(child) == Some(played))
    }

    /// Reorders, detaches or restores children. Each of them must have been added to `parent`.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.tree.set_children(parent, children);
    }

    /// Reorders the variations so that the main line passes through `node`.
    pub fn make_main_line(&mut self, node: NodeId) {
        for ancestor in self.path(node) {
            self.tree.promote(ancestor);
        }
    }

    /// A collection has many small games, whose spare room would add up.
    pub(super) fn shrink_to_fit(&mut self) {
        self.tree.shrink_to_fit();
        self.properties.shrink_to_fit();
    }

    /// The move of a node, if it has one.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.tree[node].played
    }

    pub(super) fn set_move(&mut self, node: NodeId, played: Option<Move>) {
        self.tree[node].played = played;
    }

    pub fn properties(&self, node: NodeId) -> &Properties {
        &self.properties[self.tree[node].properties as usize]
    }

    pub fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        let data = &mut self.tree[node];
        if data.properties == NO_PROPERTIES {
            data.properties = self.properties.len() as u32;
            self.properties.push(Properties::default());
        }

        &mut self.properties[data.properties as usize]
    }

    /// A detail of the whole game by its SGF name, such as `DT` for the date.
    pub fn root_property(&self, name: &str) -> Option<String> {
        self.properties(NodeId::ROOT).text(name)
    }

    /// The same, but only the start of a huge one.
    pub fn root_excerpt(&self, name: &str) -> Option<String> {
        self.properties(NodeId::ROOT).excerpt(name)
    }

    /// Changes the rule, and forgets what the file called the old one.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
        self.set_root_property(sgf::ORIGINAL_RULE, "");
    }

    /// Sets a detail of the whole game. A blank text removes the property.
    pub fn set_root_property(&mut self, name: &str, text: &str) {
        let text = text.trim();
        let texts: &[&str] = if text.is_empty() { &[] } else { &[text] };

        self.properties_mut(NodeId::ROOT).set_texts(name, texts);
    }

    /// A property exactly as it is written, with any blanks around it.
    pub fn written_text(&self, node: NodeId, name: &str) -> String {
        let texts: Vec<String> = self.properties(node).texts(name).collect();
        texts.join("\n")
    }

    /// Keeps any blanks, since the player may still be typing. An empty text removes the property.
    pub fn set_written_text(&mut self, node: NodeId, name: &str, text: &str) {
        let texts = (!text.is_empty()).then_some(text);
        self.properties_mut(node).set_texts(name, texts);
    }

    /// The name of the player of this colour.
    pub fn player(&self, color: Color) -> Option<String> {
        self.root_property(player_property(color))
    }

    pub(super) fn set_player(&mut self, color: Color, name: &str) {
        self.set_root_property(player_property(color), name);
    }

    /// A node's comment, or the start of a huge one.
    pub fn comment(&self, node: NodeId) -> Option<String> {
        self.properties(node).excerpt("C")
    }

    /// All that people have written in the record: its details, comments and labels.
    pub fn written_texts(&self) -> impl Iterator<Item = String> {
        let details = WRITTEN_DETAILS
            .iter()
            .filter_map(|name| self.root_property(name));

        let annotated = self
            .pre_order()
            .filter(|&node| !self.properties(node).is_empty());
        let notes = annotated.flat_map(|node| {
            let comments = self.properties(node).texts("C");
            comments.chain(self.labels(node).into_values())
        });
        details.chain(notes)
    }

    /// Hashes the whole record, except for the properties with these names.
    pub fn hash_without(&self, ignored: &[&str], hasher: &mut impl Hasher) {
        (self.size.lines(), self.rule as u8).hash(hasher);

        for node in self.pre_order() {
            let played = self.move_at(node);
            played
                .map(|played| (played.color as u8, played.point))
                .hash(hasher);

            // These two facts about each node give the shape of the tree.
            self.first_child(node).is_some().hash(hasher);
            self.next_sibling(node).is_some().hash(hasher);

            // Setting a property moves it, so the order of the names must not count.
            let mut values: Vec<_> = self.properties(node).raw_values().collect();
            values.retain(|(name, _)| !ignored.contains(name));
            values.sort_by_key(|&(name, _)| name);
            values.hash(hasher);
        }
    }

    /// The moves of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.main_line_from(NodeId::ROOT)
            .filter_map(|node| self.move_at(node))
    }

    /// The number of leaves, which is the number of lines in the record.
    pub fn leaf_count(&self) -> usize {
        self.pre_order()
            .filter(|&node| self.first_child(node).is_none())
            .count()
    }

    /// The position after a node's set-up stones and move.
    pub fn position(&self, node: NodeId) -> Position {
        let mut position = Position::new(self.size, self.rule);
        for ancestor in self.path(node) {
            self.apply(ancestor, &mut position);
        }

        position
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.position(self.main_line_end(NodeId::ROOT))
    }

    /// Turns the position at a node's parent into the position at the node.
    pub fn apply(&self, node: NodeId, position: &mut Position) {
        self.apply_setup(node, position);

        if let Some(Move { color, point }) = self.move_at(node) {
            if let Some(point) = point {
                position.set(point, Some(color));
            }
            position.to_move = color.opponent();
        }

        if let Some(color) = sgf::side_to_move(self.properties(node)) {
            position.to_move = color;
        }
    }

    /// Adds and removes a node's set-up stones. This is the part of [`Self::apply`] that comes
    /// before the move.
    pub fn apply_setup(&self, node: NodeId, position: &mut Position) {
        for (point, stone) in self.setup_stones(node) {
            position.set(point, stone);
        }
    }

    /// Whether a node adds or removes stones other than by a move.
    pub fn sets_up_stones(&self, node: NodeId) -> bool {
        self.setup_stones(node).next().is_some()
    }

    /// The points that a node changes other than by a move, each with its new stone.
    pub fn setup_stones(&self, node: NodeId) -> impl Iterator<Item = (Point, Option<Color>)> {
        sgf::setup_stones(self.properties(node), self.size)
    }
}

fn player_property(color: Color) -> &'static str {
    match color {
        Color::Black => "PB",
        Color::White => "PW",
    }
}
