//! The search's board. Each empty cell carries the lines that a stone there would make, updated move by move.

use std::sync::LazyLock;

use rand::prelude::*;

use super::cell::{CELLS, Cell, CellSet, STEPS, STRIDE};
use super::line::{LINES, Line, LineTable, REACH, Star};
use super::threat::Threat;
use super::weights::{WORTH, Worth, WorthTable};
use crate::game::{Color, Game};

static STONE_KEYS: LazyLock<[[u64; 2]; CELLS]> = LazyLock::new(|| {
    let mut rng = SmallRng::seed_from_u64(5);
    std::array::from_fn(|_| rng.random())
});

/// What is cheaper to copy than to undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    hash: u64,
    /// `Worth::value` over the empty cells, by colour.
    values: [[i32; 2]; 2],
    threat_counts: [[u16; Threat::COUNT]; 2],
    near_stones: CellSet,
}

#[derive(Clone)]
struct Played {
    cell: Cell,
    totals_before: Totals,
    changes_before: usize,
}

#[derive(Clone)]
pub struct Board {
    lines: &'static LineTable,
    worth: &'static WorthTable,
    /// Each line of the board by direction, in the two-bit cells of `LineTable`.
    packed: [[u64; 2 * STRIDE]; 4],
    stars: Box<[[Star; 2]; CELLS]>,
    empty: CellSet,
    threats: [[CellSet; Threat::COUNT]; 2],
    totals: Totals,
    to_move: Color,
    played: Vec<Played>,
    /// Stars as they were before each change.
    changes: Vec<(Cell, [Star; 2])>,
}

impl Board {
    pub fn of(game: &Game) -> Board {
        let mut board = Board {
            lines: &LINES,
            worth: &WORTH,
            packed: [[0; 2 * STRIDE]; 4],
            stars: Box::new([[Star::default(); 2]; CELLS]),
            empty: CellSet::default(),
            threats: Default::default(),
            totals: Totals::default(),
            to_move: Color::Black,
            played: Vec::new(),
            changes: Vec::new(),
        };
        for cell in game.size().points().map(Cell::of) {
            board.flip_packed(cell, 0b11);
            board.empty.insert(cell);
        }
        for cell in game.size().points().map(Cell::of) {
            for direction in 0..4 {
                board.stars[cell.index()] = board.reread(cell, direction);
            }
            board.tally(cell, board.stars[cell.index()], 1);
        }
        game.stones().for_each(|(point, _)| board.play(Cell::of(point)));
        board
    }

    pub fn play(&mut self, cell: Cell) {
        self.played.push(Played { cell, totals_before: self.totals, changes_before: self.changes.len() });
        self.totals.hash ^= STONE_KEYS[cell.index()][self.to_move as usize];
        self.to_move = self.to_move.opponent();
        self.flip_packed(cell, 1 << self.to_move as usize);
        self.empty.toggle(cell);
        self.tally(cell, self.stars[cell.index()], -1);
        for (direction, step) in STEPS.into_iter().enumerate() {
            for distance in 1..=REACH as isize {
                self.refresh(cell.offset(step * distance), direction);
                self.refresh(cell.offset(-step * distance), direction);
            }
            self.totals.near_stones.insert(cell.offset(3 * step));
            self.totals.near_stones.insert(cell.offset(-3 * step));
        }
        for up in -2..=2 {
            (-2..=2).for_each(|right| self.totals.near_stones.insert(cell.offset(up * STRIDE as isize + right)));
        }
    }

    pub fn undo(&mut self) {
        let Some(Played { cell, totals_before, changes_before }) = self.played.pop() else { return };
        for index in changes_before..self.changes.len() {
            let (changed, before) = self.changes[index];
            let after = std::mem::replace(&mut self.stars[changed.index()], before);
            self.flip_threats(changed, after);
            self.flip_threats(changed, before);
        }
        self.changes.truncate(changes_before);
        self.flip_threats(cell, self.stars[cell.index()]);
        self.empty.toggle(cell);
        self.flip_packed(cell, 1 << self.to_move as usize);
        self.to_move = self.to_move.opponent();
        self.totals = totals_before;
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash
    }

    /// The latest moves, newest first.
    pub fn recent(&self) -> impl Iterator<Item = Cell> {
        self.played.iter().rev().map(|played| played.cell)
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.empty.contains(cell)
    }

