//! The grade of a single move, and the reason that is given for it.

use super::*;
use crate::game::{Foul, Threat, ThreatKind};

fn grade_and_reason(stones: &str, point_name: &str) -> (Grade, GradeReason) {
    let line = GameLine::from_moves(&position(stones), &[point(point_name)]);
    let report = review(line, 1);
    let graded = report.graded_move(0).unwrap();

    (graded.grade(), graded.reason())
}

/// Returns the move's flaw if the move is a blunder.
fn blunder(stones: &str, point_name: &str) -> Option<MoveFlaw> {
    match grade_and_reason(stones, point_name) {
        (Grade::Blunder, GradeReason::Flaw(flaw)) => Some(flaw),
        _ => None,
    }
}

/// Returns the threat that the move is blamed for leaving.
fn threat_left(stones: &str, point_name: &str) -> Option<Threat> {
    match blunder(stones, point_name)? {
        MoveFlaw::Leaves(threat) => Some(threat),
        _ => None,
    }
}

/// Returns the first move of the win that the move is blamed for allowing.
fn win_allowed(stones: &str, point_name: &str) -> Option<Explanation> {
    match blunder(stones, point_name)? {
        MoveFlaw::Allows(explanation) => Some(explanation),
        _ => None,
    }
}

/// Makes up an assessment without a winner, in which G9 is the best move.
fn undecided(black_chances: f32) -> Assessment {
    Assessment {
        black_chances,
        winner: None,
        proof: None,
        candidates: vec![CandidateMove {
            chances: 0.6,
            line: points("g9"),
        }],
    }
}

#[test]
fn leaving_an_open_three_that_wins_is_a_blunder() {
    let threat = threat_left("h8 i9 g10/g7 h7 i7", "a1").unwrap();

    assert_eq!(threat.kind, ThreatKind::OpenThree);
    assert_eq!(threat.stones, points("g7 h7 i7"));
}

#[test]
fn leaving_a_four_is_a_blunder() {
    let threat = threat_left("e6 h8 h7 j9/f6 g6 h6 i6", "a1").unwrap();

    assert_eq!(threat.kind, ThreatKind::Four);
    assert_eq!(threat.stones, points("f6 g6 h6 i6"));
}

#[test]
fn a_threat_that_is_blocked_is_not_blamed() {
    assert_eq!(threat_left("h8 i9 g10/g7 h7 i7", "j7"), None);
    assert_eq!(threat_left("h8 i9 f7/g7 h7 i7", "h9"), None);
    assert_eq!(threat_left("e6 h8 h7 j9/f6 g6 h6 i6", "j6"), None);
}

#[test]
fn a_move_is_said_to_allow_a_win_only_if_there_is_one() {
    let win = win_allowed("e8 g7 h9 i5 k11/f8 g8 h8 i9 i10", "a1").unwrap();
    assert_eq!(win.point, point("i8"));
    assert_eq!(win.purpose, MovePurpose::FourThree);

    assert_eq!(win_allowed("e8 g7 h9 i8 g9 h7/f8 g8 h8 i9 i10", "a1"), None);
}

#[test]
fn a_win_that_was_there_and_is_gone_is_missed() {
    let (grade, reason) = grade_and_reason("g8 h8 i8/g9 h7 k12", "o1");
    let GradeReason::Flaw(MoveFlaw::Misses(missed)) = reason else {
        panic!("no win is missed: {reason:?}");
    };

    assert_eq!(grade, Grade::MissedWin);
    assert_eq!(missed.purpose, MovePurpose::StraightFour);
}

#[test]
fn a_win_that_is_still_there_is_not_missed() {
    let (grade, _) = grade_and_reason("f8 g8 h8 i8/g9 h7 k12", "o1");

    assert_eq!(grade, Grade::Good);
}

#[test]
fn a_win_that_was_never_there_is_not_missed() {
    let (grade, _) = grade_and_reason("g8 h8 i8/f8 g9 h7 i9", "o1");

    assert_ne!(grade, Grade::MissedWin);
}

#[test]
fn a_foul_is_named_only_under_renju() {
    let renju = blunder("r:g8 h8 i9 i10/a1", "i8").unwrap();
    assert!(matches!(renju, MoveFlaw::Forbidden(Foul::DoubleThree, _)));

    let (_, freestyle) = grade_and_reason("g8 h8 i9 i10/a1", "i8");
    assert!(matches!(freestyle, GradeReason::Purpose(_)));
}

#[test]
fn without_a_proof_the_grade_goes_by_the_chances_lost() {
    let position = position("h8/i9");
    let before = undecided(0.6);

    for (chances_after, expected) in [
        (0.51, Grade::Good),
        (0.49, Grade::Inaccuracy),
        (0.39, Grade::Mistake),
        (0.24, Grade::Blunder),
    ] {
        let other_move = GradedMove {
            position: &position,
            point: Some(point("a1")),
            before: &before,
            after: &undecided(chances_after),
            reaches_next_position: true,
            was_winning: false,
            was_losing: false,
            in_opening: false,
        };
        let best_move = GradedMove {
            point: before.best_move(),
            ..other_move
        };
        assert_eq!(other_move.grade(), expected);
        assert_eq!(best_move.grade(), Grade::Best);

        let cost = GradeReason::Flaw(MoveFlaw::Costs {
            before: 0.6,
            after: chances_after,
        });
        assert_eq!(other_move.reason() == cost, expected.is_faulty());
    }
}
