//! The Review tab.

mod analysis;
pub mod coach;
pub mod comments;
pub mod controls;
mod editor;
pub mod explorer;
mod feedback;
mod opening;
mod record_card;
mod summary;
pub mod tree;
pub mod tree_layout;
pub mod writing;

use super::context::ViewContext;
use super::shared::stacked::{ExtraHeight, STRIP_HEIGHT, StackedParts};
use super::shared::{buttons, coach_card, notice};
use crate::app::Review;
use crate::toolkit::background::Background;
use crate::toolkit::widgets::BUTTON_HEIGHT;
use crate::ui::node::Node;

/// With this much extra height, the stacked layout has a list in place of a strip.
const LIST_HEIGHT: f32 = 160.0;
const TREE_PADDING: f32 = 12.0;
/// The header, the tabs, the switches, the step buttons and the gaps of the panel take this much.
const PANEL_FRAME_HEIGHT: f32 = 204.0;
/// Under the analysis, the tree is shown if it can be at least this tall.
const MIN_TREE_HEIGHT: f32 = 108.0;

/// The parts of the panel beside the board.
pub fn panel(review: &Review, height: f32, is_roomy: bool, cx: &ViewContext) -> Vec<Node> {
    if let Some(editor) = review.editor() {
        return editor::panel(editor, cx);
    }
    if review.retry().is_some() {
        let buttons = controls::retry_buttons(review, cx).height(BUTTON_HEIGHT);
        return vec![coach_column(review, cx), buttons];
    }

    let switches = controls::panel_switches(review, cx);
    let step_height = if is_roomy { 38.0 } else { 34.0 };
    let steps = Node::row(8.0, controls::step_buttons(review, cx)).height(step_height);

    if let Some(pen) = review.pen() {
        return writing::panel(review, pen, steps, cx);
    }

    if review.is_exploring() {
        let has_trail = !review.cursor().trail().is_empty();
        let top = if has_trail {
            Node::row(0.0, [explorer::keep_button(review, cx)])
        } else {
            record_card::view(review, cx)
        };
        return vec![
            switches,
            top.height(56.0),
            explorer::card(review, cx),
            steps,
        ];
    }

    let room_for_tree = height - PANEL_FRAME_HEIGHT - analysis::height(review.analysis());
    if review.is_analysing() && room_for_tree >= MIN_TREE_HEIGHT {
        return vec![
            switches,
            analysis::card(review, cx),
            bare_tree_card(review, cx),
            steps,
        ];
    }
    if review.is_coaching() {
        return vec![switches, coach_column(review, cx), steps];
    }

    let comment_lines = if is_roomy { 5 } else { 2 };
    vec![
        switches,
        record_card::view(review, cx).height(56.0),
        tree_card(review, comment_lines, cx),
        steps,
        controls::position_buttons(review, cx),
    ]
}

pub fn stacked(review: &Review, mut extra: ExtraHeight, cx: &ViewContext) -> StackedParts {
    if let Some(editor) = review.editor() {
        return editor::stacked(editor, cx);
    }

    if let Some(pen) = review.pen() {
        return writing::stacked(review, pen, extra, cx);
    }

    let has_list = extra.try_take(LIST_HEIGHT);
    let has_both = has_list
        && review.is_analysing()
        && extra.try_take(analysis::height(review.analysis()) + MIN_TREE_HEIGHT - LIST_HEIGHT);

    let content = if has_both {
        vec![analysis::card(review, cx), bare_tree_card(review, cx)]
    } else if review.is_exploring() && has_list {
        vec![explorer::card(review, cx)]
    } else if review.is_exploring() {
        vec![explorer::strip(review, cx)]
    } else if review.is_coaching() && has_list {
        vec![coach_column(review, cx)]
    } else if review.is_coaching() {
        vec![feedback::card(review, cx).strip(&mut extra, cx)]
    } else if has_list {
        let record = record_card::view(review, cx).height(STRIP_HEIGHT);
        vec![record, tree_card(review, 2, cx)]
    } else if let Some(remark) = remark(review, 2, cx) {
        vec![remark.padded(10.0, 0.0).tall()]
    } else {
        vec![record_card::view(review, cx).tall()]
    };

    let toolbar = controls::toolbar(review, cx);
    StackedParts { content, toolbar }
}

fn coach_column(review: &Review, cx: &ViewContext) -> Node {
    coach_card::column(coach::cards(review, cx), cx)
}

/// The tree of moves, between its buttons and the remark on the current move.
fn tree_card(review: &Review, comment_lines: u8, cx: &ViewContext) -> Node {
    let heading = Node::row(4.0, controls::tree_buttons(review, cx))
        .with(Node::space())
        .with(buttons::move_numbers(cx))
        .padded(TREE_PADDING, 0.0);

    let remark = remark(review, comment_lines, cx);
    let remark = remark.map(|remark| Node::column(0.0, [remark]).padded(9.0, 0.0));

    Node::column(6.0, [heading, tree::view(review, TREE_PADDING, cx)])
        .with(remark)
        .padded(0.0, 9.0)
        .tall()
        .on(Background::Card)
}

/// The tree of moves alone.
fn bare_tree_card(review: &Review, cx: &ViewContext) -> Node {
    Node::column(0.0, [tree::view(review, TREE_PADDING, cx)])
        .padded(0.0, 9.0)
        .tall()
        .on(Background::Card)
}

/// Why a stone was refused, or else the start of the current move's comment.
fn remark(review: &Review, max_lines: u8, cx: &ViewContext) -> Option<Node> {
    notice::card(cx).or_else(|| comments::card(review, max_lines, cx))
}
