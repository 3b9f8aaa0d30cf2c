//! The 26 ways to place the first three stones in the centre, the 3x3 and the 5x5.

use crate::game::Symmetry;
use crate::game::{Point, Size};

/// So many columns right of the centre and rows above it.
type Offset = (i8, i8);

/// The second stone, and each third one in the traditional order.
const FAMILIES: [(Offset, [Offset; 13]); 2] = [
    (
        (0, 1),
        [
            (0, 2),
            (1, 2),
            (2, 2),
            (1, 1),
            (2, 1),
            (1, 0),
            (2, 0),
            (0, -1),
            (1, -1),
            (2, -1),
            (0, -2),
            (1, -2),
            (2, -2),
        ],
    ),
    (
        (1, 1),
        [
            (2, 2),
            (2, 1),
            (2, 0),
            (2, -1),
            (2, -2),
            (1, 0),
            (1, -1),
            (1, -2),
            (0, -1),
            (0, -2),
            (-1, -1),
            (-1, -2),
            (-2, -2),
        ],
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    /// The second stone is beside the first, and not diagonal to it.
    pub is_direct: bool,
    /// From 1 to 13.
    pub number: u8,
}

impl NamedOpening {
    /// Of a game that began on an empty board with these moves.
    pub fn of(size: Size, moves: &[Point]) -> Option<NamedOpening> {
        let &[first, second, third] = moves.first_chunk()?;
        let is_at = |point, offset, symmetry| {
            size.step(size.centre(), offset) == Some(size.turned(point, symmetry))
        };
        let mut turns = Symmetry::all().filter(|_| first == size.centre() && size.lines() % 2 == 1);
        turns.find_map(|symmetry| {
            let family = FAMILIES
                .iter()
                .position(|family| is_at(second, family.0, symmetry))?;
            let place = FAMILIES[family]
                .1
                .iter()
                .position(|&offset| is_at(third, offset, symmetry))?;
            Some(NamedOpening {
                is_direct: family == 0,
                number: place as u8 + 1,
            })
        })
    }
}
