//! What the network knows of an empty cell.

use super::layout::{self, FAR_FROM_EDGE};
use crate::ai::board::pattern::FIRST_ACTIVE_PATTERN;
use crate::ai::board::{self, Board, Cell, DIRECTIONS, LINES_PER_DIRECTION};

/// How many line numbers there are.
pub const LINES: usize = DIRECTIONS * LINES_PER_DIRECTION;

/// The shapes, the patterns and the place are numbers of vectors, which add up to the cell's own.
#[derive(Clone, Copy, Default)]
pub struct CellFeatures {
    /// These are indexed by direction, and then by colour.
    pub shapes: [[u16; 2]; DIRECTIONS],
    pub patterns: [u16; 2],
    pub place: u16,
    /// The `layout::class_pair` of each direction.
    pub class_pairs: [u8; DIRECTIONS],
    /// The number of the line in each direction.
    pub lines: [u8; DIRECTIONS],
    /// Whether a stone is in reach that a move here could join. Other cells pass nothing on, so an
    /// empty board of any size sums to zero.
    pub is_active: bool,
}

/// The features of a cell that a move along one of its lines can change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LineFeatures {
    pub shapes: [u16; 2],
    pub patterns: [u16; 2],
    pub class_pair: u8,
    pub is_active: bool,
}

impl LineFeatures {
    #[inline(always)]
    pub fn read(board: &Board, cell: Cell, direction: usize) -> LineFeatures {
        let kind = layout::direction_kind(direction);
        let [black_shape, white_shape] = board.shapes(cell, direction);

        let patterns = board.patterns(cell);
        let black_pattern = patterns.info[0].pattern();
        let white_pattern = patterns.info[1].pattern();
        let black_class = patterns.lines[0].class_index(direction);
        let white_class = patterns.lines[1].class_index(direction);

        LineFeatures {
            shapes: [
                layout::shape(0, kind, black_shape.into()) as u16,
                layout::shape(1, kind, white_shape.into()) as u16,
            ],
            patterns: [
                layout::pattern(0, black_pattern) as u16,
                layout::pattern(1, white_pattern) as u16,
            ],
            class_pair: layout::class_pair(black_class, white_class) as u8,
            is_active: black_pattern.max(white_pattern) >= FIRST_ACTIVE_PATTERN,
        }
    }
}

impl CellFeatures {
    #[inline(always)]
    pub fn read(board: &Board, cell: Cell) -> CellFeatures {
        let [across, down] = cell.edge_distances(board.size);
        let place = layout::place([across.min(FAR_FROM_EDGE), down.min(FAR_FROM_EDGE)]);
        let mut features = CellFeatures {
            place: place as u16,
            ..CellFeatures::default()
        };

        for direction in 0..DIRECTIONS {
            let (line, _) = board::locate(cell, direction);
            features.lines[direction] = (direction * LINES_PER_DIRECTION + line) as u8;
            features.set_line(direction, LineFeatures::read(board, cell, direction));
        }
        features
    }

    /// The numbers of the vectors that add up to the cell's own.
    #[inline(always)]
    pub fn inputs(&self) -> [u16; 11] {
        let [[a, b], [c, d], [e, f], [g, h]] = self.shapes;
        let [black_pattern, white_pattern] = self.patterns;
        [
            a,
            b,
            c,
            d,
            e,
            f,
            g,
            h,
            black_pattern,
            white_pattern,
            self.place,
        ]
    }

    #[inline(always)]
    pub fn line(&self, direction: usize) -> LineFeatures {
        LineFeatures {
            shapes: self.shapes[direction],
            patterns: self.patterns,
            class_pair: self.class_pairs[direction],
            is_active: self.is_active,
        }
    }

    #[inline(always)]
    pub fn set_line(&mut self, direction: usize, line: LineFeatures) {
        self.shapes[direction] = line.shapes;
        self.patterns = line.patterns;
        self.class_pairs[direction] = line.class_pair;
        self.is_active = line.is_active;
    }
}

/// The vector that the line with this number starts from.
pub fn line_bias(line: usize) -> usize {
    layout::line_bias(layout::direction_kind(line / LINES_PER_DIRECTION))
}
