//! The sentence that explains a rule notice, whose rows are outlined on the board.

use std::rc::Rc;

use crate::app::RuleNoticeKind;
use crate::toolkit::background::Background;
use crate::toolkit::label::SMALL;
use crate::toolkit::widgets::paragraph;
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;

pub fn card(cx: &ViewContext) -> Option<Node> {
    let sentence = paragraph(text(cx)?, SMALL);
    Some(
        Node::row(0.0, [sentence])
            .padded(12.0, 10.0)
            .on(Background::Warning),
    )
}

pub fn text(cx: &ViewContext) -> Option<Rc<str>> {
    let notice = cx.notice?;

    // A small window cannot show both this notice and the opening's question. A click on the board
    // during a choice therefore only highlights the question.
    if notice.kind == RuleNoticeKind::ChoiceFirst && !cx.is_large {
        return None;
    }

    Some(phrases::game::notice(cx.translations, notice))
}
