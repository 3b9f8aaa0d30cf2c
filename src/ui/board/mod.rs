//! Paints the board from a [`Diagram`], which says what is to be shown on it.

mod annotations;
pub mod canvas;
mod cursor;
mod explored;
mod fouls;
pub mod geometry;
pub mod handout;
pub mod input;
pub mod labels;
mod opening;
mod overlay;
pub mod stones;
mod surface;
pub mod win;

use crate::app::Diagram;
use crate::model::Settings;
use crate::ui::theme::Meaning;
use canvas::BoardCanvas;
use input::BoardInput;
use labels::BoardTexts;
use stones::Stone;
use win::Win;

/// Paints the board from the bottom up.
pub fn paint(
    canvas: &mut BoardCanvas,
    diagram: &Diagram,
    stones: &[Stone],
    texts: &BoardTexts,
    input: BoardInput,
    settings: Settings,
) {
    let controls = canvas.painter.input_state;
    let aim = input.aim(controls);
    let win = Win::animate(canvas, diagram);

    // These lie under the stones.
    surface::paint_slab(canvas, win.room_light());
    opening::paint_zone(canvas, diagram.zone());
    surface::paint_grid(canvas, win.room_light());
    stones::paint_last_cell(canvas, diagram, stones);
    overlay::paint_bands(canvas, diagram);
    win.paint_beams(canvas);
    stones::paint_shadows(canvas, stones, &win);
    win.paint_halos(canvas, stones);
    fouls::paint_notice(canvas, diagram);
    fouls::paint_forbidden_points(canvas, diagram);

    stones::paint_bodies(canvas, diagram, stones, &win, settings.move_numbers);

    // These lie over the stones.
    overlay::paint_outlines(canvas, diagram);
    stones::paint_last_ring(canvas, diagram, stones, settings.move_numbers);
    annotations::paint_branches(canvas, diagram);
    annotations::paint_marks(canvas, diagram, canvas.line_color(Meaning::Note));
    explored::paint(canvas, diagram);
    opening::paint_offers(canvas, diagram);
    overlay::paint_pointers(canvas, diagram);
    overlay::paint_defences(canvas, diagram);
    overlay::paint_excluded(canvas, diagram);
    overlay::paint_candidates_and_line(canvas, diagram, aim, input.line_step);
    cursor::paint_ghost(canvas, diagram, aim);
    if let Some(point) = input.visible_cursor(controls) {
        cursor::paint_corners(canvas, point);
    }
    overlay::paint_grade(canvas, diagram);
    labels::paint(canvas, diagram, &texts.labels);
    if diagram.is_paused {
        surface::paint_pause_veil(canvas);
    }

    let ink = win.writing_color(canvas.style);
    if settings.coordinates {
        surface::write_coordinates(canvas, ink);
    }
    if let Some(caption) = &texts.caption {
        opening::write_caption(canvas, caption, ink);
    }
    if settings.move_numbers {
        stones::write_move_numbers(canvas, diagram, stones);
    }
}
