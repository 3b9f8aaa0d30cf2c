//! Paints stones that are not on the board.

use crate::game::Color;
use crate::scene::{Pos, Rect, Shape, ShapeStyle};
use crate::toolkit::painter::Painter;
use crate::ui::theme::{BoardColors, stone_material};

/// The rim keeps a black stone visible on a dark card, and a white one on a light card.
pub fn paint_rimmed(painter: &mut Painter, centre: Pos, radius: f32, color: Color) {
    painter.add(Shape::disc(centre, radius, painter.theme.muted.faded(0.55)));
    painter.add(stone(centre, radius - painter.scale, color));
}

pub fn paint_avatar(painter: &mut Painter, rect: Rect, color: Option<Color>, colors: &BoardColors) {
    let centre = rect.centre();
    let radius = rect.height / 2.0;
    painter.add(Shape::disc(centre, radius, colors.plain_wood(0.45)));

    // The offset runs along the diagonal, down and to the right.
    let mut add_stone = |color, stone_radius, offset: f32| {
        let shadow_centre = centre.moved(offset + 0.04 * radius, offset + 0.07 * radius);
        let shadow_rect = Rect::around(shadow_centre, stone_radius);
        let shadow_color = colors.shadow.faded(0.7);

        painter.add(Shape::shadow(
            shadow_rect,
            stone_radius,
            0.07 * radius,
            shadow_color,
        ));
        painter.add(stone(centre.moved(offset, offset), stone_radius, color));
    };

    if let Some(color) = color {
        add_stone(color, 0.74 * radius, 0.0);
    } else {
        add_stone(Color::Black, 0.52 * radius, -0.26 * radius);
        add_stone(Color::White, 0.52 * radius, 0.26 * radius);
    }
}

fn stone(centre: Pos, radius: f32, color: Color) -> Shape {
    let style = ShapeStyle::LitDisc {
        material: stone_material(color),
        seed: 1.0,
        opacity: 1.0,
    };

    Shape::new(Rect::around(centre, radius), style)
}
