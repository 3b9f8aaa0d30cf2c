use super::Point;

/// Names a node for as long as its tree lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NodeId(usize);

#[derive(Clone, Debug)]
struct Node {
    /// The parent and the move that leads here from it; the root has neither.
    origin: Option<(NodeId, Point)>,
    /// The one entered last comes first, so that redo retraces it.
    children: Vec<NodeId>,
}

/// Every line that has been played. Nodes sit in one vector, so that depth costs no stack.
#[derive(Clone, Debug)]
pub(super) struct MoveTree {
    nodes: Vec<Node>,
}

impl MoveTree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new() -> MoveTree {
        MoveTree { nodes: vec![Node { origin: None, children: Vec::new() }] }
    }

    /// The child of `parent` by this move, which is made if it is new.
    pub fn enter(&mut self, parent: NodeId, point: Point) -> NodeId {
        let origin = Some((parent, point));
        let known = self.nodes[parent.0].children.iter().position(|child| self.nodes[child.0].origin == origin);
        let child = match known {
            Some(index) => self.nodes[parent.0].children.remove(index),
            None => {
                self.nodes.push(Node { origin, children: Vec::new() });
                NodeId(self.nodes.len() - 1)
            }
        };
        self.nodes[parent.0].children.insert(0, child);
        child
    }

    pub fn origin(&self, node: NodeId) -> Option<(NodeId, Point)> {
        self.nodes[node.0].origin
    }

    /// The move last played from `node`.
    pub fn continuation(&self, node: NodeId) -> Option<Point> {
        let child = self.nodes[node.0].children.first()?;
        self.origin(*child).map(|(_, point)| point)
    }
}
