//! A hash of a position that is the same for all of its rotations and reflections.

use crate::game::{Color, Point, Position, Size, Symmetry};

/// The Zobrist hashes of some stones under each symmetry. The smallest stands for them all, and the
/// symmetries that give it turn the board the *canonical* way.
pub struct StoneHashes {
    size: Size,
    hashes: [u64; 8],
}

impl StoneHashes {
    pub fn new(position: &Position) -> StoneHashes {
        let mut hashes = StoneHashes {
            size: position.size,
            hashes: [0; 8],
        };

        for (point, color) in position.stones() {
            hashes.add(point, color);
        }
        hashes
    }

    pub fn add(&mut self, point: Point, color: Color) {
        for (hash, symmetry) in self.hashes.iter_mut().zip(Symmetry::all()) {
            let image = self.size.transformed(point, symmetry);
            *hash ^= scramble([1, color as u8, image.column(), image.row()]);
        }
    }

    /// The rule is no part of the key, so that a filter can choose among the rules.
    pub fn key(&self, to_move: Color) -> u64 {
        self.smallest() ^ scramble([2, to_move as u8, self.size.lines(), 0])
    }

    /// Where a move lies on the canonical board. Moves that the stones' own symmetry makes equal
    /// get the same point.
    pub fn to_canonical(&self, point: Point) -> Point {
        let images = self
            .canonical_symmetries()
            .map(|symmetry| self.size.transformed(point, symmetry));
        images.min().unwrap_or(point)
    }

    /// Undoes [`Self::to_canonical`]. Among equal moves it chooses the topmost and then the
    /// rightmost, as the books do.
    pub fn to_own(&self, point: Point) -> Point {
        let images = self
            .canonical_symmetries()
            .map(|symmetry| self.size.transformed(point, symmetry.inverse()));
        images
            .max_by_key(|image| (image.row(), image.column()))
            .unwrap_or(point)
    }

    fn canonical_symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let smallest = self.smallest();

        Symmetry::all()
            .zip(self.hashes)
            .filter(move |&(_, hash)| hash == smallest)
            .map(|(symmetry, _)| symmetry)
    }

    fn smallest(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }
}

/// SplitMix64 stands in for a table of random numbers.
fn scramble(bytes: [u8; 4]) -> u64 {
    let mut value = u64::from(u32::from_le_bytes(bytes)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
