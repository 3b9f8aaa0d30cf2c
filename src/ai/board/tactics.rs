//! What the board's threats tell without a search: fouls, fives, fours and the answers to a three.

use std::array;
use std::iter::Flatten;

use super::Board;
use super::cell::{Cell, CellSet, DIRECTIONS, STEPS};
use super::line::{LineClass, REACH, SIGHT};
use super::pattern::Threat;
use crate::game::Color;

/// Up to two cells. Only Caro has a second way to stop a four, by closing the five's other end.
pub type Blocks = Flatten<array::IntoIter<Option<Cell>, 2>>;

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
        let end = self.end_of_run(stone, Color::Black, step);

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

    /// Whether the opponent of the side to move is one move from a five.
    #[inline]
    pub fn faces_four(&self) -> bool {
        self.can_make(self.to_move().opponent(), Threat::Five)
    }

    /// Where the side to move must block the opponent's four, if there is one. The blocks may be
    /// fouls. Against a four that nothing stops, it is one of the fives.
    #[inline]
    pub fn forced_blocks(&self) -> Blocks {
        let five = self.five(self.to_move().opponent());

        let blocks = match five {
            Some(first) if self.rule.needs_open_end() => match self.caro_blocks(first) {
                [None, None] => [five, None],
                blocks => blocks,
            },
            _ => [five, None],
        };
        blocks.into_iter().flatten()
    }

    /// Whether the opponent has a four that one legal move stops.
    #[inline]
    pub fn can_block_four(&mut self) -> bool {
        let us = self.to_move();
        let Some(five) = self.five(us.opponent()) else {
            return false;
        };

        if self.rule.needs_open_end() {
            return self.caro_blocks(five) != [None, None];
        }
        self.threat_count(us.opponent(), Threat::Five) == 1 && !self.is_foul(five, us)
    }

    /// Those of the two ways to stop the opponent's five at `first` that stop every other five too.
    fn caro_blocks(&self, first: Cell) -> [Option<Cell>; 2] {
        let fives = self.threats(self.to_move().opponent(), Threat::Five);
        let stops_all = |&block: &Cell| {
            let is_stopped = |five| five == block || self.last_open_end(five) == Some(block);
            fives.iter().all(is_stopped)
        };

        [Some(first), self.last_open_end(first)].map(|block| block.filter(stops_all))
    }

    /// The empty end of the opponent's five at this cell, if its other end is closed already.
    fn last_open_end(&self, five: Cell) -> Option<Cell> {
        let us = self.to_move();
        let them = us.opponent();

        let makes_five = |&direction: &usize| self.line(five, them, direction) == LineClass::Five;
        let mut directions = (0..DIRECTIONS).filter(makes_five);
        let step = STEPS[directions.next()?];
        if directions.next().is_some() {
            return None;
        }

        let ends = [step, -step].map(|step| self.end_of_run(five.offset(step), them, step));
        let is_half_closed = ends.iter().any(|&end| self.has_stone(end, us));
        let open_end = ends
            .into_iter()
            .find(|&end| self.empty_cells.contains(end))?;
        is_half_closed.then_some(open_end)
    }

    /// The first cell from `start` onwards that has no stone of this colour.
    fn end_of_run(&self, start: Cell, color: Color, step: isize) -> Cell {
        let mut end = start;
        while self.has_stone(end, color) {
            end = end.offset(step);
        }
        end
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
    /// Under Caro, any cell that could be the end of such a five counts too.
    fn blocks(&self, threat: Cell) -> CellSet {
        let them = self.to_move().opponent();
        let mut cells = CellSet::default();

        for (direction, step) in STEPS.into_iter().enumerate() {
            let makes_four = |cell| self.line(cell, them, direction) >= LineClass::Four;
            if !makes_four(threat) {
                continue;
            }

            let counts_ends = self.rule.needs_open_end();
            let reach = if counts_ends { SIGHT } else { REACH } as isize;
            for distance in -reach..reach + 1 {
                let cell = threat.offset(step * distance);
                if makes_four(cell) || (counts_ends && self.empty_cells.contains(cell)) {
                    cells.insert(cell);
                }
            }
        }

        cells
    }
}
