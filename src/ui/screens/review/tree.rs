//! A record's tree of moves, drawn row by row. `tree_layout` says where each node goes.

use std::ops::Range;
use std::rc::Rc;

use super::comments;
use super::tree_layout::{Below, TreeCell, TreeLayout};
use crate::app::{CursorAction, Review};
use crate::coach::Grade;
use crate::game::NodeId;
use crate::toolkit::background::Background;
use crate::toolkit::label::{Align, CAPTION, shortened};
use crate::toolkit::node::{NodeKind, Rows};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{centred, elided, label};
use crate::ui::drawings::Drawing;
use crate::ui::drawings::tree::{Joint, JointNode, Stroke};
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;
use crate::ui::{ids, phrases};

const ROW_HEIGHT: f32 = 36.0;
const LANE_WIDTH: f32 = 34.0;
const NUMBER_WIDTH: f32 = 26.0;
const NUMBER_GAP: f32 = 4.0;
/// A row shows words beside its nodes if they leave at least this much room.
const MIN_TEXT_WIDTH: f32 = 70.0;
/// There must be a lane for the cursor between the two that may count hidden nodes.
const MIN_LANES: usize = 3;
/// Each row has an id for each of its lanes.
const MAX_LANES: usize = 32;
/// The largest count that fits in a lane.
const MAX_SHOWN_COUNT: usize = 999;
const MAX_COMMENT_CHARS: usize = 80;
/// No clock allows more, but a file may claim anything.
const MAX_SHOWN_SECONDS: f64 = 36_000.0;

/// One row of the tree, and the lanes of it that are in view.
struct TreeRow<'a> {
    review: &'a Review,
    depth: usize,
    cells: Vec<TreeCell>,
    lanes: Range<usize>,
}

/// The list, still without rows. The layout calls [`row`] for those that are in view.
pub fn view(review: &Review, side_padding: f32, cx: &ViewContext) -> Node {
    let rows = Rows {
        count: layout(review, cx).row_count(review.cursor().line()),
        height: ROW_HEIGHT,
        current: review.cursor().index(),
    };

    Node::new(NodeKind::Rows(rows))
        .padded(side_padding, 0.0)
        .tall()
        .with_semantics(ids::LIST, Role::ListBox, cx.text("moves"))
        .focused_first()
}

pub fn row(review: &Review, depth: usize, width: f32, cx: &ViewContext) -> Node {
    let room = width - NUMBER_WIDTH - NUMBER_GAP;
    let row = TreeRow {
        review,
        depth,
        cells: layout(review, cx).row(depth, review.cursor().line()),
        lanes: visible_lanes(review, room, cx),
    };

    // The row ends with its last node, which leaves the rest to its words.
    let last_lane = row.cells.last().map_or(0, |cell| cell.lane);
    let used_lanes = row.lanes.start..(last_lane + 1).clamp(row.lanes.start + 1, row.lanes.end);
    let has_room_for_words = room - used_lanes.len() as f32 * LANE_WIDTH >= MIN_TEXT_WIDTH;

    let number = row.number_label(cx).unwrap_or_else(Node::empty);
    Node::row(
        0.0,
        [number.width(NUMBER_WIDTH), Node::empty().width(NUMBER_GAP)],
    )
    .with_all(used_lanes.map(|lane| row.lane(lane, cx)))
    .with(has_room_for_words.then(|| row.words(cx)).flatten())
}

fn layout<'a>(review: &Review, cx: &'a ViewContext) -> &'a TreeLayout {
    let cursor = review.cursor();
    cx.tree_layout
        .get_or_init(|| TreeLayout::new(cx.reviewed_record, cursor.line(), cursor.index()))
}

/// The view moves sideways only once the cursor has passed its middle.
fn visible_lanes(review: &Review, room: f32, cx: &ViewContext) -> Range<usize> {
    let cursor = review.cursor();
    let count = ((room / LANE_WIDTH) as usize).clamp(MIN_LANES, MAX_LANES);

    let cells = layout(review, cx).row(cursor.index(), cursor.line());
    let current = cells
        .iter()
        .find(|cell| cell.is_on_line)
        .map_or(0, |cell| cell.lane);
    let first = if current + 1 < count {
        0
    } else {
        current - count / 2
    };
    first..first + count
}

