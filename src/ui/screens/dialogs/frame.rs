//! The frame that all dialogs share.

use std::rc::Rc;

use crate::app::AppAction;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, SUBTITLE};
use crate::toolkit::node::ScrollStart;
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{label, paragraph};
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;

/// The padding at a dialog's sides. Each part adds it itself, so that a scroll bar can lie in it.
pub const INSET: f32 = 16.0;

/// A dialog that is read or adjusted, and then closed.
pub fn page(title_key: &str, body: Node, cx: &ViewContext) -> Node {
    let close = cx.icon_button("close", Icon::Close, AppAction::Close);
    frame(cx.text(title_key), Some(close.focused_first())).with(body)
}

/// A page that leaves the focus to a field in its body.
pub fn page_of_fields(title_key: &str, body: Node, cx: &ViewContext) -> Node {
    let close = cx.icon_button("close", Icon::Close, AppAction::Close);
    frame(cx.text(title_key), Some(close)).with(body)
}

/// A dialog that ends in two buttons, of which `default` has the focus.
pub fn question(title_key: &str, body: Node, other: Node, default: Node, cx: &ViewContext) -> Node {
    let buttons = Node::row(8.0, [other, default.focused_first()]).padded(INSET, 4.0);
    frame(cx.text(title_key), None).with(body).with(buttons)
}

pub fn scrolling_body(parts: impl IntoIterator<Item = Node>) -> Node {
    Node::column(12.0, parts)
        .padded(INSET, 4.0)
        .scrolling(ScrollStart::Top)
}

pub fn text_body(text: Rc<str>) -> Node {
    Node::column(0.0, [paragraph(text, BODY)]).padded(INSET, 2.0)
}

/// A dialog that has only its heading so far.
fn frame(title: Rc<str>, close_button: Option<Node>) -> Node {
    let heading = Node::row(8.0, [label(title.clone(), SUBTITLE).wide()])
        .with(close_button)
        .padded(INSET, 0.0)
        .height(32.0);

    Node::column(10.0, [heading])
        .padded(0.0, 16.0)
        .on(Background::Dialog)
        .with_semantics(Id("dialog", 0), Role::Dialog, title)
}
