//! The buttons of the Review tab.

use super::explorer;
use crate::app::{
    Action, AnalysisAction, AppAction, CoachAction, CursorAction, Dialog, EditorAction, Exercise,
    Review, ReviewAction, ReviewPanel, WritingAction,
};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::BODY;
use crate::toolkit::semantics::Id;
use crate::toolkit::widgets::{self, icon};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::{buttons, exercise};

/// The choice between the moves, the coach and the explorer, and the switch for analysis.
pub(super) fn panel_switches(review: &Review, cx: &ViewContext) -> Node {
    let option = |key, panel| {
        ChoiceOption::new(
            cx.text(key),
            panel == review.panel(),
            CoachAction::ShowPanel(panel),
        )
    };
    let options = [
        option("moves", ReviewPanel::Moves),
        option("coach", ReviewPanel::Coach),
        option("explore", ReviewPanel::Explorer),
    ];
    let panels = cx
        .choice("view", options)
        .bare()
        .wide()
        .tall()
        .on(Background::Card);

    let name = cx.text("analyse");
    let on = review.is_analysing();
    let analyse = buttons::toggle("analyse", name, BODY, on, AnalysisAction::Toggle, cx);

    Node::row(6.0, [panels, analyse.padded(9.0, 0.0).tall()]).height(32.0)
}

/// The stacked layout's single row of buttons.
pub(super) fn toolbar(review: &Review, cx: &ViewContext) -> Node {
    if review.retry().is_some() {
        return Node::row(6.0, [retry_buttons(review, cx).tall(), buttons::menu(cx)]);
    }

    let other_panel = if review.is_coaching() || review.is_exploring() {
        cx.button("moves", CoachAction::ShowPanel(ReviewPanel::Moves))
    } else {
        cx.button("coach", CoachAction::ShowPanel(ReviewPanel::Coach))
    };

    Node::row(5.0, step_buttons(review, cx))
        .with(other_panel.with_id(Id("view", 0)).width(76.0).tall())
        .with(buttons::menu(cx))
}

/// The rows that this tab adds to the menu.
pub fn menu_rows(review: &Review, cx: &ViewContext) -> Vec<Node> {
    let moves = cx.button("moves", AppAction::Open(Dialog::Moves));
    let analyse = cx.button("analyse", AnalysisAction::Toggle);
    let write = cx.button("write", WritingAction::Begin);
    let edit = cx.button("edit", AppAction::Open(Dialog::Edit));

    let explore = if review.is_exploring() {
        explorer::keep_button(review, cx)
    } else {
        cx.button("explore", CoachAction::ShowPanel(ReviewPanel::Explorer))
    };

    vec![
        Node::row(8.0, [moves, analyse]),
        Node::row(8.0, [explore]),
        position_buttons(review, cx),
        Node::row(8.0, [write, edit]),
    ]
}

pub(super) fn step_buttons(review: &Review, cx: &ViewContext) -> [Node; 4] {
    let cursor = review.cursor();
    let has_trail = !cursor.trail().is_empty();
    let can_go_back = cursor.index() > 0 || has_trail;
    let can_go_on = !has_trail && cursor.index() + 1 < cursor.line().len();
    let step = |key, symbol, moves| {
        cx.custom_button(key, icon(symbol), CursorAction::Step(moves))
            .wide()
            .tall()
    };

    [
        step("first-move", Icon::First, isize::MIN).enabled(can_go_back),
        step("back", Icon::Back, -1).enabled(can_go_back),
        step("forward", Icon::Forward, 1)
            .enabled(can_go_on)
            .focused_first(),
        step("last-move", Icon::Last, isize::MAX).enabled(can_go_on),
    ]
}

/// The small buttons above the tree of moves.
pub(super) fn tree_buttons(review: &Review, cx: &ViewContext) -> [Node; 4] {
    let small = |key, symbol, action: Action| cx.icon_button(key, symbol, action).square(26.0);
    let is_in_variation = review.cursor().is_in_variation(cx.reviewed_record);

    [
        cx.small_button("write", WritingAction::Begin)
            .with_shortcut("W"),
        small("promote", Icon::Top, CursorAction::Promote.into()).enabled(is_in_variation),
        small("delete-line", Icon::Trash, CursorAction::Delete.into())
            .enabled(cx.can_delete_line(review)),
        small("edit", Icon::More, AppAction::Open(Dialog::Edit).into()),
    ]
}

/// The buttons that edit the position on the board, or start a game from it.
pub(super) fn position_buttons(review: &Review, cx: &ViewContext) -> Node {
    let mut play_on = widgets::button(Id("play-on", 0), cx.text("play-on"));
    if let Some(setup) = review.play_on_setup(cx.live_setup()) {
        play_on = play_on.with_action(AppAction::Open(Dialog::PlayOn(setup)));
    }

    Node::row(8.0, [cx.button("set-up", EditorAction::Begin), play_on])
}

pub(super) fn retry_buttons(review: &Review, cx: &ViewContext) -> Node {
    if !review.retry().is_some_and(Exercise::can_play_on) {
        return exercise::buttons(review.retry(), "back-to-review", CoachAction::EndRetry, cx);
    }

    let buttons = [
        cx.button("back-to-review", CoachAction::EndRetry),
        cx.primary_button(
            "keep-playing",
            ReviewAction::PlayOnFromRetry(cx.live_setup()),
        ),
    ];
    Node::row(6.0, buttons.map(Node::tall)).wide()
}
