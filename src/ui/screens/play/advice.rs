//! The card with a message for the player during a game.

use std::rc::Rc;

use crate::app::{Advice, Play, PlayAction};
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, SMALL};
use crate::toolkit::widgets::elided;
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::notice;

/// Shows the first of these that there is: a rule notice, the pause, the coach's advice, a pass,
/// and the choice that ended the opening.
pub fn card(play: &Play, max_lines: u8, cx: &ViewContext) -> Option<Node> {
    if let Some(card) = notice::card(cx) {
        return Some(card);
    }

    if play.live().is_paused() {
        let resume = cx.small_button("resume", PlayAction::Pause);
        return Some(message(&cx.text("paused-text"), max_lines).with(resume));
    }

    let text = phrases::play::advice(cx.translations, play)
        .or_else(|| phrases::play::last_pass(cx.translations, play.live()))
        .or_else(|| final_choice(play, cx))?;
    let card = message(&text, max_lines);
    if matches!(play.advice(), Some(Advice::Losing(..))) {
        let take_back = cx.small_button("take-back", PlayAction::Undo);
        return Some(card.with(take_back).on(Background::Warning));
    }

    Some(card)
}

pub(super) fn message(text: &str, max_lines: u8) -> Node {
    let style = if max_lines > 2 { BODY } else { SMALL };

    Node::row(8.0, [elided(text, style, max_lines)])
        .padded(12.0, 10.0)
        .on(Background::ActiveCard)
}

/// While the opening goes on, its own card tells of the last choice.
fn final_choice(play: &Play, cx: &ViewContext) -> Option<Rc<str>> {
    if play.live().opening().next_kind().is_some() {
        return None;
    }

    phrases::opening::recent_choice(cx.translations, play.live())
}
