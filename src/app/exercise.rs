//! A position in which the player looks for the right move: a puzzle, a lesson, or a second try
//! in a review.

use super::context::{Context, Request};
use super::tasks::CoachResult;
use super::{CoachOverlay, Diagram, RuleNotice, Sound};
use crate::coach::{
    AttemptResult, CoachReply, CoachRequest, Explanation, Goal, Grade, GradedMove, Puzzle, explain,
};
use crate::game::{Game, Point, Position, Row};

/// The first hint names the idea, the second outlines the stones and the third shows the point.
pub const MAX_HINTS: u8 = 3;
const STONES_HINT: u8 = 2;

pub struct Exercise {
    pub goal: Goal,
    pub state: ExerciseState,
    /// The player is to move in it.
    pub position: Position,
    /// The moves of both sides since the start.
    pub played: Vec<Point>,
    /// A right move in `position`, and what it does.
    pub answer: Explanation,
    /// How many hints have been given for this move.
    pub hints: u8,
    /// The most hints that any move has needed.
    pub most_hints: u8,
    pub had_wrong_move: bool,
    /// The move that led to the first position, if it is known.
    last_move: Option<Point>,
    first_position: Position,
    first_answer: Explanation,
    /// In a second try, the move of the game and what the review has against it. The review saw the
    /// rest of the game, so it may know more than a fresh look would.
    faulty_move: Option<(Point, AttemptResult)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseState {
    /// It waits for the player's move.
    Open,
    /// The coach is checking this move.
    Judging(Point),
    Wrong(Point, AttemptResult),
    /// Holds what the last move did.
    Solved(Explanation),
}

impl Exercise {
    /// `solution` starts with a right move. If the goal is to win, it is a whole proof.
    fn new(position: Position, goal: Goal, solution: &[Point]) -> Exercise {
        let proof = (goal == Goal::Win).then_some(solution);
        let answer = explain(&position, solution[0], proof);

        Exercise {
            goal,
            state: ExerciseState::Open,
            first_position: position.clone(),
            first_answer: answer.clone(),
            position,
            played: Vec::new(),
            answer,
            hints: 0,
            most_hints: 0,
            had_wrong_move: false,
            last_move: None,
            faulty_move: None,
        }
    }

    /// The search for a better move than `graded`. The `cure` starts with one.
    pub(super) fn second_try(graded: GradedMove, cure: &[Point]) -> Exercise {
        Exercise {
            faulty_move: graded.point.map(|point| (point, graded.as_attempt())),
            last_move: graded.position.placed_points().last().copied(),
            ..Exercise::new(graded.position.clone(), graded.goal(), cure)
        }
    }

    pub(super) fn from_puzzle(puzzle: &Puzzle) -> Exercise {
        let position = puzzle.position.clone();

        Exercise {
            last_move: puzzle.last_move,
            ..Exercise::new(position, puzzle.theme.goal(), &puzzle.solution)
        }
    }

    /// After a wrong move it does too: the next try replaces that move.
    pub fn takes_moves(&self) -> bool {
        matches!(self.state, ExerciseState::Open | ExerciseState::Wrong(..))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, ExerciseState::Solved(_))
    }

    /// Whether it has been solved by a move that does not end the game.
    pub fn can_play_on(&self) -> bool {
        let ends_game = |point| self.position.after(point).outcome().is_some();
        self.is_solved() && self.tried_point().is_some_and(|point| !ends_game(point))
    }

    /// The game with the moves that solved a second try, in the place of its last move.
    pub(super) fn game_after_solution(&self, mut game: Game) -> Option<Game> {
        if !self.can_play_on() {
            return None;
        }

        // A record whose moves are not legal play gives only its last position.
        game.undo();
        if *game.position() != self.first_position {
            game = Game::starting_from(self.first_position.clone());
        }

        for point in self.played.iter().copied().chain(self.tried_point()) {
            game.play(point).ok()?;
        }
        Some(game)
    }

    pub fn is_untouched(&self) -> bool {
        self.state == ExerciseState::Open && self.played.is_empty()
    }

    pub(super) fn place(&mut self, point: Point, cx: &mut Context) {
        if !self.takes_moves() {
            return;
        }

        let notice = RuleNotice::for_foul(&self.position, point);
        cx.out.request(Request::SetNotice(notice));

        if self.position.check(point).is_ok() {
            self.state = ExerciseState::Judging(point);
            cx.sound(Sound::Click);
        }
    }

    pub(super) fn give_hint(&mut self) {
        if !self.takes_moves() {
            return;
        }

        self.state = ExerciseState::Open;
        self.hints = (self.hints + 1).min(MAX_HINTS);
        self.most_hints = self.most_hints.max(self.hints);
    }

    /// Takes back a wrong move, or else starts again.
    pub(super) fn undo(&mut self) {
        if !matches!(self.state, ExerciseState::Wrong(..)) {
            self.position = self.first_position.clone();
            self.answer = self.first_answer.clone();
            self.played.clear();
            self.hints = 0;
        }

        self.state = ExerciseState::Open;
    }

