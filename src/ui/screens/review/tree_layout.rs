//! Gives each node near the cursor its place in the drawn tree.
//!
//! A node's row is its depth. Its first child stays in its lane, and the others go to the right, so
//! the main line is the leftmost. The work does not grow with the record: only the forks of the
//! cursor's line are opened, and a variation that leaves one is folded unless it is small.

use crate::app::PathNode;
use crate::game::NodeId;
use crate::record::Record;

/// The forks of the line are opened up to so many rows from the cursor.
const OPEN_ROWS: usize = 100;
/// At a fork, so many variations on each side of the line are shown. No board has more moves.
const SHOWN_SIBLINGS: usize = 484;
/// Only so many of those may be unfolded, and only if they are no larger than this.
const UNFOLDED_SIBLINGS: usize = 6;
const MAX_UNFOLDED_LEAVES: usize = 4;
const MAX_UNFOLDED_NODES: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeCell {
    pub node: NodeId,
    pub lane: usize,
    /// The root has none.
    pub parent_lane: Option<usize>,
    pub is_on_line: bool,
    pub below: Below,
}

/// What follows a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Below {
    Nothing,
    Children,
    /// Children that are not drawn.
    Folded,
}

pub struct TreeLayout {
    /// The depth of the first of `rows`.
    top: usize,
    /// The cells of each row, from the left.
    rows: Vec<Vec<TreeCell>>,
    /// The line's lane at the last row whose fork is opened.
    last_line_lane: usize,
}

/// A node that is waiting for its place.
#[derive(Clone, Copy)]
struct Pending {
    node: NodeId,
    depth: usize,
    parent_lane: Option<usize>,
    is_folded: bool,
}

struct Planner<'a> {
    record: &'a Record,
    /// The line as far as its forks are opened.
    line: &'a [PathNode],
}

impl TreeLayout {
    /// `cursor` is an index into `line`.
    pub fn new(record: &Record, line: &[PathNode], cursor: usize) -> TreeLayout {
        let top = cursor.saturating_sub(OPEN_ROWS);
        let planner = Planner {
            record,
            line: &line[..line.len().min(cursor + OPEN_ROWS)],
        };
        let mut layout = TreeLayout {
            top,
            rows: Vec::new(),
            last_line_lane: 0,
        };

        let mut stack = vec![Pending {
            node: line[top].node,
            depth: top,
            parent_lane: (top > 0).then_some(0),
            is_folded: false,
        }];
        while let Some(start) = stack.pop() {
            layout.place_chain(&planner, start, &mut stack);
        }

        layout
    }

    pub fn row_count(&self, line: &[PathNode]) -> usize {
        line.len().max(self.top + self.rows.len())
    }

    /// Far from the cursor, a row has only the line's own node.
    pub fn row(&self, depth: usize, line: &[PathNode]) -> Vec<TreeCell> {
        let index = depth.checked_sub(self.top);
        let placed = index.and_then(|index| self.rows.get(index));

        let Some(entry) = line.get(depth) else {
            return placed.cloned().unwrap_or_default();
        };
        if let Some(cells) = placed
            && cells.iter().any(|cell| cell.is_on_line)
        {
            return cells.clone();
        }

        let lane = if depth < self.top {
            0
        } else {
            self.last_line_lane
        };
        vec![TreeCell {
            node: entry.node,
            lane,
            parent_lane: (depth > 0).then_some(lane),
            is_on_line: true,
            below: if depth + 1 < line.len() {
                Below::Children
            } else {
                Below::Nothing
            },
        }]
    }

    /// Puts `start` and its first descendants into one lane, and their other children on the stack.
    fn place_chain(&mut self, planner: &Planner, start: Pending, stack: &mut Vec<Pending>) {
        let mut chain = Vec::new();
        let mut next = Some(start);
        while let Some(link) = next {
            let children = planner.children(link);
            next = children.first().copied();
            chain.push((link, children));
        }

        let first_row = start.depth - self.top;
        let end_row = first_row + chain.len();
        if self.rows.len() < end_row {
            self.rows.resize_with(end_row, Vec::new);
        }

        let rows = &mut self.rows[first_row..end_row];
        let free_lanes = rows.iter().filter_map(|row| Some(row.last()?.lane + 1));
        let lane = free_lanes.max().unwrap_or(0);

        let mut parent_lane = start.parent_lane;
        for ((link, children), row) in chain.into_iter().zip(rows) {
            let is_on_line = planner.is_on_line(link);
            if is_on_line {
                self.last_line_lane = lane;
            }

            let has_children = planner.record.first_child(link.node).is_some();
            row.push(TreeCell {
                node: link.node,
                lane,
                parent_lane,
                is_on_line,
                below: match has_children {
                    false => Below::Nothing,
                    true if link.is_folded => Below::Folded,
                    true => Below::Children,
                },
            });

            // The deepest fork is placed first, so that no two branches cross.
            parent_lane = Some(lane);
            let others = children.into_iter().skip(1).rev();
            stack.extend(others.map(|child| Pending {
                parent_lane,
                ..child
            }));
        }
    }
}

