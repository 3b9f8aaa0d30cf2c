//! Tests of the opening rules and the named openings.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use crate::game::OpeningRule::{
    Free, LongPro, Pro, Rif, Soosyrv8, Swap1, Swap2, Taraguchi10, Yamaguchi,
};
use crate::game::Seat::{First, Second};
use crate::game::Zone::{Outside, Within};
use crate::game::{
    Color, DecisionError, NamedOpening, OpeningRule, Point, Rule, Seat, SeatedGame, Size, Symmetry,
    Zone,
};
use crate::testing::{decision, game, point, seated_game};

/// Checks the decision `next` after the decisions in `script`.
fn check(rule: OpeningRule, script: &str, next: &str) -> Result<(), DecisionError> {
    seated_game(rule, script).check(decision(next))
}

/// Asserts that `script` completes the opening and leaves `black_seat` with Black. `deciders` has a
/// letter for each decision: `A` for the first seat and `B` for the second.
#[track_caller]
fn assert_deciders(rule: OpeningRule, script: &str, deciders: &str, black_seat: Seat) {
    let game = seated_game(rule, script);
    let opening = game.opening();
    let letters: String = opening
        .history()
        .iter()
        .map(|past| if past.seat == First { 'A' } else { 'B' })
        .collect();

    assert_eq!(opening.next_kind(), None);
    assert_eq!(letters, deciders);
    assert_eq!(opening.seat_of(Color::Black), black_seat);
}

#[test]
fn rules_without_swaps_leave_black_with_the_first_seat() {
    assert_deciders(Free, "", "", First);
    assert_deciders(Pro, "h8 a1 h11", "ABA", First);
}

#[test]
fn swap1_and_swap2_ask_the_right_seats() {
    assert_deciders(Swap1, "c3 black", "AB", Second);
    assert_deciders(Swap2, "h8 i9 a1 white", "AAAB", First);
    assert_deciders(Swap2, "h8 i9 a1 black", "AAAB", Second);
    assert_deciders(Swap2, "h8 i9 a1 more b2 c3 white", "AAABBBA", Second);
}

#[test]
fn rif_asks_the_right_seats() {
    assert_deciders(Rif, "h8 h9 j10 black g7 i9 i8 i8", "AAABABBA", Second);
}

#[test]
fn soosyrv8_asks_the_right_seats() {
    let three_offers = "h8 h9 j10 white g7 3 white i9 i8 i7 i7";
    assert_deciders(Soosyrv8, three_offers, "AAABBBABBBA", Second);

    let one_offer = "h8 h9 j10 white g7 1 black i9";
    assert_deciders(Soosyrv8, one_offer, "AAABBBAA", First);

    let swapped = "h8 h9 j10 3 black g7 i9 i8 i7 i8";
    assert_deciders(Yamaguchi, swapped, "AAAABABBBA", Second);
}

#[test]
fn taraguchi10_asks_the_right_seats() {
    let five_choices = "h8 black h9 black j10 white k11 white l12 black";
    assert_deciders(Taraguchi10, five_choices, "ABABBAABAB", Second);

    let ten_offers = "h8 white h9 black j10 white k11 more a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7";
    assert_deciders(Taraguchi10, ten_offers, "ABBAABBAAAAAAAAAAAB", First);
}

#[track_caller]
fn assert_zone(rule: OpeningRule, script: &str, zone: Zone, allowed: &str, refused: &str) {
    assert_eq!(check(rule, script, allowed), Ok(()));
    assert_eq!(
        check(rule, script, refused),
        Err(DecisionError::OutOfZone(zone))
    );
}

#[test]
fn stones_must_lie_in_their_zones() {
    assert_zone(Pro, "", Within(1), "h8", "h9");
    assert_zone(Pro, "h8 h9", Outside(5), "k8", "j10");
    assert_zone(LongPro, "h8 h9", Outside(7), "d8", "k11");
    assert_zone(Rif, "h8", Within(3), "g7", "h10");
    assert_zone(Soosyrv8, "h8 h9", Within(5), "f6", "h11");

    let three_stones = "h8 white h9 black j10 white";
    assert_zone(Taraguchi10, three_stones, Within(7), "e5", "l8");

    let four_stones = "h8 white h9 black j10 white e5 black";
    assert_zone(Taraguchi10, four_stones, Within(9), "l12", "c8");
}

