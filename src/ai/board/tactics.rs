//! What the board's threats say outright: fouls, wins that need no search, and the answers to a three.

use crate::ai::board::Board;
use crate::ai::board::cell::{Cell, CellSet, STEPS};
use crate::ai::board::line::{LineClass, REACH};
use crate::ai::board::pattern::Threat;
use crate::game::Color;

impl Board {
    /// Whether this colour may not play on that empty cell.
    #[inline]
    pub fn is_foul(&mut self, cell: Cell, color: Color) -> bool {
        self.rule.has_fouls(color)
            && (self.makes(cell, color, Threat::Foul)
                || self.looks_like_double_three(cell) && self.is_double_three(cell))
    }

    pub fn looks_like_double_three(&self, cell: Cell) -> bool {
        let patterns = self.patterns(cell);
        (Threat::DoubleThree as usize..Threat::Five as usize)
            .contains(&patterns.kinds[Color::Black as usize].threat())
            && patterns.lines[Color::Black as usize]
                .lines()
                .iter()
                .filter(|line| line.is_open_three())
                .count()
                >= 2
    }

    fn is_double_three(&mut self, cell: Cell) -> bool {
        let lines = self.patterns(cell).lines[Color::Black as usize].lines();
        self.put(cell, Color::Black);
        let mut extends = |direction: usize, step: isize| {
            let mut end = cell;
            while self.has_stone(end, Color::Black) {
                end = end.offset(step);
            }
            self.line(end, Color::Black, direction) == LineClass::StraightFour
                && !self.makes(end, Color::Black, Threat::Five)
                && !self.is_foul(end, Color::Black)
        };
        let is_real = |&way: &usize| {
            lines[way].is_open_three() && (extends(way, STEPS[way]) || extends(way, -STEPS[way]))
        };
        let real_threes = (0..4).filter(is_real).take(2).count();
        self.take_back();
        real_threes == 2
    }

    /// A legal move that makes a winning four.
    #[inline]
    pub fn winning_four(&mut self, color: Color) -> Option<Cell> {
        if self.count(color, Threat::WinningFour) == 0 {
            return None;
        }
        self.threats(color, Threat::WinningFour)
            .iter()
            .find(|&cell| !self.is_foul(cell, color))
    }

    pub fn has_fours(&self, color: Color) -> bool {
        Threat::FOURS
            .into_iter()
            .any(|four| self.count(color, four) > 0)
    }

    pub fn fours(&self, color: Color) -> CellSet {
        let mut cells = CellSet::default();
        Threat::FOURS
            .into_iter()
            .for_each(|four| cells |= self.threats(color, four));
        cells
    }

    /// Against a coming winning four at `first`: a block that touches every such four, or a four of our own.
    pub fn defences(&mut self, first: Cell) -> CellSet {
        let (me, them) = (self.to_move(), self.to_move().opponent());
        let mut cells = self.blocks_of(first);
        for other in self.threats(them, Threat::WinningFour).iter() {
            if other != first && !self.is_foul(other, them) {
                cells = &cells & &self.blocks_of(other);
            }
        }
        cells |= &self.fours(me);
        cells
    }

    /// The cell itself, and the cells where the fours made there would become fives.
    fn blocks_of(&self, threat: Cell) -> CellSet {
        let them = self.to_move().opponent();
        let mut cells = CellSet::default();
        for (direction, step) in STEPS.into_iter().enumerate() {
            let makes_four = |cell| self.line(cell, them, direction) >= LineClass::Four;
            if makes_four(threat) {
                let line = (-(REACH as isize)..=REACH as isize)
                    .map(|distance| threat.offset(step * distance));
                line.filter(|&cell| makes_four(cell))
                    .for_each(|cell| cells.insert(cell));
            }
        }
        cells
    }
}
