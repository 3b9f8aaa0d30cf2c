//! The card that says how a game ended, and offers what to do next.
//!
//! A win leads on to the next level. A loss leads to the review, an easier level or a lesson.

use std::rc::Rc;

use crate::app::{CoachAction, LiveGame, Play, PlayAction, PuzzleAction, PuzzleSet};
use crate::coach::lesson_for_loss;
use crate::game::{Outcome, Seat};
use crate::model::{GameSetup, Mode};
use crate::toolkit::background::Background;
use crate::toolkit::label::{Align, BODY, CAPTION, HEADING, SUBTITLE, TITLE, TextColor};
use crate::toolkit::semantics::Id;
use crate::toolkit::widgets::{self, centred, elided, label, paragraph};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::exercise::lesson_text;

const SECONDARY_HEIGHT: f32 = 32.0;

pub fn card(play: &Play, outcome: Outcome, cx: &ViewContext) -> Node {
    let live = play.live();
    let status = phrases::play::status(cx.translations, live);
    let summary = phrases::play::summary(cx.translations, live, outcome);

    let is_celebrated = is_celebrated(live, outcome);
    let title = if is_celebrated {
        TITLE
    } else {
        SUBTITLE.colored(TextColor::Normal)
    };
    let score = play.series().map(|series| {
        elided(
            &phrases::play::score(cx.translations, live, series),
            HEADING,
            1,
        )
        .aligned(Align::Centre)
    });
    let heading = Node::column(2.0, [paragraph(status, title).aligned(Align::Centre)])
        .with(elided(&summary, CAPTION, 1).aligned(Align::Centre))
        .with(score);

    let (primary, others) = next_steps(play, cx);
    let others = others
        .into_iter()
        .map(|button| button.padded(4.0, 0.0).height(SECONDARY_HEIGHT));
    let buttons =
        Node::column(6.0, [primary, Node::row(6.0, others)]).with(lesson_button(live, cx));

    Node::column(
        0.0,
        [
            Node::space(),
            heading,
            Node::empty().height(12.0),
            buttons,
            Node::space(),
        ],
    )
    .padded(14.0, 14.0)
    .on(background(live, outcome))
}

/// The card for a window that is too small for it, with one row of buttons.
pub fn low_card(play: &Play, outcome: Outcome, is_roomy: bool, cx: &ViewContext) -> Node {
    let live = play.live();
    let is_celebrated = is_celebrated(live, outcome);
    let status = phrases::play::status(cx.translations, live);
    let detail = match play.series() {
        Some(series) => phrases::play::score(cx.translations, live, series),
        None => phrases::play::summary(cx.translations, live, outcome),
    };

    let (title, detail_style, button_height, gap) = if is_roomy {
        (TITLE, BODY.colored(TextColor::Muted), 42.0, 14.0)
    } else {
        (SUBTITLE, CAPTION, 32.0, 6.0)
    };
    let buttons = small_buttons(play, cx).map(|button| button.height(button_height));
    let parts = [
        Node::space(),
        centred(status, title.colored_if(!is_celebrated, TextColor::Normal)),
        Node::empty().height(gap - 6.0),
        elided(&detail, detail_style, 1).aligned(Align::Centre),
        Node::space(),
        Node::row(gap, buttons),
    ];
    Node::column(0.0, parts)
        .padded(gap + 2.0, gap)
        .on(background(live, outcome))
}

/// The card for a small window.
pub fn strip(play: &Play, outcome: Outcome, cx: &ViewContext) -> Node {
    let live = play.live();
    let is_celebrated = is_celebrated(live, outcome);
    let status = phrases::play::status(cx.translations, live);
    let title = label(status, HEADING.colored_if(is_celebrated, TextColor::Accent));

    let detail = match play.series() {
        Some(series) if !outcome.is_declared() => {
            let [first, second] = Seat::BOTH.map(|player| series.wins(player));
            format!("{first} : {second}").into()
        }
        _ => phrases::play::ending(cx.translations, live, outcome),
    };
    let lines = Node::column(1.0, [title, elided(&detail, CAPTION, 1)]);

    let buttons = small_buttons(play, cx).map(|button| button.padded(8.0, 0.0).height(36.0).snug());
    Node::row(4.0, [Node::empty(), lines.wide()])
        .with_all(buttons)
        .padded(8.0, 0.0)
        .on(background(live, outcome))
}

/// The two buttons that a small card has room for. The second stands out.
fn small_buttons(play: &Play, cx: &ViewContext) -> [Node; 2] {
    let review = CoachAction::ReviewLiveGame;
    if play.live().is_lost_to_ai() {
        return [
            cx.button("play-again", PlayAction::Restart),
            cx.primary_button("review", review),
        ];
    }

    let next_game = level_button(play, "try-level", widgets::primary_button, cx)
        .unwrap_or_else(|| cx.primary_button("play-again", PlayAction::Restart));
    [cx.button("review", review), next_game]
}

fn background(live: &LiveGame, outcome: Outcome) -> Background {
    if is_celebrated(live, outcome) {
        Background::Celebration
    } else {
        Background::Card
    }
}

/// Somebody at the screen has won, or has watched a program win.
fn is_celebrated(live: &LiveGame, outcome: Outcome) -> bool {
    outcome.winner().is_some() && !live.is_lost_to_ai()
}

/// The button that stands out, and the others.
fn next_steps(play: &Play, cx: &ViewContext) -> (Node, Vec<Node>) {
    let live = play.live();
    let again = cx
        .button("play-again", PlayAction::Restart)
        .with_shortcut("R");
    let review = cx.button("review", CoachAction::ReviewLiveGame);

    if live.is_lost_to_ai() {
        let see_why = cx.primary_button("see-why", CoachAction::ReviewLiveGame);
        let easier = level_button(play, "try-level", widgets::button, cx);
        return (
            see_why.with_id(Id("review", 0)),
            [again].into_iter().chain(easier).collect(),
        );
    }

    if let Some(next_level) = level_button(play, "next-level", widgets::primary_button, cx) {
        return (next_level, vec![again, review]);
    }

    let setup = live.setup();
    let swaps_colors = setup.mode != Mode::Ai && setup.head_start == 0;
    let key = if swaps_colors {
        "swap-and-play"
    } else {
        "play-again"
    };
    let again = cx.primary_button(key, PlayAction::Restart);
    (
        again.with_id(Id("play-again", 0)).with_shortcut("R"),
        vec![review],
    )
}

/// Starts a game at the level that the result suggests. `button` gives it its style.
fn level_button(
    play: &Play,
    key: &str,
    button: fn(Id, Rc<str>) -> Node,
    cx: &ViewContext,
) -> Option<Node> {
    let level = play.suggested_level()?;
    let name = cx.fill(key, [("level", level.number().into())]);
    let setup = GameSetup {
        level,
        ..play.live().setup()
    };

    Some(button(Id("try-level", 0), name).with_action(PlayAction::Start(setup.made_playable())))
}

fn lesson_button(live: &LiveGame, cx: &ViewContext) -> Option<Node> {
    if !live.is_lost_to_ai() {
        return None;
    }

    let index = lesson_for_loss(live.game())?;
    let title = lesson_text(index + 1, "title", cx);
    let name = cx.fill("fitting-lesson", [("title", title.into())]);
    let content = centred(name.clone(), BODY.colored(TextColor::Accent));

    let button = widgets::custom_button(Id("fitting-lesson", 0), name, content)
        .with_action(PuzzleAction::Open(PuzzleSet::Lessons, index));
    Some(button.height(28.0).on(Background::Quiet))
}
