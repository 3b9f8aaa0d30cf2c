//! Paints the explorer's next moves, each with its number of games and how they ended.

use super::canvas::{BoardCanvas, tile};
use crate::app::Diagram;
use crate::scene::{FontFace, Rect, Rgba};
use crate::ui::drawings::results;
use crate::ui::phrases::explorer::short_count;
use crate::ui::theme::Meaning;

/// A pale blue, on which both the black and the white part of a bar stand out.
const TINT: f32 = 0.14;

pub fn paint(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let geometry = canvas.geometry;
    let pitch = geometry.pitch;
    let blue = Meaning::Note.color();

    for (rank, next) in diagram.explored.iter().enumerate() {
        let Some(point) = next.point else {
            continue;
        };

        let (fill, ink) = if rank == 0 {
            (blue, Rgba::WHITE)
        } else {
            (Rgba::WHITE.mixed(blue, TINT), blue)
        };
        canvas.add(tile(geometry, point, fill, blue));

        let mut centre = geometry.centre(point);
        if let Some(shares) = next.tally.shares() {
            let bar = Rect::centred(centre.moved(0.0, 0.2 * pitch), 0.56 * pitch, 0.12 * pitch);
            results::paint_bar(canvas.painter, bar.outer_pixels(), shares);
            centre = centre.moved(0.0, -0.1 * pitch);
        }

        let count = short_count(next.tally.games);
        let size = if count.len() > 3 { 0.26 } else { 0.31 };
        canvas.write(&count, FontFace::Bold, size * pitch, centre, ink);
    }
}
