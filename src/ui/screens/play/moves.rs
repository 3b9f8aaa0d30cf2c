//! The list of the live game's moves, two to a line.

use crate::app::{AppAction, Dialog, LiveGame, PlayAction};
use crate::game::Game;
use crate::record::Move;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{Align, BODY, CAPTION, TextColor};
use crate::toolkit::node::ScrollStart;
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{elided, label};
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::buttons;
use crate::ui::screens::shared::pictures::{self, STONE_SIZE};
use crate::ui::{ids, phrases};

const LINE_HEIGHT: f32 = 28.0;
const SIDE_PADDING: f32 = 12.0;

/// The list under a heading.
pub(super) fn card(live: &LiveGame, cx: &ViewContext) -> Node {
    let game = live.game();
    let caption = if cx.is_saving {
        let kind = phrases::game::kind(
            cx.translations,
            game.rule(),
            live.opening().rule,
            game.size(),
        );
        elided(&kind, CAPTION, 1)
    } else {
        label(cx.text("not-saved"), CAPTION.colored(TextColor::Bad))
    };
    let files = cx
        .icon_button("files", Icon::Share, AppAction::Open(Dialog::Files))
        .height(26.0);

    let heading = [
        Node::empty(),
        caption.wide(),
        files,
        buttons::move_numbers(cx),
    ];
    let heading = Node::row(5.0, heading).padded(SIDE_PADDING, 0.0);

    Node::column(6.0, [heading, list(game, SIDE_PADDING, cx)])
        .padded(0.0, 9.0)
        .tall()
        .on(Background::Card)
}

pub fn list(game: &Game, side_padding: f32, cx: &ViewContext) -> Node {
    let count = game.turns().len();

    let lines = (0..count).step_by(2).map(|first| line(game, first, cx));

    Node::column(0.0, lines)
        .padded(side_padding, 0.0)
        .scrolling(ScrollStart::Bottom)
        .on(Background::Ruled {
            spacing: LINE_HEIGHT,
        })
        .with_semantics(ids::LIST, Role::List, cx.text("moves"))
}

fn line(game: &Game, first_index: usize, cx: &ViewContext) -> Node {
    let cells = [cell(game, first_index, cx), cell(game, first_index + 1, cx)];
    Node::row(8.0, cells).padded(0.0, 2.0).height(LINE_HEIGHT)
}

/// A stone's widths are fixed, so that a long list is laid out without shaping the text out of view.
fn cell(game: &Game, index: usize, cx: &ViewContext) -> Node {
    let Some((color, point)) = game.turns().nth(index) else {
        return Node::space();
    };

    let number = index + 1;
    let played = Move { color, point };
    let name = phrases::game::numbered_move(cx.translations, number, played);

    let parts = [
        label(number.to_string(), CAPTION)
            .aligned(Align::Right)
            .width(24.0),
        pictures::stone(color, STONE_SIZE),
        match point {
            Some(point) => label(phrases::game::point_name(point), BODY).width(34.0),
            None => elided(&cx.text("pass"), CAPTION, 1),
        },
    ];
    Node::row(9.0, parts)
        .padded(5.0, 0.0)
        .wide()
        .tall()
        .on(Background::list_row(number == game.turns().len()))
        .with_semantics(Id("move", index as u32), Role::ListItem, name)
        .with_action(PlayAction::LookBack(number))
}
