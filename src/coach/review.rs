//! The report on a whole game: its graded moves, its turning point and the puzzles that it holds.

use std::sync::atomic::AtomicBool;

use super::grade::{GradedMove, position_after};
use super::proof::any_proof;
use super::{AnalysisLimits, Assessment, Grade, Puzzle};
use crate::game::{Color, Point, Position};

const LEVEL_CHANCES: f32 = 0.5;

/// The moves of a game. A record can set up stones between moves, so every position is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct GameLine {
    /// The position before each move, with that move's colour to play, and the final position.
    pub positions: Vec<Position>,
    /// A move that is `None` is a pass.
    pub moves: Vec<Option<Point>>,
    /// The number of stones that were placed under an opening rule, and not meant to be the best.
    pub opening_moves: usize,
}

/// A game, and what is known about it so far.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReport {
    pub line: GameLine,
    /// There is an entry for each of the line's positions.
    pub assessments: Vec<Option<Assessment>>,
    /// Stored assessments that claim a proof, by position. Each counts once the proof is checked.
    pub(super) unchecked: Vec<Option<Assessment>>,
}

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// The loser's faulty move with this index.
    TurningPoint(usize),
    /// This side lost a little at a time, with no faulty move on the way down.
    SlidAway(Color),
}

/// What became of one side's moves. Each move is counted once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub grades: Vec<Grade>,
    /// The moves that came when the game was lost already.
    pub too_late: usize,
    /// The stones of an opening rule, any moves after the end or in doubt, and those not yet reviewed.
    pub ungraded: usize,
}

impl Decider {
    pub fn turning_point(self) -> Option<usize> {
        match self {
            Decider::TurningPoint(index) => Some(index),
            Decider::SlidAway(_) => None,
        }
    }
}

impl Tally {
    pub fn count(&self, grade: Grade) -> usize {
        self.grades.iter().filter(|&&other| other == grade).count()
    }

    /// Counts the moves that are not faulty.
    pub fn sound(&self) -> usize {
        self.count(Grade::Best) + self.count(Grade::Good)
    }

    pub fn total(&self) -> usize {
        self.grades.len() + self.too_late + self.ungraded
    }
}

impl GameLine {
    /// No board has room for more moves, but a record can pass for ever.
    pub const MAX_MOVES: usize = 1_000;

    /// Builds the line of moves that the two sides made in turn.
    #[cfg(any(test, feature = "lab"))]
    pub fn from_moves(start: &Position, moves: &[Point]) -> GameLine {
        let mut positions = vec![start.clone()];
        for (index, &point) in moves.iter().enumerate() {
            positions.push(positions[index].after(point));
        }

        GameLine {
            positions,
            moves: moves.iter().copied().map(Some).collect(),
            opening_moves: 0,
        }
    }

    /// Describes the move with this index by the given assessments. `previous` is that of the
    /// position before the last move.
    pub(super) fn graded_move<'a>(
        &'a self,
        index: usize,
        previous: Option<&Assessment>,
        before: &'a Assessment,
        after: &'a Assessment,
    ) -> GradedMove<'a> {
        let position = &self.positions[index];
        let had_proof =
            |color| previous.is_some_and(|previous| previous.proof_for(color).is_some());

        GradedMove {
            position,
            point: self.moves[index],
            before,
            after,
            reaches_next_position: self.reaches_next_position(index),
            was_winning: had_proof(position.to_move),
            was_losing: had_proof(position.to_move.opponent()),
            in_opening: index < self.opening_moves,
        }
    }

    /// Says whether the position after this move follows from the move alone.
    fn reaches_next_position(&self, index: usize) -> bool {
        position_after(&self.positions[index], self.moves[index]) == self.positions[index + 1]
    }
}

impl GameReport {
    pub fn new(line: GameLine) -> GameReport {
        GameReport {
            assessments: vec![None; line.positions.len()],
            unchecked: vec![None; line.positions.len()],
            line,
        }
    }

    /// Takes an assessment from a file, if it fits. A proof is held back until the review has
    /// checked it.
    pub fn restore(&mut self, index: usize, stored: Assessment) {
        if !stored.fits(&self.line.positions[index]) {
            return;
        }

        if stored.proof.is_some() {
            self.unchecked[index] = Some(stored);
        } else {
            self.assessments[index] = Some(stored);
        }
    }

