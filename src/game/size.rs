//! The size of a board, and the geometry that depends on it.

use super::Point;
#[cfg(any(feature = "gui", fuzzing))]
use super::Symmetry;

/// The size of a square board, as its number of lines each way. The default is 15.
///
/// ```
/// use wuzi::Size;
///
/// assert_eq!(Size::default().lines(), 15);
/// assert!(Size::new(19).is_some());
/// assert!(Size::new(4).is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    pub(crate) const MIN: u8 = 5;
    pub(crate) const MAX: u8 = 22;

    /// Creates a size of 5 to 22 lines. Returns `None` for any other number.
    pub const fn new(lines: u8) -> Option<Size> {
        if lines >= Size::MIN && lines <= Size::MAX {
            Some(Size(lines))
        } else {
            None
        }
    }

    /// Returns the number of lines each way.
    pub const fn lines(self) -> u8 {
        self.0
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    /// The middle point. On an even board it is the upper right one of the four in the middle.
    pub(crate) fn centre(self) -> Point {
        Point::new(self.0 / 2, self.0 / 2)
    }

    /// Whether the board is odd and has at least 11 lines, as renju and most opening rules need.
    pub(crate) const fn has_room_around_centre(self) -> bool {
        self.0 >= 11 && self.0 % 2 == 1
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        point.column() < self.0 && point.row() < self.0
    }

    /// The point that lies `right` columns and `up` rows away from `from`, if it is on the board.
    pub(crate) fn step(self, from: Point, (right, up): (i8, i8)) -> Option<Point> {
        let column = from.column().checked_add_signed(right)?;
        let row = from.row().checked_add_signed(up)?;
        let to = Point::new(column, row);

        self.contains(to).then_some(to)
    }

    /// Where `point` ends up when the whole board is rotated or reflected.
    #[cfg(any(feature = "gui", fuzzing))]
    pub(crate) fn transformed(self, point: Point, symmetry: Symmetry) -> Point {
        let last_line = self.0 - 1;
        let mut column = point.column();
        let mut row = point.row();

        if symmetry.mirrors_columns {
            column = last_line - column;
        }
        if symmetry.mirrors_rows {
            row = last_line - row;
        }

        if symmetry.swaps_axes {
            Point::new(row, column)
        } else {
            Point::new(column, row)
        }
    }

    /// The point in column `x` and in row `y` from the top, both counted from 0, if there is one.
    #[cfg(any(feature = "gui", fuzzing))]
    pub(crate) fn point_from_top(self, x: u8, y: u8) -> Option<Point> {
        let point = Point::new(x, (self.lines() - 1).checked_sub(y)?);
        self.contains(point).then_some(point)
    }

    /// Every point of the board, row by row from the bottom left.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point::new(column, row)))
    }
}

impl Default for Size {
    fn default() -> Size {
        Size(15)
    }
}
