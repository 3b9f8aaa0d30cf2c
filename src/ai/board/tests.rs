//! Compares the fast board with the rules in `game`, and with a board that is built afresh.

use rand::prelude::*;
use strum::VariantArray;

use super::{Board, Cell, Threat};
use crate::ai::tests::random_position;
use crate::game::{Color, Point, Position, Rule};
use crate::testing::{five_points, strewn};

const SEEDS: u64 = 240;

/// A position with Black to move and enough black stones for fours and fouls to be common.
fn crowded_position(seed: u64) -> Position {
    let mut position = random_position(seed, 11, [0.26, 0.1]);
    position.to_move = Color::Black;
    position
}

#[test]
fn fives_agree_with_the_rules() {
    for seed in 0..SEEDS {
        let position = crowded_position(seed);
        let board = Board::new(&position);

        for color in Color::BOTH {
            let cells = board.threats(color, Threat::Five);
            let fives: Vec<Point> = cells.iter().map(Cell::point).collect();
            assert_eq!(fives, five_points(&position, color), "seed {seed}");
        }
    }
}

#[test]
fn fouls_agree_with_the_rules() {
    let mut fouls = 0;
    let mut false_double_threes = 0;

    for seed in 0..SEEDS {
        let position = crowded_position(seed);
        let mut board = Board::new(&position);

        for point in position.empty_points() {
            let cell = Cell::from_point(point);
            let is_foul = board.is_foul(cell, Color::Black);
            assert_eq!(
                is_foul,
                position.foul(point).is_some(),
                "seed {seed}, {point}"
            );

            if is_foul {
                fouls += 1;
            } else if position.rule == Rule::Renju && board.looks_like_double_three(cell) {
                false_double_threes += 1;
            }
        }
    }

    assert!(fouls > 30, "{fouls}");
    assert!(false_double_threes > 30, "{false_double_threes}");
}

#[test]
fn fours_agree_with_the_rules() {
    let mut plain_fours = 0;
    let mut winning_fours = 0;

    for seed in 0..SEEDS {
        let position = crowded_position(seed);
        if !five_points(&position, Color::Black).is_empty() {
            continue;
        }

        let board = Board::new(&position);
        for point in position.empty_points() {
            if position.foul(point).is_some() {
                continue;
            }

            let cell = Cell::from_point(point);
            let is_four = board.fours(Color::Black).contains(cell);
            let is_winning = board.makes(cell, Color::Black, Threat::WinningFour);
            let ways_to_five = five_points(&position.after(point), Color::Black).len();
            assert_eq!(is_four, ways_to_five >= 1, "seed {seed}, {point}");
            assert_eq!(is_winning, ways_to_five >= 2, "seed {seed}, {point}");

            if is_winning {
                winning_fours += 1;
            } else if is_four {
                plain_fours += 1;
            }
        }
    }

    assert!(plain_fours > 30, "{plain_fours}");
    assert!(winning_fours > 30, "{winning_fours}");
}

/// The moves after which the opponent has no five, found by trying them all.
fn stopping_moves(position: &Position) -> Vec<Point> {
    let opponent = position.to_move.opponent();
    let stops = |&point: &Point| five_points(&position.after(point), opponent).is_empty();

    position.empty_points().filter(stops).collect()
}

#[test]
fn caro_fours_and_their_blocks_agree_with_the_rules() {
    // How many fours had no block, one block and two.
    let mut counts = [0; 3];

    for seed in 0..150 {
        let mut position = strewn(
            &mut StdRng::seed_from_u64(seed),
            9,
            Rule::Caro,
            [0.24, 0.16],
        );
        position.to_move = Color::Black;
        let mut board = Board::new(&position);

        let fives = board.threats(Color::Black, Threat::Five).iter();
        let fives: Vec<Point> = fives.map(Cell::point).collect();
        assert_eq!(fives, five_points(&position, Color::Black), "seed {seed}");
        if !fives.is_empty() {
            continue;
        }

        for point in position.empty_points() {
            let cell = Cell::from_point(point);
            let after = position.after(point);
            let is_four = !five_points(&after, Color::Black).is_empty();
            assert_eq!(
                board.makes_four(cell, Color::Black),
                is_four,
                "seed {seed}, {point}"
            );
            if !is_four {
                continue;
            }

            let expected = stopping_moves(&after);
            let is_winning = board.makes(cell, Color::Black, Threat::WinningFour);
            assert_eq!(is_winning, expected.is_empty(), "seed {seed}, {point}");
            #[cfg(feature = "gui")]
            assert_eq!(after.blocks(), expected, "seed {seed}, {point}");

            board.play(cell);
            assert_eq!(board.can_block_four(), !is_winning, "seed {seed}, {point}");
            let blocks: Vec<Point> = board.forced_blocks().map(Cell::point).collect();
            assert!(
                is_winning || blocks.len() == expected.len(),
                "seed {seed}, {point}"
            );
            assert!(
                expected.iter().all(|block| blocks.contains(block)),
                "seed {seed}, {point}"
            );
            board.undo();

            counts[expected.len()] += 1;
        }
    }

    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

/// Builds a board from the stones in reverse order, so that it shares no history with the game.
fn fresh_board(position: &Position) -> Board {
    let mut reversed = position.clone();
    for &point in position.placed_points().iter().rev() {
        reversed.set(point, position.stone(point));
    }
    Board::new(&reversed)
}

fn assert_same_state(board: &Board, fresh: &Board) {
    assert_eq!(board.hash(), fresh.hash());
    assert_eq!(board.empty_cells(), fresh.empty_cells());
    assert_eq!(board.patterns, fresh.patterns);

    for color in Color::BOTH {
        for threat in Threat::FOURS {
            let cells = board.threats(color, threat);
            let count = usize::from(board.threat_count(color, threat));
            assert_eq!(cells, fresh.threats(color, threat));
            assert_eq!(count, cells.iter().count());
        }
    }
}

#[test]
fn play_and_undo_leave_what_a_fresh_board_has() {
    for seed in 0..18 {
        let mut rng = StdRng::seed_from_u64(seed);
        let rule = Rule::VARIANTS[seed as usize % Rule::VARIANTS.len()];

        let mut position = strewn(&mut rng, 5 + seed as u8, rule, [0.1, 0.1]);
        let mut earlier = Vec::new();
        let mut board = Board::new(&position);

        for _ in 0..80 {
            let empty: Vec<Point> = position.empty_points().collect();
            if let Some(&point) = empty.choose(&mut rng)
                && (earlier.is_empty() || rng.random_bool(0.7))
            {
                board.play(Cell::from_point(point));
                earlier.push(position.clone());
                position = position.after(point);
            } else {
                board.undo();
                position = earlier.pop().unwrap();
            }

            let fresh = fresh_board(&position);
            assert_same_state(&board, &fresh);
        }
    }
}
