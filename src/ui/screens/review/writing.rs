//! The controls for writing comments and marks.

use std::rc::Rc;

use strum::IntoEnumIterator;

use super::controls;
use crate::app::{AppAction, Dialog, MarkTool, Pen, Review, TextTarget, WritingAction};
use crate::toolkit::background::Background;
use crate::toolkit::field::Field;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION, STRONG, TextColor};
use crate::toolkit::widgets::{centred, elided, icon, paragraph};
use crate::ui::node::{Choice, ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared;
use crate::ui::screens::shared::stacked::{ExtraHeight, StackedParts};

/// With this much extra height, the stacked layout has the comment's field too.
const STACKED_FIELD_HEIGHT: f32 = 90.0;

pub fn panel(review: &Review, pen: &Pen, steps: Node, cx: &ViewContext) -> Vec<Node> {
    let comment = [
        elided(&title(review, cx), CAPTION, 1),
        comment_field(review, cx),
    ];
    let marks = [
        paragraph(cx.text("marks-text"), CAPTION),
        tools(pen, cx).bare(),
        label_field(pen, cx),
    ];

    let card = Node::column(
        12.0,
        [Node::column(6.0, comment).tall(), Node::column(6.0, marks)],
    )
    .padded(12.0, 12.0)
    .tall()
    .on(Background::Card);
    let done = cx.primary_button("done", WritingAction::End);

    vec![card, steps, Node::row(0.0, [done])]
}

pub fn stacked(
    review: &Review,
    pen: &Pen,
    mut extra: ExtraHeight,
    cx: &ViewContext,
) -> StackedParts {
    let mut choices = vec![tools(pen, cx).bare().wide().on(Background::Card)];
    let mut content = Vec::new();

    if extra.try_take(STACKED_FIELD_HEIGHT) {
        choices.push(label_field(pen, cx).width(96.0));
        content.extend([Node::row(6.0, choices), comment_field(review, cx)]);
    } else {
        content.push(Node::row(6.0, choices).tall());
    }

    let [_, back, forward, _] = controls::step_buttons(review, cx);
    let buttons = [
        cx.button("comment", AppAction::Open(Dialog::Comment)),
        cx.primary_button("done", WritingAction::End),
    ];
    let toolbar = Node::row(5.0, [back, forward])
        .with_all(buttons.map(Node::tall))
        .with(shared::buttons::menu(cx));

    StackedParts { content, toolbar }
}

/// It takes the height that its siblings leave.
pub fn comment_field(review: &Review, cx: &ViewContext) -> Node {
    let comment = review.comment(cx.reviewed_record);

    cx.text_field("comment-field", TextTarget::Comment, &comment, |text| {
        Field::multiline(text).with_placeholder(cx.text("comment-field"))
    })
    .tall()
    .focused_first()
}

/// Names the move that the comment is on.
fn title(review: &Review, cx: &ViewContext) -> Rc<str> {
    let cursor = review.cursor();
    let number = cursor.line()[cursor.index()].moves;

    match cx.reviewed_record.move_at(cursor.node()) {
        Some(played) => phrases::game::numbered_move(cx.translations, number, played),
        None => cx.text("comment"),
    }
}

fn label_field(pen: &Pen, cx: &ViewContext) -> Node {
    cx.text_field("own-label", TextTarget::Label, &pen.label, |text| {
        Field::single_line(text).with_placeholder(cx.text("own-label"))
    })
}

fn tools(pen: &Pen, cx: &ViewContext) -> Choice {
    let option = |tool| {
        let is_chosen = tool == pen.tool;
        let style = if is_chosen && !pen.has_label() {
            STRONG.colored(TextColor::Accent)
        } else {
            BODY
        };

        let (key, content) = match tool {
            MarkTool::Letter => ("mark-letter", centred("A", style)),
            MarkTool::Number => ("mark-number", centred("1", style)),
            MarkTool::Triangle => ("mark-triangle", icon(Icon::Triangle)),
            MarkTool::Circle => ("mark-circle", icon(Icon::Circle)),
            MarkTool::Square => ("mark-square", icon(Icon::Square)),
            MarkTool::Cross => ("mark-cross", icon(Icon::Close)),
        };
        ChoiceOption {
            content,
            ..ChoiceOption::new(cx.text(key), is_chosen, WritingAction::Tool(tool))
        }
    };

    cx.choice("marks", MarkTool::iter().map(option))
}
