//! The controls for setting up a position.

use crate::app::{Brush, EditorAction, PositionEditor, ReviewAction};
use crate::game::Color;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, TextColor};
use crate::toolkit::semantics::Id;
use crate::toolkit::widgets::paragraph;
use crate::ui::node::{Choice, ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::pictures::{self, STONE_SIZE};
use crate::ui::screens::shared::stacked::StackedParts;

pub fn panel(editor: &PositionEditor, cx: &ViewContext) -> Vec<Node> {
    let to_move = editor.position.to_move;
    let sides = Color::BOTH
        .map(|color| color_option(color, color == to_move, EditorAction::ToMove(color), cx));

    let parts = [
        paragraph(cx.text("set-up-text"), BODY.colored(TextColor::Muted)),
        brushes(editor, cx).captioned_grid(2),
        cx.choice("side-to-move", sides).captioned(),
    ];
    let card = Node::column(12.0, parts)
        .padded(12.0, 12.0)
        .tall()
        .on(Background::Card);

    let [clear, cancel, done] = buttons(cx);
    let undo = cx
        .button("undo-change", ReviewAction::Undo)
        .enabled(editor.can_undo());
    vec![
        card,
        Node::row(8.0, [undo, clear]),
        Node::row(8.0, [cancel, done]),
    ]
}

pub fn stacked(editor: &PositionEditor, cx: &ViewContext) -> StackedParts {
    let to_move = editor.position.to_move;
    let key = match to_move {
        Color::Black => "black-to-move",
        Color::White => "white-to-move",
    };
    let switch_side = cx
        .button(key, EditorAction::ToMove(to_move.opponent()))
        .with_id(Id("side-to-move", 0));

    let [clear, cancel, done] = buttons(cx);
    let tools = [switch_side, clear, cancel, done].map(|tool| tool.padded(6.0, 0.0).tall());

    let brushes = brushes(editor, cx).bare().wide().on(Background::Card);
    let undo = cx
        .icon_button("undo-change", Icon::Undo, ReviewAction::Undo)
        .enabled(editor.can_undo());

    StackedParts {
        content: vec![Node::row(4.0, [brushes, undo]).tall()],
        toolbar: Node::row(5.0, tools),
    }
}

/// The choice of what a click on the board does.
fn brushes(editor: &PositionEditor, cx: &ViewContext) -> Choice {
    let option = |brush| {
        let is_chosen = brush == editor.brush;
        let action = EditorAction::Brush(brush);
        match brush {
            Brush::Stone(color) => color_option(color, is_chosen, action, cx),
            Brush::InTurn => ChoiceOption::new(cx.text("in-turn"), is_chosen, action),
            Brush::Erase => ChoiceOption::new(cx.text("erase"), is_chosen, action),
        }
    };

    cx.choice(
        "brush",
        [
            Brush::Stone(Color::Black),
            Brush::Stone(Color::White),
            Brush::InTurn,
            Brush::Erase,
        ]
        .map(option),
    )
}

fn color_option(
    color: Color,
    is_chosen: bool,
    action: EditorAction,
    cx: &ViewContext,
) -> ChoiceOption {
    let name = phrases::game::color_name(cx.translations, color);
    ChoiceOption::new(name, is_chosen, action).with_picture(pictures::stone(color, STONE_SIZE))
}

fn buttons(cx: &ViewContext) -> [Node; 3] {
    [
        cx.button("clear", EditorAction::Clear),
        cx.button("cancel", EditorAction::Cancel),
        cx.primary_button("done", EditorAction::Finish),
    ]
}
