//! Buttons that several tabs have.

use std::rc::Rc;

use crate::app::{Action, AppAction, Dialog};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{SMALL, TextColor, TextStyle};
use crate::toolkit::semantics::Role;
use crate::toolkit::widgets::{centred, icon};
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;

/// Ends a toolbar, and opens the menu of what the screen has no room for.
pub fn menu(cx: &ViewContext) -> Node {
    cx.custom_button("menu", icon(Icon::More), AppAction::Open(Dialog::Menu))
        .width(34.0)
        .tall()
        .on(Background::Quiet)
}

/// Shows or hides the numbers on the stones.
pub fn move_numbers(cx: &ViewContext) -> Node {
    let on = cx.settings.move_numbers;
    let action = AppAction::Configure(cx.settings.with_numbers_toggled());

    toggle("move-numbers", cx.text("numbers"), SMALL, on, action, cx)
        .with_shortcut("N")
        .padded(9.0, 0.0)
        .height(26.0)
}

/// A button that is filled with the accent colour while it is on.
pub fn toggle(
    key: &'static str,
    text: Rc<str>,
    style: TextStyle,
    on: bool,
    action: impl Into<Action>,
    cx: &ViewContext,
) -> Node {
    let content = centred(text, style.colored_if(on, TextColor::OnAccent));
    cx.custom_button(key, content, action)
        .with_role(Role::Switch { on })
        .on(Background::button(on))
}
