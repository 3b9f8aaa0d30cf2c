//! Paints a bar that is shared out among Black's wins, the draws and White's wins.

use crate::game::Color;
use crate::scene::{Rect, Rgba, Shape, Text};
use crate::toolkit::label::{Align, SMALL, font_size};
use crate::toolkit::node::Placement;
use crate::toolkit::painter::Painter;
use crate::ui::materials::side_color;
use crate::ui::phrases::coach::percent;
use crate::ui::theme::DRAWN_GAMES;

/// A part's percentage needs this much room beside it, in design units.
const LABEL_MARGIN: f32 = 4.0;

pub fn paint_bar(painter: &mut Painter, rect: Rect, shares: [f32; 3]) {
    let corner = 0.25 * rect.height;
    let colors = [
        side_color(Color::Black),
        DRAWN_GAMES,
        side_color(Color::White),
    ];

    for (part, color) in parts(rect, shares).into_iter().zip(colors) {
        if !part.is_empty() {
            painter.add(Shape::rounded(rect, corner, color).clipped(part));
        }
    }

    // The rim shows where a part ends that has the colour of what lies behind it.
    let rim = painter.scale.floor().max(1.0);
    painter.add(Shape::bordered(rect, corner, Rgba::CLEAR, rim, DRAWN_GAMES));
}

/// Each side's part has its percentage, if there is room for it.
pub(super) fn paint_labelled_bar(painter: &mut Painter, placed: Placement, shares: [f32; 3]) {
    paint_bar(painter, placed.rect, shares);

    let [black_part, _, white_part] = parts(placed.rect, shares);
    for (part, share, side) in [
        (black_part, shares[0], Color::Black),
        (white_part, shares[2], Color::White),
    ] {
        let text = Text::line(
            percent(share),
            SMALL.face,
            font_size(SMALL.size * painter.scale),
        );
        let [width, _] = painter.text.measure(&text);

        if width + painter.pixels(LABEL_MARGIN) <= part.width {
            painter.write(
                text,
                part,
                Align::Centre,
                placed.clip,
                side_color(side.opponent()),
            );
        }
    }
}

fn parts(rect: Rect, [black, draws, _]: [f32; 3]) -> [Rect; 3] {
    let edges = [0.0, black, black + draws, 1.0].map(|share| (rect.x + share * rect.width).round());

    [0, 1, 2].map(|part| Rect::from_edges(edges[part], rect.y, edges[part + 1], rect.bottom()))
}
