//! Tests of the search, through `Engine::analyse`.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::{TABLE_BYTES, analyse};
use crate::ai::{Engine, Limits};
use crate::game::Rule;
use crate::testing::{game, game_under};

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

    assert_eq!(nodes(Rule::Freestyle), 10_353);
    assert_eq!(nodes(Rule::Standard), 11_953);
    assert_eq!(nodes(Rule::Renju), 10_054);
}

#[test]
fn a_forced_move_takes_almost_no_search() {
    let game = game("a1 h8 a2 h9 a4 h10 a5");

    let analysis = analyse(game.position(), Limits::default());

    assert!(analysis.nodes < 1_000, "{}", analysis.nodes);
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