impl Planner<'_> {
    fn is_on_line(&self, pending: Pending) -> bool {
        self.line
            .get(pending.depth)
            .is_some_and(|entry| entry.node == pending.node)
    }

    /// The children to draw.
    fn children(&self, parent: Pending) -> Vec<Pending> {
        let children = self.record.children(parent.node);
        let pending = |node, is_folded| Pending {
            node,
            depth: parent.depth + 1,
            parent_lane: None,
            is_folded,
        };

        if parent.is_folded {
            return Vec::new();
        }
        if !self.is_on_line(parent) {
            return children.map(|child| pending(child, false)).collect();
        }
        let Some(next) = self.line.get(parent.depth + 1) else {
            return Vec::new();
        };

        let line_place = children
            .clone()
            .position(|child| child == next.node)
            .unwrap_or(0);
        let mut shown = Vec::new();
        for (place, child) in children.enumerate().take(line_place + SHOWN_SIBLINGS) {
            let distance = place.abs_diff(line_place);
            if distance < SHOWN_SIBLINGS {
                let is_unfolded =
                    distance == 0 || (distance <= UNFOLDED_SIBLINGS && self.is_small(child));
                shown.push(pending(child, !is_unfolded));
            }
        }
        shown
    }

    fn is_small(&self, root: NodeId) -> bool {
        let mut stack = vec![root];
        let mut leaves = 0;

        for _ in 0..MAX_UNFOLDED_NODES {
            let Some(node) = stack.pop() else {
                return true;
            };

            stack.extend(self.record.children(node).take(MAX_UNFOLDED_LEAVES + 1));
            leaves += usize::from(self.record.first_child(node).is_none());

            // Each node on the stack ends in a leaf of its own.
            if leaves + stack.len() > MAX_UNFOLDED_LEAVES {
                return false;
            }
        }

        false
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::game::{Rule, Size};
    use crate::record::{self, ReadOptions};

    fn line_through(record: &Record, node: NodeId) -> Vec<PathNode> {
        let path = record.path(record.main_line_end(node));
        path.into_iter()
            .zip(0..)
            .map(|(node, moves)| PathNode { node, moves })
            .collect()
    }

    /// Each node has a parent among the `reach` nodes before it.
    fn random_tree(seed: u64, nodes: usize, reach: usize) -> (Record, Vec<NodeId>) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut record = Record::new(Size::default(), Rule::Renju);
        let mut ids = vec![NodeId::ROOT];

        for count in 1..nodes {
            let parent = ids[rng.random_range(count.saturating_sub(reach)..count)];
            ids.push(record.add(parent, None));
        }
        (record, ids)
    }

    #[test]
    fn variations_branch_off_to_the_right_in_their_order() {
        let text = "(;GM[4];B[hh](;W[ii](;B[jj];W[kk])(;B[gg]))(;W[hi];B[hj]))";
        let record = &record::read(text.as_bytes(), ReadOptions::default())
            .unwrap()
            .games[0];
        let line = line_through(record, NodeId::ROOT);
        let layout = TreeLayout::new(record, &line, 0);

        let lanes = |depth| Vec::from_iter(layout.row(depth, &line).iter().map(|cell| cell.lane));
        let rows = Vec::from_iter((0..layout.row_count(&line)).map(lanes));
        assert_eq!(rows, [&[0][..], &[0], &[0, 2], &[0, 1, 2], &[0]]);
    }

    #[test]
    fn the_line_is_whole_and_no_two_branches_cross() {
        for seed in 0..60 {
            let (record, ids) = random_tree(seed, 400, 2 + seed as usize % 9);
            let line = line_through(&record, ids[seed as usize * 6]);
            let layout = TreeLayout::new(&record, &line, line.len() / 2);

            for depth in 0..layout.row_count(&line) {
                let row = layout.row(depth, &line);
                let on_line = row
                    .iter()
                    .find(|cell| cell.is_on_line)
                    .map(|cell| cell.node);
                assert_eq!(
                    on_line,
                    line.get(depth).map(|entry| entry.node),
                    "seed {seed}"
                );

                for pair in row.windows(2) {
                    let is_sibling = pair[0].parent_lane == pair[1].parent_lane;
                    assert!(pair[0].lane < pair[1].lane, "seed {seed}");
                    assert!(
                        is_sibling || pair[1].parent_lane > Some(pair[0].lane),
                        "seed {seed}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_million_nodes_give_only_a_few_cells() {
        for reach in [2, 50, 1_000_000] {
            let (record, ids) = random_tree(1, 1_000_000, reach);
            let line = line_through(&record, ids[500_000]);
            let layout = TreeLayout::new(&record, &line, line.len() / 2);

            let cells: usize = layout.rows.iter().map(Vec::len).sum();
            assert!(cells < 3_000, "{cells} with a reach of {reach}");
        }
    }
}
