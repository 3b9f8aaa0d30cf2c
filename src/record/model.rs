//! One game as a file holds it.

use std::fmt;
use std::ops::Deref;

use super::{Properties, sgf};
use crate::game::{Color, NodeId, Outcome, Point, Position, Rule, Size, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub color: Color,
    /// `None` is a pass.
    pub point: Option<Point>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct NodeData {
    /// The root has none, nor has a node that only sets up stones or comments.
    step: Option<Move>,
    /// An index into `Record::properties`. Most nodes share the first, which stays empty.
    properties: u32,
}

/// A tree of moves, each of which has room on the board. Studies play on past fives and fouls, so no rule is enforced.
#[derive(Clone, Debug)]
pub struct Record {
    pub size: Size,
    pub rule: Rule,
    tree: Tree<NodeData>,
    properties: Vec<Properties>,
}

/// What a record says of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Color(Color),
    Nobody,
}

impl Deref for Record {
    type Target = Tree<NodeData>;

    fn deref(&self) -> &Tree<NodeData> {
        &self.tree
    }
}

impl Record {
    pub fn new(size: Size, rule: Rule) -> Record {
        Record {
            size,
            rule,
            tree: Tree::new(NodeData::default()),
            properties: vec![Properties::default()],
        }
    }

    /// With the position as its set-up, and no moves.
    pub fn starting_from(position: &Position) -> Record {
        let mut record = Record::new(position.size, position.rule);
        sgf::write_set_up(position, record.properties_mut(NodeId::ROOT));
        record
    }

    pub fn add(&mut self, parent: NodeId, step: Option<Move>) -> NodeId {
        self.tree.add(
            parent,
            NodeData {
                step,
                properties: 0,
            },
        )
    }

    pub fn child_by(&self, parent: NodeId, step: Move) -> Option<NodeId> {
        self.children(parent)
            .find(|&child| self.step(child) == Some(step))
    }

    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.tree.set_children(parent, children);
    }

    pub fn make_main_line(&mut self, node: NodeId) {
        self.path(node)
            .into_iter()
            .for_each(|node| self.tree.promote(node));
    }

    pub fn step(&self, node: NodeId) -> Option<Move> {
        self.tree[node].step
    }

    pub(super) fn set_step(&mut self, node: NodeId, step: Option<Move>) {
        self.tree[node].step = step;
    }

    pub fn properties(&self, node: NodeId) -> &Properties {
        &self.properties[self.tree[node].properties as usize]
    }

    pub fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        if self.tree[node].properties == 0 {
            self.tree[node].properties = self.properties.len() as u32;
            self.properties.push(Properties::default());
        }
        &mut self.properties[self.tree[node].properties as usize]
    }

    /// A fact about the whole game by its SGF name, such as `PB` for Black's name.
    pub fn root_property(&self, name: &str) -> Option<String> {
        self.properties(NodeId::ROOT).text(name)
    }

    /// A blank text removes it.
    pub fn set_root_property(&mut self, name: &str, text: &str) {
        self.properties_mut(NodeId::ROOT)
            .set_texts(name, Some(text.trim()).filter(|text| !text.is_empty()));
    }

    pub fn player(&self, color: Color) -> Option<String> {
        self.root_property(if color == Color::Black { "PB" } else { "PW" })
    }

    pub fn comment(&self, node: NodeId) -> Option<String> {
        self.properties(node).text("C")
    }

    /// As stated, or else as the main line ends.
    pub fn winner(&self) -> Option<Winner> {
        self.stated_winner()
            .or_else(|| self.final_position().outcome().map(Winner::from))
    }

    pub fn stated_winner(&self) -> Option<Winner> {
        let stated = self
            .root_property("RE")
            .unwrap_or_default()
            .to_ascii_uppercase();
        match stated.as_bytes() {
            [b'B', b'+', ..] => Some(Winner::Color(Color::Black)),
            [b'W', b'+', ..] => Some(Winner::Color(Color::White)),
            b"0" | b"DRAW" => Some(Winner::Nobody),
            _ => None,
        }
    }

    /// How it ended, supposing that the stones did not end it.
    pub fn declared_outcome(&self) -> Option<Outcome> {
        let Winner::Color(winner) = self.stated_winner()? else {
            return Some(Outcome::Agreed);
        };
        match self
            .root_property("RE")?
            .to_ascii_uppercase()
            .as_bytes()
            .get(2)?
        {
            b'R' => Some(Outcome::Resigned(winner.opponent())),
            b'T' => Some(Outcome::TimedOut(winner.opponent())),
            _ => None,
        }
    }

    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.set_winner(outcome.map(Winner::from));
        let cause = match outcome {
            Some(Outcome::Resigned(_)) => "R",
            Some(Outcome::TimedOut(_)) => "T",
            _ => return,
        };
        self.set_root_property(
            "RE",
            &(self.root_property("RE").unwrap_or_default() + cause),
        );
    }

    pub fn set_winner(&mut self, winner: Option<Winner>) {
        let result = match winner {
            Some(Winner::Color(Color::Black)) => "B+",
            Some(Winner::Color(Color::White)) => "W+",
            Some(Winner::Nobody) => "0",
            None => "",
        };
        self.set_root_property("RE", result);
    }

    pub fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.onward(NodeId::ROOT).filter_map(|node| self.step(node))
    }

    pub fn leaves(&self) -> usize {
        self.pre_order()
            .filter(|&node| self.first_child(node).is_none())
            .count()
    }

    pub fn position(&self, node: NodeId) -> Position {
        let mut position = Position::new(self.size, self.rule);
        self.path(node)
            .into_iter()
            .for_each(|node| self.apply(node, &mut position));
        position
    }

    /// At the end of the main line.
    pub fn final_position(&self) -> Position {
        self.position(self.end(NodeId::ROOT))
    }

    /// Takes a position from a node's parent to the node.
    pub fn apply(&self, node: NodeId, position: &mut Position) {
        self.set_up(node, position);
        if let Some(Move { color, point }) = self.step(node) {
            point
                .into_iter()
                .for_each(|point| position.set(point, Some(color)));
            position.to_move = color.opponent();
        }
        position.to_move = sgf::side_to_move(self.properties(node)).unwrap_or(position.to_move);
    }

    /// The part of `apply` that comes before the node's move.
    pub fn set_up(&self, node: NodeId, position: &mut Position) {
        sgf::set_up_stones(self.properties(node), self.size)
            .for_each(|(point, stone)| position.set(point, stone));
    }

    pub fn sets_up_stones(&self, node: NodeId) -> bool {
        sgf::set_up_stones(self.properties(node), self.size)
            .next()
            .is_some()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.point {
            Some(point) => point.fmt(f),
            None => f.write_str(super::move_text::PASS),
        }
    }
}

impl From<Outcome> for Winner {
    fn from(outcome: Outcome) -> Winner {
        outcome.winner().map_or(Winner::Nobody, Winner::Color)
    }
}
