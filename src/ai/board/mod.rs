//! The fast board that the search and the solver play on.
//!
//! Each empty cell carries the lines that a stone there would make, and each move updates only the
//! cells in line with it. The board checks no move; its tests compare it with the rules in `game`.

mod cell;
mod classifier;
mod line;
pub mod pattern;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use strum::EnumCount;

pub use cell::{CELLS, Cell, CellSet, DIRECTIONS};
use cell::{STEPS, STRIDE};
use line::{CELL_BITS, CELL_MASK, EMPTY_CELL, SIGHT};
pub use line::{LineClass, LineReader, REACH, SHAPES};
pub use pattern::Threat;
use pattern::{CellLines, PatternInfo, PatternLookup};
#[cfg(feature = "gui")]
pub use tactics::Blocks;

use crate::game::{Color, Point, Position, Rule, Size};

/// The Zobrist keys, by cell and colour.
static STONE_KEYS: LazyLock<[[u64; 2]; CELLS]> = LazyLock::new(|| {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    std::array::from_fn(|_| rng.random())
});
const WHITE_TO_MOVE_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// How many lines of one direction the padded board has, at most.
pub const LINES_PER_DIRECTION: usize = 2 * STRIDE;

/// The low bit of every cell in a packed line.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// What a stone of each colour would make at a cell. It is all zero where a stone stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct CellPatterns {
    pub lines: [CellLines; 2],
    pub info: [PatternInfo; 2],
}

/// How a move changed one cell's patterns. Undoing the move needs it.
#[derive(Clone, Copy)]
struct PatternChange {
    before: CellPatterns,
    after: [PatternInfo; 2],
    cell: Cell,
    /// The line that changed. It means nothing where the stone was placed.
    direction: u8,
}

#[derive(Clone, Copy)]
struct UndoInfo {
    cell: Cell,
    color: Color,
    /// Where this move's entries start in `Board::changes`.
    first_change: u32,
    /// `Board::stones_hash` before the move.
    stones_hash: u64,
}

/// A position with its patterns and threats. Arrays of two are indexed by colour.
#[derive(Clone)]
pub struct Board {
    pub rule: Rule,
    pub size: Size,
    line_reader: &'static LineReader,
    pattern_lookups: [&'static PatternLookup; 2],
    stone_keys: &'static [[u64; 2]; CELLS],
    /// Every line of the board by direction, at `CELL_BITS` for each cell.
    packed_lines: [[u64; LINES_PER_DIRECTION]; DIRECTIONS],
    patterns: [CellPatterns; CELLS],
    empty_cells: CellSet,
    /// The cells where a stone would make each threat. The set for `Threat::Quiet` is meaningless.
    threats: [[CellSet; Threat::COUNT]; 2],
    /// The sizes of the sets in `threats`, with the same exception.
    threat_counts: [[u16; Threat::COUNT]; 2],
    stones_hash: u64,
    to_move: Color,
    moves: Vec<UndoInfo>,
    changes: Vec<PatternChange>,
}

impl Board {
    pub fn new(position: &Position) -> Board {
        Board::with_walls(position, &[])
    }

    /// The `walls` are empty points that neither side may use.
    pub fn with_walls(position: &Position, walls: &[Point]) -> Board {
        let rule = position.rule;

        // The size and the rule keep positions apart in a transposition table that outlives a game.
        let size_key = STONE_KEYS[usize::from(position.size.lines())][0];
        let rule_key = STONE_KEYS[1 + rule as usize][1];

        let mut board = Board {
            rule,
            size: position.size,
            line_reader: LineReader::for_rule(rule),
            pattern_lookups: Color::BOTH.map(|color| PatternLookup::shared(rule.has_fouls(color))),
            stone_keys: &STONE_KEYS,
            packed_lines: [[0; LINES_PER_DIRECTION]; DIRECTIONS],
            patterns: [CellPatterns::default(); CELLS],
            empty_cells: CellSet::default(),
            threats: Default::default(),
            threat_counts: Default::default(),
            stones_hash: size_key ^ rule_key,
            to_move: position.to_move,
            moves: Vec::new(),
            changes: Vec::new(),
        };

        // Every cell starts as a wall, so open the playing area and then read its lines.
        for point in position.size.points() {
            let cell = Cell::from_point(point);
            if walls.contains(&point) {
                let [black_key, white_key] = STONE_KEYS[cell.index()];
                board.stones_hash ^= black_key ^ white_key;
            } else {
                board.toggle_cell(cell, EMPTY_CELL);
            }
        }
        for cell in board.empty_cells.iter() {
            for direction in 0..DIRECTIONS {
                board.update_line(cell, direction, board.window(cell, direction));
            }
        }
        board.changes.clear();

        for (point, color) in position.stones() {
            board.put(Cell::from_point(point), color);
        }
        board
    }

