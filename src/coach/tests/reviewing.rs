use std::sync::Mutex;

use super::*;
use crate::testing::game;

const LOST: &str = "h8 i9 i7 g9 h9 h7 j8 k9 i8 g8 k8 l8 h6 g5 j7 g10 j6 j9 j5 f9 k5 l4 j4";

fn reviewed(moves: &str, threads: usize) -> GameReport {
    let mut report = GameReport::new(GameLine::of_game(game("").position(), game(moves).moves()));
    report.complete(effort(), threads, &|_, _| {});
    report
}

#[test]
fn the_turning_point_is_the_last_time_that_the_loser_threw_the_game_away() {
    // Black lets two wins go, and takes the third.
    let report = reviewed(
        "h8 h7 i8 i9 g8 o1 a15 j8 g9 g7 g10 o3 g11 g12 a13 h9 a11 j9 a12 o5 a14",
        2,
    );
    let grades = [5, 6, 16].map(|index| report.graded(index).unwrap().grade());
    assert_eq!(grades, [Grade::Blunder, Grade::MissedWin, Grade::MissedWin]);
    assert_eq!(report.turning_point(), Some(17));
    assert_eq!(reviewed("h8 i9 i7", 1).turning_point(), None);
}

#[test]
fn a_review_is_alike_on_any_number_of_threads_and_certain_only_of_proofs() {
    let report = reviewed(LOST, 2);
    assert_eq!(report, reviewed(LOST, 1));
    for (assessment, position) in report
        .assessments
        .iter()
        .flatten()
        .zip(&report.line.positions)
    {
        let is_certain = [0.0, 1.0].contains(&assessment.black_chances);
        assert!(
            assessment.fits(position)
                && is_certain == (assessment.proof.is_some() || position.five().is_some())
        );
    }
    let turning_point = report.graded(report.turning_point().unwrap()).unwrap();
    assert_eq!(
        (turning_point.mover(), turning_point.grade()),
        (Color::White, Grade::Blunder)
    );
}

#[test]
fn a_review_that_is_stopped_tells_nothing_more() {
    let (stop, told) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    let mut report = GameReport::new(GameLine::of_game(game("").position(), game(LOST).moves()));
    report.complete(AnalysisLimits::new(30_000, &stop), 1, &|index, _| {
        told.lock().unwrap().push(index);
        stop.store(index == 21, std::sync::atomic::Ordering::Relaxed);
    });
    assert_eq!(told.into_inner().unwrap(), [23, 22, 21]);
}

#[test]
fn a_move_is_not_blamed_for_stones_that_the_record_then_sets_up() {
    let mut line = GameLine::of_game(&position("h8/i9"), &points("g9"));
    points("a1 a2 a3 a4")
        .into_iter()
        .for_each(|point| line.positions[1].set(point, Some(Color::White)));
    let mut report = GameReport::new(line);
    report.complete(effort(), 1, &|_, _| {});
    assert!(!report.graded(0).unwrap().grade().is_faulty() && report.turning_point().is_none());
}

#[test]
fn the_teacher_warns_of_a_losing_move_but_not_where_all_lose() {
    let warns = |text, name| {
        let told = Mutex::new(Vec::new());
        CoachRequest::CheckMove(position(text), point(name))
            .run(&NEVER, &|answer| told.lock().unwrap().push(answer));
        matches!(told.into_inner().unwrap()[..], [CoachReply::MoveLoses(_)])
    };
    assert_eq!(
        [
            warns("h8 i9 g10/g7 h7 i7", "a1"),
            warns("h8 i9 g10/g7 h7 i7", "j7"),
            warns("h8/f7 g7 h7 i7", "a1")
        ],
        [true, false, false]
    );
}

#[test]
fn a_stone_placed_under_an_opening_rule_is_never_blamed() {
    let mut report = reviewed("h8 a1 i8 a15 j8 o1 k8 o15 l8", 1);
    assert!(
        report.turning_point().is_some_and(|index| index < 5)
            && report.graded(1).unwrap().grade().is_faulty()
    );
    report.line.opening = 5;
    assert!((0..5).all(|index| report.graded(index).unwrap().reason() == GradeReason::InOpening));
    assert_eq!(
        (report.graded(1).unwrap().grade(), report.turning_point()),
        (Grade::Good, None)
    );
}

#[test]
fn no_move_is_shown_with_better_chances_than_one_ranked_above_it() {
    for assessment in reviewed(LOST, 2).assessments.iter().flatten() {
        assert!(
            assessment
                .candidates
                .is_sorted_by(|above, below| above.chances >= below.chances),
            "{assessment:?}"
        );
    }
}
