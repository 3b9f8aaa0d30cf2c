//! What the Play tab tells a learner unasked: the welcome, tips, and teaching mode's words.

use std::rc::Rc;

use super::advice;
use crate::app::{AppAction, Play, PuzzleAction, PuzzleSet};
use crate::model::{Mode, Settings};
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, HEADING, SMALL, TextColor};
use crate::toolkit::widgets::{elided, label, paragraph};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::buttons;

const TIP_COUNT: usize = 5;
/// Each tip stays for this many moves.
const MOVES_PER_TIP: usize = 8;
/// In teaching mode the text has room for three lines, so that the card keeps its height from move to move.
const TEXT_HEIGHT: f32 = 70.0;

/// The card for the panel. Only a roomy panel shows tips, and only to someone who plays.
pub fn card(play: &Play, is_roomy: bool, cx: &ViewContext) -> Option<Node> {
    if play.live().setup().mode == Mode::Watch {
        return None;
    }
    if play.is_welcoming() {
        return Some(welcome_card(is_roomy, cx));
    }

    let text = match threat_text(play, cx) {
        Some(text) => elided(&text, BODY, 3),
        None if is_roomy => elided(&calm_text(play, cx), BODY.colored(TextColor::Muted), 3),
        None => return None,
    };

    let mut text = Node::column(0.0, [text, Node::empty().height(6.0)]).padded(8.0, 0.0);
    if cx.settings.teaching {
        text = text.height(TEXT_HEIGHT);
    }

    let card = Node::column(0.0, [teaching_switch(cx), text]);
    Some(card.padded(6.0, 6.0).on(Background::Card))
}

/// The same for the strip below a small board.
pub fn strip(play: &Play, cx: &ViewContext) -> Option<Node> {
    if !play.is_welcoming() {
        return threat_text(play, cx).map(|text| advice::message(&text, 2));
    }

    let teach = AppAction::Configure(with_teaching(!cx.settings.teaching, cx));
    let parts = [
        elided(&cx.text("welcome"), SMALL, 2),
        cx.small_button("lessons", first_lesson()),
        buttons::toggle(
            "teaching",
            cx.text("teaching"),
            SMALL,
            cx.settings.teaching,
            teach,
            cx,
        )
        .padded(8.0, 0.0)
        .height(26.0),
    ];
    Some(Node::row(6.0, parts).on(Background::ActiveCard))
}

pub fn welcome_card(is_roomy: bool, cx: &ViewContext) -> Node {
    let text = paragraph(cx.text("welcome-text"), SMALL.colored(TextColor::Muted));
    let lessons = cx.primary_button("start-lessons", first_lesson());
    let invitation = Node::column(6.0, [label(cx.text("welcome"), HEADING)])
        .with(is_roomy.then_some(text))
        .with(lessons.height(34.0))
        .padded(8.0, 4.0);

    Node::column(
        0.0,
        [
            Node::space(),
            invitation,
            teaching_switch(cx),
            Node::space(),
        ],
    )
    .padded(6.0, 6.0)
    .on(Background::Card)
}

fn threat_text(play: &Play, cx: &ViewContext) -> Option<Rc<str>> {
    if !cx.settings.teaching {
        return None;
    }

    phrases::play::teaching(cx.translations, play.live())
}

fn calm_text(play: &Play, cx: &ViewContext) -> Rc<str> {
    if cx.settings.teaching {
        return cx.text("teach-calm");
    }

    let moves = play.live().game().moves().len();
    let number = 1 + moves / MOVES_PER_TIP % TIP_COUNT;
    cx.text(&format!("tip-{number}"))
}

fn teaching_switch(cx: &ViewContext) -> Node {
    let on = cx.settings.teaching;
    cx.switch("teaching", on, AppAction::Configure(with_teaching(!on, cx)))
        .height(34.0)
}

fn with_teaching(teaching: bool, cx: &ViewContext) -> Settings {
    Settings {
        teaching,
        ..cx.settings
    }
}

fn first_lesson() -> PuzzleAction {
    PuzzleAction::Open(PuzzleSet::Lessons, 0)
}
