//! The comments on the nodes of a record.

use std::rc::Rc;

use crate::app::{AppAction, Dialog, Review};
use crate::game::{NodeId, Opening};
use crate::model::Seating;
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, shortened};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::elided;
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;

/// A screen reader gets this much of a comment as its card's name.
const MAX_NAME_CHARS: usize = 2_000;

/// The start of the current node's comment. Pressing it opens the whole.
pub(super) fn card(review: &Review, max_lines: u8, cx: &ViewContext) -> Option<Node> {
    let mut comments = Vec::from_iter(own_comment(review, cx).map(Rc::from));
    comments.extend(from_other_lines(review, cx));
    if comments.is_empty() {
        return None;
    }

    let comment = comments.join("\n");
    let name = shortened(&comment, MAX_NAME_CHARS);

    let card = Node::row(0.0, [elided(&comment, BODY, max_lines)])
        .padded(10.0, 7.0)
        .on(Background::Well)
        .with_semantics(Id("comment", 0), Role::Button, name)
        .with_action(AppAction::Open(Dialog::Comment));
    Some(card)
}

/// The comments that other lines of the record have on the position on the board.
pub fn from_other_lines(review: &Review, cx: &ViewContext) -> Vec<Rc<str>> {
    let own = own_comment(review, cx);
    let comments = review
        .other_lines()
        .comments(cx.reviewed_record, own.as_deref());

    let introduced = |comment: String| {
        let start = shortened(&comment, MAX_NAME_CHARS);
        cx.fill("in-other-line", [("comment", start.into())])
    };
    comments.into_iter().map(introduced).collect()
}

/// Moves that are only being tried have no comment.
fn own_comment(review: &Review, cx: &ViewContext) -> Option<String> {
    if !review.cursor().trail().is_empty() {
        return None;
    }

    text(review, review.cursor().node(), cx)
}

/// The opening's note on a node, followed by the record's own comment.
pub fn text(review: &Review, node: NodeId, cx: &ViewContext) -> Option<String> {
    let comment = cx.reviewed_record.comment(node);
    let Some(note) = opening_note(review, node, cx) else {
        return comment;
    };

    match comment {
        Some(comment) => Some(format!("{note}\n{comment}")),
        None => Some(note.to_string()),
    }
}

/// Tells of the swaps and offers that go with a node's stone.
pub fn opening_note(review: &Review, node: NodeId, cx: &ViewContext) -> Option<Rc<str>> {
    let mut opening_nodes = review.cursor().line().iter().take(Opening::MAX_STONES + 1);
    let stone = opening_nodes
        .find(|path_node| path_node.node == node)?
        .moves;

    let record = cx.reviewed_record;
    let seating = Seating::read(record);
    let opening = record.opening(node);
    let note =
        phrases::opening::decisions_at_stone(cx.translations, opening.history(), stone, &seating);

    (!note.is_empty()).then_some(note)
}
