//! The dialog that changes the AI's level in the live game.

use super::frame::{page, scrolling_body};
use crate::ai::Level;
use crate::app::PlayAction;
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, CAPTION, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::label;
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;

pub fn view(cx: &ViewContext) -> Node {
    let rows = Level::all().map(|level| row(level, cx));
    page("level", scrolling_body([Node::column(0.0, rows)]), cx)
}

fn row(level: Level, cx: &ViewContext) -> Node {
    let number = level.number();
    let is_current = level == cx.live_setup().level;

    let name = cx.fill("level-name", [("level", number.into())]);
    let parts = [
        label(number.to_string(), CAPTION).width(14.0),
        label(name, BODY.colored_if(is_current, TextColor::Accent)).wide(),
    ];

    let full_name = phrases::players::level(cx.translations, level);
    Node::row(8.0, parts)
        .padded(10.0, 0.0)
        .height(34.0)
        .on(Background::list_row(is_current))
        .with_semantics(Id("level", number.into()), Role::Button, full_name)
        .with_action(PlayAction::SetLevel(level))
}
