//! The card that names the record under review.

use std::rc::Rc;

use crate::app::{AppAction, CursorAction, Dialog, Review};
use crate::model::GameSummary;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{CAPTION, STRONG};
use crate::toolkit::widgets::elided;
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;

pub fn view(review: &Review, cx: &ViewContext) -> Node {
    let document = review.document();
    let mut parts = vec![details_button(review, cx)];

    if let Some(document) = document
        && document.game_count() > 1
    {
        parts.extend(game_buttons(document.game(), document.game_count(), cx));
    }

    parts.push(cx.icon_button("files", Icon::Folder, AppAction::Open(Dialog::Files)));
    if document.is_some() {
        parts.push(cx.icon_button("close-record", Icon::Close, CursorAction::CloseRecord));
    }

    Node::row(0.0, parts).padded(5.0, 4.0).on(Background::Card)
}

/// The record's title over a line of facts. Pressing them opens the details.
fn details_button(review: &Review, cx: &ViewContext) -> Node {
    let summary = GameSummary::from_record(cx.reviewed_record);
    let file_name = review.document().and_then(|document| document.file_name());
    let title = phrases::record::title(cx.translations, &summary)
        .or(file_name.map(Rc::from))
        .unwrap_or_else(|| cx.text("untitled"));

    let result = match summary.winner {
        Some(_) => phrases::record::result(cx.translations, &summary),
        None => None,
    };
    let kind = phrases::record::kind(cx.translations, &summary);
    let facts = dotted([place_in_file(review), result, Some(kind)]);

    let lines = Node::column(1.0, [elided(&title, STRONG, 1), elided(&facts, CAPTION, 1)]).wide();
    cx.custom_button("details", lines, AppAction::Open(Dialog::Details))
        .padded(7.0, 0.0)
        .wide()
        .tall()
        .on(Background::Quiet)
}

/// Which game of its file this is, such as "2/5", if the file has several.
fn place_in_file(review: &Review) -> Option<Rc<str>> {
    let document = review.document()?;
    let count = document.game_count();

    (count > 1).then(|| format!("{}/{count}", document.game() + 1).into())
}

/// The buttons that go through the games of a file.
fn game_buttons(index: usize, count: usize, cx: &ViewContext) -> [Node; 2] {
    let button = |key, icon, game| {
        cx.icon_button(key, icon, CursorAction::Game(game))
            .width(26.0)
    };

    [
        button("previous-game", Icon::Back, index.saturating_sub(1)).enabled(index > 0),
        button("next-game", Icon::Forward, index + 1).enabled(index + 1 < count),
    ]
}
