//! The coach's summary of a whole game.

use std::rc::Rc;

use crate::app::{CursorAction, GameReview, Review};
use crate::coach::{Decider, Grade, Tally};
use crate::game::Color;
use crate::model::GameSummary;
use crate::toolkit::background::Background;
use crate::toolkit::label::{Align, BODY, CAPTION, SMALL};
use crate::toolkit::widgets::{centred_row, elided, label, paragraph};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures::{self, STONE_SIZE};

const COLUMN_WIDTH: f32 = 62.0;
const BADGE_SIZE: f32 = 15.0;

/// Counts each side's grades, and leads to the game's turning point.
pub fn view(review: &Review, game_review: &GameReview, cx: &ViewContext) -> Node {
    // A faulty move has much to say for itself, so the summary is short there.
    let feedback = review.coach().feedback.as_ref();
    let mut parts = if feedback.is_some_and(|feedback| feedback.grade.is_faulty()) {
        let sides = Color::BOTH.into_iter().zip(&game_review.tallies);
        sides
            .map(|(color, tally)| short_row(color, tally, cx))
            .collect()
    } else {
        vec![table(game_review, cx)]
    };

    // The card of the last move says this itself.
    let is_at_last_move = game_review.nodes.last() == Some(&review.cursor().node());
    if let Some(Decider::SlidAway(loser)) = game_review.decider
        && !is_at_last_move
    {
        let text = phrases::coach::about_color(cx.translations, "slid-away", loser);
        parts.push(paragraph(text, BODY));
    }

    let turning_point = game_review
        .turning_point()
        .map(|index| game_review.nodes[index]);
    if let Some(node) = turning_point
        && node != review.cursor().node()
    {
        parts.push(cx.small_button("to-turning-point", CursorAction::To(node)));
    }

    Node::column(10.0, parts)
        .padded(14.0, 14.0)
        .on(Background::Card)
}

fn short_row(color: Color, tally: &Tally, cx: &ViewContext) -> Node {
    let good = phrases::coach::good_moves(cx.translations, tally);
    let name = Node::row(0.0, [elided(&name(color, cx), BODY, 1)]).wide();

    Node::row(
        9.0,
        [
            pictures::stone(color, STONE_SIZE),
            name,
            label(good, CAPTION),
        ],
    )
}

fn name(color: Color, cx: &ViewContext) -> Rc<str> {
    let summary = GameSummary::from_record(cx.reviewed_record);
    phrases::players::in_record(cx.translations, &summary, color)
}

/// A column for each player, and a row for each kind of move that either of them made.
fn table(game_review: &GameReview, cx: &ViewContext) -> Node {
    let tallies = &game_review.tallies;
    let counts = |count: &dyn Fn(&Tally) -> usize| tallies.each_ref().map(count);

    let mut rows = vec![row(Some(Grade::Good), "good", counts(&Tally::sound), cx)];
    for grade in Grade::FAULTY {
        let counts = counts(&|tally| tally.count(grade));
        rows.push(row(Some(grade), grade.name(), counts, cx));
    }
    rows.push(row(None, "too-late", counts(&|tally| tally.too_late), cx));
    rows.push(row(None, "ungraded", counts(&|tally| tally.ungraded), cx));

    Node::column(4.0, [heading(cx)]).with_all(rows.into_iter().flatten())
}

fn heading(cx: &ViewContext) -> Node {
    let names = Color::BOTH.map(|color| {
        let name = elided(&name(color, cx), SMALL.bold(), 1).aligned(Align::Centre);
        let stone = centred_row(pictures::stone(color, BADGE_SIZE));

        Node::column(1.0, [stone, name]).width(COLUMN_WIDTH)
    });

    Node::row(6.0, [Node::space()]).with_all(names)
}

/// There is no row if both counts are zero.
fn row(badge: Option<Grade>, kind: &str, counts: [usize; 2], cx: &ViewContext) -> Option<Node> {
    if counts == [0, 0] {
        return None;
    }

    let badge = match badge {
        Some(grade) => pictures::badge(grade, BADGE_SIZE),
        None => Node::empty().square(BADGE_SIZE),
    };
    let name = paragraph(cx.text(&format!("row-{kind}")), CAPTION);
    let counts = counts.map(|count| {
        label(count.to_string(), SMALL)
            .aligned(Align::Centre)
            .width(COLUMN_WIDTH)
    });

    Some(Node::row(6.0, [badge, name]).with_all(counts))
}
