//! Tests that the network which learns is the network which plays.

use std::sync::Arc;

use super::float_row::FloatRow;
use super::network::{Network, POLICY_WEIGHT};
use super::optimiser::Optimiser;
use super::samples::Samples;
use super::{PlayedGame, Weights, parts};
use crate::ai::board::Board;
use crate::ai::chances;
use crate::ai::eval::Evaluator;
use crate::game::{Color, Rule};
use crate::testing::game_under;

const MOVES: &str = "h8 i9 j7 g9 h9 i7 k9 g8 j10 h7";
const LAST_PLY: usize = 9;

fn played_game() -> PlayedGame {
    let game = game_under(Rule::Renju, MOVES);
    PlayedGame {
        rule: Rule::Renju,
        size: game.size(),
        random_moves: 0,
        moves: game.moves().iter().map(|&point| (point, 0.5)).collect(),
        winner: Some(Color::White),
    }
}

/// A network with its first, random weights, and the sample of the game's last move.
fn network_and_sample() -> (Network, Samples) {
    let mut network = Network::new();
    Optimiser::new().write_weights(Rule::Renju, &mut network.weights);

    let mut samples = Samples::default();
    samples.add_game(&played_game(), |ply| ply == LAST_PLY);
    (network, samples)
}

#[test]
fn targets_lean_from_the_search_towards_the_result() {
    let targets = played_game().targets();

    assert_eq!(targets[LAST_PLY], 0.875);
    assert_eq!(targets[LAST_PLY - 1], 0.21875);
    assert!((targets[0] - 0.5).abs() < 0.03, "{targets:?}");
}

#[test]
fn the_stored_integers_give_the_chances_that_were_learned() {
    let (mut network, samples) = network_and_sample();
    let sample = &samples.list[0];
    let cells = samples.cells_of(sample);
    let expected = network.predict(sample, cells).chances;

    let (earlier_moves, _) = MOVES.rsplit_once(' ').unwrap();
    let board = Board::new(game_under(Rule::Renju, earlier_moves).position());
    let weights = Weights::read(&parts::to_bytes(&network.weights)).unwrap();
    let stored = chances(Evaluator::new(Arc::new(weights), &board).evaluate(&board));

    assert!((expected - 0.5).abs() > 0.05, "{expected}");
    assert!((stored - expected).abs() < 0.01, "{stored} for {expected}");
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const STEP: f32 = 1e-4;

    let (mut network, samples) = network_and_sample();
    let sample = &samples.list[0];
    let cells = samples.cells_of(sample);

    // Rounded weights often add up to exactly zero, where the loss has a corner.
    for (index, row) in network.weights.iter_mut().enumerate() {
        *row = row.map(|value| value + 1e-3 * (index as f32).sin());
    }
    network.learn(sample, cells);

    let gradients = network.gradients.clone();
    let steepest = |row: &FloatRow| (*row * *row).sum().sqrt();
    let mut rows_checked = 0;

    for (index, gradient) in gradients.iter().enumerate() {
        let slope = steepest(gradient);
        if slope < 0.02 {
            continue;
        }

        let original = network.weights[index];
        let mut loss_at = |step: f32| {
            network.weights[index] = original + *gradient * (step / slope);
            let prediction = network.predict(sample, cells);
            let (probability, _) = prediction.played.unwrap();

            let value = sample.target * prediction.chances.ln()
                + (1.0 - sample.target) * (1.0 - prediction.chances).ln();
            -value - POLICY_WEIGHT * probability.ln()
        };
        let measured = (loss_at(STEP) - loss_at(-STEP)) / (2.0 * STEP);
        network.weights[index] = original;

        let tolerance = 0.1 * slope + 0.01;
        assert!((measured - slope).abs() < tolerance, "row {index}");
        rows_checked += 1;
    }

    assert!(rows_checked > 100, "{rows_checked}");
}
