//! Tests of playing, winning, undoing and redoing.

use std::collections::{BTreeSet, HashMap, HashSet};

use rand::prelude::*;

use crate::game::{Color, Game, MoveError, Outcome, Point, Rule, Size};
use crate::testing::{game, game_under, point};

/// The oracle for wins. It tries every five adjacent points, and returns the stones of all those
/// that have one colour.
fn stones_in_fives(stones: &HashMap<(i32, i32), Color>) -> BTreeSet<Point> {
    let mut found = BTreeSet::new();
    for (&(x, y), color) in stones {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let five = [0, 1, 2, 3, 4].map(|step| (x + step * dx, y + step * dy));
            if five.iter().all(|cell| stones.get(cell) == Some(color)) {
                found.extend(five.map(|(x, y)| Point::new(x as u8, y as u8)));
            }
        }
    }

    found
}

/// Plays random moves to the end of a game, and compares it with the oracle after each one.
fn play_against_oracle(seed: u64) -> Outcome {
    let size = Size::new(5 + (seed % 18) as u8).unwrap();
    let mut points: Vec<Point> = size.points().collect();
    points.shuffle(&mut StdRng::seed_from_u64(seed));

    let mut game = Game::new(size);
    let mut stones = HashMap::new();
    for (point, color) in points.into_iter().zip(Color::BOTH.into_iter().cycle()) {
        game.play(point).unwrap();
        stones.insert((i32::from(point.column()), i32::from(point.row())), color);

        let fives = stones_in_fives(&stones);
        let expected = if !fives.is_empty() {
            Some(Outcome::Five(color))
        } else if stones.len() == size.area() {
            Some(Outcome::Draw)
        } else {
            None
        };
        let winning_stones: BTreeSet<Point> = game.winning_rows().into_iter().flatten().collect();

        assert_eq!(game.outcome(), expected, "seed {seed}");
        assert_eq!(winning_stones, fives, "seed {seed}");

        if let Some(outcome) = expected {
            return outcome;
        }
    }

    unreachable!("a full board ends the game");
}

#[test]
fn a_random_game_of_each_size_agrees_with_the_oracle() {
    for seed in 0..18 {
        play_against_oracle(seed);
    }
}

#[test]
#[ignore = "slow"]
fn many_random_games_agree_with_the_oracle() {
    let mut winners = HashSet::new();
    for seed in 0..180 {
        winners.insert(play_against_oracle(seed).winner());
    }

    assert_eq!(
        winners.len(),
        3,
        "both sides must win and draw: {winners:?}"
    );
}

/// Tries a point that may be taken or off the board. Only an accepted move may change the game.
fn play_random_point(game: &mut Game, rng: &mut StdRng) {
    let before = game.moves().to_vec();
    let point = Point::new(rng.random_range(0..8), rng.random_range(0..8));

    let is_refused = game.play(point).is_err();

    assert_eq!(is_refused, game.moves() == before);
}

fn undo_and_maybe_redo(game: &mut Game, rng: &mut StdRng) {
    let before = game.moves().to_vec();

    let mut undone = 0;
    for _ in 0..rng.random_range(1..4) {
        if game.undo() {
            undone += 1;
        }
    }
    assert_eq!(game.moves(), &before[..before.len() - undone]);

    if rng.random_bool(0.7) {
        for _ in 0..undone {
            assert!(game.redo());
        }
        assert_eq!(game.moves(), before);
    }
}

fn assert_equals_its_replay(game: &Game) {
    let mut replay = Game::new(game.size());
    for &point in game.moves() {
        replay.play(point).unwrap();
    }

    assert_eq!(game.outcome(), replay.outcome());
    for point in game.size().points() {
        assert_eq!(game.stone(point), replay.stone(point));
    }
}

#[test]
fn random_undo_and_redo_agree_with_a_replay() {
    for seed in 0..40 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut game = Game::new(Size::new(rng.random_range(5..8)).unwrap());

        for _ in 0..300 {
            if rng.random_bool(0.7) {
                play_random_point(&mut game, &mut rng);
            } else {
                undo_and_maybe_redo(&mut game, &mut rng);
            }

            assert_equals_its_replay(&game);
        }
    }
}

fn winning_row_lengths(moves: &str) -> Vec<usize> {
    game(moves).winning_rows().iter().map(Vec::len).collect()
}

#[test]
fn a_winning_overline_is_reported_whole() {
    assert_eq!(winning_row_lengths("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"), [6]);
}

#[test]
fn a_move_that_completes_two_rows_reports_both() {
    let cross = "f8 a1 g8 c1 i8 e1 j8 g1 h6 i1 h7 k1 h9 m1 h10 o1 h8";

    assert_eq!(winning_row_lengths(cross), [5, 5]);
}

#[test]
fn a_refused_move_names_the_reason() {
    let mut game = game("h8");
    assert_eq!(game.play(point("h8")), Err(MoveError::Occupied));
    assert_eq!(game.play(point("p1")), Err(MoveError::OffBoard));

    game.resign(Color::White);
    assert_eq!(game.play(point("a1")), Err(MoveError::GameOver));
}

#[test]
fn undo_takes_back_a_resignation_before_any_move() {
    let mut game = game("h8 i9");
    game.resign(Color::Black);
    assert_eq!(game.outcome().unwrap().winner(), Some(Color::White));

    assert!(game.undo());

    assert_eq!(game.outcome(), None);
    assert_eq!(game.moves().len(), 2);
}

#[test]
fn a_new_move_ends_redo() {
    let mut game = game("h8 i9 j10");
    game.undo();
    game.undo();

    game.play(point("a1")).unwrap();

    assert!(!game.redo());
}

#[test]
fn a_caro_five_wins_unless_stones_close_both_ends() {
    let outcome = |moves| game_under(Rule::Caro, moves).outcome();
    let win = Some(Outcome::Five(Color::Black));

    assert_eq!(outcome("b8 a8 c8 a1 d8 a3 e8 a5 f8"), win);
    assert_eq!(outcome("a8 f8 b8 a1 c8 a3 d8 a5 e8"), win);
    assert_eq!(outcome("b8 a8 c8 g8 d8 a3 e8 a5 f8"), None);
    assert_eq!(outcome("b8 a1 c8 a3 d8 a5 f8 a7 g8 a9 e8"), None);
}
