//! The Play tab.

mod advice;
mod coaching;
pub mod controls;
pub mod moves;
mod opening;
mod players;
mod result;

use super::context::ViewContext;
use super::shared::buttons;
use super::shared::stacked::{ExtraHeight, GAP, STRIP_HEIGHT, StackedParts};
use crate::app::Play;
use crate::ui::node::Node;

const RESULT_CARD_HEIGHT: f32 = 214.0;
const MEDIUM_RESULT_CARD_HEIGHT: f32 = 142.0;
const LOW_RESULT_CARD_HEIGHT: f32 = 100.0;
/// The height of the opening's card in the stacked layout, where it has no buttons.
const OPENING_CARD_HEIGHT: f32 = 140.0;
const WELCOME_HEIGHT: f32 = 190.0;
/// The stacked layout leaves out a list of moves that would be lower than this.
const MIN_LIST_HEIGHT: f32 = 100.0;
/// A lower panel has room for the players and only one more card.
const LOW_PANEL_HEIGHT: f32 = 550.0;

/// The parts of the panel beside the board.
pub fn panel(play: &Play, height: f32, is_roomy: bool, cx: &ViewContext) -> Vec<Node> {
    let live = play.live();
    let is_low = height < LOW_PANEL_HEIGHT;

    let mut parts = if let Some(outcome) = live.game().outcome() {
        let result = result::card(play, outcome, cx);
        if is_low {
            vec![result.tall()]
        } else {
            vec![result, moves::card(live, cx)]
        }
    } else if let Some(opening) = opening_card_with_buttons(play, is_low, cx) {
        let players = players::column(play, is_roomy, cx);
        if !cx.is_large {
            return vec![players, opening.tall(), controls::panel_buttons(live, cx)];
        }
        vec![players, opening, moves::card(live, cx)]
    } else {
        let players = players::column(play, is_roomy, cx);
        let message = advice::card(play, 5, cx).or_else(|| coaching::card(play, is_roomy, cx));
        match message {
            Some(message) if is_low => {
                vec![players, message.tall()]
            }

            // Below the list, a message that comes and goes moves nothing else.
            Some(message) => vec![players, moves::card(live, cx), message],
            None => vec![players, moves::card(live, cx)],
        }
    };

    parts.push(controls::panel_buttons(live, cx));
    parts
}

pub fn stacked(play: &Play, mut extra: ExtraHeight, cx: &ViewContext) -> StackedParts {
    let live = play.live();

    let status = stacked_status(play, &mut extra, cx);
    let content = if extra.try_take(MIN_LIST_HEIGHT + GAP) {
        vec![status, moves::card(live, cx)]
    } else {
        vec![status.tall()]
    };

    let toolbar = match opening::choice_buttons(live, cx) {
        Some(choices) => Node::row(5.0, [choices.tall(), buttons::menu(cx)]),
        None => controls::toolbar(live, cx),
    };

    StackedParts { content, toolbar }
}

fn opening_card_with_buttons(play: &Play, is_low: bool, cx: &ViewContext) -> Option<Node> {
    let card = if is_low {
        opening::short_card(play, cx)?
    } else {
        opening::full_card(play, cx)?
    };
    let button_height = if is_low { 30.0 } else { 38.0 };
    let buttons = opening::choice_buttons(play.live(), cx);

    Some(card.with(buttons.map(|buttons| buttons.height(button_height))))
}

/// What lies directly below the board: the result, or the players and any message for them.
fn stacked_status(play: &Play, extra: &mut ExtraHeight, cx: &ViewContext) -> Node {
    let live = play.live();

    if let Some(outcome) = live.game().outcome() {
        return if extra.try_take(RESULT_CARD_HEIGHT - STRIP_HEIGHT) {
            result::card(play, outcome, cx).height(RESULT_CARD_HEIGHT)
        } else if extra.try_take(MEDIUM_RESULT_CARD_HEIGHT - STRIP_HEIGHT) {
            result::low_card(play, outcome, true, cx).height(MEDIUM_RESULT_CARD_HEIGHT)
        } else if extra.try_take(LOW_RESULT_CARD_HEIGHT - STRIP_HEIGHT) {
            result::low_card(play, outcome, false, cx).height(LOW_RESULT_CARD_HEIGHT)
        } else {
            result::strip(play, outcome, cx).height(STRIP_HEIGHT)
        };
    }

    if let Some(opening) = opening::full_card(play, cx)
        && extra.try_take(OPENING_CARD_HEIGHT + GAP)
    {
        return below_players(play, opening, OPENING_CARD_HEIGHT, cx);
    }

    if play.is_welcoming() && extra.try_take(WELCOME_HEIGHT + GAP) {
        return below_players(play, coaching::welcome_card(true, cx), WELCOME_HEIGHT, cx);
    }

    let message = advice::card(play, 2, cx)
        .or_else(|| opening::strip(live, cx))
        .or_else(|| coaching::strip(play, cx));
    let Some(message) = message else {
        return players::strip(play, cx);
    };

    let message = message.padded(10.0, 0.0);
    if extra.try_take(STRIP_HEIGHT + GAP) {
        below_players(play, message, STRIP_HEIGHT, cx)
    } else {
        players::with_decider(live, message).height(STRIP_HEIGHT)
    }
}

fn below_players(play: &Play, card: Node, card_height: f32, cx: &ViewContext) -> Node {
    let players = players::strip(play, cx);
    Node::column(GAP, [players, card.tall()]).height(STRIP_HEIGHT + GAP + card_height)
}
