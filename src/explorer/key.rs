//! A hash of a position that is the same for all of its rotations and reflections.

use std::sync::OnceLock;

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
        let images =
            &stone_hashes(self.size)[usize::from(point.row())][usize::from(point.column())];

        for (hash, image) in self.hashes.iter_mut().zip(images[color as usize]) {
            *hash ^= image;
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

/// The hashes of a stone's eight images, by its row, its column and its colour.
type StoneTable = Vec<Vec<[[u64; 8]; 2]>>;

fn stone_hashes(size: Size) -> &'static StoneTable {
    const SIZES: usize = Size::MAX as usize + 1;
    static TABLES: [OnceLock<StoneTable>; SIZES] = [const { OnceLock::new() }; SIZES];

    TABLES[usize::from(size.lines())].get_or_init(|| {
        let mut table = vec![Vec::new(); size.lines().into()];
        for point in size.points() {
            let hashes = Color::BOTH.map(|color| image_hashes(size, point, color));
            table[usize::from(point.row())].push(hashes);
        }
        table
    })
}

fn image_hashes(size: Size, point: Point, color: Color) -> [u64; 8] {
    let mut hashes = [0; 8];
    for (hash, symmetry) in hashes.iter_mut().zip(Symmetry::all()) {
        let image = size.transformed(point, symmetry);
        *hash = scramble([1, color as u8, image.column(), image.row()]);
    }
    hashes
}

/// SplitMix64 stands in for random numbers.
fn scramble(bytes: [u8; 4]) -> u64 {
    let mut value = u64::from(u32::from_le_bytes(bytes)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
