//! Paints the empty board: its slab, its lines and its coordinates.

use super::canvas::BoardCanvas;
use super::geometry::BoardGeometry;
use crate::game::Point;
use crate::scene::{FontFace, Grain, Pos, Rect, Rgba, Shape, ShapeStyle, Slab};
use crate::ui::materials::Pieces;
use crate::ui::phrases::game::point_name;

/// How high the board stands above the window's background, in design units.
const ELEVATION: f32 = 6.0;

/// Paints the board and its shadow. `light` is the colour of what falls on it.
pub fn paint_slab(canvas: &mut BoardCanvas, light: Rgba) {
    let geometry = canvas.geometry;
    let surface = canvas.style.surface;
    canvas
        .painter
        .drop_shadow(geometry.slab, geometry.corner, ELEVATION);

    // A diagram is flat.
    if matches!(canvas.style.pieces, Pieces::Printed) {
        let color = surface.mean_color();
        return canvas.add(Shape::rounded(geometry.slab, geometry.corner, color));
    }

    let wood_thickness = geometry.slab.height - geometry.face.height;
    let thickness = match surface.grain {
        Grain::Paper => (0.4 * wood_thickness).round(),
        Grain::Kaya | Grain::Walnut | Grain::Bamboo => wood_thickness,
    };
    let slab = Slab {
        surface: surface.lit_by(light),
        corner: geometry.corner,
        thickness,
        bevel: (0.24 * thickness).max(1.0),
    };
    canvas.add(Shape::new(geometry.slab, ShapeStyle::Slab(slab)));
}

pub fn paint_grid(canvas: &mut BoardCanvas, light: Rgba) {
    let color = canvas.style.grid.lit_by(light);

    if canvas.style.has_cells() {
        paint_squared_paper(canvas, color);
    } else {
        paint_lines(canvas, color);
    }
}

fn paint_lines(canvas: &mut BoardCanvas, color: Rgba) {
    let geometry = canvas.geometry;
    let width = geometry.line_width;
    let grid = grid_rect(geometry);

    for line in 1..geometry.size.lines() - 1 {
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

    let star_radius = (0.075 * geometry.pitch)
        .min(geometry.face.height / 160.0)
        .max(2.0 * width);
    for point in geometry.star_points() {
        canvas.add(Shape::disc(geometry.centre(point), star_radius, color));
    }
}

/// The ruling runs over the whole page, between the points. A pencil line frames the cells in play.
fn paint_squared_paper(canvas: &mut BoardCanvas, color: Rgba) {
    let geometry = canvas.geometry;
    let width = geometry.line_width;
    let page = geometry.face.grown(-1.0);

    let grid = grid_rect(geometry);
    let back = (geometry.pitch / 2.0).round();
    let side = grid.width + geometry.pitch;
    let cells = Rect::new(grid.x - back, grid.y - back, side, side);

    for line in 0..=geometry.size.lines() {
        let offset = f32::from(line) * geometry.pitch;
        let vertical = Rect::new(cells.x + offset, page.y, width, page.height);
        let horizontal = Rect::new(page.x, cells.y + offset, page.width, width);
        canvas.add(Shape::rounded(vertical, 0.0, color));
        canvas.add(Shape::rounded(horizontal, 0.0, color));
    }

    let pencil = color.mixed(canvas.style.coordinates, 0.6);
    for side in cells.without(cells.grown(-width)) {
        canvas.add(Shape::rounded(side, 0.0, pencil));
    }
}

/// The square of the outermost points, with the width of their lines.
fn grid_rect(geometry: &BoardGeometry) -> Rect {
    let last = geometry.size.lines() - 1;
    let top_left = geometry.centre(Point::new(0, last));
    let bottom_right = geometry.centre(Point::new(last, 0));

    Rect::from_edges(top_left.x, top_left.y, bottom_right.x, bottom_right.y)
        .grown(geometry.line_width / 2.0)
}

/// Covers a paused game with a veil of bare board.
pub fn paint_pause_veil(canvas: &mut BoardCanvas) {
    let geometry = canvas.geometry;
    let color = canvas.style.surface.mean_color().faded(0.7);
    canvas.add(Shape::rounded(geometry.face, geometry.corner, color));
}

/// Writes the letters below the grid, and the numbers to its left.
pub fn write_coordinates(canvas: &mut BoardCanvas, color: Rgba) {
    let geometry = canvas.geometry;
    let size = geometry.font_size;

    let origin = geometry.centre(Point::new(0, 0));
    let radius = geometry.stone_radius();
    let offset = |margin: f32| radius + ((margin - radius) / 2.0).min(1.1 * size);
    let left = origin.x - offset(origin.x - geometry.face.x);
    let below = origin.y + offset(geometry.face.bottom() - origin.y);

    for line in 0..geometry.size.lines() {
        let diagonal_point = Point::new(line, line);
        let name = point_name(diagonal_point);
        let (letter, number) = name.split_at(1);

        let centre = geometry.centre(diagonal_point);
        let letter_pos = Pos::new(centre.x, below);
        let number_pos = Pos::new(left, centre.y);
        canvas.write(letter, FontFace::Regular, size, letter_pos, color);
        canvas.write(number, FontFace::Regular, size, number_pos, color);
    }
}
