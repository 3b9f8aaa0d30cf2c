//! A tree of moves. Nodes sit in one vector and no walk recurses, so depth costs no stack.

use std::iter::successors;
use std::ops::{Index, IndexMut};

/// Names a node for as long as its tree lives, even once it is cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);

    /// The root is nobody's child, so in links downwards it stands for none.
    fn as_child(self) -> Option<NodeId> {
        (self != NodeId::ROOT).then_some(self)
    }
}

/// Opening libraries have ten million of these. Siblings form a ring, so one link reaches the first and the last.
#[derive(Clone, Debug)]
struct Node<T> {
    parent: NodeId,
    last_child: NodeId,
    next_in_ring: NodeId,
    value: T,
}

/// The first child of a node is its main continuation.
#[derive(Clone, Debug)]
pub struct Tree<T> {
    nodes: Vec<Node<T>>,
}

impl<T> Tree<T> {
    pub fn new(value: T) -> Tree<T> {
        Tree {
            nodes: vec![Node {
                parent: NodeId::ROOT,
                last_child: NodeId::ROOT,
                next_in_ring: NodeId::ROOT,
                value,
            }],
        }
    }

    /// How many nodes have ever been made, the root among them.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// A new last child.
    pub fn add(&mut self, parent: NodeId, value: T) -> NodeId {
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node {
            parent,
            last_child: NodeId::ROOT,
            next_in_ring: child,
            value,
        });
        self.link_last(parent, child);
        child
    }

    /// Reorders, cuts off or brings back nodes that were added to this parent.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.node_mut(parent).last_child = NodeId::ROOT;
        children
            .iter()
            .for_each(|&child| self.link_last(parent, child));
    }

    /// Makes a node the first among its siblings.
    pub fn promote(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            let others = self.children(parent).filter(|&child| child != node);
            self.set_children(
                parent,
                &[node].into_iter().chain(others).collect::<Vec<_>>(),
            );
        }
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        node.as_child().map(|node| self.node(node).parent)
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.node(node)
            .last_child
            .as_child()
            .map(|last| self.node(last).next_in_ring)
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.parent(node)
            .filter(|&parent| self.node(parent).last_child != node)
            .map(|_| self.node(node).next_in_ring)
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The root counts as a first child.
    pub fn is_first_child(&self, node: NodeId) -> bool {
        self.parent(node)
            .is_none_or(|parent| self.first_child(parent) == Some(node))
    }

    pub fn has_siblings(&self, node: NodeId) -> bool {
        self.node(node).next_in_ring != node
    }

    /// From the root to the node, with both.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The node, and first children from there on.
    pub fn onward(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(node), |&node| self.first_child(node))
    }

    /// Where the main continuation of a node ends.
    pub fn end(&self, node: NodeId) -> NodeId {
        self.onward(node).last().unwrap_or(node)
    }

    /// Every node that is not cut off, each before its children. The main line comes first.
    pub fn pre_order(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| {
            let ancestors = || successors(Some(node), |&node| self.parent(node));
            self.first_child(node)
                .or_else(|| ancestors().find_map(|ancestor| self.next_sibling(ancestor)))
        })
    }

    fn link_last(&mut self, parent: NodeId, child: NodeId) {
        self.node_mut(child).next_in_ring = self.first_child(parent).unwrap_or(child);
        if let Some(last) =
            std::mem::replace(&mut self.node_mut(parent).last_child, child).as_child()
        {
            self.node_mut(last).next_in_ring = child;
        }
    }

    fn node(&self, id: NodeId) -> &Node<T> {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node<T> {
        &mut self.nodes[id.0 as usize]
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
