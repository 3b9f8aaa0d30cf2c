//! Paints a small picture of a position. It zooms in on the stones, which mostly crowd the centre.

use crate::game::{Color, Point, Size};
use crate::scene::{Pos, Rect, Shape};
use crate::toolkit::painter::Painter;
use crate::ui::materials::BoardStyle;

/// A thumbnail zooms in no further than this, on a board that has as many lines.
const MIN_LINES: u8 = 9;

/// The columns or the rows from the first that has a stone to the last.
#[derive(Clone, Copy)]
struct Span {
    first: u8,
    last: u8,
}

pub fn paint(
    painter: &mut Painter,
    rect: Rect,
    size: Size,
    stones: &[(Point, Color)],
    style: &BoardStyle,
) {
    painter.add(Shape::rounded(
        rect,
        painter.pixels(6.0),
        style.surface.mean_color(),
    ));

    let columns = Span::new(stones, Point::column, size);
    let rows = Span::new(stones, Point::row, size);
    let lines = columns
        .len()
        .max(rows.len())
        .max(MIN_LINES)
        .min(size.lines());

    let pitch = rect.width / (f32::from(lines) + 0.5);
    let inset = |line: u8| (f32::from(line) + 0.75) * pitch;
    let pos = |column, row| Pos::new(rect.x + inset(column), rect.bottom() - inset(row));

    let width = 0.8 * painter.scale;
    let color = style.grid.faded(0.2);
    let last = lines - 1;
    for line in 0..lines {
        painter.add(Shape::line(pos(line, 0), pos(line, last), width, color));
        painter.add(Shape::line(pos(0, line), pos(last, line), width, color));
    }

    let left = columns.first_shown_line(lines, size);
    let bottom = rows.first_shown_line(lines, size);
    for &(point, color) in stones {
        let column = point.column().saturating_sub(left);
        let row = point.row().saturating_sub(bottom);
        let centre = pos(column, row);

        // A stone this small shows no shading, and a plain disc costs far less.
        painter.add(if style.has_stones() {
            Shape::disc(centre, 0.48 * pitch, style.piece_color(color))
        } else {
            style.piece(color, centre, 0.48 * pitch, 0.0)
        });
    }
}

impl Span {
    /// Without stones, it is the middle line alone.
    fn new(stones: &[(Point, Color)], line_of: fn(Point) -> u8, size: Size) -> Span {
        let lines = stones.iter().map(|&(point, _)| line_of(point));
        let middle = size.lines() / 2;

        Span {
            first: lines.clone().min().unwrap_or(middle),
            last: lines.max().unwrap_or(middle),
        }
    }

    fn len(self) -> u8 {
        self.last - self.first + 1
    }

    /// Where a view of `lines` lines starts, if it is centred on the span and stays on the board.
    fn first_shown_line(self, lines: u8, size: Size) -> u8 {
        let centred = (self.first + self.last + 1).saturating_sub(lines) / 2;
        centred.min(size.lines() - lines)
    }
}
