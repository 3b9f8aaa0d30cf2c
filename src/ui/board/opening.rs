//! Paints what an opening rule adds to the board: the allowed area, the offers and the name.

use super::canvas::{BoardCanvas, tile};
use super::geometry::BoardGeometry;
use crate::app::Diagram;
use crate::game::Zone;
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape};
use crate::ui::phrases::opening::offer_letter;
use crate::ui::theme::Meaning;

const ZONE_OPACITY: f32 = 0.16;

/// Shades the area in which the next stone must go.
pub fn paint_zone(canvas: &mut BoardCanvas, zone: Zone) {
    let geometry = canvas.geometry;
    let color = canvas.line_color(Meaning::Note);
    let shade = color.faded(ZONE_OPACITY);
    let border = (0.04 * geometry.pitch).round().max(1.0);

    match zone {
        Zone::Anywhere => {}
        Zone::Within(side) => {
            let allowed = central_square(geometry, side);
            let corner = 0.18 * geometry.pitch;
            canvas.add(Shape::bordered(allowed, corner, shade, border, color));
        }
        Zone::Outside(side) => {
            let barred = central_square(geometry, side);
            let whole_board = central_square(geometry, geometry.size.lines());
            for strip in whole_board.without(barred) {
                canvas.add(Shape::rounded(strip, 0.0, shade));
            }

            let frame = barred.grown(border);
            canvas.add(Shape::bordered(frame, 0.0, Rgba::CLEAR, border, color));
        }
    }
}

/// Shows each offered fifth move as a tile with its letter.
pub fn paint_offers(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let geometry = canvas.geometry;
    let letter_size = 0.42 * geometry.pitch;

    for (index, &point) in diagram.offers.iter().enumerate() {
        if diagram.overlay.covers(point) {
            continue;
        }

        let centre = geometry.centre(point);
        canvas.add(tile(geometry, point, Meaning::Note.color(), Rgba::WHITE));
        canvas.write(
            &offer_letter(index),
            FontFace::Bold,
            letter_size,
            centre,
            Rgba::WHITE,
        );
    }
}

/// Writes the opening's name in the margin above the top line.
pub fn write_caption(canvas: &mut BoardCanvas, caption: &str, color: Rgba) {
    let mut margin = canvas.geometry.top_margin();
    if canvas.style.has_cells() {
        // The top row of cells reaches into the margin.
        margin.height -= canvas.geometry.pitch / 2.0;
    }

    let size = (1.1 * canvas.geometry.font_size).min(0.62 * margin.height);
    let centre = Pos::new(margin.centre().x, margin.y + 0.47 * margin.height);

    canvas.write(caption, FontFace::Regular, size, centre, color);
}

/// The square of `side` by `side` cells in the middle of the board.
fn central_square(geometry: &BoardGeometry, side: u8) -> Rect {
    let centre = geometry.centre(geometry.size.centre());
    Rect::around(centre, f32::from(side) * geometry.pitch / 2.0).outer_pixels()
}
