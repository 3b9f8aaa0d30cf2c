//! Setting up a position.

use super::ViewContext;
use crate::app::{Action, EditorAction, PositionEditor};
use crate::game::Color;
use crate::ui::Node;
use crate::ui::node::{Background, TextColor};
use crate::ui::widgets::{BODY, ChoiceOption, paragraph};

impl ViewContext<'_> {
    pub(super) fn set_up_panel(&self, arranging: &PositionEditor) -> Vec<Node> {
        let words = self.translations;
        let sides = Color::BOTH.map(|color| {
            let chosen = color == arranging.position.to_move;
            ChoiceOption::new(
                words.color(color),
                chosen,
                Some(Action::from(EditorAction::ToMove(color))),
            )
            .with_stone(color)
        });
        let parts = [
            paragraph(
                words.get("set-up-text"),
                BODY.sized(14.0).toned(TextColor::Muted),
            ),
            words.choice("brush", None, self.brushes(arranging)),
            words.choice("side-to-move", None, sides),
        ];
        let [clear, cancel, finish] = self.set_up_buttons();
        vec![
            Node::column(12.0, parts)
                .padded(12.0, 12.0)
                .tall()
                .on(Background::Card),
            Node::row(8.0, [clear, cancel, finish]),
        ]
    }

    pub(super) fn set_up_strip_and_toolbar(&self, arranging: &PositionEditor) -> (Vec<Node>, Node) {
        let to_move = arranging.position.to_move;
        let key = if to_move == Color::Black {
            "black-to-move"
        } else {
            "white-to-move"
        };
        let side = self
            .translations
            .button(key, Action::from(EditorAction::ToMove(to_move.opponent())))
            .known_as(crate::ui::Id("side-to-move", 0));
        let buttons = [side]
            .into_iter()
            .chain(self.set_up_buttons())
            .map(|button| button.padded(6.0, 0.0).tall());
        (
            vec![
                Node::column(
                    0.0,
                    [self.translations.segments("brush", self.brushes(arranging))],
                )
                .tall(),
            ],
            Node::row(5.0, buttons),
        )
    }

    fn brushes(&self, arranging: &PositionEditor) -> [ChoiceOption; 3] {
        [Some(Color::Black), Some(Color::White), None].map(|brush| {
            let name = brush.map_or_else(
                || self.translations.get("erase"),
                |color| self.translations.color(color),
            );
            let plain = ChoiceOption::new(
                name,
                brush == arranging.brush,
                Some(Action::from(EditorAction::Brush(brush))),
            );
            brush.into_iter().fold(plain, ChoiceOption::with_stone)
        })
    }

    fn set_up_buttons(&self) -> [Node; 3] {
        [
            self.translations
                .button("clear", Action::from(EditorAction::Clear)),
            self.translations
                .button("cancel", Action::from(EditorAction::Cancel)),
            self.translations
                .primary_button("done", Action::from(EditorAction::Finish)),
        ]
    }
}
