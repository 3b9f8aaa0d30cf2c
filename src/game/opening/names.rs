//! The 26 traditional openings. They are all the ways, up to symmetry, to place the first stone in
//! the centre, the second within the central 3x3 and the third within the central 5x5.

use crate::game::{Point, Size, Symmetry};

/// A point given as so many columns right of the centre and rows above it.
type Offset = (i8, i8);

/// The thirteen openings that share a second stone.
struct Family {
    is_direct: bool,
    second_stone: Offset,
    /// The third stone of each opening, in the traditional order.
    third_stones: [Offset; 13],
}

const DIRECT: Family = Family {
    is_direct: true,
    second_stone: (0, 1),
    third_stones: [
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
};

const INDIRECT: Family = Family {
    is_direct: false,
    second_stone: (1, 1),
    third_stones: [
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
};

/// One of the 26 traditional openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    /// Whether the second stone is beside the first, rather than diagonal to it.
    pub is_direct: bool,
    /// The number within the direct or the indirect openings, from 1 to 13.
    pub number: u8,
}

impl NamedOpening {
    /// The opening of a game that began on an empty board with these moves, if it has a name.
    pub fn from_moves(size: Size, moves: &[Point]) -> Option<NamedOpening> {
        let &[first, second, third] = moves.first_chunk()?;
        if first != size.centre() || size.lines().is_multiple_of(2) {
            return None;
        }

        Symmetry::all().find_map(|symmetry| {
            let second = size.transformed(second, symmetry);
            let third = size.transformed(third, symmetry);
            look_up(size, second, third)
        })
    }
}

/// Finds the opening whose second and third stones are exactly these, with no symmetry applied.
fn look_up(size: Size, second: Point, third: Point) -> Option<NamedOpening> {
    let is_at = |point, offset| size.step(size.centre(), offset) == Some(point);

    let family = [&DIRECT, &INDIRECT]
        .into_iter()
        .find(|family| is_at(second, family.second_stone))?;
    let index = family
        .third_stones
        .iter()
        .position(|&offset| is_at(third, offset))?;

    Some(NamedOpening {
        is_direct: family.is_direct,
        number: index as u8 + 1,
    })
}
