//! What the player has learnt and solved.

use std::collections::{BTreeMap, BTreeSet};

use crate::coach::Puzzle;

const INITIAL_RATING: u32 = 500;

/// The most by which one puzzle moves the rating.
const MAX_RATING_CHANGE: f64 = 60.0;

/// A lead of this many rating points makes success ten times as likely as failure.
const ELO_SCALE: f64 = 400.0;

/// A failed puzzle comes back after this many others.
const TRIES_UNTIL_RETRY: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub rating: u32,
    /// How many puzzles have been scored.
    pub tries: u32,
    /// The status of each puzzle that was tried, by `Puzzle::id`.
    pub results: BTreeMap<u64, PuzzleStatus>,
    /// The indices of the finished lessons, counted from 0.
    pub finished_lessons: BTreeSet<usize>,
    /// The puzzles that were made from the player's own games.
    pub own_puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    Solved,
    /// The puzzle was failed, and comes back when `Progress::tries` reaches this number.
    Due(u32),
}

/// One step of progress. Steps are stored one by one, so that two windows add to each other's
/// progress.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgressUpdate {
    /// A puzzle was tried. The rating changes only if this was the first try at it.
    Scored {
        id: u64,
        status: PuzzleStatus,
        rating_change: i32,
    },
    /// The lesson with this index was finished.
    LessonDone(usize),
    /// A puzzle was made from one of the player's games.
    OwnPuzzle(Puzzle),
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            rating: INITIAL_RATING,
            tries: 0,
            results: BTreeMap::new(),
            finished_lessons: BTreeSet::new(),
            own_puzzles: Vec::new(),
        }
    }
}

impl Progress {
    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.results.get(&puzzle.id()) == Some(&PuzzleStatus::Solved)
    }

    /// Whether the puzzle with this id was failed and it is time to try it again.
    pub fn is_due(&self, id: u64) -> bool {
        match self.results.get(&id) {
            Some(&PuzzleStatus::Due(due_at)) => due_at <= self.tries,
            Some(PuzzleStatus::Solved) | None => false,
        }
    }

    /// The update for one try at a puzzle. `points` runs from 0 for a failure to 1. Only the first
    /// try at a rated puzzle moves the rating.
    pub fn score(&self, puzzle: &Puzzle, points: f64, is_rated: bool) -> ProgressUpdate {
        let id = puzzle.id();
        let tries = self.tries.saturating_add(1);

        let rating_change = if is_rated {
            self.rating_change(puzzle, points)
        } else {
            0
        };

        let status = if points > 0.0 {
            PuzzleStatus::Solved
        } else {
            PuzzleStatus::Due(tries.saturating_add(TRIES_UNTIL_RETRY))
        };

        ProgressUpdate::Scored {
            id,
            status,
            rating_change,
        }
    }

    pub fn apply(&mut self, update: ProgressUpdate) {
        match update {
            ProgressUpdate::Scored {
                id,
                status,
                rating_change,
            } => {
                let is_first_try = self.results.insert(id, status).is_none();
                if is_first_try {
                    self.rating = self.rating.saturating_add_signed(rating_change);
                }
                self.tries = self.tries.saturating_add(1);
            }
            ProgressUpdate::LessonDone(index) => {
                self.finished_lessons.insert(index);
            }
            ProgressUpdate::OwnPuzzle(puzzle) => self.own_puzzles.push(puzzle),
        }
    }

    /// Applies Elo's formula, with the puzzle's difficulty as the opponent's rating.
    fn rating_change(&self, puzzle: &Puzzle, points: f64) -> i32 {
        let puzzle_lead = f64::from(puzzle.difficulty()) - f64::from(self.rating);
        let expected_points = 1.0 / (1.0 + 10f64.powf(puzzle_lead / ELO_SCALE));
        let change = MAX_RATING_CHANGE * (points - expected_points);

        change.round() as i32
    }
}
