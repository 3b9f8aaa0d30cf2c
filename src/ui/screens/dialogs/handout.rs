//! The dialog that makes a diagram for a handout, and shows it as it will be.

use super::frame::{INSET, page_of_fields, scrolling_body};
use crate::app::{App, HandoutAction, TextTarget};
use crate::toolkit::field::Field;
use crate::toolkit::label::BODY;
use crate::toolkit::widgets::label;
use crate::ui::board::handout::Sheet;
use crate::ui::drawings::Drawing;
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;

pub fn view(app: &App, cx: &ViewContext) -> Node {
    let options = app.handout_options();

    let sheet = Sheet::new(app.handout(), cx.translations);
    let height = if cx.is_large { 340.0 } else { 190.0 };
    let preview = Node::custom(Drawing::Handout(Box::new(sheet))).height(height);

    let caption = cx.text_field(
        "caption",
        TextTarget::HandoutCaption,
        &options.caption,
        |text| Field::single_line(text).with_placeholder(cx.text("caption")),
    );
    let first_move = cx.text_field(
        "number-from",
        TextTarget::HandoutFirstMove,
        &options.first_move,
        Field::single_line,
    );
    let first_move = Node::row(
        12.0,
        [
            label(cx.text("number-from"), BODY).wide(),
            first_move.width(64.0),
        ],
    );

    let switches = [
        first_move.padded(8.0, 0.0),
        cx.switch(
            "count-from-one",
            options.counts_from_one,
            HandoutAction::CountFromOne(!options.counts_from_one),
        ),
        cx.switch(
            "crop",
            options.is_cropped,
            HandoutAction::Crop(!options.is_cropped),
        ),
    ];
    let body = scrolling_body([
        preview,
        caption.focused_first(),
        Node::column(0.0, switches),
    ]);

    let buttons = [
        cx.button("copy-handout", HandoutAction::Copy),
        cx.primary_button("save-handout", HandoutAction::Save),
    ];
    page_of_fields("handout", body, cx).with(Node::row(8.0, buttons).padded(INSET, 4.0))
}
