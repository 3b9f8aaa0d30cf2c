//! Tests of the AI's decisions under the opening rules.

use std::collections::HashSet;
use std::time::Instant;

use strum::IntoEnumIterator;

use super::{decide, imbalance, limits_for_deadline};
use crate::ai::tests::{NEVER_STOP, analyse};
use crate::ai::{Limits, chances};
use crate::game::{Decision, NamedOpening, OpeningRule, Rule, SeatedGame, Size};
use crate::testing::{decision, seated_game};

/// No opening takes this many turns.
const MAX_TURNS: usize = 50;

fn node_limits(nodes: u64, seed: u64) -> Limits {
    Limits {
        nodes,
        seed,
        ..Limits::default()
    }
}

/// Lets the AI decide for both seats, until so many stones stand or the opening is over.
fn play_opening(mut game: SeatedGame, stones: usize, limits: Limits) -> SeatedGame {
    for _ in 0..MAX_TURNS {
        if game.opening().next_kind().is_none() || game.game().moves().len() >= stones {
            return game;
        }

        let decisions = decide(game.opening(), limits, &NEVER_STOP);
        assert!(!decisions.is_empty());
        for decision in decisions {
            game.decide(decision).unwrap();
        }
    }

    panic!("the opening did not end");
}

/// `limits` is given the number of lines of each board.
fn assert_finishes_every_opening(limits: impl Fn(u8) -> Limits) {
    for rule in OpeningRule::iter() {
        for lines in [5, 11, 22] {
            let size = match Size::new(lines) {
                Some(size) if rule.suits(size) => size,
                _ => Size::default(),
            };

            let start = SeatedGame::new(rule, size, Rule::Standard);
            let end = play_opening(start, 6, limits(lines));
            assert_eq!(end.opening().next_kind(), None, "{rule:?}, {lines} lines");
        }
    }
}

#[test]
#[ignore = "slow"]
fn it_finishes_every_opening_legally_on_any_board() {
    assert_finishes_every_opening(|lines| node_limits(4_000, lines.into()));
}

#[test]
fn it_finishes_every_opening_legally_with_no_time() {
    assert_finishes_every_opening(|_| {
        limits_for_deadline(node_limits(u64::MAX, 0), Some(Instant::now()))
    });
}

#[test]
fn it_makes_ten_offers_even_with_no_nodes() {
    let game = seated_game(
        OpeningRule::Taraguchi10,
        "h8 white h9 black i9 white i8 more",
    );

    let offers = decide(game.opening(), node_limits(1, 0), &NEVER_STOP);

    assert_eq!(offers.len(), 10);
}

#[test]
#[ignore = "slow"]
fn its_swap2_proposals_vary_and_are_nearly_even() {
    const PROPOSALS: usize = 8;
    let mut distinct = HashSet::new();
    let mut total_imbalance = 0.0;

    for seed in 0..PROPOSALS as u64 {
        let start = SeatedGame::new(OpeningRule::Swap2, Size::default(), Rule::Standard);
        let proposal = play_opening(start, 3, node_limits(200_000, seed));
        let position = proposal.game().position();

        // A search of its own judges each proposal.
        let analysis = analyse(position, node_limits(60_000, 99));
        total_imbalance += imbalance(chances(analysis.variations[0].score));
        distinct.insert(position.fingerprint());
    }

    let mean_imbalance = total_imbalance / PROPOSALS as f32;
    assert_eq!(distinct.len(), PROPOSALS);
    assert!(mean_imbalance < 0.1, "{mean_imbalance}");
}

#[test]
#[ignore = "slow"]
fn its_choice_among_the_named_openings_varies() {
    let mut names = HashSet::new();
    for seed in 0..12 {
        let start = seated_game(OpeningRule::Rif, "");
        let proposal = play_opening(start, 3, node_limits(30_000, seed));
        names.insert(NamedOpening::from_moves(
            Size::default(),
            proposal.game().moves(),
        ));
    }

    assert!(names.len() >= 5, "{}", names.len());
}

fn assert_decides(rule: OpeningRule, script: &str, expected: &str) {
    let game = seated_game(rule, script);
    let decisions = decide(game.opening(), node_limits(100_000, 1), &NEVER_STOP);
    assert_eq!(decisions, [decision(expected)], "{script}");
}

#[test]
#[ignore = "slow"]
fn it_takes_the_better_colour() {
    assert_decides(OpeningRule::Swap2, "h8 a1 i8", "black");
    assert_decides(OpeningRule::Swap2, "a1 h8 o15", "white");
    assert_decides(OpeningRule::Swap2, "a1 h8 o15 more i8 a15", "white");
    assert_decides(OpeningRule::Swap1, "h8", "black");
    assert_decides(OpeningRule::Swap1, "a1", "white");
}

#[test]
fn it_keeps_the_worse_offer() {
    assert_decides(OpeningRule::Rif, "h8 h9 i9 white g7 i8 a15", "a15");
}

#[test]
fn it_goes_for_the_most_offers_after_a_wasted_fourth_stone() {
    assert_decides(OpeningRule::Soosyrv8, "h8 h9 i9 white a1", "8");
    assert_decides(
        OpeningRule::Taraguchi10,
        "h8 white h9 black i9 white e5",
        "more",
    );
}

#[test]
fn its_offers_include_the_move_that_it_would_play_freely() {
    let game = seated_game(OpeningRule::Rif, "h8 h9 i9 white g7");
    let limits = node_limits(100_000, 1);
    let best = analyse(game.game().position(), limits).best_move().unwrap();

    let offers = decide(game.opening(), limits, &NEVER_STOP);

    assert!(offers.contains(&Decision::Point(best)));
}
