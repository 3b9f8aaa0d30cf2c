//! The depth and the window with which a position is searched.

use crate::ai::score::{DECISIVE, INFINITE};

/// How the position on the board is to be searched.
#[derive(Clone, Copy)]
pub struct Node {
    /// The distance from the root, in moves.
    pub ply: usize,
    /// The depth that is left, in units of `1 / PLY` of a move.
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Whether some move will probably reach beta, so that the late ones matter little.
    pub expects_cutoff: bool,
}

impl Node {
    /// The root, with a window that holds every score.
    pub fn root(depth: i32) -> Node {
        Node {
            ply: 0,
            depth,
            alpha: -INFINITE,
            beta: INFINITE,
            expects_cutoff: false,
        }
    }

    /// Whether the node may lie on the principal variation. All others have a null window.
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn with_depth(self, depth: i32) -> Node {
        Node { depth, ..self }
    }

    /// The narrowest window that still tells whether a score exceeds alpha.
    pub fn with_null_window(self) -> Node {
        Node {
            beta: self.alpha + 1,
            ..self
        }
    }

    /// The same window for the opponent, one ply further on.
    pub fn child(self) -> Node {
        Node {
            ply: self.ply + 1,
            depth: self.depth,
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cutoff: !self.is_pv() && !self.expects_cutoff,
        }
    }

    /// Whether a move with this score ends the search of the node. Any win is good enough.
    pub fn is_cutoff(self, score: i32) -> bool {
        score >= self.beta.min(DECISIVE)
    }
}
