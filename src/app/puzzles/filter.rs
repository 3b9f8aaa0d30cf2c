//! Narrows the practice puzzles down by rule, kind and difficulty.

use std::ops::Range;
use std::sync::LazyLock;

use strum::{EnumIter, IntoStaticStr};

use crate::coach::{self, PuzzleTheme};
use crate::game::Rule;

/// The least difficulty of a medium puzzle, and that of a hard one.
const MEDIUM: u32 = 900;
const HARD: u32 = 1400;

/// A choice that is `None` admits every puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleFilter {
    pub rule: Option<Rule>,
    pub kind: Option<PuzzleKind>,
    pub difficulty: Option<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleKind {
    /// A five, an open four, or two threats at once.
    QuickWin,
    Vcf,
    Vct,
    FoulTrap,
    Defence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl PuzzleFilter {
    /// The indices of the built-in puzzles that fit.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        let puzzles = coach::puzzles();
        let range = self
            .difficulty
            .map_or(0..puzzles.len(), Difficulty::indices);

        range.filter(move |&index| {
            let puzzle = &puzzles[index];
            self.rule.is_none_or(|rule| rule == puzzle.position.rule)
                && self
                    .kind
                    .is_none_or(|kind| kind == PuzzleKind::from(puzzle.theme))
        })
    }

    pub fn admits_any(self) -> bool {
        self.indices().next().is_some()
    }
}

impl From<PuzzleTheme> for PuzzleKind {
    fn from(theme: PuzzleTheme) -> PuzzleKind {
        use PuzzleTheme::*;

        match theme {
            Five | StraightFour | Fork => PuzzleKind::QuickWin,
            Fours => PuzzleKind::Vcf,
            Threats => PuzzleKind::Vct,
            FoulTrap => PuzzleKind::FoulTrap,
            StopFour | StopThree | Defence => PuzzleKind::Defence,
        }
    }
}

impl Difficulty {
    /// The starters count as easy.
    fn indices(self) -> Range<usize> {
        static STARTS: LazyLock<[usize; 2]> =
            LazyLock::new(|| [MEDIUM, HARD].map(coach::first_of_difficulty));
        let [medium, hard] = *STARTS;

        match self {
            Difficulty::Easy => 0..medium,
            Difficulty::Medium => medium..hard,
            Difficulty::Hard => hard..coach::puzzles().len(),
        }
    }
}