impl TreeRow<'_> {
    /// A row below the end of the line is counted on from there.
    fn number(&self) -> usize {
        let line = self.review.cursor().line();
        let last = self.depth.min(line.len() - 1);

        line[last].moves + (self.depth - last)
    }

    fn number_label(&self, cx: &ViewContext) -> Option<Node> {
        let has_move = |cell: &TreeCell| cx.reviewed_record.move_at(cell.node).is_some();
        let number = || elided(&self.number().to_string(), CAPTION, 1).aligned(Align::Right);

        self.cells.iter().any(has_move).then(number)
    }

    fn lane(&self, lane: usize, cx: &ViewContext) -> Node {
        let id = Id(
            "branch",
            (self.depth * MAX_LANES + lane - self.lanes.start) as u32,
        );
        let mut joint = self.strokes(lane);

        // A lane at the edge stands for all the nodes from there on, and leads to the nearest.
        let hidden = self.hidden_at(lane);
        if !hidden.is_empty() {
            let nearest = hidden.iter().min_by_key(|cell| cell.lane.abs_diff(lane));
            let count = centred(format!("+{}", hidden.len().min(MAX_SHOWN_COUNT)), CAPTION);

            let chip = Node::row(0.0, [count])
                .wide()
                .height(24.0)
                .on(Background::Button);
            let chip = self.link_to(chip, id, nearest.unwrap_or(&hidden[0]).node, cx);
            return drawn(joint).padded(1.0, 0.0).with(chip);
        }

        let Some(cell) = self.cells.iter().find(|cell| cell.lane == lane) else {
            return drawn(joint);
        };
        let id = if cell.is_on_line {
            Id("node", self.depth as u32)
        } else {
            id
        };

        let stroke = if cell.is_on_line {
            Stroke::Line
        } else {
            Stroke::Plain
        };
        if cell.parent_lane.is_some() {
            joint.up = stroke;
        }
        if cell.below == Below::Children {
            joint.down = stroke;
        }
        joint.node = Some(self.joint_node(cell, cx));

        self.link_to(drawn(joint).on(Background::Quiet), id, cell.node, cx)
    }

    /// The nodes that a lane at the edge of the view stands for, if any lie beyond it.
    fn hidden_at(&self, lane: usize) -> &[TreeCell] {
        let before = self.cells.partition_point(|cell| cell.lane < lane);
        let through = self.cells.partition_point(|cell| cell.lane <= lane);

        if lane == self.lanes.start && before > 0 {
            &self.cells[..through]
        } else if lane + 1 == self.lanes.end && through < self.cells.len() {
            &self.cells[before..]
        } else {
            &[]
        }
    }

    /// The branches that run along the top of a lane.
    fn strokes(&self, lane: usize) -> Joint {
        let mut joint = Joint::default();

        for cell in &self.cells {
            let from = cell.parent_lane.unwrap_or(cell.lane);
            let stroke = if cell.is_on_line {
                Stroke::Line
            } else {
                Stroke::Plain
            };

            if (from + 1..=cell.lane).contains(&lane) {
                joint.top_left = joint.top_left.max(stroke);
            }
            if (from..cell.lane).contains(&lane) {
                joint.top_right = joint.top_right.max(stroke);
            }
        }

        joint
    }

    fn joint_node(&self, cell: &TreeCell, cx: &ViewContext) -> JointNode {
        let record = cx.reviewed_record;
        let stone = record.move_at(cell.node).map(|played| {
            let name = played
                .point
                .map_or("–".to_owned(), phrases::game::point_name);
            (played.color, name)
        });

        JointNode {
            stone,
            is_current: cell.node == self.review.cursor().node(),
            is_folded: cell.below == Below::Folded,
            has_comment: record.comment(cell.node).is_some(),
            grade: faulty_grade(self.review, cell.node),
        }
    }

    /// The start of the comment on the line's node, and the time that its move took.
    fn words(&self, cx: &ViewContext) -> Option<Node> {
        let record = cx.reviewed_record;
        let node = self.review.cursor().line().get(self.depth)?.node;

        let has_point = record
            .move_at(node)
            .is_some_and(|played| played.point.is_some());
        let text = match comments::text(self.review, node, cx) {
            Some(comment) => elided(&shortened(&comment, MAX_COMMENT_CHARS), CAPTION, 1),
            None if has_point => Node::space(),
            None => elided(&node_name(node, cx), CAPTION, 1),
        };
        let time = record.move_time(node).map(|time| {
            let seconds = time.as_secs_f64().round().min(MAX_SHOWN_SECONDS) as u64;
            label(phrases::clock::face(seconds), CAPTION)
        });

        Some(Node::row(6.0, [text]).with(time).padded(6.0, 0.0).wide())
    }

    /// Makes a control of `item` that moves the cursor to `target`.
    fn link_to(&self, item: Node, id: Id, target: NodeId, cx: &ViewContext) -> Node {
        let name = match cx.reviewed_record.move_at(target) {
            Some(played) => phrases::game::numbered_move(cx.translations, self.number(), played),
            None => node_name(target, cx),
        };

        item.with_semantics(id, Role::ListItem, name)
            .with_action(CursorAction::To(target))
    }
}

fn drawn(joint: Joint) -> Node {
    Node::custom(Drawing::Joint(joint)).width(LANE_WIDTH).tall()
}

fn node_name(node: NodeId, cx: &ViewContext) -> Rc<str> {
    let record = cx.reviewed_record;

    match record.move_at(node) {
        Some(played) => phrases::game::move_name(cx.translations, played.point),
        None if node == NodeId::ROOT => cx.text("node-start"),
        None if record.sets_up_stones(node) => cx.text("node-set-up"),
        None => cx.text("node-note"),
    }
}

/// The grade of a node's move, if the coach has found fault with it.
fn faulty_grade(review: &Review, node: NodeId) -> Option<Grade> {
    let game_review = review.coach().game_review.as_ref()?;
    let grade = game_review.grades[game_review.move_at(node)?]?;

    grade.is_faulty().then_some(grade)
}
