//! The buttons that act on the live game.

use crate::app::{Action, AppAction, Dialog, LiveGame, PlayAction};
use crate::model::Mode;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION, TextColor};
use crate::toolkit::semantics::Id;
use crate::toolkit::widgets::{BUTTON_HEIGHT, centred, icon, keycap, label};
use crate::ui::node::Node;
use crate::ui::phrases::punctuation::shortcut;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::buttons;

/// These two buttons change their names but not their ids, so that they keep the focus.
const MODE_ID: Id = Id("mode", 0);
const PAUSE_ID: Id = Id("pause", 0);

/// The two rows of buttons in the panel beside the board.
pub fn panel_buttons(live: &LiveGame, cx: &ViewContext) -> Node {
    let history = [
        narrow_button("undo", PlayAction::Undo, cx).enabled(live.can_undo()),
        narrow_button("redo", PlayAction::Redo, cx).enabled(live.can_redo()),
    ];
    let requests = request_buttons(live, |key, action| narrow_button(key, action, cx));
    let first_row = Node::row(6.0, history).with_all(requests);

    let new_game = if is_new_game_primary(live) {
        cx.primary_button("new-game", open_new_game(live))
    } else {
        cx.button("new-game", open_new_game(live))
    };
    let pause = pause_button(live, cx).map(|button| button.square(BUTTON_HEIGHT));
    let second_row = Node::row(6.0, pause)
        .with(mode_button(live, cx).padded(6.0, 0.0))
        .with(new_game.padded(6.0, 0.0));

    Node::column(8.0, [first_row, second_row])
}

/// The line at the foot of the panel that names three shortcuts.
pub fn shortcut_hints(cx: &ViewContext) -> Node {
    let hint = |keys: &str, key| Node::row(5.0, [keycap(keys), label(cx.text(key), CAPTION)]);

    let parts = [
        hint(&shortcut('Z'), "hint-undo"),
        Node::space(),
        hint("A", "hint-mode"),
        Node::space(),
        hint("R", "hint-restart"),
    ];
    Node::row(0.0, parts)
}

/// The stacked layout's single row of buttons.
pub fn toolbar(live: &LiveGame, cx: &ViewContext) -> Node {
    let plain = |key, keys: &str, action: PlayAction| tool(key, keys, action, false, cx);
    let is_primary = is_new_game_primary(live);

    let tools = [
        plain("undo", &shortcut('Z'), PlayAction::Undo).enabled(live.can_undo()),
        plain("redo", &shortcut('Y'), PlayAction::Redo).enabled(live.can_redo()),
        plain(mode_key(live), "A", PlayAction::SwitchMode).with_id(MODE_ID),
        tool(
            "new-game",
            &shortcut('N'),
            open_new_game(live),
            is_primary,
            cx,
        ),
        buttons::menu(cx),
    ];
    Node::row(5.0, tools)
}

/// The rows that this tab adds to the menu.
pub fn menu_rows(live: &LiveGame, cx: &ViewContext) -> Vec<Node> {
    let requests = request_buttons(live, |key, action| cx.button(key, action));
    let moves = cx.button("moves", AppAction::Open(Dialog::Moves));
    let pause = pause_button(live, cx).map(|button| button.square(BUTTON_HEIGHT));
    let mut rows = vec![
        Node::row(8.0, requests),
        Node::row(8.0, [moves]).with(pause),
    ];

    // An opening's choice takes the toolbar's place, so the menu has the toolbar's buttons.
    if live.awaits_choice() {
        let tools = [
            cx.button("undo", PlayAction::Undo).enabled(live.can_undo()),
            mode_button(live, cx),
            cx.button("new-game", open_new_game(live)),
        ];
        rows.push(Node::row(8.0, tools.map(|tool| tool.padded(4.0, 0.0))));
    }

    rows
}

/// Only a game with clocks has this button.
pub(super) fn pause_button(live: &LiveGame, cx: &ViewContext) -> Option<Node> {
    live.clocks()?;

    let button = if live.is_paused() {
        cx.custom_button("resume", icon(Icon::Play), PlayAction::Pause)
    } else {
        cx.custom_button("pause", icon(Icon::Pause), PlayAction::Pause)
    };
    Some(button.enabled(live.can_pause()).with_id(PAUSE_ID))
}

/// The buttons that ask for help or for an end to the game, in the style of `button`.
fn request_buttons(live: &LiveGame, button: impl Fn(&'static str, Action) -> Node) -> [Node; 3] {
    [
        button("hint", PlayAction::Hint.into()).enabled(live.awaits_player()),
        button("offer-draw", PlayAction::OfferDraw.into()).enabled(live.can_offer_draw()),
        button("resign", AppAction::Open(Dialog::Resign).into()).enabled(live.can_resign()),
    ]
}

fn mode_button(live: &LiveGame, cx: &ViewContext) -> Node {
    cx.button(mode_key(live), PlayAction::SwitchMode)
        .with_id(MODE_ID)
}

/// A button of which five fit across the panel.
fn narrow_button(key: &'static str, action: impl Into<Action>, cx: &ViewContext) -> Node {
    let name = centred(cx.text(key), BODY);
    cx.custom_button(key, name, action)
        .padded(4.0, 0.0)
        .wide()
        .height(BUTTON_HEIGHT)
}

/// A button of the toolbar, with the keys of its shortcut under its name.
fn tool(
    key: &'static str,
    keys: &str,
    action: impl Into<Action>,
    is_primary: bool,
    cx: &ViewContext,
) -> Node {
    let name_style = BODY.colored_if(is_primary, TextColor::OnAccent);
    let keys_style = CAPTION.colored_if(is_primary, TextColor::OnAccent);
    let lines = [centred(cx.text(key), name_style), centred(keys, keys_style)];

    cx.custom_button(key, Node::column(0.0, lines).wide(), action)
        .padded(6.0, 0.0)
        .wide()
        .tall()
        .on(Background::button(is_primary))
}

/// Once the game is over, the result card has the primary button.
fn is_new_game_primary(live: &LiveGame) -> bool {
    live.game().outcome().is_none()
}

fn open_new_game(live: &LiveGame) -> AppAction {
    AppAction::Open(Dialog::NewGame(live.setup()))
}

/// The mode button is named after the mode that it switches to.
fn mode_key(live: &LiveGame) -> &'static str {
    match live.setup().mode {
        Mode::Ai => "to-hot-seat",
        Mode::HotSeat => "to-ai",
    }
}
