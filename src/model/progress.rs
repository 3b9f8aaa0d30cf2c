//! What the player has learnt and solved.

use std::collections::{BTreeMap, BTreeSet};

use crate::coach::Puzzle;

const FIRST_RATING: u32 = 500;
/// The most by which one puzzle moves the rating.
const RATING_STEP: f64 = 60.0;
/// A failed puzzle comes back after so many others.
const RETURNS_AFTER: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub rating: u32,
    /// How many puzzles have been scored.
    pub tries: u32,
    /// By `Puzzle::id`.
    pub results: BTreeMap<u64, PuzzleStatus>,
    /// Those that are done, counted from 0.
    pub lessons: BTreeSet<usize>,
    /// From the player's own games.
    pub own: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    Solved,
    /// It was failed, and comes back when `tries` has reached this.
    Due(u32),
}

/// One step of progress. Steps are stored one by one, so two windows add to each other.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgressUpdate {
    Scored {
        id: u64,
        status: PuzzleStatus,
        rating: u32,
        tries: u32,
    },
    LessonDone(usize),
    OwnPuzzle(Puzzle),
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            rating: FIRST_RATING,
            tries: 0,
            results: BTreeMap::new(),
            lessons: BTreeSet::new(),
            own: Vec::new(),
        }
    }
}

impl Progress {
    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.results.get(&puzzle.id()) == Some(&PuzzleStatus::Solved)
    }

    pub fn is_due(&self, id: u64) -> bool {
        matches!(self.results.get(&id), Some(&PuzzleStatus::Due(when)) if when <= self.tries)
    }

    /// `points` is from 0 for a failure to 1. The rating moves as Elo's does, and only at a first try.
    pub fn scored(&self, puzzle: &Puzzle, points: f64, is_rated: bool) -> ProgressUpdate {
        let (id, tries) = (puzzle.id(), self.tries.saturating_add(1));
        let expected = 1.0
            / (1.0 + 10f64.powf((f64::from(puzzle.difficulty()) - f64::from(self.rating)) / 400.0));
        let change = if is_rated && !self.results.contains_key(&id) {
            RATING_STEP * (points - expected)
        } else {
            0.0
        };
        let status = if points > 0.0 {
            PuzzleStatus::Solved
        } else {
            PuzzleStatus::Due(tries.saturating_add(RETURNS_AFTER))
        };
        ProgressUpdate::Scored {
            id,
            status,
            rating: self.rating.saturating_add_signed(change.round() as i32),
            tries,
        }
    }

    pub fn apply(&mut self, advance: ProgressUpdate) {
        match advance {
            ProgressUpdate::Scored {
                id,
                status,
                rating,
                tries,
            } => {
                self.results.insert(id, status);
                (self.rating, self.tries) = (rating, tries);
            }
            ProgressUpdate::LessonDone(index) => drop(self.lessons.insert(index)),
            ProgressUpdate::OwnPuzzle(puzzle) => self.own.push(puzzle),
        }
    }
}
