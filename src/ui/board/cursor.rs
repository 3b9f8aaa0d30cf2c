//! Shows where the player's next stone would go.

use super::canvas::{BoardAnimation, BoardCanvas};
use crate::app::Diagram;
use crate::game::Point;
use crate::scene::{Rect, Rgba, Shape};
use crate::ui::theme::Meaning;

/// How long the ghost takes to appear, and to glide to another point.
const GHOST_SECONDS: f32 = 0.09;
const GHOST_OPACITY: f32 = 0.68;
/// The glow is the lamp's own colour, because every other one has a meaning.
const GLOW: Rgba = Rgba::hex(0xfff6dc).faded(0.85);

/// Paints a glowing ghost stone at the point that the player aims at, if a stone may go there.
pub fn paint_ghost(canvas: &mut BoardCanvas, diagram: &Diagram, aim: Option<Point>) {
    let (Some(point), Some(color)) = (aim, diagram.placing) else {
        return;
    };
    if !diagram.can_place(point) || diagram.overlay.covers(point) {
        return;
    }

    let animations = &mut *canvas.animations;
    let column = animations.follow(
        BoardAnimation::GhostColumn,
        point.column().into(),
        GHOST_SECONDS,
    );
    let row = animations.follow(BoardAnimation::GhostRow, point.row().into(), GHOST_SECONDS);
    let opacity = animations.eased_progress(BoardAnimation::Ghost, GHOST_SECONDS);

    let geometry = canvas.geometry;
    let centre = geometry.between_points(column, row);
    let radius = geometry.stone_radius();

    if canvas.style.has_stones() {
        let glow = Shape::glow(centre, radius, 0.26 * geometry.pitch, GLOW);
        canvas.add(glow.faded(opacity));
    }

    let ghost = canvas.style.piece(color, centre, radius, 0.0);
    canvas.add(ghost.faded(GHOST_OPACITY * opacity));
}

/// Paints the cursor as four corners around a point, which show even if a stone stands there.
pub fn paint_corners(canvas: &mut BoardCanvas, point: Point) {
    let pitch = canvas.geometry.pitch;
    let centre = canvas.geometry.centre(point);
    let width = (0.06 * pitch).round().max(2.0);
    let frame = Rect::around(centre, 0.53 * pitch).outer_pixels();
    let outline = Shape::bordered(
        frame,
        0.16 * pitch,
        Rgba::CLEAR,
        width,
        canvas.line_color(Meaning::Note),
    );

    for (right, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        let corner = centre.moved(right * frame.width / 2.0, down * frame.height / 2.0);
        canvas.add(outline.clipped(Rect::around(corner, 0.3 * pitch).outer_pixels()));
    }
}
