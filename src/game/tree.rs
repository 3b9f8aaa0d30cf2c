//! A tree of moves. All nodes sit in one vector and no walk recurses, so depth costs no stack.

use std::iter::successors;
use std::ops::{Index, IndexMut};

/// Identifies a node for as long as its tree lives, even after the node has been detached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);
}

/// The root is nobody's child, so its id can mean "no child" without the room an `Option` takes.
const NO_CHILD: NodeId = NodeId::ROOT;

/// A node must stay small, because an opening library has ten million of them.
///
/// Siblings form a ring in which the last links back to the first, so the parent's one link reaches
/// both ends.
#[derive(Clone, Debug)]
struct Node<T> {
    parent: NodeId,
    last_child: NodeId,
    next_in_ring: NodeId,
    value: T,
}

/// A tree whose nodes each hold a `T`. The first child of a node is its main continuation.
#[derive(Clone, Debug)]
pub struct Tree<T> {
    nodes: Vec<Node<T>>,
}

impl<T> Tree<T> {
    /// Creates a tree that has only a root, which holds `value`.
    pub fn new(value: T) -> Tree<T> {
        let root = Node {
            parent: NodeId::ROOT,
            last_child: NO_CHILD,
            next_in_ring: NodeId::ROOT,
            value,
        };

        Tree { nodes: vec![root] }
    }

    /// Adds a node as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, value: T) -> NodeId {
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node {
            parent,
            last_child: NO_CHILD,
            next_in_ring: child,
            value,
        });
        self.link_as_last_child(parent, child);

        child
    }

    /// Reorders, detaches or restores children. Each of them must have been added to `parent`.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.node_mut(parent).last_child = NO_CHILD;

        for &child in children {
            self.link_as_last_child(parent, child);
        }
    }

    /// Makes a node the first among its siblings.
    pub fn promote(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else {
            return;
        };

        let mut children = vec![node];
        children.extend(self.children(parent).filter(|&child| child != node));
        self.set_children(parent, &children);
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        if node == NodeId::ROOT {
            return None;
        }

        Some(self.node(node).parent)
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        let last = self.last_child(node)?;
        Some(self.node(last).next_in_ring)
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node)?;
        if self.node(parent).last_child == node {
            return None;
        }

        Some(self.node(node).next_in_ring)
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    fn last_child(&self, node: NodeId) -> Option<NodeId> {
        let last = self.node(node).last_child;
        (last != NO_CHILD).then_some(last)
    }

    fn link_as_last_child(&mut self, parent: NodeId, child: NodeId) {
        let first = self.first_child(parent).unwrap_or(child);
        self.node_mut(child).next_in_ring = first;

        if let Some(previous) = self.last_child(parent) {
            self.node_mut(previous).next_in_ring = child;
        }
        self.node_mut(parent).last_child = child;
    }

    fn node(&self, id: NodeId) -> &Node<T> {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node<T> {
        &mut self.nodes[id.0 as usize]
    }
}

/// Ways through the tree, for records.
#[cfg(any(feature = "gui", fuzzing))]
impl<T> Tree<T> {
    /// The number of nodes that have ever been made, including the root and detached ones.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Whether a node is its parent's main continuation. The root counts as a first child.
    pub fn is_first_child(&self, node: NodeId) -> bool {
        self.parent(node)
            .is_none_or(|parent| self.first_child(parent) == Some(node))
    }

    /// Every node that has ever been made, including the detached ones.
    pub fn all_nodes(&self) -> impl Iterator<Item = NodeId> + use<T> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// Gives back the room that was reserved for more nodes.
    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
    }

    pub fn has_siblings(&self, node: NodeId) -> bool {
        self.node(node).next_in_ring != node
    }

    /// The nodes from the root down to `node`, including both.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestors(node).collect();
        path.reverse();
        path
    }

    /// `node` itself, followed by its main continuation down to a leaf.
    pub fn main_line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(node), |&node| self.first_child(node))
    }

    /// The leaf at which the main continuation of `node` ends.
    pub fn main_line_end(&self, node: NodeId) -> NodeId {
        self.main_line_from(node).last().unwrap_or(node)
    }

    /// Every node that is not detached, each before its children. The main line comes first.
    pub fn pre_order(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| self.next_in_pre_order(node))
    }

    fn next_in_pre_order(&self, node: NodeId) -> Option<NodeId> {
        if let Some(child) = self.first_child(node) {
            return Some(child);
        }

        self.ancestors(node)
            .find_map(|ancestor| self.next_sibling(ancestor))
    }

    /// `node` itself, followed by its ancestors up to the root.
    fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }
}

impl<T> Index<NodeId> for Tree<T> {
    type Output = T;

    fn index(&self, id: NodeId) -> &T {
        &self.node(id).value
    }
}

impl<T> IndexMut<NodeId> for Tree<T> {
    fn index_mut(&mut self, id: NodeId) -> &mut T {
        &mut self.node_mut(id).value
    }
}
