//! Tests of the search, through `Engine::analyse`.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use expect_test::expect;

use super::{NEVER_STOP, TABLE_BYTES, analyse};
use crate::ai::{Engine, Level, Limits, Restrictions};
use crate::game::Rule;
use crate::testing::{game, game_under, point};

/// Any change to the search, the patterns or the weights changes these counts. Settle such a change
/// by a match, and then update them.
#[test]
fn the_node_counts_pin_the_search() {
    let limits = Limits {
        depth: 10,
        ..Limits::default()
    };
    let nodes = |rule| {
        let game = game_under(rule, "n4 n5 m2 l4 l6 k4 k5");
        analyse(game.position(), limits).nodes
    };

    let counts = [Rule::Freestyle, Rule::Standard, Rule::Renju].map(nodes);
    expect!["[7133, 8884, 7944]"].assert_eq(&format!("{counts:?}"));
}

#[test]
fn a_forced_move_takes_almost_no_search() {
    let game = game("a1 h8 a2 h9 a4 h10 a5");

    let analysis = analyse(game.position(), Level::TOP.limits(0));

    assert!(analysis.nodes < 1_000, "{}", analysis.nodes);
}

#[test]
fn a_move_is_played_at_once_when_every_other_loses() {
    // Black's open three and closed three leave White one point that stops both.
    let game = game("f8 a1 g8 o1 h8 a15 i9 i12 i10 o15 i11");

    let analysis = analyse(game.position(), Level::TOP.limits(0));

    assert_eq!(analysis.best_move(), Some(point("i8")));
    assert!(analysis.nodes < 20_000, "{}", analysis.nodes);
}

#[test]
fn no_line_starts_with_an_excluded_point_and_each_iteration_is_reported() {
    for moves in ["", "h8 i9 j7 g9", "a1 h8 a2 h9 a4 h10 a5"] {
        let game = game(moves);
        let limits = Limits {
            depth: 4,
            lines: 2,
            ..Limits::default()
        };
        let best = analyse(game.position(), limits).best_move().unwrap();

        let mut depths = Vec::new();
        let restrictions = Restrictions {
            excluded: &[best],
            walls: &[],
        };
        let analysis = Engine::new(TABLE_BYTES).analyse_restricted(
            game.position(),
            restrictions,
            limits,
            &NEVER_STOP,
            Some(&mut |progress| depths.push(progress.depth)),
        );

        assert!(!analysis.variations.is_empty(), "{moves}");
        assert!(analysis.variations.iter().all(|line| line.moves[0] != best));
        assert_eq!(depths, Vec::from_iter(1..=analysis.depth), "{moves}");
    }
}

#[test]
fn a_stopped_search_searches_few_nodes() {
    let game = game("h8 i9 j8");
    let limits = Limits {
        nodes: 20_000,
        ..Limits::default()
    };
    let stop = AtomicBool::new(true);

    let stopped = Engine::new(TABLE_BYTES).analyse(game.position(), limits, &stop);
    let unstopped = analyse(game.position(), limits);

    assert!(stopped.nodes < 1_000, "{}", stopped.nodes);
    assert!(unstopped.nodes >= limits.nodes, "{}", unstopped.nodes);
}

#[test]
fn several_lines_are_distinct_legal_and_in_order_on_any_number_of_threads() {
    let game = game("h8 i9 j7 g9");

    for threads in [1, 3] {
        let limits = Limits {
            depth: 7,
            lines: 4,
            threads,
            ..Limits::default()
        };
        let variations = analyse(game.position(), limits).variations;

        let first_moves: HashSet<_> = variations.iter().map(|line| line.moves[0]).collect();
        assert_eq!(first_moves.len(), 4);
        assert!(variations.is_sorted_by_key(|line| -line.score));
        assert!(variations[0].moves.len() > 2);

        for variation in variations {
            let mut position = game.position().clone();
            for point in variation.moves {
                position.check(point).unwrap();
                position = position.after(point);
            }
        }
    }
}

#[test]
fn the_engine_finds_the_one_end_that_stops_a_caro_four() {
    for (moves, block) in [
        ("h8 m8 i8 a1 j8 a3 k8", "g8"),
        ("h8 f8 i8 a1 j8 a3 k8", "l8"),
    ] {
        let game = crate::testing::game_under(Rule::Caro, moves);
        let limits = Limits {
            nodes: 2_000,
            ..Limits::default()
        };

        let best = analyse(game.position(), limits).best_move();
        assert_eq!(best, Some(crate::testing::point(block)), "{moves}");
    }
}
