use std::collections::HashSet;

use strum::IntoEnumIterator;

use crate::game::*;
use crate::testing::{decision, game, point, seated_game};

fn refusal(opening: OpeningRule, script: &str, next: &str) -> Option<DecisionError> {
    seated_game(opening, script).check(decision(next)).err()
}

/// Who decided each step of the script, and who has Black after it.
fn deciders(opening: OpeningRule, script: &str) -> (String, Seat) {
    let opening = seated_game(opening, script).opening().clone();
    assert_eq!(opening.next_kind(), None, "{script}");
    (
        opening
            .history()
            .iter()
            .map(|deed| ['A', 'B'][deed.seat as usize])
            .collect(),
        opening.seat_of(Color::Black),
    )
}

#[test]
fn each_rule_asks_the_right_seat_and_leaves_the_right_colours() {
    use {OpeningRule::*, Seat::*};
    let ten = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
    for (opening, script, seats, black) in [
        (Free, "", "", First),
        (Pro, "h8 a1 h11", "ABA", First),
        (Swap1, "c3 black", "AB", Second),
        (Swap2, "h8 i9 a1 white", "AAAB", First),
        (Swap2, "h8 i9 a1 black", "AAAB", Second),
        (Swap2, "h8 i9 a1 more b2 c3 white", "AAABBBA", Second),
        (Rif, "h8 h9 j10 black g7 i9 i8 i8", "AAABABBA", Second),
        (
            Soosyrv8,
            "h8 h9 j10 white g7 3 white i9 i8 i7 i7",
            "AAABBBABBBA",
            Second,
        ),
        (Soosyrv8, "h8 h9 j10 white g7 1 black i9", "AAABBBAA", First),
        (
            Taraguchi10,
            "h8 black h9 black j10 white k11 white l12 black",
            "ABABBAABAB",
            Second,
        ),
        (
            Taraguchi10,
            &format!("h8 white h9 black j10 white k11 more {ten} a7"),
            "ABBAABBAAAAAAAAAAAB",
            First,
        ),
    ] {
        assert_eq!(
            deciders(opening, script),
            (seats.to_owned(), black),
            "{opening:?} {script}"
        );
    }
}

#[test]
fn stones_must_lie_in_their_zones() {
    use OpeningRule::*;
    for (opening, script, allowed, refused, zone) in [
        (Pro, "", "h8", "h9", Zone::Within(1)),
        (Pro, "h8 h9", "k8", "j10", Zone::Outside(5)),
        (LongPro, "h8 h9", "d8", "k11", Zone::Outside(7)),
        (Rif, "h8", "g7", "h10", Zone::Within(3)),
        (Soosyrv8, "h8 h9", "f6", "h11", Zone::Within(5)),
        (
            Taraguchi10,
            "h8 white h9 black j10 white",
            "e5",
            "l8",
            Zone::Within(7),
        ),
        (
            Taraguchi10,
            "h8 white h9 black j10 white e5 black",
            "l12",
            "c8",
            Zone::Within(9),
        ),
    ] {
        assert_eq!(refusal(opening, script, allowed), None);
        assert_eq!(
            refusal(opening, script, refused),
            Some(DecisionError::OutOfZone(zone))
        );
    }
}

#[test]
fn an_offer_symmetric_to_another_is_refused_also_when_the_shape_is_off_centre() {
    for (stones, offer, twin, other) in [
        ("h8 h9 h10 white h7", "g9", "i9", "g8"),
        ("h8 i9 j10 white g7", "h9", "i8", "g8"),
        // A half turn about the middle of the square, and a reflection between two lines.
        ("h8 h9 i9 white i8", "g7", "j10", "g10"),
        ("h8 h9 i8 white i9", "g8", "j8", "j9"),
    ] {
        let script = format!("{stones} {offer}");
        for refused in [offer, twin] {
            assert_eq!(
                refusal(OpeningRule::Rif, &script, refused),
                Some(DecisionError::SymmetricTo(point(offer))),
                "{script}"
            );
        }
        assert_eq!(refusal(OpeningRule::Rif, &script, other), None, "{script}");
    }
    assert_eq!(
        refusal(OpeningRule::Rif, "h8 h9 h10 white g7 g9", "i9"),
        None
    );
}

#[test]
fn only_what_is_asked_can_be_decided() {
    use OpeningRule::*;
    assert_eq!(
        refusal(Rif, "h8 h9 j10 white g7 i9 i8", "a1"),
        Some(DecisionError::NotOffered)
    );
    for (opening, script, next) in [
        (Swap2, "h8 i9 a1", "b2"),
        (Swap2, "h8 i9", "black"),
        (Swap2, "h8 i9 a1 more b2 c3", "more"),
        (Swap2, "h8 i9 a1 white", "black"),
        (Rif, "h8 h9 j10 white g7", "1"),
        (Soosyrv8, "h8 h9 j10 white g7", "9"),
        (Soosyrv8, "h8 h9 j10 white g7", "0"),
    ] {
        assert_eq!(
            refusal(opening, script, next),
            Some(DecisionError::NotAsked),
            "{script} {next}"
        );
    }
}

#[test]
fn a_bare_list_of_moves_passes_through_every_rule_with_no_swap() {
    for opening in OpeningRule::iter().filter(|rule| rule.has_swaps()) {
        let (mut bout, moves) = (
            SeatedGame::new(opening, Size::default(), Rule::Renju),
            game("h8 h9 j10 g7 i9 i8"),
        );
        moves
            .moves()
            .iter()
            .for_each(|&point| bout.assume(point).unwrap());
        assert_eq!(
            (bout.game().moves(), bout.decider()),
            (moves.moves(), Some(Seat::First)),
            "{opening:?}"
        );
    }
}

#[test]
fn every_start_in_the_central_zones_is_one_of_26_openings_under_every_symmetry() {
    let (size, mut seen) = (Size::default(), HashSet::new());
    for second in seated_game(OpeningRule::Rif, "h8")
        .opening()
        .allowed_points()
    {
        for third in seated_game(OpeningRule::Rif, &format!("h8 {second}"))
            .opening()
            .allowed_points()
        {
            let moves = [size.centre(), second, third];
            let name = NamedOpening::of(size, &moves).unwrap();
            assert!(Symmetry::all().all(|turn| NamedOpening::of(
                size,
                &moves.map(|it| size.turned(it, turn))
            ) == Some(name)));
            seen.insert(name);
        }
    }
    assert_eq!(seen.len(), 26);
    for moves in ["h8 h9", "h8 h10 h9", "h8 h9 h11", "h9 h8 h7"] {
        assert_eq!(NamedOpening::of(size, game(moves).moves()), None);
    }
}
