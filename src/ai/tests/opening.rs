use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use strum::IntoEnumIterator;

use crate::ai::{Engine, Limits, chances, opening};
use crate::game::{Decision, NamedOpening, OpeningRule, Rule, SeatedGame, Size};
use crate::testing::{decision, seated_game};

static NEVER: AtomicBool = AtomicBool::new(false);

fn nodes(nodes: u64, seed: u64) -> Limits {
    Limits {
        nodes,
        seed,
        ..Limits::default()
    }
}

/// Until so many stones stand, or the opening is over.
fn play(mut seated_game: SeatedGame, stones: usize, limits: Limits) -> SeatedGame {
    while seated_game.opening().next_kind().is_some() && seated_game.game().moves().len() < stones {
        let decisions = opening::decide(seated_game.opening(), limits, &NEVER);
        assert!(!decisions.is_empty());
        decisions
            .into_iter()
            .for_each(|decision| seated_game.decide(decision).unwrap());
    }
    seated_game
}

#[test]
fn it_gets_through_every_rule_legally_on_any_board_even_with_no_time() {
    for (rule, lines) in OpeningRule::iter().flat_map(|rule| [5, 11, 22].map(|lines| (rule, lines)))
    {
        let size = Size::new(lines)
            .filter(|&size| rule.suits(size))
            .unwrap_or_default();
        for limits in [
            nodes(4_000, lines.into()),
            opening::within(nodes(u64::MAX, 0), Some(Instant::now())),
        ] {
            assert_eq!(
                play(SeatedGame::new(rule, size, Rule::Standard), 6, limits)
                    .opening()
                    .next_kind(),
                None
            );
        }
    }
    let ten = opening::decide(
        seated_game(
            OpeningRule::Taraguchi10,
            "h8 white h9 black i9 white i8 more",
        )
        .opening(),
        nodes(1, 0),
        &NEVER,
    );
    assert_eq!(ten.len(), 10);
}

#[test]
fn its_proposals_vary_and_a_search_of_their_own_finds_them_nearly_even() {
    let empty = SeatedGame::new(OpeningRule::Swap2, Size::default(), Rule::Standard);
    let proposals = (0..8).map(|seed| {
        play(empty.clone(), 3, nodes(200_000, seed))
            .game()
            .position()
            .clone()
    });
    let (mut seen, mut unevenness) = (HashSet::new(), 0.0);
    for position in proposals {
        let score = Engine::new(1 << 20)
            .analyse(&position, nodes(60_000, 99), &NEVER)
            .variations[0]
            .score;
        unevenness += (chances(score) - 0.5).abs() / 8.0;
        seen.insert(position.fingerprint());
    }
    assert!(seen.len() == 8 && unevenness < 0.1, "{unevenness}");
    let name = |seed| {
        NamedOpening::of(
            Size::default(),
            play(seated_game(OpeningRule::Rif, ""), 3, nodes(30_000, seed))
                .game()
                .moves(),
        )
    };
    assert!((0..12).map(name).collect::<HashSet<_>>().len() >= 5);
}

#[test]
fn it_takes_the_better_side_and_keeps_the_worse_offer() {
    for (rule, script, expected) in [
        (OpeningRule::Swap2, "h8 a1 i8", "black"),
        (OpeningRule::Swap2, "a1 h8 o15", "white"),
        (OpeningRule::Swap2, "a1 h8 o15 more i8 a15", "white"),
        (OpeningRule::Swap1, "h8", "black"),
        (OpeningRule::Swap1, "a1", "white"),
        (OpeningRule::Rif, "h8 h9 i9 white g7 i8 a15", "a15"),
        // White's fourth stone is wasted, so Black can afford any number of offers.
        (OpeningRule::Soosyrv8, "h8 h9 i9 white a1", "8"),
        (
            OpeningRule::Taraguchi10,
            "h8 white h9 black i9 white e5",
            "more",
        ),
    ] {
        assert_eq!(
            opening::decide(
                seated_game(rule, script).opening(),
                nodes(100_000, 1),
                &NEVER
            ),
            [decision(expected)],
            "{script}"
        );
    }
}

#[test]
fn its_offers_include_the_move_that_it_would_play_freely() {
    let seated_game = seated_game(OpeningRule::Rif, "h8 h9 i9 white g7");
    let best = Engine::new(1 << 20)
        .analyse(seated_game.game().position(), nodes(100_000, 1), &NEVER)
        .best_move()
        .unwrap();
    assert!(
        opening::decide(seated_game.opening(), nodes(100_000, 1), &NEVER)
            .contains(&Decision::Point(best))
    );
}
