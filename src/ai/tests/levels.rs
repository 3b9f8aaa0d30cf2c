//! Tests of the moves and games that the levels play.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

use super::{NEVER_STOP, analyse};
use crate::ai::{Level, Limits, beginner_move, choose_move};
use crate::game::{Color, Game, Point, Rule, Size};
use crate::testing::{five_points, game, legal_points, point, strewn};

fn reply(game: &Game, level: u8, seed: u64) -> Point {
    choose_move(game, Level::new(level).unwrap(), seed, &NEVER_STOP).unwrap()
}

/// Plays to the end, with the levels of Black and White.
fn play_out(mut game: Game, levels: [u8; 2], seed: u64) -> Game {
    for _ in 0..=game.position().empty_points().count() {
        if game.outcome().is_some() {
            return game;
        }

        let level = levels[game.to_move() as usize];
        game.play(reply(&game, level, seed)).unwrap();
    }

    panic!("the game did not end");
}

fn assert_every_level_plays(moves: &str, expected: &str) {
    let game = game(moves);
    for level in 1..=8 {
        for seed in 0..10 {
            let played = reply(&game, level, seed);
            assert_eq!(played, point(expected), "level {level}, seed {seed}");
        }
    }
}

#[test]
fn every_level_opens_in_the_centre() {
    assert_every_level_plays("", "h8");
}

#[test]
fn every_level_takes_its_five() {
    assert_every_level_plays("a1 h8 a2 h9 a4 h10 a5 h11", "a3");
}

#[test]
fn every_level_blocks_a_four() {
    assert_every_level_plays("a1 h8 a2 h9 a4 h10 a5", "a3");
}

#[test]
fn attentive_levels_answer_a_split_three() {
    let game = game("h8 a1 i8 o1 k8");
    let defences = ["g8", "j8", "l8"].map(point);

    for seed in 0..10 {
        let answer = reply(&game, 5, seed);
        assert!(defences.contains(&answer), "{answer}");
    }
}

#[test]
fn the_search_finds_a_four_three_and_wins_with_it() {
    let start = game("e8 d8 f8 a1 g8 o1 h9 a15 h10 o15");
    assert_eq!(reply(&start, 6, 0), point("h8"));

    let end = play_out(start, [6, 6], 0);
    assert_eq!(end.outcome().unwrap().winner(), Some(Color::Black));
    assert_eq!(end.moves().len(), 15);
}

fn self_play_moves(seed: u64) -> Vec<Point> {
    play_out(game(""), [3, 3], seed).moves().to_vec()
}

#[test]
fn a_seed_repeats_a_game() {
    assert_eq!(self_play_moves(1), self_play_moves(1));
}

#[test]
fn other_seeds_vary_a_game() {
    let games: HashSet<Vec<Point>> = (0..10).map(self_play_moves).collect();
    assert!(games.len() >= 9, "{}", games.len());
}

#[test]
fn it_plays_legally_to_the_end_on_every_size_from_a_corner() {
    for lines in Size::MIN..=Size::MAX {
        // The sizes take turns at the rules, but not every rule suits every size.
        let size = Size::new(lines).unwrap();
        let rules = Rule::iter().cycle().skip(lines.into());
        let mut start = rules
            .take(Rule::VARIANTS.len())
            .find_map(|rule| Game::with_rule(size, rule))
            .unwrap();
        start.play(Point::new(lines - 1, lines - 1)).unwrap();

        let end = play_out(start, [1 + lines % 5, 1 + lines % 4], lines.into());

        assert_eq!(choose_move(&end, Level::default(), 0, &NEVER_STOP), None);
    }
}

#[test]
#[ignore = "slow"]
fn a_higher_level_beats_a_lower_one() {
    for (weak, strong) in [(1, 3), (3, 5)] {
        let mut wins = 0;
        for seed in 0..20 {
            let strong_color = Color::BOTH[seed % 2];
            let levels = match strong_color {
                Color::Black => [strong, weak],
                Color::White => [weak, strong],
            };

            let end = play_out(game(""), levels, seed as u64);
            if end.outcome().unwrap().winner() == Some(strong_color) {
                wins += 1;
            }
        }

        assert!(wins >= 15, "level {strong} won {wins} against level {weak}");
    }
}

#[test]
fn a_stopped_search_still_names_a_legal_move() {
    let mut game = game("h8 i9 j8");
    let stop = AtomicBool::new(true);

    let answer = choose_move(&game, Level::new(8).unwrap(), 0, &stop).unwrap();

    assert_eq!(game.play(answer), Ok(()));
}

#[test]
fn in_any_position_it_takes_a_five_or_else_blocks_a_four_or_else_moves_legally() {
    let mut fives_taken = 0;
    let mut fours_blocked = 0;
    let mut free_moves = 0;

    for seed in 0..900 {
        let mut rng = StdRng::seed_from_u64(seed);
        let rule = Rule::VARIANTS[seed as usize % 3];
        let share = rng.random_range(0.1..0.4);
        let position = strewn(&mut rng, 11, rule, [share, 0.8 * share]);

        let level = Level::new(rng.random_range(1..=6)).unwrap();
        let limits = Limits {
            nodes: 300,
            ..level.limits(seed)
        };
        let chosen = beginner_move(&position, level, seed)
            .or_else(|| analyse(&position, limits).best_move())
            .unwrap();

        let fives = five_points(&position, position.to_move);
        let mut blocks = five_points(&position, position.to_move.opponent());
        blocks.retain(|&block| position.check(block).is_ok());

        let right_moves = if !fives.is_empty() {
            fives_taken += 1;
            fives
        } else if !blocks.is_empty() {
            fours_blocked += 1;
            blocks
        } else {
            free_moves += 1;
            legal_points(&position).collect()
        };
        assert!(right_moves.contains(&chosen), "seed {seed}: {chosen}");
    }

    assert!(fives_taken > 50, "{fives_taken}");
    assert!(fours_blocked > 50, "{fours_blocked}");
    assert!(free_moves > 50, "{free_moves}");
}

#[test]
fn weak_levels_stay_near_the_stones() {
    for seed in 0..40 {
        let level = 1 + seed % 4;
        let game = play_out(game("c3"), [level, level], seed.into());
        let moves = game.moves();

        for (index, &played) in moves.iter().enumerate().skip(1) {
            let is_near = moves[..index]
                .iter()
                .any(|stone| stone.distance(played) <= 3);
            assert!(is_near, "seed {seed}, {played}");
        }
    }
}
