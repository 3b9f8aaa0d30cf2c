//! The fields for the names of the people in a game that is played in Wuzi.

use super::frame::{page_of_fields, scrolling_body};
use crate::app::{LiveGame, TextTarget};
use crate::game::{NodeId, Seat};
use crate::model::{GameSetup, Mode, Seating};
use crate::record::Record;
use crate::toolkit::field::Field;
use crate::toolkit::label::CAPTION;
use crate::toolkit::widgets::label;
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;

/// The room for the caption beside a field.
pub const CAPTION_WIDTH: f32 = 72.0;

pub fn view(live: &LiveGame, cx: &ViewContext) -> Node {
    let mut rows = fields(
        live.setup(),
        live.record().record(),
        TextTarget::LiveSeatName,
        cx,
    );
    if let Some(field) = rows.first_mut().and_then(|row| row.children.pop()) {
        rows[0].children.push(field.focused_first());
    }

    page_of_fields("change-name", scrolling_body(rows), cx)
}

pub fn fields(
    setup: GameSetup,
    record: &Record,
    target: fn(Seat) -> TextTarget,
    cx: &ViewContext,
) -> Vec<Node> {
    let mut rows = Vec::new();

    for player in Seat::BOTH {
        let seat = setup.first_seat_of(player);
        let key = match (setup.mode, player) {
            _ if setup.is_ai(seat) => continue,
            (Mode::Ai, _) => "seat-you",
            (_, Seat::First) => "seat-first",
            (_, Seat::Second) => "seat-second",
        };

        let name = record.written_text(NodeId::ROOT, Seating::name_property(seat));
        let field = cx.text_field(key, target(seat), &name, Field::single_line);
        rows.push(Node::row(
            8.0,
            [label(cx.text(key), CAPTION).width(CAPTION_WIDTH), field],
        ));
    }

    rows
}
