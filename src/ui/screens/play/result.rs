//! The card that says how a game ended, and offers what to do next.

use crate::app::{CoachAction, LiveGame, Play, PlayAction};
use crate::game::{Color, Outcome};
use crate::model::GameSetup;
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, CAPTION, HEADING, TITLE, TextStyle};
use crate::toolkit::semantics::Id;
use crate::toolkit::widgets::{centred, elided, label, primary_button};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures;

const STRIP_DETAIL: TextStyle = CAPTION;

pub fn card(play: &Play, outcome: Outcome, cx: &ViewContext) -> Node {
    let live = play.live();
    let status = phrases::play::status(cx.translations, live);
    let ending = phrases::play::ending(cx.translations, live, outcome);
    let stone_counts = phrases::play::stone_counts(cx.translations, live);

    let mut buttons = vec![review_button(cx)];
    if let Some(try_level) = try_level_button(play, cx) {
        buttons.push(cx.button("play-again", PlayAction::Restart));
        buttons.push(try_level);
    } else {
        buttons.push(cx.primary_button("play-again", PlayAction::Restart));
    }
    let buttons = buttons.into_iter().map(|button| button.padded(4.0, 0.0));

    let lines = [
        centred(status, TITLE).tall(),
        centred(ending, BODY),
        centred(stone_counts, CAPTION),
        Node::empty().height(6.0),
        Node::row(6.0, buttons),
    ];
    Node::column(2.0, lines)
        .padded(12.0, 12.0)
        .on(Background::ActiveCard)
}

/// The card for a small window. It has room for two buttons and one detail: the ending if the board
/// does not show it, and otherwise the bare counts of stones.
pub fn strip(play: &Play, outcome: Outcome, cx: &ViewContext) -> Node {
    let live = play.live();
    let status = phrases::play::status(cx.translations, live);
    let detail = if outcome.is_declared() {
        let ending = phrases::play::ending(cx.translations, live, outcome);
        elided(&ending, STRIP_DETAIL, 1)
    } else {
        bare_stone_counts(live)
    };
    let lines = Node::column(1.0, [label(status, HEADING), detail]);

    let next_game = try_level_button(play, cx)
        .unwrap_or_else(|| cx.primary_button("play-again", PlayAction::Restart));
    let buttons =
        [review_button(cx), next_game].map(|button| button.padded(8.0, 0.0).height(36.0).snug());

    Node::row(4.0, [Node::empty(), lines.wide()])
        .with_all(buttons)
        .padded(8.0, 0.0)
        .on(Background::ActiveCard)
}

fn bare_stone_counts(live: &LiveGame) -> Node {
    let mut row = Node::row(4.0, []);
    for color in Color::BOTH {
        let count = phrases::play::count_stones(live, color);
        row.children.push(pictures::stone(color, 11.0));
        row.children.push(label(count.to_string(), STRIP_DETAIL));
    }

    row
}

fn review_button(cx: &ViewContext) -> Node {
    cx.button("review", CoachAction::ReviewLiveGame)
}

/// Starts a game at the level that a run of wins or of losses suggests.
fn try_level_button(play: &Play, cx: &ViewContext) -> Option<Node> {
    let level = play.suggested_level()?;
    let name = cx.fill("try-level", [("level", level.number().into())]);
    let setup = GameSetup {
        level,
        ..play.live().setup()
    };

    Some(primary_button(Id("try-level", 0), name).with_action(PlayAction::Start(setup)))
}
