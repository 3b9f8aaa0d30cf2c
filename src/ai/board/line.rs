//! Classifies what a stone would make of one line, from the five cells on each side of it.

use std::sync::LazyLock;

use strum::{EnumCount, VariantArray};

use super::classifier::LineClassifier;
use crate::game::{Color, Rule};

/// How many cells on each side can share a five with the middle one.
pub const REACH: usize = 4;
/// How many cells on each side are read. The one beyond `REACH` tells a five from an overline.
pub const SIGHT: usize = REACH + 1;

/// A packed line gives each cell two bits. The low bit says that Black could use the cell, and the
/// high bit that White could: both are set for an empty cell, and neither for a wall.
pub const CELL_BITS: usize = 2;
pub const CELL_MASK: u64 = 0b11;
pub const EMPTY_CELL: u64 = 0b11;
const WALL_CELL: u64 = 0;

/// What a stone makes of one line, weakest first.
///
/// Each class is one stone short of a class above it, so gaps need no special case: `X.XX` is a
/// three like `XXX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, VariantArray)]
pub enum LineClass {
    /// There is no room for a five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// Becomes an open three in one or two ways.
    NarrowTwo,
    /// Becomes an open three in three ways.
    OpenTwo,
    /// Becomes an open three in four ways or more.
    WideTwo,
    ClosedThree,
    /// Becomes a four in three ways or more, none of them straight.
    RoomyThree,
    /// Becomes a straight four in one way.
    OpenThree,
    /// Becomes a straight four in two ways.
    WideThree,
    Four,
    /// Becomes a five in any two ways. For Black in renju, only a true straight four counts.
    StraightFour,
    /// An overline, or two fours on the one line, for Black in renju.
    Foul,
    Five,
}

impl LineClass {
    pub fn is_open_three(self) -> bool {
        matches!(self, LineClass::OpenThree | LineClass::WideThree)
    }
}

/// How many ways there are to pack the cells on one side of the middle one.
const PACKED_SIDES: usize = 1 << (CELL_BITS * SIGHT);

/// How many side codes there are.
///
/// A side matters to a colour only as far as its first blocked cell. Its code is a mask of that
/// colour's stones, nearest cell lowest, under a leading 1 that marks the usable length.
pub const SIDE_CODES: usize = 2 * CLOSED;

/// This bit is added to a side code if a stone blocks the side, and not a wall. Only a rule that
/// tells the two apart sets it.
pub const CLOSED: usize = 1 << (SIGHT + 1);

/// How many side codes there are within `REACH`. None is 0.
const SHORT_SIDE_CODES: usize = (1 << (REACH + 1)) - 1;

/// How many shapes there are.
///
/// A shape is where one colour's stones lie within `REACH` of a cell along a line, and how much
/// room they have. A shape and its mirror image are the same.
pub const SHAPES: usize = SHORT_SIDE_CODES * (SHORT_SIDE_CODES + 1) / 2;

/// Looks up line classes and shapes for both colours under one rule.
pub struct LineReader {
    /// The side code by the packed cells before the middle, and then by colour.
    codes_before: [[u8; 2]; PACKED_SIDES],
    /// The side code by the packed cells after the middle, and then by colour.
    codes_after: [[u8; 2]; PACKED_SIDES],
    /// The class by colour, and then by the codes of the two sides.
    classes: [[[LineClass; SIDE_CODES]; SIDE_CODES]; 2],
    /// The number of the shape, by the codes of the two sides.
    shapes: [[u16; SIDE_CODES]; SIDE_CODES],
}

impl LineReader {
    pub fn for_rule(rule: Rule) -> &'static LineReader {
        static READERS: [LazyLock<LineReader>; 4] = [
            LazyLock::new(|| LineReader::new(Rule::Freestyle)),
            LazyLock::new(|| LineReader::new(Rule::Standard)),
            LazyLock::new(|| LineReader::new(Rule::Renju)),
            LazyLock::new(|| LineReader::new(Rule::Caro)),
        ];
        &READERS[rule as usize]
    }

    fn new(rule: Rule) -> LineReader {
        // In the side before the middle, the nearest cell is the one that is packed highest.
        let before = std::array::from_fn(|distance| SIGHT - 1 - distance);
        let after = std::array::from_fn(|distance| distance);

        LineReader {
            codes_before: side_codes(before, rule),
            codes_after: side_codes(after, rule),
            classes: Color::BOTH.map(|color| LineClassifier::new(rule, color).classify_all()),
            shapes: std::array::from_fn(|before| {
                std::array::from_fn(|after| shape_number([before, after]))
            }),
        }
    }

    /// What a stone of each colour would make in the middle of `window`, which holds eleven packed
    /// cells at its low end.
    #[inline]
    pub fn read(&self, window: u64) -> [LineClass; 2] {
        let [black, white] = self.side_codes(window);
        [
            self.classes[0][black[0]][black[1]],
            self.classes[1][white[0]][white[1]],
        ]
    }

    /// The shape of each colour around the middle of `window`.
    #[inline]
    pub fn shapes(&self, window: u64) -> [u16; 2] {
        let [black, white] = self.side_codes(window);
        [
            self.shapes[black[0]][black[1]],
            self.shapes[white[0]][white[1]],
        ]
    }

    /// The codes of `window` by colour, and then by side.
    #[inline]
    fn side_codes(&self, window: u64) -> [[usize; 2]; 2] {
        let cells_before = window as usize % PACKED_SIDES;
        let cells_after = (window >> (CELL_BITS * (SIGHT + 1))) as usize % PACKED_SIDES;
        let before = self.codes_before[cells_before];
        let after = self.codes_after[cells_after];

        let code = |byte: u8| usize::from(byte) % SIDE_CODES;
        [
            [code(before[0]), code(after[0])],
            [code(before[1]), code(after[1])],
        ]
    }

    /// The class that each shape has in freestyle, by the shape's number.
    #[cfg(feature = "lab")]
    pub fn shape_classes() -> Vec<LineClass> {
        let classes = &LineReader::for_rule(Rule::Freestyle).classes[0];
        (1..=SHORT_SIDE_CODES)
            .flat_map(|larger| (1..=larger).map(move |smaller| classes[larger][smaller]))
            .collect()
    }
}

