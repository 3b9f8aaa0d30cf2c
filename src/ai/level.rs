//! The AI's levels of strength, and the limits that make each one.

use super::{Engine, Limits};

/// How well the AI plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What holds a level back. None of it is a time, so a level plays alike on any machine.
///
/// Apart from `lapse_percent`, the fields are those of `Limits`.
#[derive(Clone, Copy)]
struct LevelLimits {
    /// The percentage of moves that are made like a beginner's, with no search.
    lapse_percent: u32,
    nodes: u64,
    depth: i32,
    fours: u32,
    noise: i32,
}

#[rustfmt::skip]
const LEVELS: [LevelLimits; 8] = [
    LevelLimits { lapse_percent: 100, nodes:       500, depth:  1, fours:  0, noise: 700 },
    LevelLimits { lapse_percent:  41, nodes:       500, depth:  1, fours:  0, noise: 380 },
    LevelLimits { lapse_percent:  20, nodes:       500, depth:  2, fours:  0, noise: 260 },
    LevelLimits { lapse_percent:   9, nodes:       300, depth:  3, fours:  2, noise: 270 },
    LevelLimits { lapse_percent:   2, nodes:       300, depth:  6, fours:  4, noise:  60 },
    LevelLimits { lapse_percent:   1, nodes:     1_900, depth: 60, fours:  8, noise:  30 },
    LevelLimits { lapse_percent:   0, nodes:    11_000, depth: 60, fours: 16, noise:  15 },
    LevelLimits { lapse_percent:   0, nodes: 2_000_000, depth: 60, fours: 16, noise:   4 },
];

/// A decision in the opening gets this many times the nodes of a move, within the bounds below.
const OPENING_NODES_FACTOR: u64 = 3;
/// Even the lowest level judges an opening soundly, or its games would be decided at the start.
const MIN_OPENING_NODES: u64 = 100_000;
const MAX_OPENING_NODES: u64 = 1_250_000;

/// Making a table cannot be stopped, so it must be small enough to take only milliseconds.
const MAX_TABLE_BYTES: usize = 16 << 20;

impl Level {
    pub(crate) const TOP: Level = Level(LEVELS.len() as u8);

    /// Returns `None` unless `number` is from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number as usize <= LEVELS.len() {
            Some(Level(number))
        } else {
            None
        }
    }

    /// The level's number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..).map_while(Level::new)
    }

    /// The limits of the search for one move.
    pub(crate) fn limits(self, seed: u64) -> Limits {
        let level = self.level_limits();
        Limits {
            nodes: level.nodes,
            depth: level.depth,
            max_fours: level.fours,
            noise: level.noise,
            stops_if_forced: true,
            seed,
            ..Limits::default()
        }
    }

    /// The limits for one decision under an opening rule.
    pub(crate) fn opening_limits(self, seed: u64) -> Limits {
        let nodes = OPENING_NODES_FACTOR * self.level_limits().nodes;
        Limits {
            nodes: nodes.clamp(MIN_OPENING_NODES, MAX_OPENING_NODES),
            seed,
            ..Limits::default()
        }
    }

    /// The size of this level's transposition table.
    pub(crate) fn table_bytes(self) -> usize {
        Engine::table_bytes_for(self.level_limits().nodes).min(MAX_TABLE_BYTES)
    }

    pub(super) fn lapse_percent(self) -> u32 {
        self.level_limits().lapse_percent
    }

    fn level_limits(self) -> LevelLimits {
        LEVELS[usize::from(self.0) - 1]
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}