    /// Plays for the side to move. `Cell::NONE` is a pass.
    pub fn play(&mut self, cell: Cell) {
        self.put(cell, self.to_move);
        self.to_move = self.to_move.opponent();
    }

    pub fn undo(&mut self) {
        self.take_back();
        self.to_move = self.to_move.opponent();
    }

    /// Places a stone without changing the side to move.
    fn put(&mut self, cell: Cell, color: Color) {
        self.moves.push(UndoInfo {
            cell,
            color,
            first_change: self.changes.len() as u32,
            stones_hash: self.stones_hash,
        });
        if cell == Cell::NONE {
            return;
        }

        self.stones_hash ^= self.stone_keys[cell.index()][color as usize];
        self.toggle_cell(cell, 1 << color.opponent() as usize);
        self.set_patterns(cell, 0, CellPatterns::default());

        // Where an overline wins like a five, a stone cannot affect a cell beyond `REACH`.
        let radius = if self.rule == Rule::Freestyle {
            REACH
        } else {
            SIGHT
        };
        let span: u64 = (1 << (CELL_BITS * (2 * radius + 1))) - 1;

        // Update the empty cells within that radius along each line.
        for (direction, step) in STEPS.into_iter().enumerate() {
            let (line, place) = locate(cell, direction);
            let packed = self.packed_lines[direction][line];
            let all_empty = packed & (packed >> 1) & LOW_BITS;
            let mut nearby_empty = all_empty & (span << (CELL_BITS * (place - radius)));

            while nearby_empty != 0 {
                let bit = nearby_empty.trailing_zeros() as usize;
                nearby_empty &= nearby_empty - 1;

                let distance = (bit / CELL_BITS) as isize - place as isize;
                let window = packed >> (bit - CELL_BITS * SIGHT);
                self.update_line(cell.offset(step * distance), direction, window);
            }
        }
    }

    /// Undoes `put`.
    fn take_back(&mut self) {
        let Some(last) = self.moves.pop() else {
            return;
        };
        if last.cell == Cell::NONE {
            return;
        }

        let first_change = last.first_change as usize;
        for index in first_change..self.changes.len() {
            let change = self.changes[index];
            self.patterns[change.cell.index()] = change.before;
            self.update_threats(change.cell, change.after, change.before.info);
        }
        self.changes.truncate(first_change);

        self.toggle_cell(last.cell, 1 << last.color.opponent() as usize);
        self.stones_hash = last.stones_hash;
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn hash(&self) -> u64 {
        match self.to_move {
            Color::Black => self.stones_hash,
            Color::White => self.stones_hash ^ WHITE_TO_MOVE_KEY,
        }
    }

    /// The hash that playing `cell` would give.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash() ^ WHITE_TO_MOVE_KEY ^ self.stone_keys[cell.index()][self.to_move as usize]
    }

    /// How many stones and passes there have been.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    /// The move `back` plies before the last one, or `Cell::NONE` if the game is not that long.
    pub fn recent_move(&self, back: usize) -> Cell {
        match self.moves.len().checked_sub(back + 1) {
            Some(ply) => self.moves[ply].cell,
            None => Cell::NONE,
        }
    }

    /// A hash of the stones that stood on the board at this ply, unless it has been undone.
    #[inline]
    pub fn stones_hash_at(&self, ply: usize) -> Option<u64> {
        match self.moves.get(ply) {
            Some(next) => Some(next.stones_hash),
            None => (ply == self.ply()).then_some(self.stones_hash),
        }
    }

    /// The stones that were placed from this ply on.
    pub fn stones_since(&self, ply: usize) -> impl Iterator<Item = Cell> {
        let cells = self.moves[ply..].iter().map(|played| played.cell);
        cells.filter(|&cell| cell != Cell::NONE)
    }

    /// The cells that the moves from this ply on have touched, each with the direction of the move.
    #[inline]
    pub fn changes_since(&self, ply: usize) -> impl Iterator<Item = (Cell, usize)> {
        let first = match self.moves.get(ply) {
            Some(played) => played.first_change as usize,
            None => self.changes.len(),
        };
        let changes = self.changes[first..].iter();
        changes.map(|change| (change.cell, usize::from(change.direction) % DIRECTIONS))
    }

    pub fn empty_cells(&self) -> &CellSet {
        &self.empty_cells
    }

