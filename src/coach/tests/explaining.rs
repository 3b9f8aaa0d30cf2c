//! Each kind of explanation, where it is true and where it just is not.

use super::*;
use crate::game::{Foul, ThreatKind};

/// With `proves`, the solver is asked too.
fn merit(text: &str, name: &str, proves: bool) -> MovePurpose {
    let (position, point) = (position(text), point(name));
    let rest = proves
        .then(|| prove(&position.after(point), position.to_move, None, effort()))
        .flatten();
    explain(
        &position,
        point,
        rest.map(|rest| [vec![point], rest].concat()).as_deref(),
    )
    .purpose
}

#[test]
fn each_merit_is_given_where_it_is_true_and_not_for_a_near_miss() {
    use MovePurpose::*;
    for (name, true_of, expected, near_miss, instead) in [
        ("h8", "f8 g8 i8 j8/", Five, "f8 g8 i8 k8/", StraightFour),
        ("h8", "e8 f8 g8 i8 j8/", Five, "r:d8 f8 g8 i8/c8 j8", Quiet),
        ("h8", "f8 g8 i8/", StraightFour, "f8 g8 i8/e8", Four),
        (
            "h8",
            "f8 g8 i8 h5 h6 h7/e8 h4",
            DoubleFour,
            "f8 g8 i8 h5 h6 h7/e8 h4 h9",
            Four,
        ),
        (
            "k11",
            "rw:i9 j10 l12/f8 g8 h6 h7 m13",
            FoulTrap,
            "w:i9 j10 l12/f8 g8 h6 h7 m13",
            Four,
        ),
        (
            "i8",
            "f8 g8 h8 i9 i10/e8",
            FourThree,
            "f8 g8 h8 i9 i10/e8 i11 i6",
            Four,
        ),
        (
            "i8",
            "g8 h8 i9 i10/",
            DoubleThree,
            "g8 h8 i9 i10/i11 i6",
            OpenThree,
        ),
        (
            "i8",
            "f8 g8 h8 i9 i10 g9/e8 i11 e5 f5 g5 h9",
            WinByFours,
            "f8 g8 h8 i9 i10/e8 i11 e5 f5 g5 h9",
            Four,
        ),
        (
            "h8",
            "f8 g8 i10 j11 g10/a1",
            WinByThreats,
            "f8 g8/g9 g7",
            OpenThree,
        ),
        (
            "j6",
            "e6/f6 g6 h6 i6",
            BlocksFour,
            "/f6 g6 h6 i6",
            BlocksOneEnd,
        ),
        ("j6", "/f6 g6 h6 i6", BlocksOneEnd, "/e6 f6 g6 h6", Quiet),
        ("j7", "/g7 h7 i7", BlocksThree, "/f7 g7 h7", Quiet),
        ("h7", "/f7 g7 i7", BlocksThree, "e7/f7 g7 i7", Quiet),
        (
            "i8",
            "e8/f8 g8 h8 i9 i10",
            StopsWin,
            "e8 i12 i7/f8 g8 h8 i9 i10",
            Quiet,
        ),
        ("h8", "f8 g8 i8/e8", Four, "f8 g8 i8/e8 j8", Quiet),
        ("h8", "f8 g8/g9 g7", OpenThree, "f8 g8/d8 j8", Quiet),
        (
            "h8",
            "r:f8 g8/g9 g7",
            OpenThree,
            "r:f8 g8 c8 k8/g9 g7",
            Quiet,
        ),
        ("h8", "g8/g9", OpenTwo, "g8/f8", Quiet),
        ("h8", "g8/f8", Quiet, "e8/f9", OpenTwo),
    ] {
        let found = [true_of, near_miss]
            .map(|text| merit(text, name, matches!(expected, WinByFours | WinByThreats)));
        assert_eq!(found, [expected, instead], "{true_of} and {near_miss}");
    }
}

#[test]
fn an_explanation_names_its_stones_and_claims_no_win_without_a_proof() {
    let fork = explain(&position("f8 g8 h8 i9 i10/e8"), point("i8"), None);
    assert_eq!(fork.rows, [points("f8 g8 h8 i8"), points("i8 i9 i10")]);
    assert_eq!(
        explain(&position("f8 g8 h8 i9 i10 g9/e8 i11 h9"), point("i8"), None).purpose,
        MovePurpose::Four
    );
}

