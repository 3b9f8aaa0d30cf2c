//! The search's board. Each empty cell carries the lines that a stone there would make, updated move by move.

pub mod cell;
pub mod line;
pub mod pattern;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::board::cell::{CELLS, Cell, CellSet, STEPS, STRIDE};
use crate::ai::board::line::{LineClass, LineReader, REACH, SIGHT};
use crate::ai::board::pattern::{CellLines, PatternInfo, PatternLookup, Threat};
use crate::game::{Color, Position, Rule};

static STONE_KEYS: LazyLock<[[u64; 2]; CELLS]> = LazyLock::new(|| {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    std::array::from_fn(|_| rng.random())
});
const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// What a stone of each colour would make at a cell. Under a stone, it is all zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct CellPatterns {
    pub lines: [CellLines; 2],
    pub kinds: [PatternInfo; 2],
}

#[derive(Clone, Copy)]
pub struct Change {
    pub before: CellPatterns,
    pub after: [PatternInfo; 2],
    cell: Cell,
}

#[derive(Clone, Copy)]
struct UndoInfo {
    cell: Cell,
    color: Color,
    first_change: u32,
}

#[derive(Clone)]
pub struct Board {
    pub rule: Rule,
    reader: &'static LineReader,
    kinds: [&'static PatternLookup; 2],
    keys: &'static [[u64; 2]; CELLS],
    /// Each line of the board by direction, in the two-bit cells of `LineReader`.
    packed: [[u64; 2 * STRIDE]; 4],
    patterns: [CellPatterns; CELLS],
    empty: CellSet,
    /// Those for `Threat::Quiet` mean nothing, here and in `counts`.
    threats: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
    stones_hash: u64,
    to_move: Color,
    played: Vec<UndoInfo>,
    changes: Vec<Change>,
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let mut board = Board {
            rule: position.rule,
            reader: LineReader::for_rule(position.rule),
            kinds: Color::BOTH.map(|color| PatternLookup::shared(position.rule.has_fouls(color))),
            keys: &STONE_KEYS,
            packed: [[0; 2 * STRIDE]; 4],
            patterns: [CellPatterns::default(); CELLS],
            empty: CellSet::default(),
            threats: Default::default(),
            counts: Default::default(),
            // Keeps positions apart in a table that outlives a game.
            stones_hash: STONE_KEYS[usize::from(position.size.lines())][0]
                ^ STONE_KEYS[1 + position.rule as usize][1],
            to_move: position.to_move,
            played: Vec::new(),
            changes: Vec::new(),
        };
        position
            .size
            .points()
            .for_each(|point| board.flip(Cell::from_point(point), 0b11));
        for (cell, direction) in board
            .empty
            .iter()
            .flat_map(|cell| (0..4).map(move |direction| (cell, direction)))
        {
            let (line, place) = packed_place(cell, direction);
            board.reread(
                cell,
                direction,
                board.packed[direction][line] >> (2 * (place - SIGHT)),
            );
        }
        board.changes.clear();
        position
            .stones()
            .for_each(|(point, color)| board.put(Cell::from_point(point), color));
        board
    }

    /// `Cell::NONE` passes.
    pub fn play(&mut self, cell: Cell) {
        self.put(cell, self.to_move);
        self.to_move = self.to_move.opponent();
    }

    pub fn undo(&mut self) {
        self.take_back();
        self.to_move = self.to_move.opponent();
    }

    /// Places a stone out of turn.
    pub fn put(&mut self, cell: Cell, color: Color) {
        self.played.push(UndoInfo {
            cell,
            color,
            first_change: self.changes.len() as u32,
        });
        if cell == Cell::NONE {
            return;
        }
        self.stones_hash ^= self.keys[cell.index()][color as usize];
        self.flip(cell, 1 << color.opponent() as usize);
        self.change(cell, CellPatterns::default());
        let sight = if self.rule == Rule::Freestyle {
            REACH
        } else {
            SIGHT
        };
        for (direction, step) in STEPS.into_iter().enumerate() {
            let (line, place) = packed_place(cell, direction);
            let line = self.packed[direction][line];
            let mut empty =
                line & line >> 1 & LOW_BITS & ((1 << (4 * sight + 2)) - 1) << (2 * (place - sight));
            while empty != 0 {
                let bit = empty.trailing_zeros() as usize;
                empty &= empty - 1;
                self.reread(
                    cell.offset(step * ((bit / 2) as isize - place as isize)),
                    direction,
                    line >> (bit - 2 * SIGHT),
                );
            }
        }
    }