    fn has_stone(&self, cell: Cell, color: Color) -> bool {
        let row = self.packed_lines[0][cell.y()];
        (row >> (CELL_BITS * cell.x())) & CELL_MASK == 1 << color as usize
    }

    pub fn patterns(&self, cell: Cell) -> CellPatterns {
        self.patterns[cell.index()]
    }

    /// What a stone of this colour at `cell` would make in each direction.
    pub fn lines(&self, cell: Cell, color: Color) -> [LineClass; DIRECTIONS] {
        self.patterns(cell).lines[color as usize].to_array()
    }

    /// The number of each colour's shape along one line through `cell`.
    #[inline]
    pub fn shapes(&self, cell: Cell, direction: usize) -> [u16; 2] {
        self.line_reader.shapes(self.window(cell, direction))
    }

    /// The packed line through `cell`, from `SIGHT` cells before it.
    #[inline]
    fn window(&self, cell: Cell, direction: usize) -> u64 {
        let (line, place) = locate(cell, direction);
        self.packed_lines[direction][line] >> (CELL_BITS * (place - SIGHT))
    }

    fn line(&self, cell: Cell, color: Color, direction: usize) -> LineClass {
        self.patterns(cell).lines[color as usize].get(direction)
    }

    /// Whether a stone of this colour at `cell` would make exactly this threat.
    pub fn makes(&self, cell: Cell, color: Color, threat: Threat) -> bool {
        self.patterns(cell).info[color as usize].threat_index() == threat as usize
    }

    /// The cells where a stone of this colour would make exactly this threat.
    pub fn threats(&self, color: Color, threat: Threat) -> &CellSet {
        &self.threats[color as usize][threat as usize]
    }

    pub fn threat_count(&self, color: Color, threat: Threat) -> u16 {
        self.threat_counts[color as usize][threat as usize]
    }

    /// Whether a stone of this colour would make exactly this threat anywhere, foul or not.
    pub fn can_make(&self, color: Color, threat: Threat) -> bool {
        self.threat_count(color, threat) > 0
    }

    /// Reclassifies one line through an empty cell, from the packed `window` around that cell.
    #[inline]
    fn update_line(&mut self, cell: Cell, direction: usize, window: u64) {
        let old_lines = self.patterns(cell).lines;
        let classes = self.line_reader.read(window);

        let lines = [
            old_lines[0].with(direction, classes[0]),
            old_lines[1].with(direction, classes[1]),
        ];
        let info = [
            self.pattern_lookups[0].get(lines[0]),
            self.pattern_lookups[1].get(lines[1]),
        ];
        self.set_patterns(cell, direction, CellPatterns { lines, info });
    }

    /// Records a change even if nothing differs, which is cheaper than an unpredictable branch.
    #[inline]
    fn set_patterns(&mut self, cell: Cell, direction: usize, patterns: CellPatterns) {
        let before = std::mem::replace(&mut self.patterns[cell.index()], patterns);
        self.changes.push(PatternChange {
            cell,
            direction: direction as u8,
            before,
            after: patterns.info,
        });
        self.update_threats(cell, before.info, patterns.info);
    }

    /// Moves `cell` from each colour's set for its old threat to the set for its new one.
    #[inline]
    fn update_threats(&mut self, cell: Cell, old: [PatternInfo; 2], new: [PatternInfo; 2]) {
        for color in 0..2 {
            let from = old[color].threat_index();
            let to = new[color].threat_index();
            if from == to {
                continue;
            }

            self.threats[color][from].toggle(cell);
            self.threats[color][to].toggle(cell);

            let counts = &mut self.threat_counts[color];
            counts[from] = counts[from].wrapping_sub(1);
            counts[to] = counts[to].wrapping_add(1);
        }
    }

    /// Fills an empty cell or empties a filled one, by flipping `bits` in its four packed lines.
    fn toggle_cell(&mut self, cell: Cell, bits: u64) {
        self.empty_cells.toggle(cell);
        for direction in 0..DIRECTIONS {
            let (line, place) = locate(cell, direction);
            self.packed_lines[direction][line] ^= bits << (CELL_BITS * place);
        }
    }
}

/// Which line of that direction the cell is on, and how far along it.
#[inline]
pub fn locate(cell: Cell, direction: usize) -> (usize, usize) {
    let x = cell.x();
    let y = cell.y();
    let lines = [y, x, x + STRIDE - y, x + y];
    let place = if direction == 0 { x } else { y };
    (lines[direction] % LINES_PER_DIRECTION, place)
}
