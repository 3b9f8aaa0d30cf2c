//! The Puzzles tab: lessons, rated puzzles, and puzzles from the player's own games.

mod filter;

use jiff::civil::Date;

pub use filter::{Difficulty, PuzzleFilter, PuzzleKind};

use super::context::{Context, Output, Request};
use super::export::ExportSource;
use super::tasks::CoachResult;
use super::{Diagram, Exercise, MAX_HINTS, Tab};
use crate::coach::{self, CoachRequest, Puzzle};
use crate::game::{Point, Position, Rule, Size};
use crate::model::{Progress, ProgressUpdate, PuzzleStatus, StoreRequest};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleAction {
    Place(Point),
    /// Takes back a wrong move, or starts the puzzle again.
    Undo,
    Hint,
    /// Switches to a set, at the puzzle that is best to do next.
    Enter(PuzzleSet),
    /// Goes to the puzzle with this index in the current set.
    Go(usize),
    /// Goes to the puzzle that is best to do next.
    Next,
    /// Shows the puzzle with this index in a set, from any tab.
    Open(PuzzleSet, usize),
    Filter(PuzzleFilter),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleSet {
    #[default]
    Lessons,
    /// The built-in puzzles, which move the player's rating.
    Rated,
    /// Made by the coach from the player's own mistakes.
    Own,
}

#[derive(Default)]
pub struct Puzzles {
    progress: Progress,
    set: PuzzleSet,
    /// It applies to the rated set, and admits at least one puzzle.
    filter: PuzzleFilter,
    /// The current puzzle's index in the set.
    index: usize,
    /// It is `None` until the tab is first shown, and in an empty set.
    exercise: Option<Exercise>,
    /// It is `None` until this try has been scored.
    rating_change: Option<i64>,
}

impl Puzzles {
    pub(super) fn new(progress: Progress) -> Puzzles {
        Puzzles {
            progress,
            ..Puzzles::default()
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn set(&self) -> PuzzleSet {
        self.set
    }

    /// The current puzzle's index in the set.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// What this try did to the rating, once it has been scored.
    pub fn rating_change(&self) -> Option<i64> {
        self.rating_change
    }

    /// The puzzles of the current set.
    pub fn all(&self) -> &[Puzzle] {
        self.puzzles_in(self.set)
    }

    pub fn filter(&self) -> PuzzleFilter {
        self.filter
    }

    /// The indices of those puzzles of the current set that the filter admits.
    pub fn listed(&self) -> Vec<usize> {
        self.listed_in(self.set)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.all().get(self.index)
    }

    /// Whether the puzzle with this index in the current set has been solved.
    pub fn is_done(&self, index: usize) -> bool {
        match self.set {
            PuzzleSet::Lessons => self.progress.finished_lessons.contains(&index),
            PuzzleSet::Rated | PuzzleSet::Own => {
                let puzzle = self.all().get(index);
                puzzle.is_some_and(|puzzle| self.progress.is_solved(puzzle))
            }
        }
    }

    /// The index of that day's puzzle among the rated ones, and whether it has been solved.
    pub fn daily(&self, date: Date) -> (usize, bool) {
        let day = date.duration_since(Date::MIN).as_hours() / 24;
        let index = coach::daily_index(day as usize);

        (index, self.progress.is_solved(&coach::puzzles()[index]))
    }

    /// Whether the puzzle with this index in the current set was failed at the last try.
    pub fn is_failed(&self, index: usize) -> bool {
        let status = self
            .all()
            .get(index)
            .and_then(|puzzle| self.progress.results.get(&puzzle.id()));
        matches!(status, Some(PuzzleStatus::Due(_)))
    }

    /// How many of the rated puzzles have been solved.
    pub fn solved_count(&self) -> usize {
        let own_ids: Vec<u64> = self.progress.own_puzzles.iter().map(Puzzle::id).collect();

        let results = self.progress.results.iter();
        results
            .filter(|&(id, status)| *status == PuzzleStatus::Solved && !own_ids.contains(id))
            .count()
    }

    pub(super) fn diagram(&self) -> Diagram {
        match &self.exercise {
            Some(exercise) => exercise.diagram(),
            None => Diagram::new(Position::new(Size::default(), Rule::default())),
        }
    }

    pub(super) fn export_source(&self) -> Option<ExportSource> {
        Some(ExportSource::from_position(&self.puzzle()?.position))
    }

    pub(super) fn update(&mut self, action: PuzzleAction, cx: &mut Context) {
        match (action, &mut self.exercise) {
            (PuzzleAction::Enter(set), _) => self.enter(set, cx.out),
            (PuzzleAction::Go(index), _) => {
                let last = self.all().len().saturating_sub(1);
                self.go(self.set, index.min(last), cx.out);
            }
            (PuzzleAction::Open(set, index), _) => {
                self.go(set, index, cx.out);
                cx.out.request(Request::ShowTab(Tab::Puzzles));
            }
            (PuzzleAction::Filter(filter), _) => self.set_filter(filter, cx.out),
            (PuzzleAction::Next, _) => self.go_to_next(cx.out),
            (PuzzleAction::Place(point), Some(exercise)) => exercise.place(point, cx),
            (PuzzleAction::Undo, Some(exercise)) => exercise.undo(),
            (PuzzleAction::Hint, Some(exercise)) => {
                exercise.give_hint();
                self.score(cx.out);
            }
            (PuzzleAction::Place(_) | PuzzleAction::Undo | PuzzleAction::Hint, None) => {}
        }
    }

    pub(super) fn receive(&mut self, result: CoachResult, cx: &mut Context) {
        if let Some(exercise) = &mut self.exercise {
            exercise.receive(result, cx);
            self.score(cx.out);
        }
    }

    pub(super) fn wanted_task(&self) -> Option<CoachRequest> {
        self.exercise.as_ref()?.wanted_task()
    }

    /// Picks a puzzle if there is none yet. A newcomer starts with the lessons.
    pub(super) fn on_shown(&mut self, out: &mut Output) {
        if self.exercise.is_some() {
            return;
        }

        let has_lessons_left = self.progress.finished_lessons.len() < coach::lessons().len();
        let set = match self.set {
            PuzzleSet::Own => PuzzleSet::Own,
            _ if self.progress.tries == 0 && has_lessons_left => PuzzleSet::Lessons,
            _ => PuzzleSet::Rated,
        };
        self.enter(set, out);
    }

    /// Adds a puzzle from one of the player's games, unless it is there already.
    pub(super) fn add_own(&mut self, puzzle: Puzzle, out: &mut Output) {
        let id = puzzle.id();
        let stones = puzzle.position.placed_points().len();

        // Counting the stones first saves working out most of the ids.
        let mut known = self.progress.own_puzzles.iter();
        if !known.any(|known| known.position.placed_points().len() == stones && known.id() == id) {
            self.update_progress(ProgressUpdate::OwnPuzzle(puzzle), out);
        }
    }

    fn puzzles_in(&self, set: PuzzleSet) -> &[Puzzle] {
        match set {
            PuzzleSet::Lessons => coach::lessons(),
            PuzzleSet::Rated => coach::puzzles(),
            PuzzleSet::Own => &self.progress.own_puzzles,
        }
    }

    fn listed_in(&self, set: PuzzleSet) -> Vec<usize> {
        match set {
            PuzzleSet::Rated => self.filter.indices().collect(),
            PuzzleSet::Lessons | PuzzleSet::Own => (0..self.puzzles_in(set).len()).collect(),
        }
    }

    fn set_filter(&mut self, filter: PuzzleFilter, out: &mut Output) {
        if !filter.admits_any() {
            return;
        }

        self.filter = filter;
        if !self.listed().contains(&self.index) {
            self.enter(self.set, out);
        }
    }

    fn enter(&mut self, set: PuzzleSet, out: &mut Output) {
        self.go(set, self.choose(set, None), out);
    }

    /// The lessons go in order, and lead on to the rated puzzles.
    fn go_to_next(&mut self, out: &mut Output) {
        match self.set {
            PuzzleSet::Lessons if self.index + 1 < self.all().len() => {
                self.go(PuzzleSet::Lessons, self.index + 1, out);
            }
            PuzzleSet::Lessons => self.enter(PuzzleSet::Rated, out),
            set => self.go(set, self.choose(set, Some(self.index)), out),
        }
    }

    fn go(&mut self, set: PuzzleSet, index: usize, out: &mut Output) {
        self.set = set;
        self.index = index;
        self.exercise = self.puzzle().map(Exercise::from_puzzle);
        self.rating_change = None;

        out.request(Request::SetNotice(None));
    }

    /// The index of the puzzle that is best to do next, other than `except`.
    fn choose(&self, set: PuzzleSet, except: Option<usize>) -> usize {
        let puzzles = self.puzzles_in(set);
        let progress = &self.progress;
        let listed = self.listed_in(set);
        let mut indices = listed
            .iter()
            .copied()
            .filter(|&index| Some(index) != except);

        // A newcomer goes through the starters. The player's own puzzles are sorted by age.
        let target = match set {
            PuzzleSet::Lessons => {
                return indices
                    .find(|index| !progress.finished_lessons.contains(index))
                    .unwrap_or(0);
            }
            PuzzleSet::Rated if (progress.tries as usize) < coach::starter_count() => 0,
            PuzzleSet::Rated => coach::first_of_difficulty(progress.rating),
            PuzzleSet::Own => puzzles.len(),
        };

        // A failed puzzle that is due comes first, then a new one, then any that is not solved.
        // Among equals, the one nearest to the target wins.
        let best = indices.min_by_key(|&index| {
            let id = puzzles[index].id();
            let status = progress.results.get(&id);
            let was_tried = status.is_some();
            let is_solved = status == Some(&PuzzleStatus::Solved);

            (
                !progress.is_due(id),
                was_tried,
                is_solved,
                index.abs_diff(target),
            )
        });
        best.or(except).unwrap_or(0)
    }

    /// Scores a try once: at its first wrong move, when the answer is shown, or when it is solved.
    fn score(&mut self, out: &mut Output) {
        if self.rating_change.is_some() {
            return;
        }
        let (Some(exercise), Some(puzzle)) = (&self.exercise, self.puzzle()) else {
            return;
        };

        let has_failed = exercise.had_wrong_move || exercise.most_hints == MAX_HINTS;
        let points = if has_failed {
            0.0
        } else if exercise.most_hints > 0 {
            0.5
        } else {
            1.0
        };

        let update = match self.set {
            PuzzleSet::Lessons if exercise.is_solved() => ProgressUpdate::LessonDone(self.index),
            PuzzleSet::Rated | PuzzleSet::Own if exercise.is_solved() || has_failed => self
                .progress
                .score(puzzle, points, self.set == PuzzleSet::Rated),
            _ => return,
        };

        let rating_before = self.progress.rating;
        self.update_progress(update, out);
        self.rating_change = Some(i64::from(self.progress.rating) - i64::from(rating_before));
    }

    fn update_progress(&mut self, update: ProgressUpdate, out: &mut Output) {
        self.progress.apply(update.clone());
        out.store(StoreRequest::UpdateProgress(update));
    }
}
