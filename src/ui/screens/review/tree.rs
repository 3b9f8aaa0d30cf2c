//! A record's tree of moves.
//!
//! The line under review runs down the left, and the other moves at each fork branch off to the
//! right.

use std::rc::Rc;

use super::comments;
use crate::app::{CursorAction, PathNode, Review};
use crate::coach::Grade;
use crate::game::NodeId;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{Align, BODY, CAPTION, STRONG, TextColor, shortened};
use crate::toolkit::node::{NodeKind, Rows};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{centred, elided, icon};
use crate::ui::drawings::Drawing;
use crate::ui::drawings::tree::Joint;
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures::{self, STONE_SIZE};
use crate::ui::{ids, phrases};

const ROW_HEIGHT: f32 = 30.0;
const MOVE_WIDTH: f32 = 112.0;
const BADGE_SIZE: f32 = 18.0;
const BADGE_PADDING: f32 = 3.0;
const COMMENT_ICON_WIDTH: f32 = 20.0;
/// A branch is a short line that leads to a chip with the move's name.
const BRANCH_LINE_WIDTH: f32 = 5.0;
const CHIP_WIDTH: f32 = 42.0;
/// Each row has this many ids for its chips, which is more than it has room for.
const IDS_PER_ROW: u32 = 32;
/// The largest count that fits in a chip.
const MAX_SHOWN_COUNT: usize = 999;
const MAX_COMMENT_CHARS: usize = 80;

/// The list, still without rows. The layout calls [`row`] for those that are in view.
pub fn view(review: &Review, side_padding: f32, cx: &ViewContext) -> Node {
    let rows = Rows {
        count: review.cursor().line().len(),
        height: ROW_HEIGHT,
        current: review.cursor().index(),
    };

    Node::new(NodeKind::Rows(rows))
        .padded(side_padding, 0.0)
        .tall()
        .with_semantics(ids::LIST, Role::ListBox, cx.text("moves"))
        .focused_first()
}

pub fn row(review: &Review, index: usize, mut width: f32, cx: &ViewContext) -> Node {
    let path_node = review.cursor().line()[index];
    let mut parts = vec![move_cell(review, index, cx)];

    if let Some(grade) = faulty_grade(review, path_node.node) {
        let badge = pictures::badge(grade, BADGE_SIZE);
        parts.push(Node::row(0.0, [badge]).padded(BADGE_PADDING, 0.0));
        width -= BADGE_SIZE + 2.0 * BADGE_PADDING;
    }

    // At a fork the branches take the room, and an icon stands for the comment.
    let comment = comments::text(review, path_node.node, cx);
    if cx.reviewed_record.has_siblings(path_node.node) {
        parts.extend(branches(path_node, index, width, cx));
        if comment.is_some() {
            parts.push(icon(Icon::Comment).width(COMMENT_ICON_WIDTH));
        }
    } else if let Some(comment) = comment {
        let start = elided(&shortened(&comment, MAX_COMMENT_CHARS), CAPTION, 1);
        parts.push(Node::row(0.0, [start]).padded(6.0, 0.0).wide());
    }

    Node::row(0.0, parts)
}

/// The number, the stone and the name of a row's own move.
fn move_cell(review: &Review, index: usize, cx: &ViewContext) -> Node {
    let record = cx.reviewed_record;
    let line = review.cursor().line();
    let PathNode { node, moves } = line[index];
    let played = record.move_at(node);

    let number = match played {
        Some(_) => moves.to_string(),
        None => String::new(),
    };
    let joint = Joint {
        stone: played.map(|played| played.color),
        joins_above: index > 0,
        joins_below: index + 1 < line.len(),
    };
    let style = match played {
        None => CAPTION,
        Some(_) if record.is_first_child(node) => BODY,
        // A move that leaves the main line stands out.
        Some(_) => STRONG.colored(TextColor::Accent),
    };

    let parts = [
        elided(&number, CAPTION, 1)
            .aligned(Align::Right)
            .width(26.0),
        Node::custom(Drawing::Joint(joint)).width(STONE_SIZE).tall(),
        elided(&node_name(node, cx), style, 1),
    ];
    let cell = Node::row(7.0, parts)
        .padded(3.0, 0.0)
        .width(MOVE_WIDTH)
        .tall()
        .on(Background::list_row(index == review.cursor().index()));

    link_to(cell, Id("node", index as u32), line[index], cx)
}

/// The other moves at a fork. If there are too many for the row's width, the last chip counts the
/// rest, and leads to each of them in turn.
fn branches(current: PathNode, row: usize, width: f32, cx: &ViewContext) -> Vec<Node> {
    let record = cx.reviewed_record;
    let Some(parent) = record.parent(current.node) else {
        return Vec::new();
    };

    let room = width - MOVE_WIDTH - COMMENT_ICON_WIDTH;
    let fitting = (room / (BRANCH_LINE_WIDTH + CHIP_WIDTH)) as usize;
    let max_chips = fitting.clamp(1, IDS_PER_ROW as usize - 1);

    let others: Vec<NodeId> = record
        .children(parent)
        .filter(|&node| node != current.node)
        .collect();
    let named_count = if others.len() > max_chips {
        max_chips - 1
    } else {
        others.len()
    };
    let (named, rest) = others.split_at(named_count);

    let mut chips = Vec::new();
    for &node in named {
        let name = elided(&node_name(node, cx), BODY, 1);
        chips.push((node, name.aligned(Align::Centre)));
    }
    if let Some(&first) = rest.first() {
        let next = record
            .next_sibling(current.node)
            .filter(|next| rest.contains(next));
        let count = format!("+{}", rest.len().min(MAX_SHOWN_COUNT));
        chips.push((next.unwrap_or(first), centred(count, CAPTION)));
    }

    let first_id = (row as u32).wrapping_mul(IDS_PER_ROW);
    let mut parts = Vec::new();
    for ((node, content), index) in chips.into_iter().zip(0..) {
        let chip = Node::row(0.0, [content])
            .padded(2.0, 0.0)
            .width(CHIP_WIDTH)
            .height(24.0)
            .on(Background::Button);
        let id = Id("branch", first_id + index);

        parts.push(
            Node::custom(Drawing::Branch)
                .width(BRANCH_LINE_WIDTH)
                .tall(),
        );
        parts.push(link_to(chip, id, PathNode { node, ..current }, cx));
    }

    parts
}

/// Makes a control of `item` that moves the cursor to `target`.
fn link_to(item: Node, id: Id, target: PathNode, cx: &ViewContext) -> Node {
    let name = match cx.reviewed_record.move_at(target.node) {
        Some(played) => phrases::game::numbered_move(cx.translations, target.moves, played),
        None => node_name(target.node, cx),
    };

    item.with_semantics(id, Role::ListItem, name)
        .with_action(CursorAction::To(target.node))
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
