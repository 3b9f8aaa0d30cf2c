//! Turns games into the samples from which the network learns.

use std::ops::Range;

use crate::ai::board::{Board, Cell, CellSet};
use crate::ai::eval::candidate_moves;
use crate::ai::eval::features::CellFeatures;
use crate::game::{Color, Point, Position, Rule, Size};

/// How much of a position's target comes from the next position's. The rest is what the search
/// thought. This is TD(λ): the game's later searches see further, but also follow its mistakes.
const LAMBDA: f32 = 0.75;

/// A game that the engine played against itself.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub rule: Rule,
    pub size: Size,
    /// How many of the first moves were random.
    pub random_moves: usize,
    /// Each move, with the chances that the search gave its player.
    pub moves: Vec<(Point, f32)>,
    pub winner: Option<Color>,
}

impl PlayedGame {
    /// The points that the side to move at this ply scored.
    fn result_at(&self, ply: usize) -> f32 {
        match self.winner {
            Some(winner) if winner == Color::BOTH[ply % 2] => 1.0,
            Some(_) => 0.0,
            None => 0.5,
        }
    }

    /// The chances that the network should learn to give the side to move, by ply.
    pub(super) fn targets(&self) -> Vec<f32> {
        let mut targets = vec![0.0; self.moves.len()];
        let mut next_target = self.result_at(self.moves.len());

        for (target, &(_, chances)) in targets.iter_mut().zip(&self.moves).rev() {
            *target = (1.0 - LAMBDA) * chances + LAMBDA * (1.0 - next_target);
            next_target = *target;
        }
        targets
    }
}

/// A position, with what the network should say of it.
pub struct Sample {
    pub rule: Rule,
    pub mover: usize,
    pub target: f32,
    /// The points that the mover scored in the game.
    pub result: f32,
    /// Which of the sample's cells was played, if the policy should learn that.
    pub played: Option<usize>,
    cells: Range<usize>,
}

/// A cell that is active, or a candidate move, or both.
pub struct SampleCell {
    pub features: CellFeatures,
    pub is_candidate: bool,
}

#[derive(Default)]
pub struct Samples {
    pub list: Vec<Sample>,
    cells: Vec<SampleCell>,
}

impl Samples {
    pub fn clear(&mut self) {
        self.list.clear();
        self.cells.clear();
    }

    pub fn cells_of(&self, sample: &Sample) -> &[SampleCell] {
        &self.cells[sample.cells.clone()]
    }

    /// Adds the positions at the plies that are wanted, unless they are random or need no search.
    pub fn add_game(&mut self, game: &PlayedGame, is_wanted: impl Fn(usize) -> bool) {
        let targets = game.targets();
        let mut board = Board::new(&Position::new(game.size, game.rule));
        let mut near_stones = CellSet::default();

        for (ply, &(point, chances)) in game.moves.iter().enumerate() {
            let cell = Cell::from_point(point);

            if ply >= game.random_moves && is_wanted(ply) && !is_forced(&mut board) {
                // Where every move loses, the one that was played teaches nothing.
                let candidates = if chances > 0.0 {
                    candidate_moves(&mut board, &near_stones)
                } else {
                    CellSet::default()
                };

                let first_cell = self.cells.len();
                let played = self.add_cells(&mut board, &candidates, cell);
                self.list.push(Sample {
                    rule: game.rule,
                    mover: board.to_move() as usize,
                    target: targets[ply],
                    result: game.result_at(ply),
                    played: played.map(|index| index - first_cell),
                    cells: first_cell..self.cells.len(),
                });
            }

            board.play(cell);
            near_stones.insert_around(cell);
        }
    }

    /// Adds the cells that matter, and returns where `played` went if it is among the candidates.
    fn add_cells(
        &mut self,
        board: &mut Board,
        candidates: &CellSet,
        played: Cell,
    ) -> Option<usize> {
        let mut played_index = None;

        for cell in board.empty_cells().iter() {
            let features = CellFeatures::read(board, cell);
            let is_candidate = candidates.contains(cell) && !board.is_foul(cell, board.to_move());
            if !features.is_active && !is_candidate {
                continue;
            }

            if is_candidate && cell == played {
                played_index = Some(self.cells.len());
            }
            self.cells.push(SampleCell {
                features,
                is_candidate,
            });
        }

        played_index
    }
}

fn is_forced(board: &mut Board) -> bool {
    board.is_five_threatened() || board.winning_four(board.to_move()).is_some()
}
