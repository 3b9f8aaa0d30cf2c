//! Points as indices into a padded board, and sets of them as bitboards.

use std::ops::{BitAnd, BitOrAssign};

use crate::game::{Point, Size};

/// The width and the height of the padded board.
pub const STRIDE: usize = 32;
pub const CELLS: usize = STRIDE * STRIDE;
/// How many walls surround the board, so that looking along a line needs no bounds check.
const MARGIN: usize = 5;

/// How many lines pass through a cell: its row, its column and two diagonals.
pub const DIRECTIONS: usize = 4;
/// The offset of the next cell in each direction.
pub const STEPS: [isize; DIRECTIONS] =
    [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

/// A point of the board, or one of the walls around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// A wall, which stands for no move.
    pub const NONE: Cell = Cell(0);

    pub fn from_point(point: Point) -> Cell {
        let x = usize::from(point.column()) + MARGIN;
        let y = usize::from(point.row()) + MARGIN;
        Cell((y * STRIDE + x) as u16)
    }

    /// Only the low bits count, so `index` may be a word that has other data packed above them.
    pub fn from_index(index: usize) -> Cell {
        Cell((index % CELLS) as u16)
    }

    pub fn point(self) -> Point {
        Point::new((self.x() - MARGIN) as u8, (self.y() - MARGIN) as u8)
    }

    /// The remainder shows the compiler that the index is below `CELLS`, which saves bounds checks.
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

    /// How many points lie between the cell and the nearest edge, across and then up or down.
    #[inline]
    pub fn edge_distances(self, size: Size) -> [usize; 2] {
        let last = MARGIN + usize::from(size.lines()) - 1;
        let distance = |place: usize| (place - MARGIN).min(last - place);
        [distance(self.x()), distance(self.y())]
    }

    /// The distance in moves of a chess king.
    pub fn distance(self, other: Cell) -> usize {
        let dx = self.x().abs_diff(other.x());
        let dy = self.y().abs_diff(other.y());
        dx.max(dy)
    }
}

const WORD_BITS: usize = u64::BITS as usize;

/// A set of cells, at one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / WORD_BITS]);

impl CellSet {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] ^= 1 << (cell.index() % WORD_BITS);
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] |= 1 << (cell.index() % WORD_BITS);
    }

    /// Inserts the cells whose stones can change the patterns at `cell`.
    #[cfg(feature = "gui")]
    pub fn insert_lines_through(&mut self, cell: Cell) {
        const SIGHT: isize = super::line::SIGHT as isize;

        for step in STEPS {
            for distance in -SIGHT..=SIGHT {
                self.insert(cell.offset(distance * step));
            }
        }
    }

    /// Inserts the cells within two steps of `cell`, and those three steps away along a line.
    pub fn insert_around(&mut self, cell: Cell) {
        const RADIUS: isize = 3;
        #[rustfmt::skip]
        const ROWS: [u64; 7] = [
            0b1001001,
            0b0111110,
            0b0111110,
            0b1111111,
            0b0111110,
            0b0111110,
            0b1001001,
        ];

        for (row, dy) in ROWS.into_iter().zip(-RADIUS..) {
            let first = cell.offset(dy * STRIDE as isize - RADIUS).index();
            self.0[first / WORD_BITS] |= row << (first % WORD_BITS);
        }
    }

    pub fn without(&self, other: &CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (self.0[cell.index() / WORD_BITS] >> (cell.index() % WORD_BITS)) & 1 == 1
    }

    /// The cell with the lowest index.
    pub fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros() as usize;
        Some(Cell::from_index(word * WORD_BITS + bit))
    }

    /// The cells in order of index. The iterator owns a copy, so the board may change meanwhile.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut word = 0;
        let mut bits = self.0[0];

        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }

            let cell = Cell((word * WORD_BITS) as u16 + bits.trailing_zeros() as u16);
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
        for (word, other_word) in self.0.iter_mut().zip(&other.0) {
            *word |= other_word;
        }
    }
}
