//! Tests of the network with its built-in weights.

use fearless_simd::Level;
use rand::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

use super::{Evaluator, Weights};
use crate::ai::board::{Board, Cell};
use crate::ai::tests::random_position;
use crate::game::{Color, Point, Position, Rule};
use crate::testing::{game_under, point, strewn};

/// The value, and the score of every empty cell.
fn outputs(evaluator: &mut Evaluator, board: &Board) -> (i32, Vec<(Point, i32)>) {
    let mut scores = Vec::new();
    evaluator.score_moves(board, board.empty_cells().iter(), |cell, score| {
        scores.push((cell.point(), score));
    });
    (evaluator.evaluate(board), scores)
}

fn fresh_outputs(level: Level, position: &Position) -> (i32, Vec<(Point, i32)>) {
    let board = Board::new(position);
    let weights = Weights::for_rule(position.rule);
    outputs(&mut Evaluator::with_level(level, weights, &board), &board)
}

/// Every set of vector instructions that this machine has.
fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Some(best), Some(Level::baseline())];

    #[cfg(target_arch = "x86_64")]
    levels.extend([
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ]);

    levels.retain(|level| level.is_some_and(|level| !level.is_fallback()));
    levels.into_iter().flatten().collect()
}

#[test]
fn vector_instructions_give_what_the_scalar_path_gives() {
    let levels = vector_levels();
    assert!(!levels.is_empty());

    for seed in 0..24 {
        // The crowded boards have sums that no game reaches.
        let share = 0.02 + 0.015 * seed as f64;
        let position = random_position(seed, 22 - seed as u8 % 14, [share, share / 2.0]);
        let expected = fresh_outputs(Level::fallback(), &position);

        for &level in &levels {
            assert_eq!(fresh_outputs(level, &position), expected, "{level:?}");
        }
    }
}

#[test]
fn after_any_moves_and_undos_it_gives_what_a_fresh_evaluator_gives() {
    for seed in 0..18 {
        let mut rng = StdRng::seed_from_u64(seed);
        let rule = Rule::VARIANTS[seed as usize % 3];

        let mut position = strewn(&mut rng, 5 + seed as u8, rule, [0.1, 0.1]);
        let mut earlier = Vec::new();
        let mut board = Board::new(&position);
        let mut evaluator = Evaluator::new(Weights::for_rule(rule), &board);

        for _ in 0..60 {
            if let Some(point) = position.empty_points().choose(&mut rng)
                && (earlier.is_empty() || rng.random_bool(0.6))
            {
                board.play(Cell::from_point(point));
                earlier.push(position.clone());
                position = position.after(point);
            } else {
                board.undo();
                position = earlier.pop().unwrap();
            }

            // Skipping some positions makes the evaluator catch up over several moves.
            if rng.random_bool(0.4) {
                let expected = fresh_outputs(Level::new(), &position);
                assert_eq!(outputs(&mut evaluator, &board), expected, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_mirrored_position_has_the_same_value() {
    for rule in Rule::iter() {
        let value = |moves| fresh_outputs(Level::new(), game_under(rule, moves).position()).0;
        let expected = value("c4 d5 e4 d3 f6");

        assert_eq!(value("d3 e4 d5 c4 f6"), expected);
        assert_eq!(value("m4 l5 k4 l3 j6"), expected);
    }
}

#[test]
fn it_favours_the_side_with_connected_stones_and_the_move_that_forks() {
    for rule in Rule::iter() {
        let game = game_under(rule, "a1 h6 o1 h7 a15 f8 o15 g8 a8");
        assert_eq!(game.to_move(), Color::White);

        let (value, scores) = fresh_outputs(Level::new(), game.position());
        let best = scores.iter().max_by_key(|(_, score)| score).unwrap();

        assert!(value > 400, "{rule:?}: {value}");
        assert_eq!(best.0, point("h8"), "{rule:?}");
    }
}

#[test]
fn a_file_of_another_length_is_not_weights() {
    assert!(Weights::read(&[0; 64]).is_none());
}
