//! The order in which the keyboard reaches the controls of a tree.

use super::node::Node;
use super::semantics::{Id, Semantics};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Backward,
}

/// The node that has the focus when a screen opens: the first that asks for it, or else the first
/// tab stop.
pub fn initial<A, D>(root: &Node<A, D>) -> Option<Id> {
    let requested = root.all_semantics().find(|node| node.is_focused_first);
    let node = requested.or_else(|| root.all_semantics().find(|node| node.is_tab_stop()))?;

    Some(node.id)
}

/// The tab stop next to `current` in reading order, which wraps around at both ends.
pub fn next_tab_stop<A, D>(root: &Node<A, D>, current: Id, direction: Direction) -> Option<Id> {
    let mut order: Vec<&Semantics<A>> = root.all_semantics().collect();
    if direction == Direction::Backward {
        order.reverse();
    }
    if let Some(index) = order.iter().position(|node| node.id == current) {
        order.rotate_left(index + 1);
    }

    let next = order.into_iter().find(|node| node.is_tab_stop())?;
    Some(next.id)
}
