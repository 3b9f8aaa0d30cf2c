//! The card with the coach's verdicts on the swaps and offers of an opening.

use crate::app::{CursorAction, GameReview};
use crate::coach::OpeningVerdict;
use crate::model::Seating;
use crate::toolkit::background::Background;
use crate::toolkit::label::{CAPTION, SMALL};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{label, paragraph};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures;

const BADGE_SIZE: f32 = 15.0;

pub fn card(review: &GameReview, cx: &ViewContext) -> Option<Node> {
    let verdicts = review.opening_verdicts();
    if verdicts.is_empty() {
        return None;
    }

    let heading = Node::row(0.0, [label(cx.text("opening"), CAPTION)]).padded(8.0, 2.0);
    let rows = verdicts
        .iter()
        .zip(0..)
        .map(|(verdict, index)| row(review, verdict, index, cx));

    Some(
        Node::column(0.0, [heading])
            .with_all(rows)
            .padded(6.0, 8.0)
            .on(Background::Card),
    )
}

/// Pressing the row shows the position at which the decision was made.
fn row(review: &GameReview, verdict: &OpeningVerdict, index: u32, cx: &ViewContext) -> Node {
    let seating = Seating::read(cx.reviewed_record);
    let text = phrases::opening_review::verdict(cx.translations, verdict, &seating);
    let parts = [
        pictures::badge(verdict.grade, BADGE_SIZE),
        paragraph(text.clone(), SMALL),
    ];

    let row = Node::row(8.0, parts)
        .padded(8.0, 6.0)
        .on(Background::list_row(false))
        .with_semantics(Id("verdict", index), Role::ListItem, text);
    match review.nodes.iter().take(verdict.stone).next_back() {
        Some(&node) => row.with_action(CursorAction::To(node)),
        None => row,
    }
}
