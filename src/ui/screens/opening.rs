//! The card that leads through an opening rule, and the buttons for its choices.

use std::rc::Rc;

use super::ViewContext;
use crate::app::{Action, PlayAction};
use crate::game::{Color, Decision, DecisionKind, Opening};
use crate::ui::node::{Background, TextColor};
use crate::ui::procedure::third_way_key;
use crate::ui::widgets::{BODY, CAPTION, STRONG, centred, label, paragraph};
use crate::ui::{Id, Node, NodeKind, Role};

impl ViewContext<'_> {
    /// `None` unless the opening has something to ask. A `full` one has a heading, and a tip below its sentence.
    pub(super) fn opening_card(&self, full: bool) -> Option<Node> {
        let (words, [duty, tip]) = (
            self.translations,
            self.translations
                .duty(self.play)
                .filter(|_| !self.play.is_paused())?,
        );
        let (answer, surface) = (
            self.notice().or_else(|| words.advice(self.app)),
            self.opening_surface(),
        );
        if !full {
            let sentence = Node::row(0.0, [paragraph(answer.unwrap_or(duty), BODY.sized(13.0))]);
            return Some(
                Node::column(4.0, [sentence.tall()])
                    .padded(9.0, 7.0)
                    .on(surface),
            );
        }
        let heading = label(
            words.opening_rule(self.play.opening().rule, "opening"),
            STRONG.sized(13.0).toned(TextColor::Accent),
        );
        let remark = answer.map_or_else(
            || paragraph(tip, CAPTION),
            |it| paragraph(it, STRONG.sized(13.0)),
        );
        let parts = [
            Node::space(),
            heading,
            paragraph(duty, BODY.sized(14.0)),
            remark,
            Node::space(),
        ];
        Some(Node::column(3.0, parts).padded(12.0, 7.0).on(surface))
    }

    /// The sentence alone, for a strip.
    pub(super) fn opening_strip(&self) -> Option<Node> {
        let [duty, _] = self.translations.duty(self.play)?;
        let size = if self.play.seated_game().last_opposing_choice().is_some() {
            11.0
        } else {
            12.0
        };
        Some(Node::row(7.0, [paragraph(duty, BODY.sized(size))]).on(self.opening_surface()))
    }

    fn opening_surface(&self) -> Background {
        if self.app.notice().is_some() {
            Background::Warning
        } else {
            Background::Card
        }
    }

    /// `None` unless the player has a choice to make that is not a point.
    pub(super) fn choice_buttons(&self) -> Option<Node> {
        let duty = self
            .play
            .opening()
            .next_kind()
            .filter(|_| self.play.awaits_choice());
        let button = |id, name: Rc<str>, stone: Option<Color>, decision| {
            let stone = stone.map(|color| Node::new(NodeKind::Stone(color)).square(15.0));
            let content =
                Node::row(5.0, stone).with(centred(name.clone(), BODY.sized(14.0)).snug());
            let node = Node::row(0.0, [Node::space(), content, Node::space()])
                .padded(3.0, 0.0)
                .wide()
                .tall();
            node.on(Background::Button)
                .with_semantics(
                    id,
                    Role::Button,
                    name,
                    Some(Action::Play(PlayAction::Decide(decision))),
                )
                .focused_first()
        };
        let DecisionKind::Choose(third_way) = duty? else {
            let count = |count: u8| {
                button(
                    Id("count", count.into()),
                    count.to_string().into(),
                    None,
                    Decision::Count(count),
                )
            };
            return Some(Node::row(3.0, Opening::COUNTS.map(count)).wide());
        };
        let take = |color| {
            button(
                Id("take", color as u32),
                self.translations.side(color),
                Some(color),
                Decision::Take(color),
            )
        };
        let third = third_way.map(|_| {
            button(
                Id("third-way", 0),
                self.translations.get(third_way_key(duty)),
                None,
                Decision::ThirdOption,
            )
        });
        Some(Node::row(5.0, Color::BOTH.map(take)).with(third).wide())
    }
}
