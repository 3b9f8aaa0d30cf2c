use super::{Engine, Limits};

/// How well the AI plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A level's limits, as in `Limits`. None is a time, so a level plays alike on any machine.
#[derive(Clone, Copy)]
struct LevelLimits {
    /// The percentage of moves made by instinct, with no search.
    lapses: u32,
    nodes: u64,
    depth: i32,
    fours: u32,
    noise: i32,
}

const LEVELS: [LevelLimits; 8] = [
    LevelLimits {
        lapses: 100,
        nodes: 500,
        depth: 1,
        fours: 0,
        noise: 700,
    },
    LevelLimits {
        lapses: 28,
        nodes: 500,
        depth: 1,
        fours: 0,
        noise: 250,
    },
    LevelLimits {
        lapses: 14,
        nodes: 500,
        depth: 2,
        fours: 0,
        noise: 170,
    },
    LevelLimits {
        lapses: 5,
        nodes: 900,
        depth: 3,
        fours: 2,
        noise: 100,
    },
    LevelLimits {
        lapses: 2,
        nodes: 4_500,
        depth: 6,
        fours: 4,
        noise: 60,
    },
    LevelLimits {
        lapses: 1,
        nodes: 22_000,
        depth: 60,
        fours: 8,
        noise: 30,
    },
    LevelLimits {
        lapses: 0,
        nodes: 200_000,
        depth: 60,
        fours: 16,
        noise: 15,
    },
    LevelLimits {
        lapses: 0,
        nodes: 3_300_000,
        depth: 60,
        fours: 16,
        noise: 4,
    },
];

impl Level {
    /// `None` unless `number` is from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number as usize <= LEVELS.len() {
            Some(Level(number))
        } else {
            None
        }
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..).map_while(Level::new)
    }

    pub(crate) fn limits(self, seed: u64) -> Limits {
        let LevelLimits {
            nodes,
            depth,
            fours,
            noise,
            ..
        } = self.skill();
        Limits {
            nodes,
            depth,
            fours,
            noise,
            seed,
            ..Limits::default()
        }
    }

    /// Even a beginner's level judges an opening soundly, or its games would be decided before they began.
    pub(crate) fn opening_limits(self, seed: u64) -> Limits {
        Limits {
            nodes: (3 * self.skill().nodes).clamp(200_000, 2_500_000),
            seed,
            ..Limits::default()
        }
    }

    /// Small enough that making it, which cannot be stopped, takes only milliseconds.
    pub(crate) fn table_bytes(self) -> usize {
        Engine::table_bytes_for(self.skill().nodes).min(16 << 20)
    }

    pub(super) fn lapses(self) -> u32 {
        self.skill().lapses
    }

    fn skill(self) -> LevelLimits {
        LEVELS[usize::from(self.0) - 1]
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}
