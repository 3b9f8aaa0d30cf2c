//! The rotations and reflections of a board, and which of them leave a group of stones unchanged.
//!
//! Only the shape of the stones counts. It may stand off the centre, and the edges are ignored.

use super::{Point, Position};

/// One of the eight ways to rotate or reflect a square board. The default changes nothing.
///
/// The mirroring is applied first, and then the swap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    pub(super) mirrors_columns: bool,
    pub(super) mirrors_rows: bool,
    pub(super) swaps_axes: bool,
}

impl Symmetry {
    /// All eight symmetries, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|bits: u8| Symmetry {
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            swaps_axes: bits & 4 != 0,
        })
    }
}

#[cfg(any(feature = "gui", fuzzing))]
impl Symmetry {
    pub const CLOCKWISE_TURN: Symmetry = Symmetry {
        mirrors_columns: true,
        mirrors_rows: false,
        swaps_axes: true,
    };
    /// It exchanges left and right.
    pub const MIRROR: Symmetry = Symmetry {
        mirrors_columns: true,
        mirrors_rows: false,
        swaps_axes: false,
    };

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Symmetry {
        if !self.swaps_axes {
            return self;
        }

        Symmetry {
            mirrors_columns: self.mirrors_rows,
            mirrors_rows: self.mirrors_columns,
            swaps_axes: true,
        }
    }
}

/// Where a point lies relative to the centroid of the stones, which each of their symmetries leaves
/// in place. Both distances are multiplied by the number of stones, so that they are whole numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
struct CentroidOffset {
    right: i32,
    up: i32,
}

impl CentroidOffset {
    fn transformed(mut self, symmetry: Symmetry) -> CentroidOffset {
        if symmetry.mirrors_columns {
            self.right = -self.right;
        }
        if symmetry.mirrors_rows {
            self.up = -self.up;
        }
        if symmetry.swaps_axes {
            std::mem::swap(&mut self.right, &mut self.up);
        }

        self
    }
}

impl Position {
    /// Whether some symmetry of the stones takes one point to the other.
    pub fn are_symmetric(&self, one: Point, other: Point) -> bool {
        let from = self.centroid_offset(one);
        let to = self.centroid_offset(other);

        self.symmetries()
            .any(|symmetry| from.transformed(symmetry) == to)
    }

    /// The symmetries that leave the stones as they are.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(|&symmetry| self.has_symmetry(symmetry))
    }

    /// Whether the symmetry takes every stone to a stone of the same colour.
    fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        for (point, color) in self.stones() {
            let image = self.centroid_offset(point).transformed(symmetry);
            let has_match = self
                .points_of(color)
                .any(|other| self.centroid_offset(other) == image);

            if !has_match {
                return false;
            }
        }

        true
    }

    fn centroid_offset(&self, point: Point) -> CentroidOffset {
        let mut offset = CentroidOffset { right: 0, up: 0 };
        for stone in self.placed_points() {
            offset.right += i32::from(point.column()) - i32::from(stone.column());
            offset.up += i32::from(point.row()) - i32::from(stone.row());
        }

        offset
    }
}