    /// Returns the move with this index, counted from 0, once the positions before and after it
    /// have been assessed.
    pub fn graded_move(&self, index: usize) -> Option<GradedMove<'_>> {
        let before = self.assessment(index)?;
        let after = self.assessment(index + 1)?;
        let previous = index
            .checked_sub(1)
            .and_then(|index| self.assessment(index));

        Some(self.line.graded_move(index, previous, before, after))
    }

    /// Says what decided the game. Nothing did if nobody is lost or the loser was lost from the
    /// start, and nothing is said while the review has not got that far.
    pub fn decider(&self) -> Option<Decider> {
        let end = self.end_of_game();
        let loser = self.assessment(end)?.winner?.opponent();
        let decline = self.losers_decline(loser, end)?;

        let (last_index, last_chance) = decline.first()?;
        if !last_chance.reaches_next_position {
            return None;
        }
        if last_chance.grade().is_faulty() {
            return Some(Decider::TurningPoint(*last_index));
        }

        let cost = |graded: &GradedMove| graded.before.chances(loser) - graded.after.chances(loser);
        let costliest = decline
            .iter()
            .filter(|(_, graded)| graded.grade().is_faulty())
            .max_by(|(_, one), (_, other)| cost(one).total_cmp(&cost(other)));

        Some(match costliest {
            Some((index, _)) => Decider::TurningPoint(*index),
            None => Decider::SlidAway(loser),
        })
    }

    pub fn tally(&self, color: Color) -> Tally {
        let mut tally = Tally::default();

        for index in 0..self.line.moves.len() {
            if self.line.positions[index].to_move != color {
                continue;
            }

            match self.graded_move(index) {
                None => tally.ungraded += 1,
                Some(graded) if graded.in_opening || graded.before.is_game_over() => {
                    tally.ungraded += 1;
                }
                Some(graded) if graded.is_in_doubt() => tally.ungraded += 1,
                Some(graded) if graded.is_hopeless() => tally.too_late += 1,
                Some(graded) => tally.grades.push(graded.grade()),
            }
        }

        tally
    }

    /// Makes a puzzle of the proven win that this move missed, or the defence that it overlooked.
    pub fn puzzle_at(&self, index: usize) -> Option<Puzzle> {
        let graded = self.graded_move(index)?;
        if !graded.grade().is_faulty() {
            return None;
        }

        let position = graded.position.clone();
        if let Some(line) = graded.before.proof_for(graded.mover()) {
            return Some(Puzzle::from_win(position, line.to_vec()));
        }

        // A defence makes a puzzle only if the move that was played loses by force.
        let opponent = graded.mover().opponent();
        graded.after.proof_for(opponent)?;
        let defence = graded.best_move()?;

        let never_stop = AtomicBool::new(false);
        let limits = AnalysisLimits::new(AnalysisLimits::INSTANT_NODES, &never_stop);
        let threat = any_proof(&position.passed(), opponent, limits).unwrap_or_default();

        Some(Puzzle::from_defence(position, defence, threat))
    }

    fn assessment(&self, index: usize) -> Option<&Assessment> {
        self.assessments.get(index)?.as_ref()
    }

    /// Returns the index of the first position in which the game is over, or else of the last one.
    fn end_of_game(&self) -> usize {
        self.assessments
            .iter()
            .position(|entry| entry.as_ref().is_some_and(Assessment::is_game_over))
            .unwrap_or(self.line.moves.len())
    }

    /// Lists the loser's moves, latest first and each with its index, from the last one that was
    /// made with real chances. If that one is sound, the list goes back to where the loser last
    /// stood level. Returns `None` if an assessment is missing.
    fn losers_decline(&self, loser: Color, end: usize) -> Option<Vec<(usize, GradedMove<'_>)>> {
        let mut decline = Vec::new();

        for index in (self.line.opening_moves..end).rev() {
            let graded = self.graded_move(index)?;
            if graded.mover() != loser || graded.before.is_hopeless_for(loser) {
                continue;
            }

            let is_decisive = decline.is_empty() && graded.grade().is_faulty();
            decline.push((index, graded));
            if is_decisive || graded.before.chances(loser) >= LEVEL_CHANCES {
                break;
            }
        }

        Some(decline)
    }
}
