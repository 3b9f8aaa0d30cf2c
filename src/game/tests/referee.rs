use std::collections::{BTreeSet, HashMap};

use rand::prelude::*;

use crate::game::*;
use crate::testing::{game, point};

/// The oracle: every stone in any five adjacent points of one colour, found by trying them all.
fn stones_in_fives(stones: &HashMap<(i32, i32), Color>) -> BTreeSet<Point> {
    let mut found = BTreeSet::new();
    for (&(x, y), color) in stones {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let five = [0, 1, 2, 3, 4].map(|n| (x + n * dx, y + n * dy));
            if five.iter().all(|at| stones.get(at) == Some(color)) {
                found.extend(five.map(|(x, y)| Point::new(x as u8, y as u8)));
            }
        }
    }
    found
}

#[test]
fn random_games_agree_with_the_oracle() {
    let mut endings = HashMap::new();
    for seed in 0..180 {
        let mut rng = StdRng::seed_from_u64(seed);
        let size = Size::new(5 + (seed % 18) as u8).unwrap();
        let mut order: Vec<Point> = size.points().collect();
        order.shuffle(&mut rng);
        let (mut game, mut stones) = (Game::new(size), HashMap::new());
        for (index, &at) in order.iter().enumerate() {
            let color = if index % 2 == 0 {
                Color::Black
            } else {
                Color::White
            };
            game.play(at).unwrap();
            stones.insert((i32::from(at.column()), i32::from(at.row())), color);
            let fives = stones_in_fives(&stones);
            let full = (stones.len() == size.area()).then_some(Outcome::Draw);
            let expected = if fives.is_empty() {
                full
            } else {
                Some(Outcome::Five(color))
            };
            assert_eq!(game.outcome(), expected, "seed {seed}");
            assert_eq!(
                game.winning_rows()
                    .into_iter()
                    .flatten()
                    .collect::<BTreeSet<_>>(),
                fives,
                "seed {seed}"
            );
            if let Some(outcome) = expected {
                *endings.entry(outcome.winner()).or_insert(0) += 1;
                break;
            }
        }
    }
    assert_eq!(
        endings.len(),
        3,
        "the sample must hold wins for both sides and draws: {endings:?}"
    );
}

#[test]
fn random_undo_and_redo_agree_with_a_replay() {
    for seed in 0..40 {
        let mut rng = StdRng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(5..8)).unwrap();
        let mut game = Game::new(size);
        for _ in 0..300 {
            let before = game.moves().to_vec();
            if rng.random_bool(0.7) {
                let refused = game
                    .play(Point::new(rng.random_range(0..8), rng.random_range(0..8)))
                    .is_err();
                assert_eq!(refused, game.moves() == before);
            } else {
                let undone = (0..rng.random_range(1..4)).filter(|_| game.undo()).count();
                assert_eq!(game.moves(), &before[..before.len() - undone]);
                if rng.random_bool(0.7) {
                    assert!((0..undone).all(|_| game.redo()));
                    assert_eq!(game.moves(), before);
                }
            }
            let mut replay = Game::new(size);
            game.moves().iter().for_each(|&at| replay.play(at).unwrap());
            assert_eq!(game.outcome(), replay.outcome());
            assert!(size.points().all(|at| game.stone(at) == replay.stone(at)));
        }
    }
}

#[test]
fn an_overline_and_a_double_row_win_whole() {
    let overline = game("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
    assert_eq!(
        overline
            .winning_rows()
            .iter()
            .map(Vec::len)
            .collect::<Vec<_>>(),
        [6]
    );
    let cross = game("f8 a1 g8 c1 i8 e1 j8 g1 h6 i1 h7 k1 h9 m1 h10 o1 h8");
    assert_eq!(
        cross
            .winning_rows()
            .iter()
            .map(Vec::len)
            .collect::<Vec<_>>(),
        [5, 5]
    );
}

#[test]
fn refusals_name_their_cause() {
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
    assert_eq!((game.outcome(), game.moves().len()), (None, 2));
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
fn points_read_and_write_alike() {
    assert_eq!(point("I9"), Point::new(8, 8));
    for at in Size::new(22).unwrap().points() {
        assert_eq!(at.to_string().parse(), Ok(at));
    }
    for wrong in ["", "h", "8", "h0", "h+8", "h-1", "h999", "五8", "hh8"] {
        assert!(wrong.parse::<Point>().is_err(), "{wrong}");
    }
}
