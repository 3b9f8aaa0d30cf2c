//! The card that leads through an opening rule, and the buttons for its choices.
//!
//! Each function gives `None` unless the opening has something to ask.

use std::rc::Rc;

use crate::app::{LiveGame, Play, PlayAction};
use crate::game::{Color, Decision, DecisionKind, Opening};
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, CAPTION, SMALL, STRONG, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{centred, centred_row, label, paragraph};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::phrases::opening::Prompt;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::{notice, pictures};

/// The rule's name, the instruction and a tip. Any feedback replaces the tip.
pub fn full_card(play: &Play, cx: &ViewContext) -> Option<Node> {
    let prompt = unpaused_prompt(play.live(), cx)?;
    let rule = phrases::game::opening_rule_name(cx.translations, play.live().opening().rule);
    let remark = match feedback(play, cx) {
        Some(feedback) => paragraph(feedback, STRONG),
        None => paragraph(prompt.tip, CAPTION),
    };

    let parts = [
        Node::space(),
        label(rule, STRONG.colored(TextColor::Accent)),
        paragraph(prompt.instruction, BODY),
        remark,
        Node::space(),
    ];
    Some(
        Node::column(3.0, parts)
            .padded(12.0, 7.0)
            .on(background(cx)),
    )
}

/// The instruction alone, for a low panel. Any feedback replaces it.
pub fn short_card(play: &Play, cx: &ViewContext) -> Option<Node> {
    let prompt = unpaused_prompt(play.live(), cx)?;
    let text = feedback(play, cx).unwrap_or(prompt.instruction);
    let sentence = Node::row(0.0, [paragraph(text, SMALL)]);

    Some(
        Node::column(4.0, [sentence.tall()])
            .padded(9.0, 7.0)
            .on(background(cx)),
    )
}

/// The instruction alone, for the stacked layout.
pub fn strip(live: &LiveGame, cx: &ViewContext) -> Option<Node> {
    let prompt = phrases::opening::prompt(cx.translations, live)?;

    Some(Node::row(7.0, [paragraph(prompt.instruction, SMALL)]).on(background(cx)))
}

/// The buttons for a decision of the player's that is not a point.
pub fn choice_buttons(live: &LiveGame, cx: &ViewContext) -> Option<Node> {
    if live.awaits_confirmation() {
        let confirm = cx.primary_button("confirm-offers", PlayAction::ConfirmOffers);
        return Some(Node::row(0.0, [confirm.tall()]).wide());
    }
    if !live.awaits_choice() {
        return None;
    }

    let kind = live.opening().next_kind()?;
    let DecisionKind::Choose(third_option) = kind else {
        return Some(Node::row(3.0, Opening::OFFER_COUNTS.map(count_button)).wide());
    };

    let mut row = Node::row(5.0, Color::BOTH.map(|color| color_button(color, cx)));
    if third_option.is_some() {
        let name = phrases::opening::third_option(cx.translations, Some(kind));
        row = row.with(choice_button(
            Id("third-way", 0),
            name,
            None,
            Decision::ThirdOption,
        ));
    }

    Some(row.wide())
}

fn count_button(count: u8) -> Node {
    let id = Id("count", count.into());
    choice_button(id, count.to_string().into(), None, Decision::Count(count))
}

fn color_button(color: Color, cx: &ViewContext) -> Node {
    let name = phrases::opening::color_option(cx.translations, color);
    let stone = pictures::stone(color, 15.0);

    choice_button(
        Id("take", color as u32),
        name,
        Some(stone),
        Decision::Take(color),
    )
}

fn choice_button(id: Id, name: Rc<str>, picture: Option<Node>, decision: Decision) -> Node {
    let content = Node::row(5.0, picture).with(centred(name.clone(), BODY).snug());

    centred_row(content)
        .padded(3.0, 0.0)
        .wide()
        .tall()
        .on(Background::Button)
        .with_semantics(id, Role::Button, name)
        .with_action(PlayAction::Decide(decision))
        .focused_first()
}

fn unpaused_prompt(live: &LiveGame, cx: &ViewContext) -> Option<Prompt> {
    if live.is_paused() {
        return None;
    }

    phrases::opening::prompt(cx.translations, live)
}

/// The answer to what the player last did: a rule notice, or a hint.
fn feedback(play: &Play, cx: &ViewContext) -> Option<Rc<str>> {
    notice::text(cx).or_else(|| phrases::play::advice(cx.translations, play))
}

fn background(cx: &ViewContext) -> Background {
    if cx.notice.is_some() {
        Background::Warning
    } else {
        Background::Card
    }
}
