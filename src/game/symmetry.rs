//! Which points are alike, as seen from the stones.
//!
//! Only their shape counts: it may stand off the centre, and the edges are ignored.

use crate::game::{Point, Position};

/// One of the eight ways to turn or reflect a square board. The mirroring comes before the swap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    pub(super) mirrors_columns: bool,
    pub(super) mirrors_rows: bool,
    pub(super) swaps_axes: bool,
}

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|bits: u8| Symmetry {
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            swaps_axes: bits & 4 != 0,
        })
    }
}

impl Position {
    /// Whether some turn or reflection leaves the stones as they are and takes one point to the other.
    pub fn are_symmetric(&self, one: Point, other: Point) -> bool {
        self.symmetries()
            .any(|symmetry| self.offset(one, symmetry) == self.offset(other, Symmetry::default()))
    }

    /// Those that leave the stones as they are, numbered as in `Size::turned`.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(|&symmetry| {
            let has_image = |(stone, color)| {
                self.stones().any(|it| {
                    it.1 == color
                        && self.offset(it.0, Symmetry::default()) == self.offset(stone, symmetry)
                })
            };
            self.stones().all(has_image)
        })
    }

    /// From the stones' centroid, which every symmetry keeps. It is multiplied by their number, so as to be whole.
    fn offset(&self, point: Point, symmetry: Symmetry) -> [i32; 2] {
        let along = |line: fn(Point) -> u8, is_mirrored: bool| {
            let length: i32 = self
                .order()
                .iter()
                .map(|&stone| i32::from(line(point)) - i32::from(line(stone)))
                .sum();
            if !is_mirrored { length } else { -length }
        };
        let (right, up) = (
            along(Point::column, symmetry.mirrors_columns),
            along(Point::row, symmetry.mirrors_rows),
        );
        if !symmetry.swaps_axes {
            [right, up]
        } else {
            [up, right]
        }
    }
}
