//! The Puzzles tab: lessons, rated puzzles, and puzzles from the player's own games.

use super::exercise::HINTS;
use super::{App, Effect, Exercise, PuzzleAction, PuzzleSet, Tab};
use crate::coach::{Puzzle, lessons, puzzles};
use crate::model::{Progress, ProgressUpdate, PuzzleStatus, StoreRequest};

#[derive(Default)]
pub struct Puzzles {
    pub progress: Progress,
    pub set: PuzzleSet,
    /// In the section.
    pub index: usize,
    /// `None` until the tab is first shown, and in an empty section.
    pub exercise: Option<Exercise>,
    /// What this try did to the rating, once it has been scored.
    pub rating_change: Option<i64>,
}

impl Puzzles {
    pub fn all(&self) -> &[Puzzle] {
        self.of(self.set)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.all().get(self.index)
    }

    pub fn is_done(&self, index: usize) -> bool {
        match self.set {
            PuzzleSet::Lessons => self.progress.lessons.contains(&index),
            _ => self
                .all()
                .get(index)
                .is_some_and(|puzzle| self.progress.is_solved(puzzle)),
        }
    }

    /// Of the rated puzzles.
    pub fn solved(&self) -> usize {
        let own: Vec<u64> = self.progress.own.iter().map(Puzzle::id).collect();
        self.progress
            .results
            .iter()
            .filter(|(id, standing)| **standing == PuzzleStatus::Solved && !own.contains(id))
            .count()
    }

    fn of(&self, section: PuzzleSet) -> &[Puzzle] {
        match section {
            PuzzleSet::Lessons => lessons(),
            PuzzleSet::Rated => puzzles(),
            PuzzleSet::Own => &self.progress.own,
        }
    }

    fn go(&mut self, section: PuzzleSet, index: usize) {
        (self.set, self.index, self.rating_change) = (section, index, None);
        self.exercise = self.puzzle().map(Exercise::of_puzzle);
    }

    /// A failed one that is due; or else a new one, the nearest to the rating; or else any that is not solved.
    fn choose(&self, section: PuzzleSet, except: Option<usize>) -> usize {
        let (all, progress) = (self.of(section), &self.progress);
        let others = || (0..all.len()).filter(|&index| Some(index) != except);
        if section == PuzzleSet::Lessons {
            return others()
                .find(|index| !progress.lessons.contains(index))
                .unwrap_or(0);
        }
        let aim = if section == PuzzleSet::Rated {
            all.partition_point(|it| it.difficulty() < progress.rating)
        } else {
            all.len()
        };
        let rank = |&index: &usize| {
            let id = all[index].id();
            let result = progress.results.get(&id);
            (
                !progress.is_due(id),
                result.is_some(),
                result == Some(&PuzzleStatus::Solved),
                index.abs_diff(aim),
            )
        };
        others().min_by_key(rank).unwrap_or(0)
    }
}

impl App {
    pub fn puzzles(&self) -> &Puzzles {
        &self.training
    }

    pub(super) fn train(&mut self, train: PuzzleAction) {
        let training = &mut self.training;
        let (section, index) = match train {
            PuzzleAction::Enter(section) => (section, training.choose(section, None)),
            PuzzleAction::Go(index) => (
                training.set,
                index.min(training.all().len().saturating_sub(1)),
            ),
            PuzzleAction::Next if training.set != PuzzleSet::Lessons => (
                training.set,
                training.choose(training.set, Some(training.index)),
            ),
            PuzzleAction::Next if training.index + 1 < lessons().len() => {
                (PuzzleSet::Lessons, training.index + 1)
            }
            PuzzleAction::Next => (PuzzleSet::Rated, training.choose(PuzzleSet::Rated, None)),
        };
        training.go(section, index);
        self.notice = None;
    }

    /// A newcomer starts with the lessons.
    pub(super) fn begin_training(&mut self) {
        let Puzzles {
            progress,
            exercise: drill,
            set: section,
            ..
        } = &self.training;
        let is_learning = progress.tries == 0 && progress.lessons.len() < lessons().len();
        match (drill, section) {
            (Some(_), _) => {}
            (None, PuzzleSet::Own) => self.train(PuzzleAction::Enter(PuzzleSet::Own)),
            (None, _) => self.train(PuzzleAction::Enter(if is_learning {
                PuzzleSet::Lessons
            } else {
                PuzzleSet::Rated
            })),
        }
    }

    pub(super) fn take_progress(&mut self, progress: Progress) {
        self.training = Puzzles {
            progress,
            ..Puzzles::default()
        };
        if self.tab == Tab::Puzzles {
            self.begin_training();
        }
    }

    pub(super) fn add_own_puzzle(&mut self, puzzle: Puzzle) {
        let id = puzzle.id();
        let is_known = |known: &Puzzle| {
            known.position.order().len() == puzzle.position.order().len() && known.id() == id
        };
        if !self.training.progress.own.iter().any(is_known) {
            self.advance(ProgressUpdate::OwnPuzzle(puzzle));
        }
    }

    /// A try is scored once: at its first wrong move, when the answer is shown, or when it is solved.
    pub(super) fn score_drill(&mut self) {
        let training = &self.training;
        let Some((drill, puzzle)) = training
            .exercise
            .as_ref()
            .zip(training.puzzle())
            .filter(|_| training.rating_change.is_none())
        else {
            return;
        };
        let (has_failed, rating) = (
            drill.has_slipped || drill.most_hints == HINTS,
            training.progress.rating,
        );
        let points = if has_failed {
            0.0
        } else if drill.most_hints > 0 {
            0.5
        } else {
            1.0
        };
        let advance = match training.set {
            PuzzleSet::Lessons if drill.is_solved() => ProgressUpdate::LessonDone(training.index),
            PuzzleSet::Rated | PuzzleSet::Own if drill.is_solved() || has_failed => training
                .progress
                .scored(puzzle, points, training.set == PuzzleSet::Rated),
            _ => return,
        };
        self.advance(advance);
        self.training.rating_change =
            Some(i64::from(self.training.progress.rating) - i64::from(rating));
    }

    fn advance(&mut self, advance: ProgressUpdate) {
        self.training.progress.apply(advance.clone());
        self.effects
            .push(Effect::Store(StoreRequest::UpdateProgress(advance)));
    }
}
