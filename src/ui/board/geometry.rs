//! Where the lines and points of a board lie, in pixels.

use crate::game::{Point, Size};
use crate::scene::{Pos, Rect};

#[derive(Clone, Copy, Debug)]
pub struct BoardGeometry {
    pub size: Size,
    /// The face together with the edge that shows below it.
    pub slab: Rect,
    pub face: Rect,
    /// The radius of the slab's corners.
    pub corner: f32,
    /// The distance between two lines. It is a whole number, as is `line_width`, so that every line
    /// looks the same.
    pub pitch: f32,
    pub line_width: f32,
    /// The font size of the coordinates.
    pub font_size: f32,
    /// The centre of the top left point.
    top_left: Pos,
}

impl BoardGeometry {
    pub fn new(slab: Rect, size: Size, scale: f32, has_coordinates: bool) -> BoardGeometry {
        let edge_height = (slab.height * 0.017).round();
        let face = Rect {
            height: (slab.height - edge_height).max(0.0),
            ..slab
        };

        let font_size = (face.height / 62.0).max(9.0 * scale).round().max(1.0);
        let margin = if has_coordinates {
            (1.55 * font_size).max(0.031 * face.height)
        } else {
            0.014 * face.height
        };

        let lines = f32::from(size.lines());
        let pitch = ((face.height - 2.0 * margin) / lines).floor().max(1.0);
        let line_width = (pitch / 46.0).min(face.height / 560.0).round().max(1.0);

        // The grid is centred on the face, with the edges of its lines on whole pixels.
        let grid_side = pitch * (lines - 1.0) + line_width;
        let first_line = |centre: f32| (centre - grid_side / 2.0).round() + line_width / 2.0;
        let top_left = Pos::new(first_line(face.centre().x), first_line(face.centre().y));

        BoardGeometry {
            size,
            slab,
            face,
            corner: (slab.width * 0.008).max(4.0 * scale),
            pitch,
            line_width,
            font_size,
            top_left,
        }
    }

    /// A board with no margin, on which the cell of `point` has its top left corner at `corner`.
    pub fn with_cell_at(size: Size, pitch: f32, point: Point, corner: Pos) -> BoardGeometry {
        let left = corner.x - f32::from(point.column()) * pitch;
        let top = corner.y - f32::from(size.lines() - 1 - point.row()) * pitch;
        let side = f32::from(size.lines()) * pitch;
        let face = Rect::new(left, top, side, side);

        let line_width = (pitch / 40.0).round().max(1.0);
        let inset = ((pitch - line_width) / 2.0).round() + line_width / 2.0;

        BoardGeometry {
            size,
            slab: face,
            face,
            corner: 0.0,
            pitch,
            line_width,
            font_size: 1.0,
            top_left: Pos::new(left + inset, top + inset),
        }
    }

    pub fn centre(&self, point: Point) -> Pos {
        self.between_points(point.column().into(), point.row().into())
    }

    /// The same as `centre`, for a column and a row that need not be whole.
    pub fn between_points(&self, column: f32, row: f32) -> Pos {
        let rows_from_top = self.last_line() - row;
        self.top_left
            .moved(column * self.pitch, rows_from_top * self.pitch)
    }

    /// The nearest point, up to half a cell beyond the outer lines.
    pub fn point_at(&self, pos: Pos) -> Option<Point> {
        let column = self.nearest_line(pos.x - self.top_left.x)?;
        let rows_from_top = self.nearest_line(pos.y - self.top_left.y)?;

        Some(Point::new(column, self.size.lines() - 1 - rows_from_top))
    }

    pub fn stone_radius(&self) -> f32 {
        0.478 * self.pitch
    }

    /// The part of the face above the top line.
    pub fn top_margin(&self) -> Rect {
        Rect {
            height: self.top_left.y - self.face.y,
            ..self.face
        }
    }

    /// The points that have a dot: four near the corners if there is room, four more at the sides
    /// of the largest odd boards, and the centre of an odd board.
    pub fn star_points(&self) -> Vec<Point> {
        let lines = self.size.lines();
        let is_odd = lines % 2 == 1;
        let near = if lines >= 13 { 3 } else { 2 };
        let far = lines - 1 - near;
        let middle = lines / 2;

        let mut stars = Vec::new();
        if lines >= 9 {
            stars.extend([(near, near), (near, far), (far, near), (far, far)]);
        }
        if is_odd && lines >= 19 {
            stars.extend([(near, middle), (far, middle), (middle, near), (middle, far)]);
        }
        if is_odd {
            stars.push((middle, middle));
        }

        stars
            .into_iter()
            .map(|(column, row)| Point::new(column, row))
            .collect()
    }

    /// The index of the line that is nearest to a distance from the first line.
    fn nearest_line(&self, distance: f32) -> Option<u8> {
        let line = (distance / self.pitch + 0.5).floor();
        (0.0..=self.last_line())
            .contains(&line)
            .then_some(line as u8)
    }

    fn last_line(&self) -> f32 {
        f32::from(self.size.lines() - 1)
    }
}
