//! Paints the empty board: its wood, its lines and its coordinates.

use super::canvas::BoardCanvas;
use crate::game::Point;
use crate::scene::{FontFace, Pos, Rect, Shape, ShapeStyle};
use crate::ui::phrases::game::point_name;

pub fn paint_wood(canvas: &mut BoardCanvas) {
    let wood = ShapeStyle::Wood {
        light: canvas.colors.light_wood,
        dark: canvas.colors.dark_wood,
    };

    canvas.add(Shape::new(canvas.geometry.face, wood));
}

pub fn paint_grid(canvas: &mut BoardCanvas) {
    let geometry = canvas.geometry;
    let color = canvas.colors.grid;
    let width = geometry.line_width;
    let last = geometry.size.lines() - 1;

    let top_left = geometry.centre(Point::new(0, last));
    let bottom_right = geometry.centre(Point::new(last, 0));
    let grid =
        Rect::from_edges(top_left.x, top_left.y, bottom_right.x, bottom_right.y).grown(width / 2.0);

    for line in 1..last {
        let offset = f32::from(line) * geometry.pitch;
        let vertical = Rect::new(grid.x + offset, grid.y, width, grid.height);
        let horizontal = Rect::new(grid.x, grid.y + offset, grid.width, width);
        canvas.add(Shape::rounded(vertical, 0.0, color));
        canvas.add(Shape::rounded(horizontal, 0.0, color));
    }

    // The four outer lines are thicker.
    let frame = grid.grown((width / 2.0).ceil());
    for side in frame.without(grid.grown(-width)) {
        canvas.add(Shape::rounded(side, 0.0, color));
    }

    let star_radius = (0.085 * geometry.pitch)
        .min(geometry.face.height / 160.0)
        .max(2.0 * width);
    for point in geometry.star_points() {
        canvas.add(Shape::disc(geometry.centre(point), star_radius, color));
    }
}

/// Covers a paused game with a veil of bare wood.
pub fn paint_pause_veil(canvas: &mut BoardCanvas) {
    let color = canvas.colors.plain_wood(0.3).faded(0.55);
    canvas.add(Shape::rounded(canvas.geometry.face, 0.0, color));
}

/// Puts the board into the window's layer: first its edge, and then the face with all its shapes.
pub fn paint_slab(canvas: &mut BoardCanvas) {
    let slab = canvas.geometry.slab;
    let face = canvas.geometry.face;
    let corner = canvas.geometry.corner;

    // The edge reaches up behind the face's lower corners.
    let edge_top = face.bottom() - 2.0 * corner;
    let edge = Rect::from_edges(slab.x, edge_top, slab.right(), slab.bottom());

    canvas
        .painter
        .add(Shape::rounded(edge, corner, canvas.colors.edge));
    canvas
        .painter
        .add(Shape::new(face, ShapeStyle::LinearLayer { corner }));
}

/// Writes the letters below the grid, and the numbers to its left.
pub fn write_coordinates(canvas: &mut BoardCanvas) {
    let geometry = canvas.geometry;
    let color = canvas.colors.coordinates;
    let size = geometry.font_size;

    let origin = geometry.centre(Point::new(0, 0));
    let room_beyond_stones = origin.x - geometry.face.x - geometry.stone_radius();
    let offset = geometry.stone_radius() + (room_beyond_stones / 2.0).min(1.1 * size);

    for line in 0..geometry.size.lines() {
        let diagonal_point = Point::new(line, line);
        let name = point_name(diagonal_point);
        let (letter, number) = name.split_at(1);

        let centre = geometry.centre(diagonal_point);
        let letter_pos = Pos::new(centre.x, origin.y + offset);
        let number_pos = Pos::new(origin.x - offset, centre.y);
        canvas.write(letter, FontFace::Regular, size, letter_pos, color);
        canvas.write(number, FontFace::Regular, size, number_pos, color);
    }
}