/// Numbers the pairs of side codes, cut down to `REACH`, in order of their larger code.
fn shape_number(sides: [usize; 2]) -> u16 {
    const FULL_LENGTH: usize = 1 << REACH;

    let [first, second] = sides.map(|code| {
        let code = code & !CLOSED;
        if code > SHORT_SIDE_CODES {
            FULL_LENGTH + code % FULL_LENGTH
        } else {
            code.max(1)
        }
    });
    let larger = first.max(second) - 1;
    let smaller = first.min(second) - 1;

    (larger * (larger + 1) / 2 + smaller) as u16
}

/// Both colours' codes for every packed side. `positions` lists where its cells are, nearest first.
fn side_codes(positions: [usize; SIGHT], rule: Rule) -> [[u8; 2]; PACKED_SIDES] {
    std::array::from_fn(|packed| {
        let cells = positions.map(|position| (packed as u64 >> (CELL_BITS * position)) & CELL_MASK);
        Color::BOTH.map(|color| side_code(cells, color, rule))
    })
}

fn side_code(cells: [u64; SIGHT], color: Color, rule: Rule) -> u8 {
    let own_stone = 1 << color as usize;
    let mut stones = 0;
    let mut length = 0;
    let mut is_closed = false;

    for cell in cells {
        if cell == own_stone {
            stones |= 1 << length;
        } else if cell != EMPTY_CELL {
            is_closed = cell != WALL_CELL && rule.needs_open_end();
            break;
        }
        length += 1;
    }

    (u8::from(is_closed) * CLOSED as u8) | (1 << length) | stones
}

#[cfg(test)]
mod tests {
    use super::LineClass::*;
    use super::*;

    fn pack(window: &str) -> u64 {
        let mut packed = 0;
        for symbol in window.chars().rev() {
            let cell = match symbol {
                'X' => 0b01,
                'O' => 0b10,
                '#' => WALL_CELL,
                _ => EMPTY_CELL,
            };
            packed = (packed << CELL_BITS) | cell;
        }
        packed
    }

    #[test]
    fn a_shape_ignores_mirroring_and_what_lies_out_of_reach() {
        let black_shape = |window| LineReader::for_rule(Rule::Renju).shapes(pack(window))[0];
        let shape = black_shape("..X.X*.O...");

        assert_eq!(black_shape("...O.*X.X.."), shape);
        assert_eq!(black_shape("X.X.X*.OXX."), shape);
        assert_ne!(black_shape("...XX*.O..."), shape);
        assert_ne!(black_shape("..X.X*..O.."), shape);
        assert_eq!(usize::from(black_shape("XXXXX*XXXXX")), SHAPES - 1);
    }

    #[test]
    fn black_lines_are_classified_under_each_rule() {
        // `*` is the stone to be placed. The classes are under freestyle, standard and renju.
        let cases = [
            ("...XX*XX...", [Five; 3]),
            ("..XXX*XX...", [Five, Dead, Foul]),
            ("XXXXX*.....", [Five, Dead, Foul]),
            ("...XX*X....", [StraightFour; 3]),
            (".X.XX*X....", [StraightFour, Four, Four]),
            (".X.XX*.X...", [StraightFour, StraightFour, Foul]),
            ("..OXX*X....", [Four; 3]),
            ("..XX.*X....", [Four; 3]),
            ("....X*X....", [WideThree; 3]),
            ("..XX.*.....", [OpenThree; 3]),
            ("..O.X*X....", [OpenThree; 3]),
            ("..O.X*X.O..", [ClosedThree; 3]),
            ("....X*.....", [WideTwo; 3]),
            ("..X..*.....", [NarrowTwo; 3]),
            ("...OX*.....", [ClosedTwo; 3]),
            (".....*.....", [OpenOne; 3]),
            ("..OXX*XO...", [Dead; 3]),
        ];

        for (window, expected) in cases {
            let classes: Vec<LineClass> = [Rule::Freestyle, Rule::Standard, Rule::Renju]
                .into_iter()
                .map(|rule| LineReader::for_rule(rule).read(pack(window))[Color::Black as usize])
                .collect();
            assert_eq!(classes, expected, "{window}");
        }
    }

    #[test]
    fn caro_tells_a_stone_at_the_end_of_a_row_from_the_edge() {
        for (window, expected) in [
            ("..OXX*XX...", Five),
            ("..OXX*XXO..", Dead),
            ("..OXX*XX###", Five),
            ("..XXX*XX...", Dead),
            ("...XX*X....", StraightFour),
            ("...XX*X.O..", Four),
            ("...XX*X.###", StraightFour),
            (".O..X*X....", OpenThree),
            ("..O.X*X....", RoomyThree),
        ] {
            let [black, _] = LineReader::for_rule(Rule::Caro).read(pack(window));
            assert_eq!(black, expected, "{window}");
        }
    }
}
