/// How well the AI plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A level's limits. None is a time, so a level plays alike on any machine.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The share of moves made by instinct, with no search.
    pub lapses: f64,
    pub nodes: u64,
    /// In plies, forced replies not counted.
    pub depth: i32,
    /// How many moves it considers at the root.
    pub width: usize,
    /// The longest run of fours that it sees beyond that depth.
    pub fours: u32,
    /// The most that chance adds to a move's score.
    pub whim: i32,
}

const SKILLS: [Skill; 8] = [
    Skill { lapses: 0.85, nodes: 200, depth: 1, width: 6, fours: 0, whim: 200 },
    Skill { lapses: 0.40, nodes: 300, depth: 1, width: 8, fours: 0, whim: 120 },
    Skill { lapses: 0.15, nodes: 500, depth: 2, width: 10, fours: 0, whim: 80 },
    Skill { lapses: 0.04, nodes: 1_500, depth: 3, width: 14, fours: 1, whim: 50 },
    Skill { lapses: 0.0, nodes: 5_000, depth: 5, width: 24, fours: 3, whim: 30 },
    Skill { lapses: 0.0, nodes: 40_000, depth: 40, width: usize::MAX, fours: 8, whim: 16 },
    Skill { lapses: 0.0, nodes: 400_000, depth: 40, width: usize::MAX, fours: 12, whim: 10 },
    Skill { lapses: 0.0, nodes: 4_000_000, depth: 40, width: usize::MAX, fours: 16, whim: 6 },
];

impl Level {
    /// `None` unless `number` is from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number as usize <= SKILLS.len() { Some(Level(number)) } else { None }
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..).map_while(Level::new)
    }

    pub(super) fn skill(self) -> Skill {
        SKILLS[usize::from(self.0) - 1]
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}
