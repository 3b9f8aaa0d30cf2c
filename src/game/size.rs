use super::Point;
use crate::game::Symmetry;

/// The number of lines each way on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    pub(crate) const MIN: u8 = 5;
    pub(crate) const MAX: u8 = 22;

    /// A board of 5 to 22 lines; `None` for any other number.
    pub const fn new(lines: u8) -> Option<Size> {
        if lines >= Size::MIN && lines <= Size::MAX {
            Some(Size(lines))
        } else {
            None
        }
    }

    /// The number of lines each way.
    pub const fn lines(self) -> u8 {
        self.0
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.0 / 2, self.0 / 2)
    }

    /// Odd, and at least 11 lines, as renju and most opening rules need.
    pub(crate) const fn has_room_around_centre(self) -> bool {
        self.0 >= 11 && self.0 % 2 == 1
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        point.column() < self.0 && point.row() < self.0
    }

    /// The point so many columns right and rows up, if it is on the board.
    pub(crate) fn step(self, from: Point, (right, up): (i8, i8)) -> Option<Point> {
        let to = Point::new(
            from.column().checked_add_signed(right)?,
            from.row().checked_add_signed(up)?,
        );
        self.contains(to).then_some(to)
    }

    pub(crate) fn turned(self, point: Point, symmetry: Symmetry) -> Point {
        let mirrored = |line: u8, is_mirrored: bool| {
            if !is_mirrored {
                line
            } else {
                self.0 - 1 - line
            }
        };
        let (column, row) = (
            mirrored(point.column(), symmetry.mirrors_columns),
            mirrored(point.row(), symmetry.mirrors_rows),
        );
        if !symmetry.swaps_axes {
            Point::new(column, row)
        } else {
            Point::new(row, column)
        }
    }

    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point::new(column, row)))
    }
}

impl Default for Size {
    fn default() -> Size {
        Size(15)
    }
}
