//! The dialog that chooses between Wuzi's own AI and the other engines, and adds or removes those.

use super::frame::{page, scrolling_body};
use crate::app::AppAction;
use crate::model::{EngineFile, Program};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{elided, paragraph};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;

const ROW_HEIGHT: f32 = 46.0;

pub fn view(chosen: Option<Program>, cx: &ViewContext) -> Node {
    let own = option(Program::Wuzi, &cx.text("built-in-engine"), 0, chosen, cx);
    let mut list = Node::column(2.0, [own]);
    for (file, number) in cx.engines.all().iter().zip(1..) {
        list.children.push(engine_row(file, number, chosen, cx));
    }

    let parts = [
        list,
        paragraph(cx.text("engines-text"), CAPTION),
        Node::row(0.0, [cx.button("add-engine", AppAction::AddEngine)]),
    ];
    page("engines", scrolling_body(parts), cx)
}

fn engine_row(file: &EngineFile, number: u32, chosen: Option<Program>, cx: &ViewContext) -> Node {
    let choose = option(Program::Engine(file.id), &file.path, number, chosen, cx);
    let remove = cx.icon_button(
        "remove-engine",
        Icon::Trash,
        AppAction::RemoveEngine(file.id),
    );

    Node::row(
        4.0,
        [choose.wide(), remove.with_id(Id("remove-engine", number))],
    )
}

fn option(
    program: Program,
    detail: &str,
    number: u32,
    chosen: Option<Program>,
    cx: &ViewContext,
) -> Node {
    let name = phrases::engines::name(cx.translations, program, cx.engines);
    let is_chosen = chosen == Some(program);
    let lines = [
        elided(&name, BODY.colored_if(is_chosen, TextColor::Accent), 1),
        elided(detail, CAPTION, 1),
    ];

    Node::row(0.0, [Node::column(1.0, lines).wide()])
        .padded(10.0, 0.0)
        .height(ROW_HEIGHT)
        .on(Background::list_row(is_chosen))
        .with_semantics(Id("program", number), Role::Button, name)
        .with_action(AppAction::Choose(program))
}
