use std::collections::HashSet;

use super::*;
use crate::game::{Color, Size};
use crate::testing::{game, point};

fn reply(game: &Game, level: u8, seed: u64) -> Point {
    choose_move(game, Level::new(level).unwrap(), seed, &AtomicBool::new(false)).unwrap()
}

fn play_out(mut game: Game, levels: [u8; 2], seed: u64) -> Game {
    while game.outcome().is_none() {
        game.play(reply(&game, levels[game.to_move() as usize], seed)).unwrap();
    }
    game
}

#[test]
fn every_level_opens_in_the_centre_takes_its_five_and_blocks_a_four() {
    for level in 1..=8 {
        for seed in 0..10 {
            assert_eq!(reply(&game(""), level, seed), point("h8"));
            assert_eq!(reply(&game("a1 h8 a2 h9 a4 h10 a5 h11"), level, seed), point("a3"));
            assert_eq!(reply(&game("a1 h8 a2 h9 a4 h10 a5"), level, seed), point("a3"));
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
    assert_eq!((end.outcome().unwrap().winner(), end.moves().len()), (Some(Color::Black), 15));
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
        let mut start = Game::new(Size::new(lines).unwrap());
        start.play(Point::new(lines - 1, lines - 1)).unwrap();
        let end = play_out(start, [1 + lines % 5, 1 + lines % 4], lines.into());
        assert_eq!(choose_move(&end, Level::default(), 0, &AtomicBool::new(false)), None);
    }
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    for (weak, strong) in [(1, 3), (3, 5)] {
        let wins = (0..20).filter(|&seed| {
            let color = Color::of_move(seed);
            let levels = if color == Color::Black { [strong, weak] } else { [weak, strong] };
            play_out(game(""), levels, seed as u64).outcome().unwrap().winner() == Some(color)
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