#[test]
fn an_offer_symmetric_to_another_is_refused_even_when_the_shape_is_off_centre() {
    for (stones, offer, mirror_image, unrelated) in [
        ("h8 h9 h10 white h7", "g9", "i9", "g8"),
        ("h8 i9 j10 white g7", "h9", "i8", "g8"),
        // This symmetry is a half turn about the middle of a square.
        ("h8 h9 i9 white i8", "g7", "j10", "g10"),
        // This symmetry is a reflection whose axis runs between two lines.
        ("h8 h9 i8 white i9", "g8", "j8", "j9"),
    ] {
        let script = format!("{stones} {offer}");
        let refused = Err(DecisionError::SymmetricTo(point(offer)));

        assert_eq!(check(Rif, &script, offer), refused, "{script}");
        assert_eq!(check(Rif, &script, mirror_image), refused, "{script}");
        assert_eq!(check(Rif, &script, unrelated), Ok(()), "{script}");
    }
}

#[test]
fn mirrored_offers_are_allowed_when_the_stones_are_not_symmetric() {
    assert_eq!(check(Rif, "h8 h9 h10 white g7 g9", "i9"), Ok(()));
}

#[test]
fn only_an_offered_point_can_be_kept() {
    let result = check(Rif, "h8 h9 j10 white g7 i9 i8", "a1");

    assert_eq!(result, Err(DecisionError::NotOffered));
}

#[test]
fn only_what_is_asked_can_be_decided() {
    for (rule, script, next) in [
        (Swap2, "h8 i9 a1", "b2"),
        (Swap2, "h8 i9", "black"),
        (Swap2, "h8 i9 a1 more b2 c3", "more"),
        (Swap2, "h8 i9 a1 white", "black"),
        (Rif, "h8 h9 j10 white g7", "1"),
        (Soosyrv8, "h8 h9 j10 white g7", "9"),
        (Soosyrv8, "h8 h9 j10 white g7", "0"),
    ] {
        let result = check(rule, script, next);

        assert_eq!(result, Err(DecisionError::NotAsked), "{script} {next}");
    }
}

#[test]
fn a_bare_list_of_moves_passes_through_every_rule_with_no_swap() {
    let moves = ["h8", "h9", "j10", "g7", "i9", "i8"].map(point);

    for rule in OpeningRule::iter().filter(|rule| rule.has_swaps()) {
        let mut seated = SeatedGame::new(rule, Size::default(), Rule::Renju);
        for point in moves {
            seated.play_listed_move(point).unwrap();
        }

        assert_eq!(seated.game().moves(), moves, "{rule:?}");
        assert_eq!(seated.decider(), Some(First), "{rule:?}");
    }
}

fn points_allowed_by_rif(script: &str) -> Vec<Point> {
    seated_game(Rif, script)
        .opening()
        .allowed_points()
        .collect()
}

#[test]
fn every_start_in_the_central_zones_is_one_of_26_openings_under_every_symmetry() {
    let size = Size::default();
    let mut names = HashSet::new();

    for second in points_allowed_by_rif("h8") {
        for third in points_allowed_by_rif(&format!("h8 {second}")) {
            let moves = [size.centre(), second, third];
            let name = NamedOpening::from_moves(size, &moves).unwrap();
            names.insert(name);

            for symmetry in Symmetry::all() {
                let turned = moves.map(|point| size.transformed(point, symmetry));
                assert_eq!(NamedOpening::from_moves(size, &turned), Some(name));
            }
        }
    }

    assert_eq!(names.len(), 26);
}

#[test]
fn other_starts_have_no_name() {
    for moves in ["h8 h9", "h8 h10 h9", "h8 h9 h11", "h9 h8 h7"] {
        let name = NamedOpening::from_moves(Size::default(), game(moves).moves());

        assert_eq!(name, None, "{moves}");
    }
}
