//! What the parts of the board are painted on, and the shapes that several of them share.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

use super::geometry::BoardGeometry;
use crate::game::Point;
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, Text};
use crate::toolkit::animation::Animations;
use crate::toolkit::label::{Align, font_size};
use crate::toolkit::painter::Painter;
use crate::ui::materials::BoardStyle;
use crate::ui::theme::Meaning;

/// The keys of the board's animations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BoardAnimation {
    Landing(Point),
    Lifting(Point),
    Ghost,
    GhostColumn,
    GhostRow,
    Win,
    /// A line of moves that starts at this point.
    Line(Point),
    Notice(Point),
}

pub struct BoardCanvas<'a, 'painter> {
    pub painter: &'a mut Painter<'painter>,
    pub geometry: &'a BoardGeometry,
    pub style: &'a BoardStyle,
    pub animations: &'a mut Animations<BoardAnimation>,
}

impl BoardCanvas<'_, '_> {
    pub fn add(&mut self, shape: Shape) {
        self.painter.add(shape);
    }

    /// The colour of a line that has this meaning, on this board.
    pub fn line_color(&self, meaning: Meaning) -> Rgba {
        if self.style.is_dark {
            meaning.pale_color()
        } else {
            meaning.color()
        }
    }

    /// Writes a line of text around a centre. `size` is in pixels.
    pub fn write(&mut self, content: &str, face: FontFace, size: f32, centre: Pos, color: Rgba) {
        let text = Text::line(content, face, font_size(size));
        let room = Rect::around(centre, 0.0);

        self.painter
            .write(text, room, Align::Centre, Rect::EVERYWHERE, color);
    }
}

/// An outline around a row of points, which is filled with its colour at `fill_opacity`. The rules
/// and the coach both mark rows this way.
pub fn row_outline(
    geometry: &BoardGeometry,
    row: &[Point],
    color: Rgba,
    fill_opacity: f32,
) -> Option<Shape> {
    let band = row_band(geometry, row, 1.08, color.faded(fill_opacity))?;
    Some(band.outlined((0.055 * geometry.pitch).max(1.8), color))
}

/// A band along a row of points. Its `width` is in cells.
pub fn row_band(geometry: &BoardGeometry, row: &[Point], width: f32, color: Rgba) -> Option<Shape> {
    let from = geometry.centre(*row.first()?);
    let to = geometry.centre(*row.last()?);

    Some(Shape::line(from, to, width * geometry.pitch, color))
}

/// A square on a point, for a move that has not been played. Only stones are round.
pub fn tile(geometry: &BoardGeometry, point: Point, fill: Rgba, border: Rgba) -> Shape {
    let pitch = geometry.pitch;
    let rect = Rect::around(geometry.centre(point), 0.39 * pitch).outer_pixels();
    let border_width = (0.04 * pitch).round().max(1.0);

    Shape::bordered(rect, 0.15 * pitch, fill, border_width, border)
}

/// A square that stands on its corner. `radius` reaches from its centre to a corner.
pub fn diamond(centre: Pos, radius: f32, fill: Rgba) -> Shape {
    let rect = Rect::around(centre, FRAC_1_SQRT_2 * radius);
    Shape::rounded(rect, 0.18 * radius, fill).turned(FRAC_PI_4)
}
