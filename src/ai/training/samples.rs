//! Turns games into the samples from which the value network and the policy learn.

use crate::ai::board::pattern::all_patterns;
use crate::ai::board::{Board, Cell, LineClass};
use crate::ai::eval::policy::{self, FeatureReader, Features};
use crate::ai::eval::weights::{PAIR_TABLES, PAIR_VALUES};
use crate::ai::eval::{Evaluator, Weights};
use crate::game::{Color, Point, Position, Rule, Size};

/// How much of a position's target is the game's result. The rest is what the search thought.
const RESULT_SHARE: f32 = 0.25;

/// A game that the engine played against itself.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub size: Size,
    /// How many of the first moves were random.
    pub random_moves: usize,
    /// Each move, with the chances that the search gave its player.
    pub moves: Vec<(Point, f32)>,
    pub winner: Option<Color>,
}

/// A position and its value. Each array has the mover first and the opponent second.
pub struct ValueSample {
    /// The weight set that each colour uses.
    pub sets: [usize; 2],
    pub patterns: [Vec<PatternCount>; 2],
    /// The chances that the network should learn to give the mover.
    pub target: f32,
    /// The points that the mover scored in the game.
    pub result: f32,
}

#[derive(Clone, Copy)]
pub struct PatternCount {
    pub pattern: u16,
    pub count: u16,
}

/// The moves of a position, and which of them was chosen.
pub struct PolicySample {
    /// The weight set that the mover uses.
    pub set: usize,
    pub threat_level: usize,
    /// The move that was played comes first.
    pub moves: Vec<PackedFeatures>,
}

/// `Features` in less memory. Each pair is a single index into its flattened table.
pub struct PackedFeatures {
    pub patterns: [u16; 2],
    pub pairs: [u8; PAIR_TABLES],
}

impl PackedFeatures {
    fn new(Features { patterns, pairs }: Features) -> PackedFeatures {
        PackedFeatures {
            patterns: patterns.map(|pattern| pattern as u16),
            pairs: pairs.map(|[row, column]| (PAIR_VALUES * row + column) as u8),
        }
    }
}

#[derive(Default)]
pub struct Samples {
    pub value: Vec<ValueSample>,
    pub policy: Vec<PolicySample>,
}

pub fn collect(games: &[&PlayedGame], rule: Rule, sets: usize) -> Samples {
    let mut samples = Samples::default();

    // The evaluator is asked only which cells are near stones, and no weight affects that.
    let zero_weights = Weights::read(&[]);

    for game in games {
        let mut board = Board::new(&Position::new(game.size, rule));
        let mut evaluator = Evaluator::new(zero_weights);

        for (index, &(point, chances)) in game.moves.iter().enumerate() {
            let played = Cell::from_point(point);
            let is_forced =
                board.is_five_threatened() || board.winning_four(board.to_move()).is_some();

            if index >= game.random_moves && !is_forced {
                samples
                    .value
                    .push(value_sample(&board, chances, game.winner, sets));

                // Where every move loses, the one that was played teaches nothing.
                if chances > 0.0 {
                    samples
                        .policy
                        .extend(policy_sample(&mut board, &mut evaluator, played, sets));
                }
            }

            board.play(played);
        }
    }

    samples
}

fn value_sample(board: &Board, chances: f32, winner: Option<Color>, sets: usize) -> ValueSample {
    let us = board.to_move();
    let colors = [us, us.opponent()];
    let result = match winner {
        Some(winner) if winner == us => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    };

    ValueSample {
        sets: colors.map(|color| color as usize % sets),
        patterns: colors.map(|color| pattern_counts(board, color)),
        target: RESULT_SHARE * result + (1.0 - RESULT_SHARE) * chances,
        result,
    }
}

/// Patterns with nothing above a one are left out, so that an empty board of any size sums to zero.
fn pattern_counts(board: &Board, color: Color) -> Vec<PatternCount> {
    let first_counted = all_patterns()
        .take_while(|lines| lines[0] <= LineClass::OpenOne as usize)
        .count();

    let cells = board.empty_cells().iter();
    let mut patterns: Vec<usize> = cells
        .map(|cell| board.patterns(cell).info[color as usize].pattern())
        .filter(|&pattern| pattern >= first_counted)
        .collect();
    patterns.sort_unstable();

    let counts = patterns.chunk_by(usize::eq).map(|run| PatternCount {
        pattern: run[0] as u16,
        count: run.len() as u16,
    });
    counts.collect()
}

/// There is no sample if the move that was played is not among the policy's candidates.
fn policy_sample(
    board: &mut Board,
    evaluator: &mut Evaluator,
    played: Cell,
    sets: usize,
) -> Option<PolicySample> {
    let us = board.to_move();
    let (candidates, threat_level) = policy::candidate_moves(board, evaluator);
    if !candidates.contains(played) {
        return None;
    }

    let mut cells = vec![played];
    for cell in candidates.iter() {
        if cell != played && !board.is_foul(cell, us) {
            cells.push(cell);
        }
    }

    let features = FeatureReader::new(board);
    let moves = cells
        .iter()
        .map(|&cell| PackedFeatures::new(features.read(cell)));
    Some(PolicySample {
        set: us as usize % sets,
        threat_level: threat_level as usize,
        moves: moves.collect(),
    })
}
