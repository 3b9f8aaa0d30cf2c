//! What the parts of the board are painted on, and the shapes that several of them share.

use super::geometry::BoardGeometry;
use crate::game::{Color, Point};
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, ShapeStyle, Text};
use crate::toolkit::animation::Animations;
use crate::toolkit::label::{Align, font_size};
use crate::toolkit::painter::Painter;
use crate::ui::theme::{BoardColors, stone_material};

/// The keys of the board's animations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BoardAnimation {
    Stone(Point),
    Ghost,
    GhostColumn,
    GhostRow,
    Halos,
    /// A line of ghost stones that starts at this point.
    Line(Point),
    Notice(Point),
}

pub struct BoardCanvas<'a, 'painter> {
    /// Takes what lies over the board's face, which includes all text.
    pub painter: &'a mut Painter<'painter>,
    pub geometry: &'a BoardGeometry,
    pub colors: &'a BoardColors,
    pub animations: &'a mut Animations<BoardAnimation>,
    /// The shapes on the board's face, which are blended in linear light.
    pub shapes: Vec<Shape>,
}

impl BoardCanvas<'_, '_> {
    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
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
    let from = geometry.centre(*row.first()?);
    let to = geometry.centre(*row.last()?);
    let band = Shape::line(from, to, 1.08 * geometry.pitch, color.faded(fill_opacity));

    Some(band.outlined((0.055 * geometry.pitch).max(1.8), color))
}

/// A stone that has not been played. At a `strength` of 1 it has the usual opacity of a ghost.
pub fn ghost_stone(geometry: &BoardGeometry, centre: Pos, color: Color, strength: f32) -> Shape {
    // In linear light a dark veil needs more opacity than a pale one to look as solid.
    let usual_opacity = match color {
        Color::Black => 0.80,
        Color::White => 0.55,
    };

    translucent_stone(geometry, centre, color, strength * usual_opacity)
}

pub fn translucent_stone(
    geometry: &BoardGeometry,
    centre: Pos,
    color: Color,
    opacity: f32,
) -> Shape {
    let style = ShapeStyle::LitDisc {
        material: stone_material(color),
        seed: 0.0,
        opacity,
    };

    Shape::new(Rect::around(centre, geometry.stone_radius()), style)
}
