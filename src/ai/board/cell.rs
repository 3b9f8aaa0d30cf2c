//! The search's own points, and sets of them.

use std::ops::{BitAnd, BitOrAssign};

use crate::game::Point;

pub const STRIDE: usize = 32;
pub const CELLS: usize = STRIDE * STRIDE;
/// Walls around the board, so that looking along a line needs no bounds check.
const MARGIN: usize = 5;
/// One step along each of the four lines through a cell.
pub const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// A wall, which stands for no move.
    pub const NONE: Cell = Cell(0);

    pub fn from_point(point: Point) -> Cell {
        Cell(
            ((usize::from(point.row()) + MARGIN) * STRIDE + usize::from(point.column()) + MARGIN)
                as u16,
        )
    }

    /// From the low bits of a word.
    pub fn from_index(index: usize) -> Cell {
        Cell((index % CELLS) as u16)
    }

    pub fn point(self) -> Point {
        Point::new((self.x() - MARGIN) as u8, (self.y() - MARGIN) as u8)
    }

    /// Always below `CELLS`, in a way that the compiler can see.
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub fn y(self) -> usize {
        self.index() / STRIDE
    }

    pub fn offset(self, by: isize) -> Cell {
        Cell(self.0.wrapping_add_signed(by as i16))
    }

    /// In king's moves.
    pub fn distance(self, other: Cell) -> usize {
        self.x()
            .abs_diff(other.x())
            .max(self.y().abs_diff(other.y()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / 64]);

impl CellSet {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// The cells within two steps, or within three along a line.
    pub fn insert_around(&mut self, cell: Cell) {
        const ROWS: [u64; 7] = [
            0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001,
        ];
        for (row, up) in ROWS.into_iter().zip(-3..) {
            let first = cell.offset(up * STRIDE as isize - 3).index();
            self.0[first / 64] |= row << (first % 64);
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(Cell::from_index(
            word * 64 + self.0[word].trailing_zeros() as usize,
        ))
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = Cell((word * 64) as u16 + bits.trailing_zeros() as u16);
            bits &= bits - 1;
            Some(cell)
        })
    }
}

impl BitAnd for &CellSet {
    type Output = CellSet;

    fn bitand(self, other: &CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOrAssign<&CellSet> for CellSet {
    fn bitor_assign(&mut self, other: &CellSet) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(word, other)| *word |= other);
    }
}
