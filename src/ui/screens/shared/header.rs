//! The top of the main screen: the title, the tabs and the tools.

use strum::IntoEnumIterator;

use crate::app::{AppAction, Dialog, Tab};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, TITLE};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{centred, custom_button, icon, label};
use crate::ui::ids;
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::screens::context::ViewContext;

pub const HEADER_HEIGHT: f32 = 36.0;

pub fn tabs(cx: &ViewContext) -> Node {
    let option =
        |tab| ChoiceOption::new(cx.text(tab_key(tab)), tab == cx.tab, AppAction::Show(tab));
    cx.choice(ids::TABS_GROUP, Tab::iter().map(option))
        .tabs()
        .height(HEADER_HEIGHT)
}

/// The title and the tools.
pub fn without_tabs(cx: &ViewContext) -> Node {
    before_tools([title(cx).wide()], cx)
}

/// The title and the tools, with the tabs between them.
pub fn with_tabs(cx: &ViewContext) -> Node {
    before_tools([title(cx), Node::empty().width(16.0), tabs(cx).wide()], cx)
}

/// The key of the message that names a tab.
pub fn tab_key(tab: Tab) -> &'static str {
    match tab {
        Tab::Play => "tab-play",
        Tab::Review => "tab-review",
        Tab::Puzzles => "tab-puzzles",
        Tab::Library => "tab-games",
    }
}

fn title(cx: &ViewContext) -> Node {
    label(cx.text("app-name"), TITLE)
}

fn before_tools(start: impl IntoIterator<Item = Node>, cx: &ViewContext) -> Node {
    let help = cx.icon_button("help", Icon::Question, AppAction::Open(Dialog::Help));
    let tools = [
        language_button(cx).with_shortcut("L"),
        sound_button(cx).with_shortcut("M"),
        help.with_shortcut("F1"),
        cx.icon_button("settings", Icon::Gear, AppAction::Open(Dialog::Settings)),
    ];

    Node::row(2.0, start)
        .with_all(tools.map(|tool| tool.square(HEADER_HEIGHT).on(Background::Quiet)))
        .height(HEADER_HEIGHT)
}

fn language_button(cx: &ViewContext) -> Node {
    let other = cx.settings.other_language();
    let name = cx.fill("switch-language", [("language", other.name().into())]);
    let content = centred(other.short_name(), BODY);
    let action = AppAction::Configure(cx.settings.with_other_language());

    custom_button(Id("switch-language", 0), name, content).with_action(action)
}

fn sound_button(cx: &ViewContext) -> Node {
    let on = !cx.settings.muted;
    let speaker = icon(if on { Icon::Sound } else { Icon::Muted });
    let action = AppAction::Configure(cx.settings.with_mute_toggled());

    cx.custom_button("sound", speaker, action)
        .with_role(Role::Switch { on })
}