    /// The empty cells close enough to a stone to matter.
    pub fn candidates(&self) -> CellSet {
        &self.totals.near_stones & &self.empty
    }

    pub fn line(&self, cell: Cell, color: Color, direction: usize) -> Line {
        self.stars[cell.index()][color as usize].line(direction)
    }

    pub fn worth(&self, cell: Cell, color: Color) -> &'static Worth {
        &self.worth[usize::from(self.stars[cell.index()][color as usize].0)]
    }

    pub fn count(&self, color: Color, threat: Threat) -> u16 {
        self.totals.threat_counts[color as usize][threat as usize]
    }

    pub fn threat_set(&self, color: Color, threat: Threat) -> &CellSet {
        &self.threats[color as usize][threat as usize]
    }

    pub fn threats(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        self.threat_set(color, threat).iter()
    }

    /// From the view of the side to move.
    pub fn evaluate(&self) -> i32 {
        let values = &self.totals.values;
        values[self.to_move as usize][0] - values[self.to_move.opponent() as usize][1]
    }

    fn refresh(&mut self, cell: Cell, direction: usize) {
        if !self.is_empty(cell) {
            return;
        }
        let (before, after) = (self.stars[cell.index()], self.reread(cell, direction));
        if before != after {
            self.changes.push((cell, before));
            self.stars[cell.index()] = after;
            self.tally(cell, before, -1);
            self.tally(cell, after, 1);
        }
    }

    /// The cell's stars with one direction read afresh from the stones.
    fn reread(&self, cell: Cell, direction: usize) -> [Star; 2] {
        const SIDE: u64 = (1 << (2 * REACH)) - 1;
        let (line, place) = packed_place(cell, direction);
        let window = self.packed[direction][line] >> (2 * (place - REACH));
        let lines = self.lines[(window & SIDE | (window >> 2) & (SIDE << (2 * REACH))) as usize];
        [0, 1].map(|color| self.stars[cell.index()][color].with(direction, lines[color]))
    }

    fn tally(&mut self, cell: Cell, stars: [Star; 2], sign: i16) {
        for (color, star) in stars.into_iter().enumerate() {
            let worth = &self.worth[usize::from(star.0)];
            for (total, value) in self.totals.values[color].iter_mut().zip(worth.value) {
                *total += i32::from(sign * value);
            }
            let count = &mut self.totals.threat_counts[color][worth.threat as usize];
            *count = count.wrapping_add_signed(sign);
        }
        self.flip_threats(cell, stars);
    }

    fn flip_threats(&mut self, cell: Cell, stars: [Star; 2]) {
        for (color, star) in stars.into_iter().enumerate() {
            self.threats[color][self.worth[usize::from(star.0)].threat as usize].toggle(cell);
        }
    }

    fn flip_packed(&mut self, cell: Cell, bits: u64) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Outcome, Point, Size};

    fn assert_same(board: &Board, fresh: &Board) {
        assert_eq!((board.totals, board.threats, board.empty), (fresh.totals, fresh.threats, fresh.empty));
        for cell in board.empty.iter() {
            for direction in 0..4 {
                assert_eq!(board.stars[cell.index()], fresh.reread(cell, direction));
            }
        }
    }

    #[test]
    fn random_play_agrees_with_the_referee() {
        let mut fives_seen = 0;
        for seed in 0..18 {
            let mut rng = StdRng::seed_from_u64(seed);
            let size = Size::new(5 + seed as u8).unwrap();
            let mut game = Game::new(size);
            let mut board = Board::of(&game);
            while game.outcome().is_none() {
                let empty: Vec<Point> = size.points().filter(|&at| game.stone(at).is_none()).collect();
                for &at in &empty {
                    game.play(at).unwrap();
                    let wins = matches!(game.outcome(), Some(Outcome::Five(_)));
                    game.undo();
                    assert_eq!(board.threat_set(game.to_move(), Threat::Five).contains(Cell::of(at)), wins);
                    fives_seen += usize::from(wins);
                }
                let at = *empty.choose(&mut rng).unwrap();
                game.play(at).unwrap();
                board.play(Cell::of(at));
                if rng.random_bool(0.25) {
                    game.undo();
                    board.undo();
                }
                assert_same(&board, &Board::of(&game));
            }
        }
        assert!(fives_seen > 100);
    }
}
