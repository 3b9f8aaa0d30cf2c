//! Works out the class of every line from the rules, once, for `line` to look up.

use std::collections::HashMap;

use strum::EnumCount;

use super::line::{CLOSED, LineClass, REACH, SIDE_CODES};
use crate::game::{Color, Rule};

/// How many cells of a side can be used.
fn side_length(code: usize) -> u32 {
    (code & !CLOSED).ilog2()
}

/// How many stones of a side join the middle one without a gap.
fn adjacent_stones(code: usize) -> u32 {
    code.trailing_ones().min(side_length(code))
}

/// Whether the opponent's stone stands right after the stones that join the middle one.
fn is_closed(code: usize) -> bool {
    code & CLOSED != 0 && adjacent_stones(code) == side_length(code)
}

/// The code of a side once the opponent has a stone at this distance.
fn closed_at(code: usize, distance: u32) -> usize {
    let end = 1 << distance;
    CLOSED | end | (code % end)
}

/// Works out one colour's line classes, each from the classes that one more stone would make.
pub struct LineClassifier {
    overline_wins: bool,
    has_fouls: bool,
    needs_open_end: bool,
    /// The classes found so far, by the codes of the two sides.
    cache: HashMap<[usize; 2], LineClass>,
}

impl LineClassifier {
    pub fn new(rule: Rule, color: Color) -> LineClassifier {
        LineClassifier {
            overline_wins: rule.overline_wins(color),
            has_fouls: rule.has_fouls(color),
            needs_open_end: rule.needs_open_end(),
            cache: HashMap::new(),
        }
    }

    pub fn classify_all(&mut self) -> [[LineClass; SIDE_CODES]; SIDE_CODES] {
        // A code that no side has under this rule gets the class of one that some side has.
        let used_bits = if self.needs_open_end {
            SIDE_CODES - 1
        } else {
            CLOSED - 1
        };
        let usable = |code: usize| match code % CLOSED {
            0 => 1,
            _ => code & used_bits,
        };

        std::array::from_fn(|before| {
            std::array::from_fn(|after| self.classify([before, after].map(usable)))
        })
    }

    fn classify(&mut self, sides: [usize; 2]) -> LineClass {
        if let Some(&class) = self.cache.get(&sides) {
            return class;
        }

        let run = adjacent_stones(sides[0]) + 1 + adjacent_stones(sides[1]);
        let class = if run < 5 {
            self.classify_by_next_stones(sides, run)
        } else if sides.into_iter().all(is_closed) {
            LineClass::Dead
        } else if run == 5 || self.overline_wins {
            LineClass::Five
        } else if self.has_fouls {
            LineClass::Foul
        } else {
            LineClass::Dead
        };

        self.cache.insert(sides, class);
        class
    }

    /// Classifies a line whose unbroken `run` through the middle is shorter than five.
    fn classify_by_next_stones(&mut self, sides: [usize; 2], run: u32) -> LineClass {
        use LineClass::*;

        let ways = self.count_next_classes(sides);
        let fives = ways[Five as usize];
        let straight_fours = ways[StraightFour as usize];
        let fours = ways[Four as usize];
        let open_threes = ways[OpenThree as usize] + ways[WideThree as usize];
        let closed_threes = ways[ClosedThree as usize] + ways[RoomyThree as usize];
        let open_twos = ways[NarrowTwo as usize] + ways[OpenTwo as usize] + ways[WideTwo as usize];
        let closed_twos = ways[ClosedTwo as usize];

        if fives >= 2 && self.has_fouls && run < 4 {
            Foul
        } else if fives >= 2 && !self.one_stone_stops(sides) {
            StraightFour
        } else if fives >= 1 {
            Four
        } else if straight_fours >= 2 {
            WideThree
        } else if straight_fours == 1 {
            OpenThree
        } else if fours >= 3 {
            RoomyThree
        } else if fours > 0 {
            ClosedThree
        } else if open_threes >= 4 {
            WideTwo
        } else if open_threes == 3 {
            OpenTwo
        } else if open_threes > 0 {
            NarrowTwo
        } else if closed_threes > 0 {
            ClosedTwo
        } else if open_twos > 0 {
            OpenOne
        } else if closed_twos > 0 {
            ClosedOne
        } else {
            Dead
        }
    }

    /// Whether one stone of the opponent's would leave no five, by closing the end of each that it
    /// does not block.
    fn one_stone_stops(&mut self, sides: [usize; 2]) -> bool {
        if !self.needs_open_end {
            return false;
        }

        for (side, code) in sides.into_iter().enumerate() {
            for distance in (0..side_length(code)).filter(|distance| code & (1 << distance) == 0) {
                let mut blocked = sides;
                blocked[side] = closed_at(code, distance);

                if self.count_next_classes(blocked)[LineClass::Five as usize] == 0 {
                    return true;
                }
            }
        }

        false
    }

    /// For each class, the number of ways in which one more stone would make it.
    fn count_next_classes(&mut self, sides: [usize; 2]) -> [u32; LineClass::COUNT] {
        let mut ways = [0; LineClass::COUNT];

        for (side, code) in sides.into_iter().enumerate() {
            for distance in 0..side_length(code).min(REACH as u32) {
                let stone = 1 << distance;
                if code & stone != 0 {
                    continue;
                }

                let mut next = sides;
                next[side] |= stone;
                ways[self.classify(next) as usize] += 1;
            }
        }

        ways
    }
}
