//! Finds the nodes of a record that have a given position.
//!
//! A line can lead to the position only as long as each of its stones is one of the position's. So
//! the search leaves nearly every line at once, and an edit outdates nothing.

use crate::game::{Color, NodeId, Point, Position, Symmetry};
use crate::record::Record;

/// These limits keep the search within a frame, even in a tree that was made to defeat it.
const MAX_VISITS: usize = 100_000;
const MAX_CANDIDATES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transposition {
    pub node: NodeId,
    /// It turns the node's position into the one that was looked for.
    pub symmetry: Symmetry,
}

/// What is known of the line that leads to a node.
#[derive(Clone, Copy)]
struct Line {
    stones: usize,
    /// Whether all of its stones are the target's, under each of [`Symmetry::all`].
    fits: [bool; 8],
}

/// The main line comes first. A line that removes stones is not followed.
pub fn transpositions(record: &Record, target: &Position) -> Vec<Transposition> {
    if record.size != target.size {
        return Vec::new();
    }

    let mut target = target.clone();
    target.rule = record.rule;

    let confirm = |(node, line): (NodeId, Line)| {
        let (symmetry, _) = Symmetry::all().zip(line.fits).find(|&(_, fits)| fits)?;
        let turned = record.position(node).transformed(symmetry);

        (turned.fingerprint() == target.fingerprint()).then_some(Transposition { node, symmetry })
    };
    candidates(record, &target)
        .into_iter()
        .filter_map(confirm)
        .collect()
}

/// The nodes that have all of the target's stones and no others, whichever side is to move.
fn candidates(record: &Record, target: &Position) -> Vec<(NodeId, Line)> {
    let empty = Line {
        stones: 0,
        fits: [true; 8],
    };
    let mut pending = vec![(NodeId::ROOT, empty)];
    let mut found = Vec::new();

    for _ in 0..MAX_VISITS {
        let Some((node, before)) = pending.pop() else {
            break;
        };
        pending.extend(record.next_sibling(node).map(|sibling| (sibling, before)));

        let Some(line) = before.through(record, node, target) else {
            continue;
        };
        pending.extend(record.first_child(node).map(|child| (child, line)));

        if line.stones >= target.placed_points().len() {
            found.push((node, line));
        }
        if found.len() == MAX_CANDIDATES {
            break;
        }
    }

    found
}

impl Line {
    /// Returns `None` if the node rules the target out.
    fn through(mut self, record: &Record, node: NodeId, target: &Position) -> Option<Line> {
        for (point, stone) in record.setup_stones(node) {
            self.add(point, stone?, target);
        }
        if let Some(played) = record.move_at(node)
            && let Some(point) = played.point
        {
            self.add(point, played.color, target);
        }

        self.fits.contains(&true).then_some(self)
    }

    fn add(&mut self, point: Point, color: Color, target: &Position) {
        self.stones += 1;

        for (fits, symmetry) in self.fits.iter_mut().zip(Symmetry::all()) {
            *fits &= target.stone(target.size.transformed(point, symmetry)) == Some(color);
        }
    }
}