    /// Undoes `put`.
    pub fn take_back(&mut self) {
        let Some(UndoInfo {
            cell,
            color,
            first_change,
        }) = self.played.pop().filter(|it| it.cell != Cell::NONE)
        else {
            return;
        };
        for index in first_change as usize..self.changes.len() {
            let Change {
                cell,
                before,
                after,
            } = self.changes[index];
            self.patterns[cell.index()] = before;
            self.move_threats(cell, after, before.kinds);
        }
        self.changes.truncate(first_change as usize);
        self.flip(cell, 1 << color.opponent() as usize);
        self.stones_hash ^= self.keys[cell.index()][color as usize];
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn hash(&self) -> u64 {
        self.stones_hash
            ^ if self.to_move == Color::White {
                TURN_KEY
            } else {
                0
            }
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash() ^ TURN_KEY ^ self.keys[cell.index()][self.to_move as usize]
    }

    /// How many stones and passes there have been.
    pub fn ply(&self) -> usize {
        self.played.len()
    }

    /// The move so many before the last, or `Cell::NONE`.
    pub fn recent(&self, back: usize) -> Cell {
        self.played
            .len()
            .checked_sub(back + 1)
            .map_or(Cell::NONE, |ply| self.played[ply].cell)
    }

    /// The move at this ply, and what it changed.
    pub fn history(&self, ply: usize) -> (Cell, &[Change]) {
        let end = self
            .played
            .get(ply + 1)
            .map_or(self.changes.len(), |next| next.first_change as usize);
        (
            self.played[ply].cell,
            &self.changes[self.played[ply].first_change as usize..end],
        )
    }

    pub fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub fn has_stone(&self, cell: Cell, color: Color) -> bool {
        self.packed[0][cell.y()] >> (2 * cell.x()) & 0b11 == 1 << color as usize
    }

    pub fn patterns(&self, cell: Cell) -> CellPatterns {
        self.patterns[cell.index()]
    }

    pub fn line(&self, cell: Cell, color: Color, direction: usize) -> LineClass {
        self.patterns(cell).lines[color as usize].line(direction)
    }

    pub fn makes(&self, cell: Cell, color: Color, threat: Threat) -> bool {
        self.patterns(cell).kinds[color as usize].threat() == threat as usize
    }

    pub fn count(&self, color: Color, threat: Threat) -> u16 {
        self.counts[color as usize][threat as usize]
    }

    pub fn threats(&self, color: Color, threat: Threat) -> &CellSet {
        &self.threats[color as usize][threat as usize]
    }

    #[inline]
    fn reread(&mut self, cell: Cell, direction: usize, window: u64) {
        let (before, lines) = (self.patterns(cell).lines, self.reader.read(window));
        let lines = [
            before[0].with(direction, lines[0]),
            before[1].with(direction, lines[1]),
        ];
        self.change(
            cell,
            CellPatterns {
                lines,
                kinds: [self.kinds[0].get(lines[0]), self.kinds[1].get(lines[1])],
            },
        );
    }

    /// Logs even a change to the same, which is cheaper than a branch that cannot be predicted.
    #[inline]
    fn change(&mut self, cell: Cell, patterns: CellPatterns) {
        let before = std::mem::replace(&mut self.patterns[cell.index()], patterns);
        self.changes.push(Change {
            cell,
            before,
            after: patterns.kinds,
        });
        self.move_threats(cell, before.kinds, patterns.kinds);
    }

    #[inline]
    fn move_threats(&mut self, cell: Cell, from: [PatternInfo; 2], to: [PatternInfo; 2]) {
        for color in 0..2 {
            let (from, to) = (from[color].threat(), to[color].threat());
            if from != to {
                self.threats[color][from].toggle(cell);
                self.threats[color][to].toggle(cell);
                self.counts[color][from] = self.counts[color][from].wrapping_sub(1);
                self.counts[color][to] = self.counts[color][to].wrapping_add(1);
            }
        }
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        self.empty.toggle(cell);
        for direction in 0..4 {
            let (line, place) = packed_place(cell, direction);
            self.packed[direction][line] ^= bits << (2 * place);
        }
    }
}

/// Which line of that direction the cell is on, and how far along it.
fn packed_place(cell: Cell, direction: usize) -> (usize, usize) {
    let (x, y) = (cell.x(), cell.y());
    match direction {
        0 => (y, x),
        1 => (x, y),
        2 => (x + STRIDE - y, y),
        _ => (x + y, y),
    }
}
