//! The buttons that act on the live game.

use crate::app::{AppAction, Dialog, LiveGame, PlayAction};
use crate::game::{Decision, Rule};
use crate::model::Mode;
use crate::toolkit::icons::Icon;
use crate::toolkit::semantics::Id;
use crate::toolkit::widgets::{BUTTON_HEIGHT, icon};
use crate::ui::node::Node;
use crate::ui::phrases::punctuation::shortcut;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::buttons;

/// These two buttons change their names but not their ids, so that they keep the focus.
const MODE_ID: Id = Id("mode", 0);
const PAUSE_ID: Id = Id("pause", 0);

const TOOL_HEIGHT: f32 = 48.0;

/// The two rows of buttons in the panel beside the board. None stands out, because the next thing
/// to do is on the board or on the result's card.
pub fn panel_buttons(live: &LiveGame, cx: &ViewContext) -> Node {
    let tools = Node::row(
        2.0,
        [
            undo_tool(live, cx),
            redo_tool(live, cx),
            hint_tool(live, cx),
        ],
    )
    .with(pass_tool(live, cx))
    .with(draw_tool(live, cx))
    .with(resign_tool(live, cx));

    let mode = cx.button(mode_key(live), PlayAction::SwitchMode);
    let new_game = cx.button("new-game", open_new_game(live));
    let pause = pause_button(live, cx).map(|button| button.square(BUTTON_HEIGHT));
    let games = Node::row(8.0, pause)
        .with(mode.with_id(MODE_ID).with_shortcut("A").padded(4.0, 0.0))
        .with(new_game.with_shortcut(shortcut('N')).padded(4.0, 0.0));

    Node::column(8.0, [tools.height(TOOL_HEIGHT), games])
}

/// The stacked layout's single row of buttons.
pub fn toolbar(live: &LiveGame, cx: &ViewContext) -> Node {
    let tools = [
        undo_tool(live, cx),
        hint_tool(live, cx),
        mode_tool(live, cx),
        new_game_tool(live, cx),
        buttons::menu(cx),
    ];
    Node::row(2.0, tools)
}

/// The rows that this tab adds to the menu.
pub fn menu_rows(live: &LiveGame, cx: &ViewContext) -> Vec<Node> {
    let tools = Node::row(2.0, [redo_tool(live, cx)])
        .with(pass_tool(live, cx))
        .with(draw_tool(live, cx))
        .with(resign_tool(live, cx));
    let mut rows = vec![tools.height(TOOL_HEIGHT)];

    // An opening's choice takes the toolbar's place, so the menu has the toolbar's buttons.
    if live.awaits_choice() || live.awaits_confirmation() {
        let tools = [
            undo_tool(live, cx),
            hint_tool(live, cx),
            mode_tool(live, cx),
            new_game_tool(live, cx),
        ];
        rows.push(Node::row(2.0, tools).height(TOOL_HEIGHT));
    }

    let moves = cx.button("moves", AppAction::Open(Dialog::Moves));
    let pause = pause_button(live, cx).map(|button| button.square(BUTTON_HEIGHT));
    rows.push(Node::row(8.0, [moves]).with(pause));
    rows
}

/// Only a game with clocks, or one that is watched, has this button.
pub(super) fn pause_button(live: &LiveGame, cx: &ViewContext) -> Option<Node> {
    if !live.has_pause() {
        return None;
    }

    let button = if live.is_paused() {
        cx.custom_button("resume", icon(Icon::Play), PlayAction::Pause)
    } else {
        cx.custom_button("pause", icon(Icon::Pause), PlayAction::Pause)
    };
    Some(
        button
            .enabled(live.can_pause())
            .with_id(PAUSE_ID)
            .with_shortcut("P"),
    )
}

fn undo_tool(live: &LiveGame, cx: &ViewContext) -> Node {
    cx.tool_button("undo", Icon::Undo, PlayAction::Undo)
        .with_shortcut(shortcut('Z'))
        .enabled(live.can_undo())
}

fn redo_tool(live: &LiveGame, cx: &ViewContext) -> Node {
    cx.tool_button("redo", Icon::Redo, PlayAction::Redo)
        .with_shortcut(shortcut('Y'))
        .enabled(live.can_redo())
}

fn hint_tool(live: &LiveGame, cx: &ViewContext) -> Node {
    cx.tool_button("hint", Icon::Bulb, PlayAction::Hint)
        .with_shortcut("H")
        .enabled(live.awaits_player())
}

/// Only renju has this button.
fn pass_tool(live: &LiveGame, cx: &ViewContext) -> Option<Node> {
    let tool = cx.tool_button("pass", Icon::Last, PlayAction::Decide(Decision::Pass));
    (live.game().rule() == Rule::Renju).then(|| tool.enabled(live.can_pass()))
}

fn draw_tool(live: &LiveGame, cx: &ViewContext) -> Node {
    cx.tool_button("offer-draw", Icon::Equals, PlayAction::OfferDraw)
        .enabled(live.can_offer_draw())
}

fn resign_tool(live: &LiveGame, cx: &ViewContext) -> Node {
    cx.tool_button("resign", Icon::Flag, AppAction::Open(Dialog::Resign))
        .enabled(live.can_resign())
}

fn mode_tool(live: &LiveGame, cx: &ViewContext) -> Node {
    let symbol = match live.setup().mode {
        Mode::Ai => Icon::People,
        Mode::HotSeat | Mode::Watch => Icon::Robot,
    };

    cx.tool_button(mode_key(live), symbol, PlayAction::SwitchMode)
        .with_id(MODE_ID)
        .with_shortcut("A")
}

fn new_game_tool(live: &LiveGame, cx: &ViewContext) -> Node {
    cx.tool_button("new-game", Icon::Plus, open_new_game(live))
        .with_shortcut(shortcut('N'))
}

fn open_new_game(live: &LiveGame) -> AppAction {
    AppAction::Open(Dialog::NewGame(live.setup()))
}

/// The mode button is named after the mode that it switches to.
fn mode_key(live: &LiveGame) -> &'static str {
    match live.setup().mode {
        Mode::Ai => "to-hot-seat",
        Mode::HotSeat | Mode::Watch => "to-ai",
    }
}
