//! Paints what a record adds to the board: labels, marks, and the points at which it branches.

use std::f32::consts::TAU;

use super::canvas::{BoardCanvas, diamond};
use crate::app::Diagram;
use crate::record::Mark;
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, Text};
use crate::toolkit::label::font_size;
use crate::ui::materials::side_color;
use crate::ui::theme::Meaning;

/// More characters than this would be too small to read.
const MAX_LABEL_CHARS: usize = 4;

/// Shows each next move as a diamond in its colour, or as a frame if its point has a mark. The main
/// line's is larger.
pub fn paint_branches(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let pitch = canvas.geometry.pitch;
    let width = stroke_width(pitch);
    let border = canvas.line_color(Meaning::Note);

    for (index, &(point, color)) in diagram.branches.iter().enumerate() {
        let centre = canvas.geometry.centre(point);
        let is_main_line = index == 0;

        let shape = if diagram.is_marked(point) {
            let weight = if is_main_line { 1.6 } else { 0.8 };
            let frame = Rect::around(centre, 0.38 * pitch + weight * width / 2.0);
            Shape::bordered(
                frame,
                0.14 * pitch,
                Rgba::CLEAR,
                weight * width,
                side_color(color),
            )
        } else {
            let radius = if is_main_line { 0.34 } else { 0.24 };
            diamond(centre, radius * pitch, side_color(color)).outlined(0.8 * width, border)
        };
        canvas.add(shape);
    }
}

/// `ink` is for the marks on empty points.
pub fn paint_marks(canvas: &mut BoardCanvas, diagram: &Diagram, ink: Rgba) {
    let style = canvas.style;

    for (point, mark) in &diagram.marks {
        let centre = canvas.geometry.centre(*point);

        if let Some(color) = diagram.position.stone(*point) {
            paint_mark(canvas, mark, centre, style.ink_on(color));
        } else {
            // A patch of bare board hides the lines, which would cross out the mark.
            let pitch = canvas.geometry.pitch;
            let patch = Rect::around(centre, 0.32 * pitch);
            canvas.add(Shape::rounded(
                patch,
                0.1 * pitch,
                style.surface.mean_color(),
            ));
            paint_mark(canvas, mark, centre, ink);
        }
    }
}

fn paint_mark(canvas: &mut BoardCanvas, mark: &Mark, centre: Pos, color: Rgba) {
    let radius = 0.22 * canvas.geometry.pitch;
    let width = stroke_width(canvas.geometry.pitch);

    match mark {
        Mark::Label(text) => write_label(canvas, text, centre, color),
        Mark::Circle => canvas.add(Shape::ring(centre, radius, width, color)),
        Mark::Square => {
            let rect = Rect::around(centre, 0.9 * radius);
            canvas.add(Shape::bordered(rect, 0.0, Rgba::CLEAR, width, color));
        }
        Mark::Triangle => {
            for side in [0.0, 1.0, 2.0] {
                let from = on_circle(centre, 1.1 * radius, side / 3.0);
                let to = on_circle(centre, 1.1 * radius, (side + 1.0) / 3.0);
                canvas.add(Shape::line(from, to, width, color));
            }
        }
        Mark::Cross => {
            for turns in [0.125, 0.375] {
                let from = on_circle(centre, radius, turns);
                let to = on_circle(centre, radius, turns + 0.5);
                canvas.add(Shape::line(from, to, width, color));
            }
        }
    }
}

/// Writes the start of a label, small enough to fit on a stone.
fn write_label(canvas: &mut BoardCanvas, label: &str, centre: Pos, color: Rgba) {
    let content: String = label.trim().chars().take(MAX_LABEL_CHARS).collect();
    let full_size = 0.42 * canvas.geometry.pitch;
    let max_width = 0.62 * canvas.geometry.pitch;

    let text = Text::line(content.as_str(), FontFace::Regular, font_size(full_size));
    let [full_width, _] = canvas.painter.text.measure(&text);
    let size = full_size * (max_width / full_width).min(1.0);

    canvas.write(&content, FontFace::Regular, size, centre, color);
}

fn stroke_width(pitch: f32) -> f32 {
    (0.055 * pitch).max(1.5)
}

/// The position on a circle that lies `turns` of a full turn clockwise from the top.
fn on_circle(centre: Pos, radius: f32, turns: f32) -> Pos {
    let angle = turns * TAU;
    centre.moved(radius * angle.sin(), -radius * angle.cos())
}
