//! The card in which the coach speaks, whether of a move, a puzzle or a lesson.

use std::rc::Rc;

use super::pictures::{self, STONE_SIZE};
use super::stacked::ExtraHeight;
use crate::app::{Action, AppAction, Dialog};
use crate::coach::Grade;
use crate::game::Color;
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, CAPTION, HEADING, SMALL, STRONG};
use crate::toolkit::node::ScrollStart;
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{elided, label, paragraph};
use crate::ui::ids;
use crate::ui::node::Node;
use crate::ui::phrases::coach::about_color;
use crate::ui::screens::context::ViewContext;

/// With this much extra height, a strip has its text at the usual size.
const LARGER_TEXT_HEIGHT: f32 = 14.0;

/// What the coach has to say. It is shown either in full or as a strip.
pub struct CoachCard {
    /// In an exercise, the colour that the player has.
    player: Option<Color>,
    badge: Option<Grade>,
    heading: Rc<str>,
    text: Rc<str>,
    /// The last button is the primary one.
    buttons: Vec<CardButton>,
}

struct CardButton {
    key: &'static str,
    action: Action,
}

impl CoachCard {
    pub fn new(heading: Rc<str>, text: Rc<str>) -> CoachCard {
        CoachCard {
            player: None,
            badge: None,
            heading,
            text,
            buttons: Vec::new(),
        }
    }

    pub fn with_badge(mut self, grade: Grade) -> CoachCard {
        self.badge = Some(grade);
        self
    }

    pub fn for_player(mut self, color: Color) -> CoachCard {
        self.player = Some(color);
        self
    }

    pub fn with_button(mut self, key: &'static str, action: impl Into<Action>) -> CoachCard {
        let action = action.into();
        self.buttons.push(CardButton { key, action });
        self
    }

    pub fn full(self, cx: &ViewContext) -> Node {
        let heading =
            Node::row(8.0, self.badge_node(22.0)).with(paragraph(self.heading.clone(), HEADING));
        let (gap, padding) = if cx.is_large {
            (11.0, 15.0)
        } else {
            (7.0, 11.0)
        };
        let player = self.player.map(|color| player_row(color, cx));
        let mut card = Node::column(gap, player)
            .with(heading)
            .padded(padding, padding)
            .on(self.background());

        if !self.text.is_empty() {
            card = card.with(paragraph(self.text, BODY));
        }
        if !self.buttons.is_empty() {
            card = card.with(button_row(self.buttons, cx));
        }

        card
    }

    /// The card for a small window. Pressing its text opens all that the coach has to say.
    pub fn strip(self, extra: &mut ExtraHeight, cx: &ViewContext) -> Node {
        let stone = self.player.map(|color| pictures::stone(color, STONE_SIZE));
        let heading = Node::row(6.0, stone)
            .with(self.badge_node(17.0))
            .with(elided(&self.heading, STRONG, 1));
        let is_roomy = extra.try_take(LARGER_TEXT_HEIGHT);
        let max_lines = if self.buttons.is_empty() { 4 } else { 2 };
        let style = if is_roomy { BODY } else { SMALL };
        let text = elided(&self.text, style, max_lines);

        let name = format!("{} {}", self.heading, self.text);
        let body = Node::column(1.0, [heading, text])
            .padded(6.0, 2.0)
            .tall()
            .on(Background::Quiet)
            .with_semantics(Id("speech", 0), Role::Button, name.into())
            .with_action(AppAction::Open(Dialog::Coach));

        let strip = Node::column(0.0, [body])
            .padded(4.0, 4.0)
            .tall()
            .on(self.background());
        if self.buttons.is_empty() {
            return strip;
        }

        let small_button = |button: CardButton| cx.small_button(button.key, button.action).wide();
        let buttons = self.buttons.into_iter().map(small_button);
        strip.with(Node::row(5.0, buttons).padded(3.0, 2.0))
    }

    fn background(&self) -> Background {
        match self.badge {
            Some(Grade::Blunder | Grade::MissedWin) => Background::Warning,
            _ => Background::Card,
        }
    }

    fn badge_node(&self, size: f32) -> Option<Node> {
        self.badge.map(|grade| pictures::badge(grade, size))
    }
}

/// A scrolling column of the coach's cards.
pub fn column(cards: Vec<Node>, cx: &ViewContext) -> Node {
    Node::column(if cx.is_large { 12.0 } else { 8.0 }, cards)
        .scrolling(ScrollStart::Top)
        .with_semantics(ids::LIST, Role::List, cx.text("coach"))
}

fn player_row(color: Color, cx: &ViewContext) -> Node {
    let text = about_color(cx.translations, "you-play", color);
    Node::row(
        8.0,
        [pictures::stone(color, STONE_SIZE), label(text, CAPTION)],
    )
}

fn button_row(buttons: Vec<CardButton>, cx: &ViewContext) -> Node {
    let count = buttons.len();

    let mut row = Node::row(8.0, []);
    for (index, CardButton { key, action }) in buttons.into_iter().enumerate() {
        let button = if index + 1 == count {
            cx.primary_button(key, action)
        } else {
            cx.button(key, action)
        };
        row.children.push(button.padded(6.0, 0.0).height(36.0));
    }

    row
}
