//! Where the lines and points of a board lie, in pixels.

use crate::game::{Point, Size};
use crate::scene::{Pos, Rect};

#[derive(Clone, Copy, Debug)]
pub struct BoardGeometry {
    pub size: Size,
    /// The face, and the edge that shows below it.
    pub slab: Rect,
    pub face: Rect,
    pub corner: f32,
    /// Whole pixels, as is `line_width`, so that every line looks the same.
    pub pitch: f32,
    pub line_width: f32,
    /// The font size of the coordinates.
    pub lettering: f32,
    top_left: Pos,
}

impl BoardGeometry {
    pub fn new(slab: Rect, size: Size, scale: f32, coordinates: bool) -> BoardGeometry {
        let lines = f32::from(size.lines());
        let face = Rect {
            height: (slab.height - (slab.height * 0.007).round()).max(0.0),
            ..slab
        };
        let lettering = (face.height / 62.0).max(9.0 * scale).round().max(1.0);
        let margin = if coordinates {
            (1.55 * lettering).max(0.031 * face.height)
        } else {
            0.014 * face.height
        };
        let pitch = ((face.height - 2.0 * margin) / lines).floor().max(1.0);
        let line_width = (pitch / 34.0).min(face.height / 480.0).round().max(1.0);
        let first_line = |centre: f32| {
            (centre - (pitch * (lines - 1.0) + line_width) / 2.0).round() + line_width / 2.0
        };
        let top_left = Pos::new(first_line(face.centre().x), first_line(face.centre().y));
        BoardGeometry {
            size,
            slab,
            face,
            corner: (slab.width * 0.013).max(6.0 * scale),
            pitch,
            line_width,
            lettering,
            top_left,
        }
    }

    pub fn centre(&self, point: Point) -> Pos {
        self.between_points(point.column().into(), point.row().into())
    }

    pub fn between_points(&self, column: f32, row: f32) -> Pos {
        self.top_left
            .moved(column * self.pitch, (self.last_line() - row) * self.pitch)
    }

    /// The nearest point, up to half a cell beyond the outer lines.
    pub fn point_at(&self, pos: Pos) -> Option<Point> {
        let line = |offset: f32| {
            Some((offset / self.pitch + 0.5).floor())
                .filter(|n| (0.0..=self.last_line()).contains(n))
        };
        Some(Point::new(
            line(pos.x - self.top_left.x)? as u8,
            (self.last_line() - line(pos.y - self.top_left.y)?) as u8,
        ))
    }

    pub fn stone_radius(&self) -> f32 {
        0.472 * self.pitch
    }

    /// The centre of an odd board, the corners where there is room, and on the largest the sides too.
    pub fn star_points(&self) -> impl Iterator<Item = Point> {
        let lines = self.size.lines();
        let near = if lines >= 13 { 3 } else { 2 };
        let (far, middle, odd) = (lines - 1 - near, lines / 2, lines % 2 == 1);
        let corners = [(near, near), (near, far), (far, near), (far, far)]
            .into_iter()
            .filter(move |_| lines >= 9);
        let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
        let sides = sides.into_iter().filter(move |_| odd && lines >= 19);
        corners
            .chain(sides)
            .chain(odd.then_some((middle, middle)))
            .map(|(column, row)| Point::new(column, row))
    }

    pub fn last_line(&self) -> f32 {
        f32::from(self.size.lines() - 1)
    }
}
