mod opening;

use std::collections::HashSet;

use rand::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

use super::*;
use crate::game::{Color, Position, Rule, Size};
use crate::testing::{five_points, game, legal_points, point, strewn};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn reply(game: &Game, level: u8, seed: u64) -> Point {
    choose_move(game, Level::new(level).unwrap(), seed, &GO_ON).unwrap()
}

fn play_out(mut game: Game, levels: [u8; 2], seed: u64) -> Game {
    while game.outcome().is_none() {
        game.play(reply(&game, levels[game.to_move() as usize], seed))
            .unwrap();
    }
    game
}

#[test]
fn every_level_opens_in_the_centre_takes_its_five_and_blocks_a_four() {
    for level in 1..=8 {
        for seed in 0..10 {
            assert_eq!(reply(&game(""), level, seed), point("h8"));
            assert_eq!(
                reply(&game("a1 h8 a2 h9 a4 h10 a5 h11"), level, seed),
                point("a3")
            );
            assert_eq!(
                reply(&game("a1 h8 a2 h9 a4 h10 a5"), level, seed),
                point("a3")
            );
        }
    }
}

#[test]
fn attentive_levels_answer_a_split_three() {
    for seed in 0..10 {
        let answer = reply(&game("h8 a1 i8 o1 k8"), 5, seed);
        assert!(["g8", "j8", "l8"].map(point).contains(&answer), "{answer}");
    }
}

#[test]
fn the_search_finds_a_four_three_and_wins_with_it() {
    let start = game("e8 d8 f8 a1 g8 o1 h9 a15 h10 o15");
    assert_eq!(reply(&start, 6, 0), point("h8"));
    let end = play_out(start, [6, 6], 0);
    assert_eq!(
        (end.outcome().unwrap().winner(), end.moves().len()),
        (Some(Color::Black), 15)
    );
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let moves = |seed| play_out(game(""), [3, 3], seed).moves().to_vec();
    assert_eq!(moves(1), moves(1));
    assert!((0..10).map(moves).collect::<HashSet<_>>().len() >= 9);
}

#[test]
fn it_plays_legally_to_the_end_on_every_size_from_a_corner() {
    for lines in Size::MIN..=Size::MAX {
        let mut start = Rule::iter()
            .cycle()
            .skip(lines.into())
            .find_map(|rule| Game::with_rule(Size::new(lines).unwrap(), rule))
            .unwrap();
        start.play(Point::new(lines - 1, lines - 1)).unwrap();
        let end = play_out(start, [1 + lines % 5, 1 + lines % 4], lines.into());
        assert_eq!(choose_move(&end, Level::default(), 0, &GO_ON), None);
    }
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    for (weak, strong) in [(1, 3), (3, 5)] {
        let wins = (0..20).filter(|&seed| {
            let color = Color::of_move(seed);
            let levels = if color == Color::Black {
                [strong, weak]
            } else {
                [weak, strong]
            };
            play_out(game(""), levels, seed as u64)
                .outcome()
                .unwrap()
                .winner()
                == Some(color)
        });
        assert!(wins.count() >= 15, "level {strong} against level {weak}");
    }
}

#[test]
fn a_stopped_search_still_names_a_legal_move() {
    let mut game = game("h8 i9 j8");
    let answer = choose_move(&game, Level::new(8).unwrap(), 0, &AtomicBool::new(true)).unwrap();
    assert_eq!(game.play(answer), Ok(()));
}

fn analyse(position: &Position, limits: Limits) -> Analysis {
    Engine::new(1 << 20).analyse(position, limits, &GO_ON)
}

/// Any change to the search, the patterns or the weights changes these. Settle it by a match, and then update them.
#[test]
fn the_node_counts_pin_the_search() {
    let counts = Rule::iter().map(|rule| {
        let game = crate::testing::game_under(rule, "n4 n5 m2 l4 l6 k4 k5");
        analyse(
            game.position(),
            Limits {
                depth: 10,
                ..Limits::default()
            },
        )
        .nodes
    });
    assert_eq!(counts.collect::<Vec<_>>(), [10_353, 11_953, 10_054]);
}

#[test]
fn in_any_position_it_moves_legally_takes_its_five_and_blocks_a_four_where_it_may() {
    let mut seen = [0; 3];
    for seed in 0..900 {
        let (mut rng, rule) = (
            StdRng::seed_from_u64(seed),
            Rule::VARIANTS[seed as usize % 3],
        );
        let share = rng.random_range(0.1..0.4);
        let position = strewn(&mut rng, 11, rule, [share, 0.8 * share]);
        let level = Level::new(rng.random_range(1..=6)).unwrap();
        let limits = Limits {
            nodes: 300,
            ..level.limits(seed)
        };
        let chosen = lapse(&position, level, seed)
            .or_else(|| analyse(&position, limits).best_move())
            .unwrap();
        let own = five_points(&position, position.to_move);
        let blocks: Vec<_> = five_points(&position, position.to_move.opponent())
            .into_iter()
            .filter(|&at| position.check(at).is_ok())
            .collect();
        let (kind, right) = [own, blocks, legal_points(&position).collect()]
            .into_iter()
            .enumerate()
            .find(|(_, it)| !it.is_empty())
            .unwrap();
        assert!(right.contains(&chosen), "seed {seed}: {chosen}");
        seen[kind] += 1;
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn a_forced_move_takes_no_search() {
    assert!(analyse(game("a1 h8 a2 h9 a4 h10 a5").position(), Limits::default()).nodes < 1_000);
}

#[test]
fn several_lines_are_distinct_legal_and_in_order_on_any_number_of_threads() {
    let game = game("h8 i9 j7 g9");
    for threads in [1, 3] {
        let analysis = analyse(
            game.position(),
            Limits {
                depth: 7,
                lines: 4,
                threads,
                ..Limits::default()
            },
        );
        assert_eq!(
            analysis
                .variations
                .iter()
                .map(|it| it.moves[0])
                .collect::<HashSet<_>>()
                .len(),
            4
        );
        assert!(
            analysis.variations.is_sorted_by_key(|it| -it.score)
                && analysis.variations[0].moves.len() > 2
        );
        for variation in analysis.variations {
            variation
                .moves
                .iter()
                .fold(game.position().clone(), |position, &at| {
                    position.check(at).map(|()| position.after(at)).unwrap()
                });
        }
    }
}

#[test]
fn weak_levels_stay_by_the_fight() {
    for seed in 0..40 {
        let game = play_out(game("c3"), [1 + seed % 4; 2], seed.into());
        for (index, at) in game.moves().iter().enumerate().skip(1) {
            let distance = |stone: &Point| {
                at.column()
                    .abs_diff(stone.column())
                    .max(at.row().abs_diff(stone.row()))
            };
            assert!(
                game.moves()[..index].iter().map(distance).min() <= Some(3),
                "seed {seed}, {at}"
            );
        }
    }
}
