//! The cards that say how the game stands: the result, a notice or advice.

use std::rc::Rc;

use super::ViewContext;
use crate::app::{Action, Advice, CoachAction, PlayAction, RuleNoticeKind};
use crate::game::{Color, Outcome};
use crate::model::GameSetup;
use crate::ui::node::Background;
use crate::ui::widgets::{
    BODY, CAPTION, FINE, TITLE, centred, elided, label, paragraph, primary_button,
};
use crate::ui::{Id, Node, NodeKind};

impl ViewContext<'_> {
    pub(super) fn result_card(&self, outcome: Outcome) -> Node {
        let again = match self.suggestion_button() {
            Some(suggestion) => vec![
                self.translations
                    .button("play-again", Action::Play(PlayAction::Restart)),
                suggestion,
            ],
            None => vec![
                self.translations
                    .primary_button("play-again", Action::Play(PlayAction::Restart)),
            ],
        };
        let lines = [
            centred(self.translations.verdict(self.play), TITLE).tall(),
            centred(self.cause(outcome), BODY.sized(14.0)),
            centred(self.stone_counts(), CAPTION),
            Node::default().height(6.0),
            Node::row(
                6.0,
                [self.review_button()]
                    .into_iter()
                    .chain(again)
                    .map(|button| button.padded(4.0, 0.0)),
            ),
        ];
        Node::column(2.0, lines)
            .padded(12.0, 12.0)
            .on(Background::ActiveCard)
    }

    /// It has room for two buttons, and only for the bare counts or for a cause that the board does not show.
    pub(super) fn result_strip(&self, outcome: Outcome) -> Node {
        let count = |color| {
            [
                Node::new(NodeKind::Stone(color)).square(11.0),
                label(self.stones_of(color).to_string(), FINE.sized(11.0)),
            ]
        };
        let lines = [
            label(self.translations.verdict(self.play), TITLE.sized(17.0)),
            if outcome.is_declared() {
                elided(&self.cause(outcome), FINE.sized(11.0), 1)
            } else {
                Node::row(4.0, Color::BOTH.into_iter().flat_map(count))
            },
        ];
        let again = self.suggestion_button().unwrap_or_else(|| {
            self.translations
                .primary_button("play-again", Action::Play(PlayAction::Restart))
        });
        let buttons =
            [self.review_button(), again].map(|button| button.padded(8.0, 0.0).height(36.0).snug());
        Node::row(
            4.0,
            [Node::default(), Node::column(1.0, lines).wide()]
                .into_iter()
                .chain(buttons),
        )
        .padded(8.0, 0.0)
        .on(Background::ActiveCard)
    }

    /// The sentence that goes with the rows lit on the board.
    pub(super) fn notice_card(&self) -> Option<Node> {
        let sentence = paragraph(self.notice()?, BODY.sized(13.0));
        Some(
            Node::row(0.0, [sentence])
                .padded(12.0, 10.0)
                .on(Background::Warning),
        )
    }

    /// A notice, or else the pause, the coach's advice or the opening's last choice, in at most so many lines.
    pub(super) fn advice_card(&self, lines: u8) -> Option<Node> {
        self.notice_card().or_else(|| {
            let is_warning = matches!(self.app.play().advice(), Some(Advice::Losing(..)))
                && !self.play.is_paused();
            let (text, button) = if self.play.is_paused() {
                (
                    self.translations.get("paused-text"),
                    Some(("resume", Action::Play(PlayAction::Pause))),
                )
            } else {
                let deed = || {
                    self.translations
                        .recent_deed(self.play)
                        .filter(|_| self.play.opening().next_kind().is_none())
                };
                (
                    self.translations.advice(self.app).or_else(deed)?,
                    is_warning.then_some(("take-back", Action::Play(PlayAction::Undo))),
                )
            };
            let card = Node::row(8.0, [elided(&text, BODY.sized(13.0), lines)]);
            let card = card
                .with(button.map(|(key, action)| self.translations.small_button(key, action)))
                .padded(12.0, 10.0);
            Some(card.on(if is_warning {
                Background::Warning
            } else {
                Background::ActiveCard
            }))
        })
    }

    /// A click on the board during a choice only lights up the question, which a small window could not show beside it.
    pub(super) fn notice(&self) -> Option<Rc<str>> {
        self.app
            .notice()
            .filter(|it| it.kind != RuleNoticeKind::ChoiceFirst || self.is_large)
            .map(|it| self.translations.notice(it))
    }

    fn cause(&self, outcome: Outcome) -> Rc<str> {
        self.translations
            .cause(outcome, |color| self.translations.player(self.play, color))
    }

    fn review_button(&self) -> Node {
        self.translations
            .button("review", Action::from(CoachAction::ReviewLiveGame))
    }

    fn suggestion_button(&self) -> Option<Node> {
        let level = self.app.play().suggested_level()?;
        let name = self
            .translations
            .fill("try-level", [("level", level.number().into())]);
        Some(primary_button(
            Id("try-level", 0),
            name,
            Action::Play(PlayAction::Start(GameSetup {
                level,
                ..self.play.setup()
            })),
        ))
    }

    fn stone_counts(&self) -> Rc<str> {
        let [black, white] = Color::BOTH.map(|color| self.stone_count(color));
        self.translations.fill(
            "stone-counts",
            [("black", (*black).into()), ("white", (*white).into())],
        )
    }
}
