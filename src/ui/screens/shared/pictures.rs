//! Nodes for the drawings that appear on many screens.

use crate::coach::Grade;
use crate::game::Color;
use crate::ui::drawings::Drawing;
use crate::ui::node::Node;

/// The usual size of a stone beside a line of text.
pub const STONE_SIZE: f32 = 17.0;

pub fn stone(color: Color, size: f32) -> Node {
    Node::custom(Drawing::Stone(color)).square(size)
}

pub fn badge(grade: Grade, size: f32) -> Node {
    Node::custom(Drawing::Badge(grade)).square(size)
}
