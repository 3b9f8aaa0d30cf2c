//! The Puzzles tab: lessons, rated puzzles, and puzzles from the player's own games.

use super::drill::HINTS;
use super::{Advance, App, Chore, Drill, Effect, Progress, PuzzleStanding, Section, Tab, Train};
use crate::coach::{Puzzle, lessons, puzzles};

#[derive(Default)]
pub struct Training {
    pub progress: Progress,
    pub section: Section,
    /// In the section.
    pub index: usize,
    /// `None` until the tab is first shown, and in an empty section.
    pub drill: Option<Drill>,
    /// What this try did to the rating, once it has been scored.
    pub change: Option<i64>,
}

impl Training {
    pub fn all(&self) -> &[Puzzle] {
        self.of(self.section)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.all().get(self.index)
    }

    pub fn is_done(&self, index: usize) -> bool {
        match self.section {
            Section::Lessons => self.progress.lessons.contains(&index),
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
            .filter(|(id, standing)| **standing == PuzzleStanding::Solved && !own.contains(id))
            .count()
    }

    fn of(&self, section: Section) -> &[Puzzle] {
        match section {
            Section::Lessons => lessons(),
            Section::Rated => puzzles(),
            Section::Own => &self.progress.own,
        }
    }

    fn go(&mut self, section: Section, index: usize) {
        (self.section, self.index, self.change) = (section, index, None);
        self.drill = self.puzzle().map(Drill::of_puzzle);
    }

    /// A failed one that is due; or else a new one, the nearest to the rating; or else any that is not solved.
    fn choose(&self, section: Section, except: Option<usize>) -> usize {
        let (all, progress) = (self.of(section), &self.progress);
        let others = || (0..all.len()).filter(|&index| Some(index) != except);
        if section == Section::Lessons {
            return others()
                .find(|index| !progress.lessons.contains(index))
                .unwrap_or(0);
        }
        let aim = if section == Section::Rated {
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
                result == Some(&PuzzleStanding::Solved),
                index.abs_diff(aim),
            )
        };
        others().min_by_key(rank).unwrap_or(0)
    }
}

impl App {
    pub fn training(&self) -> &Training {
        &self.training
    }

    pub(super) fn train(&mut self, train: Train) {
        let training = &mut self.training;
        let (section, index) = match train {
            Train::Enter(section) => (section, training.choose(section, None)),
            Train::Go(index) => (
                training.section,
                index.min(training.all().len().saturating_sub(1)),
            ),
            Train::Next if training.section != Section::Lessons => (
                training.section,
                training.choose(training.section, Some(training.index)),
            ),
            Train::Next if training.index + 1 < lessons().len() => {
                (Section::Lessons, training.index + 1)
            }
            Train::Next => (Section::Rated, training.choose(Section::Rated, None)),
        };
        training.go(section, index);
        self.notice = None;
    }

    /// A newcomer starts with the lessons.
    pub(super) fn begin_training(&mut self) {
        let Training {
            progress,
            drill,
            section,
            ..
        } = &self.training;
        let is_learning = progress.tries == 0 && progress.lessons.len() < lessons().len();
        match (drill, section) {
            (Some(_), _) => {}
            (None, Section::Own) => self.train(Train::Enter(Section::Own)),
            (None, _) => self.train(Train::Enter(if is_learning {
                Section::Lessons
            } else {
                Section::Rated
            })),
        }
    }

    pub(super) fn take_progress(&mut self, progress: Progress) {
        self.training = Training {
            progress,
            ..Training::default()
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
            self.advance(Advance::Own(puzzle));
        }
    }

    /// A try is scored once: at its first wrong move, when the answer is shown, or when it is solved.
    pub(super) fn score_drill(&mut self) {
        let training = &self.training;
        let Some((drill, puzzle)) = training
            .drill
            .as_ref()
            .zip(training.puzzle())
            .filter(|_| training.change.is_none())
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
        let advance = match training.section {
            Section::Lessons if drill.is_solved() => Advance::Lesson(training.index),
            Section::Rated | Section::Own if drill.is_solved() || has_failed => training
                .progress
                .scored(puzzle, points, training.section == Section::Rated),
            _ => return,
        };
        self.advance(advance);
        self.training.change = Some(i64::from(self.training.progress.rating) - i64::from(rating));
    }

    fn advance(&mut self, advance: Advance) {
        self.training.progress.advance(advance.clone());
        self.effects.push(Effect::Store(Chore::Advance(advance)));
    }
}
