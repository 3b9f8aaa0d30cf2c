//! Which points are alike, as seen from the stones.
//!
//! Only their shape counts: it may stand off the centre, and the edges are ignored.

use crate::game::{Point, Position};

impl Position {
    /// Whether some turn or reflection leaves the stones as they are and takes one point to the other.
    pub fn are_symmetric(&self, one: Point, other: Point) -> bool {
        self.symmetries()
            .any(|symmetry| self.offset(one, symmetry) == self.offset(other, 0))
    }

    /// Those that leave the stones as they are, numbered as in `Size::turned`.
    pub fn symmetries(&self) -> impl Iterator<Item = u8> {
        (0..8).filter(|&symmetry| {
            let has_image = |(stone, color)| {
                self.stones()
                    .any(|it| it.1 == color && self.offset(it.0, 0) == self.offset(stone, symmetry))
            };
            self.stones().all(has_image)
        })
    }

    /// From the stones' centroid, which every symmetry keeps. It is multiplied by their number, so as to be whole.
    fn offset(&self, point: Point, symmetry: u8) -> [i32; 2] {
        let along = |line: fn(Point) -> u8, bit: u8| {
            let length: i32 = self
                .order()
                .iter()
                .map(|&stone| i32::from(line(point)) - i32::from(line(stone)))
                .sum();
            if symmetry & bit == 0 { length } else { -length }
        };
        let (right, up) = (along(Point::column, 1), along(Point::row, 2));
        if symmetry & 4 == 0 {
            [right, up]
        } else {
            [up, right]
        }
    }
}
