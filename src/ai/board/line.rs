//! What a stone would make of one line, judged from the five cells on each side of it.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::game::{Color, Rule};

/// How many cells on each side can share a five with the middle one.
pub const REACH: usize = 4;
/// One more tells a five from an overline.
pub const SIGHT: usize = REACH + 1;

/// Each class is one stone short of a class above it, so gaps need no special case: `X.XX` is a three like `XXX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineClass {
    /// No room for a five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// Becomes an open three in one or two ways.
    NarrowTwo,
    OpenTwo,
    /// In four ways or more.
    WideTwo,
    ClosedThree,
    /// Becomes a four in three ways or more, none of them straight.
    RoomyThree,
    OpenThree,
    /// Becomes a straight four in two ways.
    WideThree,
    Four,
    /// Any two ways to five. For Black in renju, only a true straight four.
    StraightFour,
    /// For Black in renju: an overline, or two fours on the one line.
    Foul,
    Five,
}

impl LineClass {
    pub const ALL: [LineClass; 15] = {
        use LineClass::*;
        [
            Dead,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            NarrowTwo,
            OpenTwo,
            WideTwo,
            ClosedThree,
            RoomyThree,
            OpenThree,
            WideThree,
            Four,
            StraightFour,
            Foul,
            Five,
        ]
    };

    pub fn is_open_three(self) -> bool {
        matches!(self, LineClass::OpenThree | LineClass::WideThree)
    }
}

/// A side of the window matters only as far as its first blocked cell. So it is a mask of own stones, nearest cell
/// lowest, under a leading 1 that marks that length.
const SIDES: usize = 1 << (SIGHT + 1);

/// Reads lines for both colours under one rule. It is small enough to stay in the fastest cache.
pub struct LineReader {
    /// The side for each colour, by five cells at two bits each: those before the middle, and those after it.
    sides: [[[u8; 2]; 1 << (2 * SIGHT)]; 2],
    classes: [[[LineClass; SIDES]; SIDES]; 2],
}

impl LineReader {
    pub fn for_rule(rule: Rule) -> &'static LineReader {
        static READERS: [LazyLock<LineReader>; 3] = [
            LazyLock::new(|| LineReader::new(Rule::Freestyle)),
            LazyLock::new(|| LineReader::new(Rule::Standard)),
            LazyLock::new(|| LineReader::new(Rule::Renju)),
        ];
        &READERS[rule as usize]
    }

    /// `window` holds eleven cells from its low end. A cell's low bit says that Black could use it, and its high bit
    /// that White could: both for an empty one, neither for a wall.
    #[inline]
    pub fn read(&self, window: u64) -> [LineClass; 2] {
        const MASK: usize = (1 << (2 * SIGHT)) - 1;
        let (before, after) = (
            self.sides[0][window as usize & MASK],
            self.sides[1][(window >> (2 * SIGHT + 2)) as usize & MASK],
        );
        let class = |color: usize| {
            self.classes[color][usize::from(before[color]) % SIDES]
                [usize::from(after[color]) % SIDES]
        };
        [class(0), class(1)]
    }

    fn new(rule: Rule) -> LineReader {
        let side = |cells: usize, is_after: bool, color: usize| {
            let outwards = (0..SIGHT)
                .map(|step| cells >> (2 * if is_after { step } else { SIGHT - 1 - step }) & 0b11);
            let usable = outwards.take_while(|cell| cell >> color & 1 == 1).zip(0..);
            usable.fold(1, |side, (cell, step)| {
                side ^ u8::from(cell == 0b11) << step | 2 << step
            })
        };
        let sides = [false, true].map(|is_after| {
            std::array::from_fn(|cells| [0, 1].map(|color| side(cells, is_after, color)))
        });
        let classes = Color::BOTH.map(|color| {
            let mut classifier = LineClassifier {
                overline_wins: rule.overline_wins(color),
                has_fouls: rule.has_fouls(color),
                known: HashMap::new(),
            };
            std::array::from_fn(|before| {
                std::array::from_fn(|after| classifier.classify([before.max(1), after.max(1)]))
            })
        });
        LineReader { sides, classes }
    }
}

struct LineClassifier {
    overline_wins: bool,
    has_fouls: bool,
    known: HashMap<[usize; 2], LineClass>,
}

impl LineClassifier {
    fn classify(&mut self, sides: [usize; 2]) -> LineClass {
        if let Some(&line) = self.known.get(&sides) {
            return line;
        }
        let lengths = sides.map(usize::ilog2);
        let run =
            1 + sides[0].trailing_ones().min(lengths[0]) + sides[1].trailing_ones().min(lengths[1]);
        let line = match run {
            0..5 => self.by_next_stones(sides, lengths, run),
            _ if run == 5 || self.overline_wins => LineClass::Five,
            _ if self.has_fouls => LineClass::Foul,
            _ => LineClass::Dead,
        };
        self.known.insert(sides, line);
        line
    }

    fn by_next_stones(&mut self, sides: [usize; 2], lengths: [u32; 2], run: u32) -> LineClass {
        let mut ways = [0; LineClass::ALL.len()];
        for side in 0..2 {
            for stone in (0..lengths[side].min(REACH as u32))
                .map(|step| 1 << step)
                .filter(|stone| sides[side] & stone == 0)
            {
                let mut next = sides;
                next[side] |= stone;
                ways[self.classify(next) as usize] += 1;
            }
        }
        let to =
            |from: LineClass, to: LineClass| ways[from as usize..=to as usize].iter().sum::<u32>();
        let [fives, straight_fours, fours] =
            [LineClass::Five, LineClass::StraightFour, LineClass::Four].map(|line| to(line, line));
        let open_threes = to(LineClass::OpenThree, LineClass::WideThree);
        let ladder = [
            (fives >= 2 && self.has_fouls && run < 4, LineClass::Foul),
            (fives >= 2, LineClass::StraightFour),
            (fives == 1, LineClass::Four),
            (straight_fours >= 2, LineClass::WideThree),
            (straight_fours == 1, LineClass::OpenThree),
            (fours >= 3, LineClass::RoomyThree),
            (fours > 0, LineClass::ClosedThree),
            (open_threes >= 4, LineClass::WideTwo),
            (open_threes == 3, LineClass::OpenTwo),
            (open_threes > 0, LineClass::NarrowTwo),
            (
                to(LineClass::ClosedThree, LineClass::RoomyThree) > 0,
                LineClass::ClosedTwo,
            ),
            (
                to(LineClass::NarrowTwo, LineClass::WideTwo) > 0,
                LineClass::OpenOne,
            ),
            (
                to(LineClass::ClosedTwo, LineClass::ClosedTwo) > 0,
                LineClass::ClosedOne,
            ),
        ];
        ladder
            .into_iter()
            .find(|(reached, _)| *reached)
            .map_or(LineClass::Dead, |(_, line)| line)
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::LineClass::*;
    use super::*;

    #[test]
    fn black_lines_under_each_rule() {
        // `*` is the stone to be placed. The classes are under freestyle, standard and renju.
        for (window, expected) in [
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
        ] {
            let bits = window.chars().rev().fold(0, |bits, cell| {
                bits << 2 | [0b01, 0b10, 0b11]["XO".find(cell).unwrap_or(2)]
            });
            assert_eq!(
                Rule::iter()
                    .map(|rule| LineReader::for_rule(rule).read(bits)[0])
                    .collect::<Vec<_>>(),
                expected,
                "{window}"
            );
        }
    }
}
