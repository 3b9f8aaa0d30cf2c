//! The card in which the coach speaks, whether of a move, a puzzle or a lesson.

use std::rc::Rc;

use super::ViewContext;
use crate::app::{Action, AppAction, Dialog};
use crate::coach::Grade;
use crate::ui::node::Background;
use crate::ui::widgets::{BODY, STRONG, elided, paragraph};
use crate::ui::{Id, Node, NodeKind, Role};

pub(super) struct CoachCard {
    pub badge: Option<Grade>,
    pub heading: Rc<str>,
    pub text: Rc<str>,
    /// By their names. The last is the primary one.
    pub buttons: Vec<(&'static str, Action)>,
}

impl CoachCard {
    pub fn plain(heading: Rc<str>, text: Rc<str>) -> CoachCard {
        CoachCard {
            badge: None,
            heading,
            text,
            buttons: Vec::new(),
        }
    }

    fn surface(&self) -> Background {
        if matches!(self.badge, Some(Grade::Blunder | Grade::MissedWin)) {
            Background::Warning
        } else {
            Background::Card
        }
    }

    fn badge(&self, size: f32) -> Option<Node> {
        self.badge
            .map(|grade| Node::new(NodeKind::Badge(grade)).square(size))
    }
}

impl ViewContext<'_> {
    pub(super) fn speech_card(&self, speech: &CoachCard) -> Node {
        let heading = Node::row(8.0, speech.badge(22.0))
            .with(paragraph(speech.heading.clone(), STRONG.sized(16.0)));
        let button = |(index, (key, action)): (usize, &(&'static str, Action))| {
            let action = action.clone();
            let is_primary = index + 1 == speech.buttons.len();
            if is_primary {
                self.translations.primary_button(key, action)
            } else {
                self.translations.button(key, action)
            }
            .padded(6.0, 0.0)
            .height(36.0)
        };
        let buttons = (!speech.buttons.is_empty())
            .then(|| Node::row(8.0, speech.buttons.iter().enumerate().map(button)));
        let text =
            (!speech.text.is_empty()).then(|| paragraph(speech.text.clone(), BODY.sized(14.0)));
        Node::column(7.0, [heading])
            .with(text)
            .with(buttons)
            .padded(12.0, 11.0)
            .on(speech.surface())
    }

    /// For a small window. A press on the text opens all that there is to say.
    pub(super) fn speech_strip(&self, speech: &CoachCard) -> Node {
        let heading =
            Node::row(6.0, speech.badge(17.0)).with(elided(&speech.heading, STRONG.sized(14.0), 1));
        let text = elided(
            &speech.text,
            BODY.sized(12.0),
            if speech.buttons.is_empty() { 4 } else { 2 },
        );
        let name = format!("{} {}", speech.heading, speech.text).into();
        let words = Node::column(1.0, [heading, text])
            .padded(6.0, 2.0)
            .tall()
            .on(Background::Quiet);
        let words = words.with_semantics(
            Id("speech", 0),
            Role::Button,
            name,
            Some(Action::App(AppAction::Open(Dialog::Coach))),
        );
        let buttons = speech
            .buttons
            .iter()
            .map(|(key, action)| self.translations.small_button(key, action.clone()).wide());
        let buttons =
            (!speech.buttons.is_empty()).then(|| Node::row(5.0, buttons).padded(3.0, 2.0));
        Node::column(0.0, [words])
            .with(buttons)
            .padded(4.0, 4.0)
            .tall()
            .on(speech.surface())
    }

    /// The cards that the coach has in this tab.
    pub(super) fn coach_cards(&self) -> Vec<Node> {
        if self.app.tab() == crate::app::Tab::Puzzles {
            self.puzzle_cards()
        } else {
            self.review_cards()
        }
    }

    pub(super) fn coach_column(&self) -> Node {
        Node::column(8.0, self.coach_cards())
            .scrolling(false)
            .with_semantics(Id::LIST, Role::List, self.translations.get("coach"), None)
    }
}
