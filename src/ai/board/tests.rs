//! The fast board against the referee, and against itself made afresh.

use rand::prelude::*;
use strum::VariantArray;

use crate::ai::board::Board;
use crate::ai::board::cell::Cell;
use crate::ai::board::pattern::Threat;
use crate::ai::eval::value::Evaluator;
use crate::ai::eval::weights::Weights;
use crate::game::{Color, Point, Rule};
use crate::testing::{five_points, strewn};

#[test]
fn fives_fours_and_fouls_agree_with_the_referee() {
    let mut seen = [0; 4];
    for seed in 0..240 {
        let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
        let mut position = strewn(&mut StdRng::seed_from_u64(seed), 11, rule, [0.26, 0.1]);
        position.to_move = Color::Black;
        let (mut board, fives) = (
            Board::new(&position),
            Color::BOTH.map(|color| five_points(&position, color)),
        );
        for color in Color::BOTH {
            assert_eq!(
                board
                    .threats(color, Threat::Five)
                    .iter()
                    .map(Cell::point)
                    .collect::<Vec<_>>(),
                fives[color as usize]
            );
        }
        for point in position.empty_points() {
            let (cell, is_foul) = (Cell::from_point(point), position.foul(point).is_some());
            assert_eq!(
                board.is_foul(cell, Color::Black),
                is_foul,
                "seed {seed}, {point}"
            );
            seen[0] += usize::from(is_foul);
            seen[1] +=
                usize::from(!is_foul && board.looks_like_double_three(cell) && rule == Rule::Renju);
            if fives[0].is_empty() && !is_foul {
                let ways = five_points(&position.after(point), Color::Black).len();
                let claimed = usize::from(board.fours(Color::Black).contains(cell))
                    + usize::from(board.makes(cell, Color::Black, Threat::WinningFour));
                assert_eq!(claimed, ways.min(2), "seed {seed}, {point}");
                seen[1 + claimed.max(1)] += claimed.min(1);
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn play_and_undo_leave_what_a_fresh_board_has() {
    for seed in 0..18 {
        let (mut rng, rule) = (
            StdRng::seed_from_u64(seed),
            Rule::VARIANTS[seed as usize % 3],
        );
        let mut positions = vec![strewn(&mut rng, 5 + seed as u8, rule, [0.1, 0.1])];
        let (mut board, mut evaluator) = (
            Board::new(&positions[0]),
            Evaluator::new(Weights::for_rule(rule)),
        );
        for _ in 0..80 {
            let empty: Vec<Point> = positions[positions.len() - 1].empty_points().collect();
            if let Some(&point) = empty
                .choose(&mut rng)
                .filter(|_| positions.len() == 1 || rng.random_bool(0.7))
            {
                board.play(Cell::from_point(point));
                positions.push(positions[positions.len() - 1].after(point));
            } else {
                board.undo();
                evaluator.rewind(&board);
                positions.pop();
            }
            // The stones in another order, so that the two boards share no history.
            let (position, mut shuffled) = (
                &positions[positions.len() - 1],
                positions[positions.len() - 1].clone(),
            );
            position
                .order()
                .iter()
                .rev()
                .for_each(|&point| shuffled.set(point, position.stone(point)));
            let fresh = Board::new(&shuffled);
            assert_eq!((board.hash(), board.empty()), (fresh.hash(), fresh.empty()));
            assert!(
                position
                    .size
                    .points()
                    .map(Cell::from_point)
                    .all(|cell| board.patterns(cell) == fresh.patterns(cell))
            );
            for (color, threat) in Color::BOTH
                .into_iter()
                .flat_map(|color| Threat::FOURS.map(|threat| (color, threat)))
            {
                assert_eq!(board.threats(color, threat), fresh.threats(color, threat));
                assert_eq!(
                    usize::from(board.count(color, threat)),
                    board.threats(color, threat).iter().count()
                );
            }
            if rng.random_bool(0.5) {
                assert_eq!(
                    evaluator.evaluate(&board),
                    Evaluator::new(Weights::for_rule(rule)).evaluate(&fresh)
                );
            }
        }
    }
}
