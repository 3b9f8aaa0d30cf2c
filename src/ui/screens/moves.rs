//! The list of moves, two to a line.

use super::ViewContext;
use crate::app::{Action, AppAction, Dialog, PlayAction};
use crate::game::{Color, Point};
use crate::record::Move;
use crate::ui::icons::Icon;
use crate::ui::node::{Background, TextColor};
use crate::ui::phrases::point_name;
use crate::ui::widgets::{BODY, CAPTION, centred, elided, icon, label};
use crate::ui::{Id, Node, NodeKind, Role};

impl ViewContext<'_> {
    pub(super) fn moves_card(&self) -> Node {
        let (words, game) = (self.translations, self.play.game());
        let kind = match self.app.is_saving() {
            true => elided(
                &words.game_kind(game.rule(), self.play.opening().rule, game.size()),
                CAPTION,
                1,
            ),
            false => label(words.get("not-saved"), CAPTION.toned(TextColor::Bad)),
        };
        let files = words
            .pressable(
                "files",
                icon(Icon::Folder),
                Action::App(AppAction::Open(Dialog::Files)),
            )
            .width(34.0)
            .height(26.0);
        let heading = Node::row(
            5.0,
            [Node::default(), kind.wide(), files, self.numbers_button()],
        )
        .padded(12.0, 0.0);
        Node::column(6.0, [heading, self.move_list(12.0)])
            .padded(0.0, 9.0)
            .tall()
            .on(Background::Card)
    }

    pub(super) fn move_list(&self, side_padding: f32) -> Node {
        let moves = self.play.game().moves();
        if moves.is_empty() {
            let empty = Node::row(0.0, [centred(self.translations.get("no-moves"), CAPTION)])
                .padded(0.0, 8.0);
            return empty.tall().with_semantics(
                Id::LIST,
                Role::List,
                self.translations.get("moves"),
                None,
            );
        }
        let line = |first: usize| {
            let cell = |index: usize| {
                moves
                    .get(index)
                    .map_or_else(Node::space, |&point| self.move_cell(index, point))
            };
            Node::row(8.0, [cell(first), cell(first + 1)]).height(30.0)
        };
        let list = Node::column(0.0, (0..moves.len()).step_by(2).map(line))
            .padded(side_padding, 0.0)
            .scrolling(true);
        list.with_semantics(Id::LIST, Role::List, self.translations.get("moves"), None)
    }

    /// Every width is fixed, so that a long list is laid out without shaping the text that is out of view.
    fn move_cell(&self, index: usize, point: Point) -> Node {
        let color = self.play.game().stone(point).unwrap_or(Color::Black);
        let parts = [
            label((index + 1).to_string(), CAPTION)
                .aligned(1.0)
                .width(24.0),
            Node::new(NodeKind::Stone(color)).square(17.0),
            label(point_name(point), BODY).width(34.0),
        ];
        let surface = if index + 1 == self.play.game().moves().len() {
            Background::Highlight
        } else {
            Background::Quiet
        };
        let cell = Node::row(9.0, parts)
            .padded(5.0, 0.0)
            .wide()
            .tall()
            .on(surface);
        let name = self.translations.played(
            index + 1,
            Move {
                color,
                point: Some(point),
            },
        );
        cell.with_semantics(
            Id("move", index as u32),
            Role::ListItem,
            name,
            Some(Action::Play(PlayAction::LookBack(index + 1))),
        )
    }
}
