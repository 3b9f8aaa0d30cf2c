//! The report on a whole game: its graded moves, its turning point and the puzzles that it holds.

use std::sync::atomic::AtomicBool;

use super::grade::{GradedMove, WINNING_CHANCES, position_after};
use super::proof::any_proof;
use super::{AnalysisLimits, Assessment, Puzzle};
use crate::game::{Color, Point, Position};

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

    /// Says whether the position after this move follows from the move alone.
    fn reaches_next_position(&self, index: usize) -> bool {
        position_after(&self.positions[index], self.moves[index]) == self.positions[index + 1]
    }
}

impl GameReport {
    pub fn new(line: GameLine) -> GameReport {
        GameReport {
            assessments: vec![None; line.positions.len()],
            line,
        }
    }

    /// Returns the move with this index, counted from 0, once the positions before and after it
    /// have been assessed.
    pub fn graded_move(&self, index: usize) -> Option<GradedMove<'_>> {
        let before = self.assessment(index)?;
        let after = self.assessment(index + 1)?;
        let position = &self.line.positions[index];

        let previous = index
            .checked_sub(1)
            .and_then(|index| self.assessment(index));
        let previous_proof = previous.and_then(|previous| previous.proof_for(position.to_move));

        Some(GradedMove {
            position,
            point: self.line.moves[index],
            before,
            after,
            reaches_next_position: self.line.reaches_next_position(index),
            was_winning: previous_proof.is_some(),
            in_opening: index < self.line.opening_moves,
        })
    }

    /// Returns the index of the move after which the loser was lost for good. There is none if
    /// nobody is lost, or if the loser was lost from the start.
    pub fn turning_point(&self) -> Option<usize> {
        let end = self.end_of_game();
        let winner = self.assessment(end)?.winner?;
        let decline = self.losers_decline(winner, end)?;

        let earliest_lost = decline
            .iter()
            .rfind(|(_, graded)| graded.after.winner == Some(winner));
        if let Some((index, graded)) = earliest_lost
            && graded.after.proof.is_some()
        {
            return Some(*index);
        }

        // Without a proof, the move at which the search happens to see the end means less than the
        // move that cost the most.
        let cost =
            |graded: &GradedMove| graded.after.chances(winner) - graded.before.chances(winner);
        let (index, _) = decline
            .iter()
            .max_by(|(_, one), (_, other)| cost(one).total_cmp(&cost(other)))?;
        Some(*index)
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
        let defence = graded.before.best_move()?;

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

    /// Lists the loser's moves since the winner last had no clear lead, latest first and each with
    /// its index. Moves in lost positions are left out. Returns `None` if an assessment is missing.
    fn losers_decline(&self, winner: Color, end: usize) -> Option<Vec<(usize, GradedMove<'_>)>> {
        let mut decline = Vec::new();

        for index in (self.line.opening_moves..end).rev() {
            let graded = self.graded_move(index)?;
            if graded.mover() == winner {
                continue;
            }

            if graded.before.winner != Some(winner) && graded.reaches_next_position {
                decline.push((index, graded));
            }
            if graded.before.chances(winner) < WINNING_CHANCES {
                break;
            }
        }

        Some(decline)
    }
}
