//! A position in which the player looks for the right move: a puzzle, a lesson, or a second try in a review.

use super::{App, Sound, Tab};
use crate::coach::{AttemptResult, CoachRequest, Explanation, Goal, Puzzle, explain};
use crate::game::{Point, Position};

/// The idea, the stones, the point.
pub const HINTS: u8 = 3;

pub struct Exercise {
    pub goal: Goal,
    pub state: ExerciseState,
    /// With the player to move.
    pub position: Position,
    /// The moves since the start, of both sides.
    pub played: Vec<Point>,
    /// A right move here, and what it does.
    pub key: Explanation,
    /// How many have been given for this move.
    pub hints: u8,
    /// The most that any move has needed.
    pub most_hints: u8,
    pub has_slipped: bool,
    start: (Position, Explanation),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseState {
    Open,
    Judging(Point),
    Wrong(Point, AttemptResult),
    /// With the last move.
    Solved(Explanation),
}

impl Exercise {
    /// `solution` starts with a right move. To win, it is a proof.
    pub(super) fn new(position: Position, goal: Goal, solution: &[Point]) -> Exercise {
        let key = explain(
            &position,
            solution[0],
            (goal == Goal::Win).then_some(solution),
        );
        let start = (position.clone(), key.clone());
        Exercise {
            goal,
            state: ExerciseState::Open,
            position,
            played: Vec::new(),
            key,
            hints: 0,
            most_hints: 0,
            has_slipped: false,
            start,
        }
    }

    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Exercise {
        Exercise::new(
            puzzle.position.clone(),
            puzzle.theme.goal(),
            &puzzle.solution,
        )
    }

    /// After a wrong move, the next try replaces it.
    pub fn takes_moves(&self) -> bool {
        matches!(self.state, ExerciseState::Open | ExerciseState::Wrong(..))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, ExerciseState::Solved(_))
    }

    pub fn is_untouched(&self) -> bool {
        self.state == ExerciseState::Open && self.played.is_empty()
    }

    pub(super) fn question(&self) -> Option<CoachRequest> {
        let ExerciseState::Judging(point) = self.state else {
            return None;
        };
        Some(CoachRequest::Attempt(
            self.position.clone(),
            self.goal,
            point,
        ))
    }

    pub(super) fn hint(&mut self) {
        if self.takes_moves() {
            (self.state, self.hints) = (ExerciseState::Open, (self.hints + 1).min(HINTS));
            self.most_hints = self.most_hints.max(self.hints);
        }
    }

    /// Takes back a wrong move, or else all of them.
    pub(super) fn again(&mut self) {
        if !matches!(
            std::mem::replace(&mut self.state, ExerciseState::Open),
            ExerciseState::Wrong(..)
        ) {
            ((self.position, self.key), self.played, self.hints) =
                (self.start.clone(), Vec::new(), 0);
        }
    }

    fn rule(&mut self, point: Point, ruling: AttemptResult) {
        self.state = match ruling {
            AttemptResult::Solved => ExerciseState::Solved(explain(&self.position, point, None)),
            AttemptResult::GoesOn { line, is_proof } if line.len() > 1 => {
                for point in [point, line[0]] {
                    self.position.place(point);
                    self.played.push(point);
                }
                (self.key, self.hints) = (
                    explain(&self.position, line[1], is_proof.then_some(&line[1..])),
                    0,
                );
                ExerciseState::Open
            }
            wrong => {
                self.has_slipped = true;
                ExerciseState::Wrong(point, wrong)
            }
        };
    }
}

impl App {
    /// The one that the tab shows.
    pub fn exercise(&self) -> Option<&Exercise> {
        match self.tab {
            Tab::Review => self.coach.retry.as_ref(),
            Tab::Puzzles => self.training.exercise.as_ref(),
            _ => None,
        }
    }

    pub(super) fn drill_mut(&mut self) -> Option<&mut Exercise> {
        match self.tab {
            Tab::Review => self.coach.retry.as_mut(),
            Tab::Puzzles => self.training.exercise.as_mut(),
            _ => None,
        }
    }

    pub(super) fn place_in_drill(&mut self, point: Point) {
        let Some(drill) = self.drill_mut().filter(|drill| drill.takes_moves()) else {
            return;
        };
        let notice = super::RuleNotice::of_refusal(&drill.position, point);
        if drill.position.check(point).is_ok() {
            drill.state = ExerciseState::Judging(point);
            self.click();
        }
        self.notice = notice;
    }

    /// `None` if the coach failed, which lets the player try again.
    pub(super) fn take_ruling(&mut self, ruling: Option<AttemptResult>) {
        let Some(drill) = self.drill_mut() else {
            return;
        };
        let ExerciseState::Judging(point) =
            std::mem::replace(&mut drill.state, ExerciseState::Open)
        else {
            return;
        };
        ruling
            .into_iter()
            .for_each(|ruling| drill.rule(point, ruling));
        match drill.state {
            ExerciseState::Solved(_) => self.sound(Sound::Ending {
                by_stone: false,
                happy: true,
            }),
            ExerciseState::Open => self.click(),
            _ => {}
        }
        self.score_drill();
    }
}