fn remark(text: &str, name: &str) -> (Grade, GradeReason) {
    let mut report = GameReport::new(GameLine::of_game(&position(text), &[point(name)]));
    report.complete(effort(), 1, &|_, _| {});
    let graded = report.graded(0).unwrap();
    (graded.grade(), graded.reason())
}

#[test]
fn an_open_three_or_a_four_is_blamed_only_if_it_was_left_and_now_wins() {
    let left = |text, name| match remark(text, name) {
        (Grade::Blunder, GradeReason::Flaw(MoveFlaw::Leaves(threat))) => {
            Some((threat.kind, threat.stones))
        }
        _ => None,
    };
    assert_eq!(
        left("h8 i9 g10/g7 h7 i7", "a1"),
        Some((ThreatKind::OpenThree, points("g7 h7 i7")))
    );
    assert_eq!(
        left("e6 h8 h7 j9/f6 g6 h6 i6", "a1"),
        Some((ThreatKind::Four, points("f6 g6 h6 i6")))
    );
    assert_eq!(
        [
            left("h8 i9 g10/g7 h7 i7", "j7"),
            left("h8 i9 f7/g7 h7 i7", "h9"),
            left("e6 h8 h7 j9/f6 g6 h6 i6", "j6")
        ],
        [None, None, None]
    );
}

#[test]
fn a_move_is_said_to_allow_a_win_only_if_there_is_one() {
    let allows = |text| match remark(text, "a1") {
        (Grade::Blunder, GradeReason::Flaw(MoveFlaw::Allows(it))) => Some((it.point, it.purpose)),
        _ => None,
    };
    assert_eq!(
        allows("e8 g7 h9 i5 k11/f8 g8 h8 i9 i10"),
        Some((point("i8"), MovePurpose::FourThree))
    );
    assert_eq!(allows("e8 g7 h9 i8 g9 h7/f8 g8 h8 i9 i10"), None);
}

#[test]
fn a_win_is_missed_only_if_it_was_there_and_is_gone() {
    let (grade, GradeReason::Flaw(MoveFlaw::Misses(missed))) = remark("g8 h8 i8/g9 h7 k12", "o1")
    else {
        panic!("no win is missed")
    };
    assert_eq!(
        (grade, missed.purpose),
        (Grade::MissedWin, MovePurpose::StraightFour)
    );
    assert_eq!(
        remark("f8 g8 h8 i8/g9 h7 k12", "o1").0,
        Grade::Good,
        "the straight four still wins"
    );
    assert_ne!(remark("g8 h8 i8/f8 g9 h7 i9", "o1").0, Grade::MissedWin);
}

#[test]
fn a_foul_is_named_only_under_renju() {
    assert!(matches!(
        remark("r:g8 h8 i9 i10/a1", "i8"),
        (
            Grade::Blunder,
            GradeReason::Flaw(MoveFlaw::Forbidden(Foul::DoubleThree, _))
        )
    ));
    assert!(matches!(
        remark("g8 h8 i9 i10/a1", "i8").1,
        GradeReason::Purpose(_)
    ));
}

#[test]
fn the_lesser_grades_go_by_the_chances_lost() {
    let position = position("h8/i9");
    let assessed = |black_chances| Assessment {
        black_chances,
        winner: None,
        proof: None,
        candidates: vec![CandidateMove {
            chances: 0.6,
            line: points("g9"),
        }],
    };
    for (after, expected) in [
        (0.51, Grade::Good),
        (0.49, Grade::Inaccuracy),
        (0.39, Grade::Mistake),
        (0.24, Grade::Blunder),
    ] {
        let (before, after) = (&assessed(0.6), &assessed(after));
        let graded = |name| GradedMove {
            position: &position,
            point: Some(point(name)),
            before,
            after,
            leads_on: true,
            was_winning: false,
            in_opening: false,
        };
        assert_eq!(
            (graded("a1").grade(), graded("g9").grade()),
            (expected, Grade::Best)
        );
        assert_eq!(
            graded("a1").reason() == GradeReason::Flaw(MoveFlaw::Costs([0.6, after.black_chances])),
            expected != Grade::Good
        );
    }
}
