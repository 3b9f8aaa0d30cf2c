//! What a stone would make of one line, judged from the four cells on each side of it.

use std::sync::LazyLock;

/// How many cells on each side can share a five with the middle one.
pub const REACH: usize = 4;
const WINDOW: usize = 2 * REACH + 1;

/// Each class is one stone short of a class above it, so gaps need no special case: `X.XX` is a three like `XXX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// No room for a five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// Becomes an open three in four ways or more.
    WideTwo,
    ClosedThree,
    OpenThree,
    /// Becomes a straight four in two ways.
    WideThree,
    Four,
    StraightFour,
    Five,
}

impl Line {
    pub const ALL: [Line; 12] = {
        use Line::*;
        [
            Dead,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            OpenTwo,
            WideTwo,
            ClosedThree,
            OpenThree,
            WideThree,
            Four,
            StraightFour,
            Five,
        ]
    };
}

/// The classes for Black and White, by the eight neighbours at two bits each.
/// A cell's low bit says that Black could use it, and its high bit that White could.
pub type LineTable = [[Line; 2]; 1 << (4 * REACH)];

pub static LINES: LazyLock<Box<LineTable>> = LazyLock::new(|| {
    let mut known = vec![None; 1 << (2 * WINDOW)];
    let table: Vec<[Line; 2]> = (0..1 << (4 * REACH))
        .map(|key: usize| {
            let usable = |color: usize| {
                let neighbours = (0..2 * REACH).filter(|n| key >> (2 * n + color) & 1 == 1);
                neighbours.map(|n| 1 << (n + usize::from(n >= REACH))).sum::<usize>()
            };
            let empty = usable(0) & usable(1);
            [0, 1].map(|color| classify(usable(color) & !empty | 1 << REACH, empty, &mut known))
        })
        .collect();
    table.try_into().expect("one entry for each key")
});

/// `own` and `empty` have a bit for each cell of the window. Every five in it passes through the middle.
fn classify(own: usize, empty: usize, known: &mut [Option<Line>]) -> Line {
    if let Some(line) = known[own << WINDOW | empty] {
        return line;
    }
    if (0..=REACH).any(|start| own >> start & 0b11111 == 0b11111) {
        return Line::Five;
    }
    let mut ways = [0; Line::ALL.len()];
    for bit in (0..WINDOW).map(|n| 1 << n).filter(|bit| empty & bit != 0) {
        ways[classify(own | bit, empty & !bit, known) as usize] += 1;
    }
    let to = |line: Line| ways[line as usize];
    let to_open_three = to(Line::OpenThree) + to(Line::WideThree);
    let ladder = [
        (to(Line::Five) >= 2, Line::StraightFour),
        (to(Line::Five) == 1, Line::Four),
        (to(Line::StraightFour) >= 2, Line::WideThree),
        (to(Line::StraightFour) == 1, Line::OpenThree),
        (to(Line::Four) > 0, Line::ClosedThree),
        (to_open_three >= 4, Line::WideTwo),
        (to_open_three > 0, Line::OpenTwo),
        (to(Line::ClosedThree) > 0, Line::ClosedTwo),
        (to(Line::OpenTwo) + to(Line::WideTwo) > 0, Line::OpenOne),
        (to(Line::ClosedTwo) > 0, Line::ClosedOne),
    ];
    let line = ladder.into_iter().find(|(reached, _)| *reached).map_or(Line::Dead, |(_, line)| line);
    known[own << WINDOW | empty] = Some(line);
    line
}

/// The four lines through a cell, at four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Star(pub u16);

impl Star {
    pub fn line(self, direction: usize) -> Line {
        Line::ALL[usize::from(self.0 >> (4 * direction) & 0xf).min(Line::Five as usize)]
    }

    pub fn lines(self) -> [Line; 4] {
        [0, 1, 2, 3].map(|direction| self.line(direction))
    }

    pub fn with(self, direction: usize, line: Line) -> Star {
        Star(self.0 & !(0xf << (4 * direction)) | (line as u16) << (4 * direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `*` is the stone to be placed, `X` Black and `O` White.
    fn for_black(window: &str) -> Line {
        let code = |c| ".XO".find(c).map(|n| [0b11, 0b01, 0b10][n]);
        LINES[window.chars().rev().filter_map(code).fold(0, |key, code| key << 2 | code)][0]
    }

    #[test]
    fn split_shapes_count_like_solid_ones() {
        for (window, expected) in [
            ("..XX*XX..", Line::Five),
            (".XXX*XX..", Line::Five),
            ("..XX*X...", Line::StraightFour),
            ("X.XX*.X..", Line::StraightFour),
            (".OXX*X...", Line::Four),
            (".XX.*X...", Line::Four),
            ("X.XX*O...", Line::Four),
            ("...X*X...", Line::WideThree),
            (".XX.*....", Line::OpenThree),
            (".O.X*X...", Line::OpenThree),
            (".O.X*X.O.", Line::ClosedThree),
            ("..X.*.X..", Line::ClosedThree),
            ("...X*....", Line::WideTwo),
            (".X..*....", Line::OpenTwo),
            ("..OX*....", Line::ClosedTwo),
            ("....*....", Line::OpenOne),
            (".OXX*XO..", Line::Dead),
        ] {
            assert_eq!(for_black(window), expected, "{window}");
        }
    }
}
