//! Paints stones that are not on the board.

use crate::game::Color;
use crate::scene::{Pos, Rect, Shape};
use crate::toolkit::painter::Painter;
use crate::ui::materials::BoardStyle;

/// The rim keeps a black stone visible on a dark card, and a white one on a light card. A cross or
/// a nought has a scrap of paper instead.
pub fn paint_rimmed(
    painter: &mut Painter,
    centre: Pos,
    radius: f32,
    color: Color,
    style: &BoardStyle,
) {
    let backing = if style.has_cells() {
        let scrap = Rect::around(centre, radius);
        Shape::rounded(scrap, 0.3 * radius, style.surface.mean_color())
    } else {
        Shape::disc(centre, radius, painter.theme.muted.faded(0.55))
    };

    painter.add(backing);
    painter.add(style.piece(color, centre, radius - painter.scale, 1.0));
}

pub fn paint_avatar(painter: &mut Painter, rect: Rect, color: Option<Color>, style: &BoardStyle) {
    let radius = rect.height / 2.0;
    painter.add(Shape::rounded(
        rect,
        0.42 * radius,
        style.surface.mean_color(),
    ));

    // The offset runs along the diagonal, down and to the right.
    let mut add_stone = |color, stone_radius, offset: f32| {
        let centre = rect.centre().moved(offset, offset);
        painter
            .layer
            .shapes
            .extend(style.shadow(centre, stone_radius, 0.0));
        painter.add(style.piece(color, centre, stone_radius, 1.0));
    };

    if let Some(color) = color {
        add_stone(color, 0.68 * radius, 0.0);
    } else {
        add_stone(Color::Black, 0.48 * radius, -0.28 * radius);
        add_stone(Color::White, 0.48 * radius, 0.28 * radius);
    }
}