    pub(super) fn wanted_task(&self) -> Option<CoachRequest> {
        let ExerciseState::Judging(point) = self.state else {
            return None;
        };

        Some(CoachRequest::Attempt(
            self.position.clone(),
            self.goal,
            point,
        ))
    }

    /// Takes the coach's judgement of the player's move.
    pub(super) fn receive(&mut self, result: CoachResult, cx: &mut Context) {
        let ExerciseState::Judging(point) = self.state else {
            return;
        };

        self.state = match result.reply {
            Some(CoachReply::Judged(judgement)) => self.apply_judgement(point, judgement),
            // The coach failed, so the player may try again.
            _ => ExerciseState::Open,
        };

        match self.state {
            ExerciseState::Solved(_) => cx.sound(Sound::Ending {
                by_stone: false,
                happy: true,
            }),
            ExerciseState::Open => cx.sound(Sound::Click),
            ExerciseState::Judging(_) | ExerciseState::Wrong(..) => {}
        }
    }

    /// Returns the state that follows the player's move at `point`.
    fn apply_judgement(&mut self, point: Point, judgement: AttemptResult) -> ExerciseState {
        let judgement = match &self.faulty_move {
            Some((faulty, known)) if *faulty == point && self.played.is_empty() => known.clone(),
            _ => judgement,
        };

        match judgement {
            AttemptResult::Solved => ExerciseState::Solved(explain(&self.position, point, None)),
            AttemptResult::GoesOn { line, is_proof } if line.len() > 1 => {
                self.go_on(point, &line, is_proof)
            }
            AttemptResult::PutsOff { line } => self.go_on(point, &line, false),
            wrong => {
                self.had_wrong_move = true;
                ExerciseState::Wrong(point, wrong)
            }
        }
    }

    /// Plays the player's move and the reply that starts `line`. The rest of it is the next answer.
    fn go_on(&mut self, point: Point, line: &[Point], is_proof: bool) -> ExerciseState {
        for point in [point, line[0]] {
            self.position.place(point);
            self.played.push(point);
        }

        let rest = &line[1..];
        self.answer = explain(&self.position, rest[0], is_proof.then_some(rest));
        self.hints = 0;
        ExerciseState::Open
    }

    pub(super) fn diagram(&self) -> Diagram {
        let mut position = self.position.clone();
        let mut played = self.played.clone();
        if let Some(point) = self.tried_point() {
            position = position.after(point);
            played.push(point);
        }

        let mut diagram = Diagram::new(position);
        diagram.set_moves(played.iter().copied().map(Some));
        diagram.last = diagram.last.or(self.last_move);
        diagram.set_outcome(diagram.position.outcome());
        diagram.placing = self.takes_moves().then_some(self.position.to_move);
        diagram.overlay = self.overlay();
        diagram
    }

    /// The player's latest move, which is on the board but not in `position`.
    fn tried_point(&self) -> Option<Point> {
        match &self.state {
            ExerciseState::Open => None,
            ExerciseState::Judging(point) | ExerciseState::Wrong(point, _) => Some(*point),
            ExerciseState::Solved(explanation) => Some(explanation.point),
        }
    }

    fn overlay(&self) -> CoachOverlay {
        let mut overlay = CoachOverlay::default();

        match &self.state {
            ExerciseState::Open if self.hints == MAX_HINTS => {
                overlay.show_move(&self.answer);
            }
            ExerciseState::Open if self.hints == STONES_HINT => {
                overlay.outline_purpose(self.answer.purpose, self.hinted_stones());
            }
            ExerciseState::Open | ExerciseState::Judging(_) => {}
            ExerciseState::Wrong(point, AttemptResult::Loses { line, .. }) => {
                overlay.badge = Some((*point, Grade::Blunder));
                overlay.ghosts = line.clone();
            }
            ExerciseState::Wrong(point, judgement) => {
                overlay.badge = Some((*point, Grade::Mistake));
                if let AttemptResult::FallsShort { line, .. } = judgement {
                    overlay.ghosts.extend(line.first());
                }
            }
            ExerciseState::Solved(explanation) => {
                // A five has its own highlight.
                let rows = explanation.rows.iter().filter(|row| row.len() < 5);
                overlay.outline_purpose(explanation.purpose, rows.cloned().collect());
            }
        }

        overlay
    }

    /// The stones that the answer works with. They leave out its own point, so as not to give it
    /// away. An answer that makes no row is hinted at by the stone nearest to it.
    fn hinted_stones(&self) -> Vec<Row> {
        let point = self.answer.point;
        if self.answer.rows.is_empty() {
            return vec![Vec::from_iter(nearest_stone(&self.position, point))];
        }

        let mut rows = self.answer.rows.clone();
        for row in &mut rows {
            row.retain(|&stone| stone != point);
        }
        rows
    }
}

fn nearest_stone(position: &Position, point: Point) -> Option<Point> {
    position
        .placed_points()
        .iter()
        .copied()
        .min_by_key(|stone| {
            let across = u32::from(stone.column().abs_diff(point.column()));
            let up = u32::from(stone.row().abs_diff(point.row()));
            across * across + up * up
        })
}
