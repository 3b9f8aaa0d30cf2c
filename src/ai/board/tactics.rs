//! What the board's threats tell without a search: fouls, fives, fours and the answers to a three.

use super::Board;
use super::cell::{Cell, CellSet, DIRECTIONS, STEPS};
use super::line::{LineClass, REACH};
use super::pattern::Threat;
use crate::game::Color;

impl Board {
    /// Whether this colour may not play on that empty cell.
    ///
    /// It needs `&mut self` to try the move, but leaves the board as it was.
    #[inline]
    pub fn is_foul(&mut self, cell: Cell, color: Color) -> bool {
        if !self.rule.has_fouls(color) {
            return false;
        }

        self.makes(cell, color, Threat::Foul)
            || (self.looks_like_double_three(cell) && self.is_double_three(cell))
    }

    /// Whether a black stone at `cell` would make two open threes, real or false, and no five.
    pub fn looks_like_double_three(&self, cell: Cell) -> bool {
        let threat = self.patterns(cell).info[Color::Black as usize].threat_index();
        if !(Threat::DoubleThree as usize..Threat::Five as usize).contains(&threat) {
            return false;
        }

        let lines = self.lines(cell, Color::Black);
        lines.iter().filter(|line| line.is_open_three()).count() >= 2
    }

    /// Whether a black stone at `cell` would make two real threes. A three is real only if a legal
    /// move turns it into a straight four.
    fn is_double_three(&mut self, cell: Cell) -> bool {
        let lines = self.lines(cell, Color::Black);
        self.put(cell, Color::Black);

        let mut real_threes = 0;
        for direction in 0..DIRECTIONS {
            let step = STEPS[direction];
            let is_real = lines[direction].is_open_three()
                && (self.extends_to_straight_four(cell, direction, step)
                    || self.extends_to_straight_four(cell, direction, -step));

            real_threes += usize::from(is_real);
            if real_threes == 2 {
                break;
            }
        }

        self.take_back();
        real_threes == 2
    }

    /// Whether Black may make a straight four just beyond the run of stones from `stone` onwards.
    fn extends_to_straight_four(&mut self, stone: Cell, direction: usize, step: isize) -> bool {
        let mut end = stone;
        while self.has_stone(end, Color::Black) {
            end = end.offset(step);
        }

        self.line(end, Color::Black, direction) == LineClass::StraightFour
            && !self.makes(end, Color::Black, Threat::Five)
            && !self.is_foul(end, Color::Black)
    }

    /// A move that makes a five.
    #[inline]
    pub fn five(&self, color: Color) -> Option<Cell> {
        if !self.can_make(color, Threat::Five) {
            return None;
        }

        self.threats(color, Threat::Five).first()
    }

    /// Where the side to move must block the opponent's four, if there is one.
    #[inline]
    pub fn forced_block(&self) -> Option<Cell> {
        self.five(self.to_move().opponent())
    }

    /// Whether either colour is one move from a five.
    pub fn is_five_threatened(&self) -> bool {
        self.can_make(Color::Black, Threat::Five) || self.can_make(Color::White, Threat::Five)
    }

    /// A legal move that makes a winning four.
    #[inline]
    pub fn winning_four(&mut self, color: Color) -> Option<Cell> {
        if !self.can_make(color, Threat::WinningFour) {
            return None;
        }

        self.threats(color, Threat::WinningFour)
            .iter()
            .find(|&cell| !self.is_foul(cell, color))
    }

    /// Whether this colour could make a four of any kind.
    pub fn can_make_four(&self, color: Color) -> bool {
        Threat::FOURS
            .into_iter()
            .any(|four| self.can_make(color, four))
    }

    /// Whether a stone of this colour at `cell` would make a four of any kind.
    #[inline]
    pub fn makes_four(&self, cell: Cell, color: Color) -> bool {
        let threat = self.patterns(cell).info[color as usize].threat_index();
        (Threat::Four as usize..=Threat::WinningFour as usize).contains(&threat)
    }

    /// The cells where this colour would make a four of any kind.
    pub fn fours(&self, color: Color) -> CellSet {
        let mut cells = CellSet::default();
        for four in Threat::FOURS {
            cells |= self.threats(color, four);
        }
        cells
    }

    #[cfg(feature = "gui")]
    pub fn has_legal_move(&mut self, color: Color) -> bool {
        self.empty_cells
            .iter()
            .any(|cell| !self.is_foul(cell, color))
    }

    /// The answers to an opponent who could make a winning four at `threat`, and perhaps elsewhere:
    /// the blocks that touch every such four, and the mover's own fours.
    pub fn defences(&mut self, threat: Cell) -> CellSet {
        let us = self.to_move();
        let them = us.opponent();

        let mut cells = self.blocks(threat);
        for other in self.threats(them, Threat::WinningFour).iter() {
            if other != threat && !self.is_foul(other, them) {
                cells = &cells & &self.blocks(other);
            }
        }

        cells |= &self.fours(us);
        cells
    }

    /// `threat` itself, and the cells where the opponent's fours made there would become fives.
    fn blocks(&self, threat: Cell) -> CellSet {
        let them = self.to_move().opponent();
        let mut cells = CellSet::default();

        for (direction, step) in STEPS.into_iter().enumerate() {
            let makes_four = |cell| self.line(cell, them, direction) >= LineClass::Four;
            if !makes_four(threat) {
                continue;
            }

            for distance in -(REACH as isize)..REACH as isize + 1 {
                let cell = threat.offset(step * distance);
                if makes_four(cell) {
                    cells.insert(cell);
                }
            }
        }

        cells
    }
}
