//! The review of a whole game, and the warning about a losing move.

use std::sync::atomic::Ordering;
use std::sync::{LazyLock, Mutex};

use super::*;
use crate::ai::KeptEngine;
use crate::testing::game;

const WHITE_LOSES: &str = "h8 i9 i7 g9 h9 h7 j8 k9 i8 g8 k8 l8 h6 g5 j7 g10 j6 j9 j5 f9 k5 l4 j4";

/// Several tests read this report, so it is made only once.
static WHITE_LOSES_REPORT: LazyLock<GameReport> =
    LazyLock::new(|| review(game_line(WHITE_LOSES), 2));

fn game_line(moves: &str) -> GameLine {
    GameLine::from_moves(game("").position(), game(moves).moves())
}

fn grade(report: &GameReport, index: usize) -> Grade {
    report.graded_move(index).unwrap().grade()
}

fn turning_point(report: &GameReport) -> Option<usize> {
    report.decider()?.turning_point()
}

fn warns_about(stones: &str, point_name: &str) -> bool {
    let replies = Mutex::new(Vec::new());
    let request = CoachRequest::CheckMove(position(stones), point(point_name));
    request.run(&KeptEngine::default(), &NEVER_STOP, &|reply| {
        replies.lock().unwrap().push(reply)
    });

    let replies = replies.into_inner().unwrap();
    matches!(replies[..], [CoachReply::MoveLoses(_)])
}

#[test]
fn the_turning_point_is_the_last_time_that_the_loser_threw_the_game_away() {
    // Black lets two wins go, and takes the third.
    let moves = "h8 h7 i8 i9 g8 o1 a15 j8 g9 g7 g10 o3 g11 g12 a13 h9 a11 j9 a12 o5 a14";
    let report = review(game_line(moves), 2);

    assert_eq!(grade(&report, 5), Grade::Blunder);
    assert_eq!(grade(&report, 6), Grade::MissedWin);
    assert_eq!(grade(&report, 16), Grade::MissedWin);
    assert_eq!(turning_point(&report), Some(17));
}

#[test]
fn an_undecided_game_has_no_turning_point() {
    let report = review(game_line("h8 i9 i7"), 1);

    assert_eq!(turning_point(&report), None);
}

#[test]
fn the_turning_point_is_a_faulty_move_of_the_loser() {
    let index = turning_point(&WHITE_LOSES_REPORT).unwrap();
    let turning_point = WHITE_LOSES_REPORT.graded_move(index).unwrap();

    assert_eq!(turning_point.mover(), Color::White);
    assert!(turning_point.grade().is_faulty());
    assert!(turning_point.after.proof_for(Color::Black).is_some());
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    assert_eq!(review(game_line(WHITE_LOSES), 1), *WHITE_LOSES_REPORT);
}

#[test]
fn a_review_is_certain_only_of_proofs_and_finished_games() {
    let report = &*WHITE_LOSES_REPORT;

    for (assessment, position) in report.assessments.iter().zip(&report.line.positions) {
        let assessment = assessment.as_ref().unwrap();
        let is_certain = [0.0, 1.0].contains(&assessment.black_chances);
        let is_decided = assessment.proof.is_some() || position.winner().is_some();

        assert!(assessment.fits(position), "{assessment:?}");
        assert_eq!(is_certain, is_decided, "{assessment:?}");
    }
}

#[test]
fn no_move_is_shown_with_better_chances_than_one_ranked_above_it() {
    for assessment in WHITE_LOSES_REPORT.assessments.iter().flatten() {
        let candidates = &assessment.candidates;
        let is_ranked = candidates.is_sorted_by(|above, below| above.chances >= below.chances);

        assert!(is_ranked, "{assessment:?}");
    }
}

#[test]
fn a_review_that_is_stopped_reports_nothing_more() {
    let stop = AtomicBool::new(false);
    let reported = Mutex::new(Vec::new());
    let mut report = GameReport::new(game_line(WHITE_LOSES));

    report.complete(AnalysisLimits::new(TEST_NODES, &stop), 1, &|index, _| {
        reported.lock().unwrap().push(index);
        stop.store(index == 21, Ordering::Relaxed);
    });

    assert_eq!(reported.into_inner().unwrap(), [23, 22, 21]);
}

#[test]
fn a_move_is_not_blamed_for_stones_that_the_record_then_sets_up() {
    let mut line = GameLine::from_moves(&position("h8/i9"), &points("g9"));
    for point in points("a1 a2 a3 a4") {
        line.positions[1].set(point, Some(Color::White));
    }

    let report = review(line, 1);

    assert!(!grade(&report, 0).is_faulty());
    assert_eq!(turning_point(&report), None);
}

#[test]
fn a_stone_placed_under_an_opening_rule_is_never_blamed() {
    let opening_stones = 5;
    let mut report = review(game_line("a1 h8 a15 i8 o1 j8 o15 k8 a8 l8"), 1);
    assert!(grade(&report, 0).is_faulty());
    assert!(turning_point(&report).unwrap() < opening_stones);

    report.line.opening_moves = opening_stones;

    for index in 0..opening_stones {
        let reason = report.graded_move(index).unwrap().reason();
        assert_eq!(reason, GradeReason::InOpening);
    }
    assert_eq!(grade(&report, 0), Grade::Good);
    assert_eq!(turning_point(&report), None);
}

#[test]
fn the_coach_warns_only_about_a_losing_move() {
    assert!(warns_about("h8 i9 g10/g7 h7 i7", "a1"));
    assert!(!warns_about("h8 i9 g10/g7 h7 i7", "j7"));
}

#[test]
fn the_coach_does_not_warn_where_every_move_loses() {
    assert!(!warns_about("h8/f7 g7 h7 i7", "a1"));
}
