//! The list of moves, two to a line.

use super::Builder;
use crate::app::Action;
use crate::game::{Color, Point};
use crate::ui::node::{Surface, Tone};
use crate::ui::phrases::point_name;
use crate::ui::widgets::{BODY, CAPTION, FINE, centred, label};
use crate::ui::{Id, Kind, Node, Role};

impl Builder<'_> {
    pub(super) fn moves_card(&self) -> Node {
        let on = self.settings.move_numbers;
        let digits = centred("123", FINE.toned(if on { Tone::OnAccent } else { Tone::Normal }));
        let toggle = self.words.toggle_button(
            "move-numbers",
            digits,
            on,
            Action::Configure(self.settings.with_numbers_toggled()),
        );
        let toggle = toggle.width(40.0).height(26.0).on(if on { Surface::Primary } else { Surface::Button });
        let kind = self.words.game_kind(self.play.game());
        let heading = Node::row(4.0, [Node::default(), label(kind, CAPTION).wide(), toggle]).padded(12.0, 0.0);
        Node::column(6.0, [heading, self.move_list(12.0)]).padded(0.0, 9.0).tall().on(Surface::Card)
    }

    pub(super) fn move_list(&self, side_padding: f32) -> Node {
        let moves = self.play.game().moves();
        if moves.is_empty() {
            return Node::row(0.0, [centred(self.words.get("no-moves"), CAPTION)]).padded(0.0, 8.0).tall();
        }
        let line = |first: usize| {
            let cell = |index: usize| moves.get(index).map_or_else(Node::space, |&point| self.move_cell(index, point));
            Node::row(8.0, [cell(first), cell(first + 1)]).height(30.0)
        };
        let list = Node::column(0.0, (0..moves.len()).step_by(2).map(line)).padded(side_padding, 0.0).scrolling(true);
        list.meaning(Id("moves", 0), Role::List, self.words.get("moves"), None)
    }

    /// Every width is fixed, so that a long list is laid out without shaping the text that is out of view.
    fn move_cell(&self, index: usize, point: Point) -> Node {
        let parts = [
            label((index + 1).to_string(), CAPTION).aligned(1.0).width(24.0),
            Node::new(Kind::Stone(Color::of_move(index))).square(17.0),
            label(point_name(point), BODY).width(34.0),
        ];
        let surface = if index + 1 == self.play.game().moves().len() { Surface::Highlight } else { Surface::None };
        let cell = Node::row(9.0, parts).padded(5.0, 0.0).wide().tall().on(surface);
        cell.meaning(Id("move", index as u16), Role::ListItem, self.words.played(index, point), None)
    }
}
