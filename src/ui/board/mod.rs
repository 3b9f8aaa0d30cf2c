//! Paints the board from a [`Diagram`], which says what is to be shown on it.

mod annotations;
pub mod canvas;
mod cursor;
mod fouls;
pub mod geometry;
pub mod input;
mod opening;
mod overlay;
mod stones;
mod surface;

use crate::app::Diagram;
use crate::model::Settings;
use crate::scene::LinearLayer;
use canvas::BoardCanvas;
use input::BoardInput;

/// Paints the board from the bottom up, and returns the shapes that lie on its face.
pub fn paint(
    mut canvas: BoardCanvas,
    diagram: &Diagram,
    caption: Option<&str>,
    input: BoardInput,
    settings: Settings,
) -> LinearLayer {
    let canvas = &mut canvas;
    let controls = canvas.painter.input_state;
    let aim = input.aim(controls);
    let stones = stones::animate(canvas, diagram);
    let halos = stones::animate_halos(canvas, diagram);

    // These lie under the stones.
    surface::paint_wood(canvas);
    opening::paint_zone(canvas, diagram.zone());
    surface::paint_grid(canvas);
    stones::paint_shadows(canvas, &stones);
    stones::paint_halo_glows(canvas, &halos);
    fouls::paint_notice(canvas, diagram);
    fouls::paint_forbidden_points(canvas, diagram);

    stones::paint_bodies(canvas, &stones);

    // These lie over the stones.
    stones::paint_halo_rings(canvas, &halos);
    overlay::paint_outlines(canvas, diagram);
    stones::paint_last_move(canvas, diagram, &stones, settings.move_numbers);
    annotations::paint_branches(canvas, diagram);
    annotations::paint_marks(canvas, diagram);
    opening::paint_offers(canvas, diagram);
    overlay::paint_pointer(canvas, diagram);
    overlay::paint_candidates_and_line(canvas, diagram, aim, input.line_step);
    cursor::paint_ghost(canvas, diagram, aim);
    if let Some(point) = input.visible_cursor(controls) {
        cursor::paint_corners(canvas, point);
    }
    if diagram.is_paused {
        surface::paint_pause_veil(canvas);
    }

    // The slab shows all the shapes above. What follows is painted over it.
    surface::paint_slab(canvas);
    if settings.coordinates {
        surface::write_coordinates(canvas);
    }
    if let Some(caption) = caption {
        opening::write_caption(canvas, caption);
    }
    if settings.move_numbers {
        stones::write_move_numbers(canvas, diagram, &stones);
    }
    overlay::paint_grade_badge(canvas, diagram);

    LinearLayer {
        area: canvas.geometry.face,
        shapes: std::mem::take(&mut canvas.shapes),
    }
}
