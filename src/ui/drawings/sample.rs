//! Paints a sample of a material, with the shaders that paint the board.

use crate::game::Color;
use crate::scene::{Rect, Shape, ShapeStyle, Slab};
use crate::toolkit::painter::Painter;
use crate::ui::materials::BoardStyle;

/// The sample is cut from a slab this many times its size, so that its grain can be seen.
const SLAB_SCALE: f32 = 9.0;

pub fn paint(painter: &mut Painter, rect: Rect, style: &BoardStyle) {
    let slab = Slab {
        surface: style.surface,
        corner: 0.0,
        thickness: 0.0,
        bevel: 1.0,
    };
    let whole = Rect::around(rect.centre(), SLAB_SCALE * rect.width / 2.0).outer_pixels();
    painter.add(Shape::new(whole, ShapeStyle::Slab(slab)).clipped(rect));

    // Two points each way lie around the centre. Cells have their one line between them.
    let pitch = (0.44 * rect.width.min(rect.height)).round();
    let centre = rect.centre();
    let width = painter.scale.floor().max(1.0);
    let offsets: &[f32] = if style.has_cells() {
        &[-1.0, 0.0, 1.0]
    } else {
        &[-0.5, 0.5]
    };
    for offset in offsets {
        let x = (centre.x + offset * pitch - width / 2.0).round();
        let y = (centre.y + offset * pitch - width / 2.0).round();
        let vertical = Rect { x, width, ..rect };
        let horizontal = Rect::new(rect.x, y, rect.width, width);
        painter.add(Shape::rounded(vertical, 0.0, style.grid));
        painter.add(Shape::rounded(horizontal, 0.0, style.grid));
    }

    let radius = 0.48 * pitch;
    for (color, offset) in [(Color::Black, -0.5), (Color::White, 0.5)] {
        let pos = centre.moved(offset * pitch, offset * pitch);
        painter.layer.shapes.extend(style.shadow(pos, radius, 0.0));
        painter.add(style.piece(color, pos, radius, 1.0));
    }
}
